//! A whole sudoku on one line, among other fields or in a link.

use percent_encoding::percent_decode_str;

use super::super::cells::{self, DELIMITERS, Row, characters, words};
use super::super::{Entry, Wanted, table};
use super::symbols::{self, BLANKS, is_blank, is_plain_cell};
use super::{packed, variant};
use crate::puzzle::{Alphabet, BoxShape, Kind, Sudoku};

/// A run of this many cells is too long for a row, even with labels and spacers.
const LONGER_THAN_A_ROW: usize = 32;

type Reading = Result<Entry, String>;

/// The fast path: 81 digits and dots, then at most a few numbers and the solution. It agrees with
/// [`one_line`] wherever it gives anything.
#[inline]
pub fn classic_line(line: &[u8], wanted: Wanted) -> Option<Sudoku> {
    let (cells, tail) = line.split_first_chunk::<81>()?;
    let is_wanted = wanted.kind == Kind::Sudoku
        && wanted.options.shape.is_none_or(|shape| shape == BoxShape::CLASSIC)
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
    Sudoku::from_values(
        BoxShape::CLASSIC,
        cells.iter().map(|cell| cell.saturating_sub(b'0')).collect(),
    )
    .ok()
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
        && numbers.first().is_some_and(is_separator)
        && numbers.iter().all(|byte| byte.is_ascii_digit() || *byte == b'.' || is_separator(byte))
        && solution.is_none_or(agrees)
}

/// Whether the line only looks like cells: it numbers the columns of a table of whole puzzles, or
/// is a move such as `I0204` that Simple Sudoku saved under its grid.
pub fn is_aside(row: &Row) -> bool {
    let is_move = row
        .text
        .strip_prefix(['I', 'E'])
        .is_some_and(|digits| matches!(digits.len(), 3..=5) && cells::is_number(digits));
    let names = || words(&row.bare).collect::<Vec<_>>();
    is_move || row.bare.ends_with(|c: char| c.is_ascii_digit()) && is_numbering(&names())
}

fn is_numbering(cells: &[&str]) -> bool {
    let has_large = cells.last().is_some_and(|last| last.len() > 1);
    cells.len() > 64 && has_large && table::is_labels(cells)
}

/// The puzzle on this line, or `None` if it is too short or too wordy to be meant as one.
/// `last_size` is that of the one-line puzzle before it.
pub fn one_line(row: &Row, wanted: Wanted, last_size: Option<usize>) -> Option<Reading> {
    if cells::rule_mark(row).is_some() {
        return None;
    }
    let text = cells::without_comment(&row.text);
    let text = if text.contains("://") {
        percent_decode_str(text).decode_utf8_lossy()
    } else {
        text.into()
    };
    let is_separator = |c: char| cells::is_separator(c) || "=?#\"'`[]{}()<>".contains(c);
    let fields: Vec<_> = text.split(is_separator).filter(|field| !field.is_empty()).collect();
    let unpacked =
        packed::solo(&text).or_else(|| fields.iter().find_map(|field| packed::sudokuwiki(field)));
    let read = match unpacked {
        Some(grid) => grid.and_then(|grid| fitting(grid, wanted)),
        None => by_position(&text, wanted)
            .or_else(|| in_groups(&row.bare, wanted))
            .or_else(|| in_one_field(&text, &fields, wanted))
            .or_else(|| as_list(&row.bare, wanted))
            .or_else(|| four_by_four(row, &fields, wanted, last_size))?,
    };
    let read = read.map(|entry| noting_shrinkage(entry, last_size));
    Some(variant::named_in(&row.text).map_or(read, |name| Err(variant::refusal(name))))
}

/// A line that was cut short may happen to have the length of a smaller grid.
fn noting_shrinkage(mut entry: Entry, last_size: Option<usize>) -> Entry {
    let size = entry.puzzle.size();
    if let Some(last) = last_size.filter(|&last| last > size) {
        let note = format!("read as {size}x{size}, though the puzzle before it is {last}x{last}");
        entry.note.get_or_insert(note);
    }
    entry
}

fn fitting(grid: Sudoku, wanted: Wanted) -> Reading {
    let shape = wanted.options.shape.unwrap_or(grid.shape());
    let grid =
        Sudoku::from_values(shape, grid.values().to_vec()).map_err(|error| error.to_string())?;
    Ok(Entry::new(grid.with_alphabet(wanted.options.alphabet.unwrap_or_default()), None))
}

/// Reads cells that should be a whole grid.
pub fn whole(cells: &[&str], listed: bool, wanted: Wanted) -> Reading {
    let (found, side) = (cells.len(), cells.len().isqrt());
    // Short of a near miss, a short line is most likely what is left of a 9×9 grid.
    let miss = |size: &usize| (size * size).abs_diff(found);
    let nearest = BoxShape::USUAL.map(BoxShape::size).into_iter().min_by_key(miss);
    let nearest = nearest.map(|size| if found < 81 && miss(&size) > 2 { 9 } else { size });
    match wanted.size().or(nearest.filter(|_| side * side != found)) {
        Some(size) if size * size != found => {
            let cause = match wanted.options.shape {
                Some(shape) if !wanted.answer => format!(" (the boxes are given as {shape})"),
                None if found > 650 || (26..LONGER_THAN_A_ROW).contains(&found) => {
                    " (the limit for a sudoku is 25x25)".to_owned()
                }
                _ => String::new(),
            };
            Err(format!("expected {} cells, found {found}{cause}", size * size))
        }
        _ => symbols::read(cells, listed, None, wanted.options).map_err(|(_, problem)| problem),
    }
}

fn packed_whole(text: &str, wanted: Wanted) -> Reading {
    whole(&characters(text).collect::<Vec<_>>(), false, wanted)
}

/// 81 characters, with spaces for the blanks.
fn by_position(text: &str, wanted: Wanted) -> Option<Reading> {
    let is_grid = text.len() == 81
        && text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && text.trim().contains("  ")
        && words(text).count() > 9;
    is_grid.then(|| packed_whole(&text.replace(' ', "."), wanted))
}

/// Rows or thirds of rows, with something between them: `53..7..../6..195.../…`.
fn in_groups(bare: &str, wanted: Wanted) -> Option<Reading> {
    let groups: Vec<_> =
        words(bare).skip_while(|word| !is_cells(word)).take_while(|word| is_cells(word)).collect();
    let length = groups.get(groups.len() / 2)?.len();
    let total: usize = groups.iter().map(|group| group.len()).sum();
    let odd = groups.iter().filter(|group| group.len() != length).count();
    let has_blanks = groups.iter().any(|group| group.contains(['.', '0']));
    // A row of candidates has groups too, but no blanks, and each in ascending order.
    let are_candidates = groups.iter().all(|group| symbols::candidates(group).is_some());
    let are_numbers = groups.iter().all(|group| is_plain_cell(group));
    let is_grid = groups.len() >= 6 && (3..=25).contains(&length) && total >= LONGER_THAN_A_ROW;
    if !is_grid || are_candidates || are_numbers || odd > 2 * usize::from(has_blanks) {
        return None;
    }
    let is_in_place = |(cell, value): (u8, u8)| cell == b'.' || cell == value;
    let is_marks = |group: &&str| group.bytes().zip(b'1'..=b'9').all(is_in_place);
    let filled = groups.concat().replace('.', "").len();
    Some(match groups.iter().find(|group| group.len() != length) {
        None if length == 9 && filled > 9 && groups.iter().all(is_marks) => {
            Err("expected a sudoku puzzle, found a row of candidates at nine places a cell".into())
        }
        Some(group) => {
            Err(format!("expected {length} cells in each group, found one of {}", group.len()))
        }
        None => packed_whole(&groups.concat(), wanted),
    })
}

/// One long field, beside which there may be a name, a rating, a hash or the solution.
fn in_one_field(text: &str, fields: &[&str], wanted: Wanted) -> Option<Reading> {
    let long = fields
        .iter()
        .copied()
        .filter(|field| field.len() > 25 && is_cells(field) && !is_hash(field));
    let longest = long.clone().map(str::len).max()?;
    let grids: Vec<_> = long.filter(|field| 2 * field.len() > longest).collect();
    // A character that separates fields elsewhere is a mistyped cell in a line of the right length.
    let text = text.trim();
    if text.len() == 81
        && !text.contains([' ', '\t', ',', '"'])
        && longest < 80
        && text.ends_with(fields[fields.len() - 1])
        && fields.len() == 2
    {
        return Some(packed_whole(text, wanted));
    }
    choose(&grids, wanted)
}

/// The puzzle among grids that share a line: the first with blanks, or for an answer the last.
fn choose(fields: &[&str], wanted: Wanted) -> Option<Reading> {
    let read =
        |field: &&str| packed_whole(packed::hodoku(field).as_deref().unwrap_or(field), wanted);
    let mut reads: Vec<_> = fields.iter().take(4).map(read).collect();
    let values = |read: &Reading| match read {
        Ok(Entry { puzzle: crate::puzzle::Puzzle::Sudoku(grid), .. }) => {
            Some(grid.values().to_vec())
        }
        _ => None,
    };
    let mut grids: Vec<_> = reads.iter().map(values).collect();
    if grids.len() > 1 && grids.iter().flatten().any(|grid| variant::is_region_map(grid)) {
        return Some(Err(variant::refusal(variant::JIGSAW)));
    }
    let is_full = |grid: &Option<Vec<u8>>| grid.as_ref().is_some_and(|grid| !grid.contains(&0));
    let index = grids.iter().position(|grid| is_full(grid) == wanted.answer).unwrap_or(0);
    let mut chosen = (index < reads.len()).then(|| reads.swap_remove(index))?;
    if let (Ok(entry), Some(clues)) = (&mut chosen, grids.swap_remove(index)) {
        let differs = |other: &Vec<u8>| {
            other.contains(&0)
                && clues.iter().zip(other).any(|(&clue, &value)| clue != 0 && clue != value)
        };
        if !wanted.answer && grids.iter().flatten().any(differs) {
            entry.note =
                Some("this line holds several puzzles, and only the first was read".into());
        }
    }
    Some(chosen)
}

/// Every cell by itself: `5 3 0 0 7 …` or `[['5', '3', '.', …`.
fn as_list(bare: &str, wanted: Wanted) -> Option<Reading> {
    let mut cells: Vec<_> = words(bare).collect();
    let delimiter = DELIMITERS
        .into_iter()
        .find(|&delimiter| bare.matches(delimiter).count() >= LONGER_THAN_A_ROW);
    if let Some(delimiter) = delimiter.filter(|_| !cells.iter().any(|cell| is_blank(cell))) {
        cells = bare.split(delimiter).map(str::trim).collect();
        if cells.last() == Some(&"") && cells.len() == cells.len().isqrt().pow(2) + 1 {
            cells.pop();
        }
    }
    let is_cell = |cell: &&str| is_plain_cell(cell) || cells::is_number(cell);
    let mut cells = &cells[cells.iter().position(is_cell)?..=cells.iter().rposition(is_cell)?];
    let odd = cells.iter().filter(|cell| !is_cell(cell)).count();
    if cells.len() < LONGER_THAN_A_ROW
        || 10 * odd > cells.len()
        || is_numbering(cells)
        || cells.iter().all(|cell| cell.is_empty())
    {
        return None;
    }
    let (puzzle, solution) = cells.split_at(cells.len() / 2);
    let is_solution = puzzle
        .iter()
        .zip(solution)
        .all(|(clue, value)| !is_blank(value) && (is_blank(clue) || clue == value));
    if is_solution && 2 * puzzle.len().isqrt().pow(2) == cells.len() {
        cells = if wanted.answer { solution } else { puzzle };
    }
    Some(whole(cells, true, wanted))
}

/// Sixteen cells might be a row of a 16×16 grid, so they are a puzzle only on some evidence.
fn four_by_four(
    row: &Row,
    fields: &[&str],
    wanted: Wanted,
    last_size: Option<usize>,
) -> Option<Reading> {
    if wanted.size().is_some_and(|size| size != 4) {
        return None;
    }
    let is_expected = wanted.size().or(last_size) == Some(4);
    let parts: Vec<_> = words(&row.bare).collect();
    let joined = parts.concat();
    if joined.len() == 16 && parts.iter().all(|part| part.len() == parts[0].len()) {
        let cells: Vec<_> = characters(&joined).collect();
        let repeats = |symbol: &char| joined.matches(*symbol).count() > 1;
        let repeated = "1234ABCDabcd".chars().filter(repeats).count();
        let is_sure = is_small(&cells) && (is_expected && !row.has_bars() || repeated > 1);
        return (is_sure || wanted.size().is_some())
            .then(|| whole(&cells, parts.len() == 16, wanted));
    }
    let is_grid =
        |field: &&str| field.len() == 16 && is_small(&characters(field).collect::<Vec<_>>());
    let grids: Vec<_> = fields.iter().copied().filter(is_grid).collect();
    let is_labelled_row =
        fields.len() == 2 && fields[0].len() <= 2 && !row.bare.contains(DELIMITERS);
    if fields.len() > 1 && (is_expected || !is_labelled_row) {
        choose(&grids, wanted)
    } else {
        None
    }
}

/// Whether the cells use no more than the symbols of a 4×4 grid.
pub fn is_small(cells: &[&str]) -> bool {
    let all_in = |symbols: &str| {
        cells.iter().all(|cell| is_blank(cell) || cell.len() == 1 && symbols.contains(cell))
    };
    all_in("1234") || all_in("ABCD") || all_in("abcd")
}

/// Whether a field looks like packed cells rather than like a word.
fn is_cells(field: &str) -> bool {
    let plain = field
        .chars()
        .filter(|c| c.is_ascii_digit() || BLANKS.contains(c) || "xX".contains(*c))
        .count();
    let side = if field.len() > 25 { field.len().isqrt() } else { field.len() };
    // Below 24 values, an x can only be a blank.
    let letters = || {
        field.bytes().filter(|c| {
            c.is_ascii_alphabetic() && !(b"xX".contains(c) && side < 24 && field.len() > 25)
        })
    };
    let greatest = letters().map(|letter| letter.to_ascii_uppercase() - b'A').max();
    let is_one_case =
        letters().all(|c| c.is_ascii_lowercase()) || letters().all(|c| c.is_ascii_uppercase());
    let is_lettered = is_one_case && greatest.is_some_and(|greatest| usize::from(greatest) <= side);
    3 * plain >= 2 * field.len()
        || is_lettered
        || field.len() > 100 && 4 * plain >= field.len() && field.contains('.')
}

fn is_hash(field: &str) -> bool {
    let digits = field.bytes().filter(|&byte| byte != b'-');
    matches!(digits.clone().count(), 32 | 40 | 56 | 64 | 128)
        && digits.clone().all(|byte| byte.is_ascii_hexdigit())
        && digits.clone().filter(u8::is_ascii_alphabetic).count() > 2
        && digits.clone().any(|byte| matches!(byte, b'1'..=b'9'))
}
