//! Killer and jigsaw sudoku as one line of text.

use super::builder::{Builder, DIAGONALS};
use super::packed::base_62;
use crate::format::read::cells::{groups, sudoku};
use crate::format::read::entry::Parsed;
use crate::puzzle::{Cell, RuleKind};

const POINTERS: [(u8, isize, isize); 8] = [
    (b'<', 0, -1),
    (b'>', 0, 1),
    (b'^', -1, 0),
    (b'v', 1, 0),
    (b'`', -1, -1),
    (b'\'', -1, 1),
    (b',', 1, -1),
    (b'.', 1, 1),
];

pub fn read(line: &str) -> Option<Parsed> {
    if let Some(numbers) = line.strip_prefix("3x3::k:").or(line.strip_prefix("3x3:d:k:")) {
        return Some(numbered(numbers, line.starts_with("3x3:d")));
    }
    let has_pointers = || line.bytes().filter(|byte| b"<>^`".contains(byte)).count() > 12;
    match line.len() {
        81..90 if has_pointers() => Some(pointing(line.as_bytes())),
        162 | 163 => jigsaw(line.as_bytes()),
        _ => None,
    }
}

/// For each cell, 256 times its cage's sum and then that cage's number.
fn numbered(text: &str, has_diagonals: bool) -> Parsed {
    let numbers =
        text.split(':').filter(|it| !it.is_empty()).map(|it| it.trim().parse::<u16>().ok());
    let numbers = numbers.collect::<Option<Vec<u16>>>().filter(|all| all.len() == 81);
    let numbers = numbers.ok_or("expected 81 numbers in this killer sudoku")?;
    let mut grid = Builder::new(9)?;
    for cells in groups(&numbers) {
        if let sum @ 1.. = numbers[cells[0].index(9)] / 256 {
            grid.add(RuleKind::Cage, &cells, &[sum])?;
        }
    }
    grid.add_whole(if has_diagonals { DIAGONALS } else { &[] })?;
    grid.finish()
}

/// For each cell, its cage's sum or the way to another cell of that cage.
fn pointing(text: &[u8]) -> Parsed {
    if text.len() != 81 {
        return Err(format!("expected 81 cells in this killer sudoku, found {}", text.len()));
    }
    let pointer = |cell: Cell| POINTERS.iter().find(|it| it.0 == text[cell.index(9)]);
    let next = |&cell: &Cell| pointer(cell).and_then(|it| cell.offset(it.1, it.2, 9));
    let head = |start: Cell| {
        let head =
            std::iter::successors(Some(start), next).take(81).find(|&it| pointer(it).is_none());
        head.ok_or(format!("the pointers from {start} lead to no sum"))
    };
    let heads = Cell::all(9).map(head).collect::<Result<Vec<_>, _>>()?;
    let mut grid = Builder::new(9)?;
    for cells in groups(&heads) {
        match base_62(text[heads[cells[0].index(9)].index(9)]) {
            Some(0) => grid.add(RuleKind::Cage, &cells, &[])?,
            Some(sum @ ..=45) => grid.add(RuleKind::Cage, &cells, &[sum as u16])?,
            _ => return Err(format!("expected a sum or a pointer for the cage at {}", cells[0])),
        }
    }
    grid.finish()
}

/// The clues and then each cell's region, with at most one character between them.
fn jigsaw(text: &[u8]) -> Option<Parsed> {
    let (clues, labels) = (&text[..81], &text[text.len() - 81..]);
    let are_clues = clues.iter().all(|&it| it.is_ascii_digit() || it == b'.');
    (are_clues && sudoku::is_region_map(labels)).then(|| {
        let mut grid = Builder::new(9)?;
        grid.values = clues.iter().map(|clue| clue.saturating_sub(b'0')).collect();
        grid.add_jigsaw(labels)?;
        grid.finish()
    })
}
