//! The fast path, for the usual line of a large file.

use crate::format::read::entry::Wanted;
use crate::puzzle::{Alphabet, BoxShape, Puzzle, Sudoku};

/// Any puzzle that it returns is the one that the general reader would give.
#[inline]
pub fn usual_line(line: &[u8], wanted: Wanted) -> Option<Puzzle> {
    if wanted.is_sudoku() {
        return classic_line(line, wanted).map(Puzzle::from);
    }
    let size = line.iter().position(|&byte| byte == b'/').filter(|&size| size > 1)?;
    let is_row = |row: &[u8]| row.len() == size;
    let is_square = line.len() + 1 == size * (size + 1) && line.split(|&it| it == b'/').all(is_row);
    is_square.then(|| super::queens::plain(line.iter().copied().filter(|&it| it != b'/'), size))?
}

/// 81 digits and dots, then at most a few numbers and the solution.
#[inline]
fn classic_line(line: &[u8], wanted: Wanted) -> Option<Sudoku> {
    let (cells, tail) = line.split_first_chunk::<81>()?;
    let is_wanted = wanted.options.shape.is_none_or(|shape| shape == BoxShape::CLASSIC)
        && wanted.options.alphabet.is_none_or(|alphabet| alphabet == Alphabet::FromOne);
    // No early exit, so that the loop becomes a few vector instructions.
    const DOT: u8 = 1;
    const ZERO: u8 = 2;
    const OTHER: u8 = 4;
    let class = |cell: u8| {
        let is_other = !cell.is_ascii_digit() & (cell != b'.');
        (u8::from(cell == b'.') * DOT)
            | (u8::from(cell == b'0') * ZERO)
            | (u8::from(is_other) * OTHER)
    };
    let classes = cells.iter().fold(0, |classes, &cell| classes | class(cell));
    if !is_wanted || classes >= DOT | ZERO {
        return None;
    }
    let is_plain_tail = || !wanted.answer && classes != 0 && is_numbers_and_solution(tail, cells);
    if !tail.is_empty() && !is_plain_tail() {
        return None;
    }
    let values = cells.iter().map(|cell| cell.saturating_sub(b'0')).collect();
    Sudoku::from_values(BoxShape::CLASSIC, values).ok()
}

fn is_numbers_and_solution(tail: &[u8], clues: &[u8; 81]) -> bool {
    let is_separator = |byte: &u8| b",;: \t".contains(byte);
    let (numbers, solution) =
        tail.split_last_chunk::<81>().map_or((tail, None), |(rest, last)| (rest, Some(last)));
    let agrees = |solution: &[u8; 81]| {
        let fits = |(&value, &clue): (&u8, &u8)| {
            (b'1'..=b'9').contains(&value) & ((clue <= b'0') | (clue == value))
        };
        numbers.last().is_some_and(is_separator)
            && solution[0] != solution[1]
            && solution.iter().zip(clues).fold(true, |all, pair| all & fits(pair))
    };
    numbers.len() < 16
        // After a colon, numbers with spaces are HoDoKu's removed candidates.
        && !(numbers.starts_with(b":") && numbers.contains(&b' '))
        && numbers.first().is_some_and(is_separator)
        && numbers.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.' || is_separator(byte))
        && solution.is_none_or(agrees)
}
