//! Killer and jigsaw sudoku as one line of text.

use super::draft::{Draft, groups};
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
    let line = line.trim();
    let listed = ["3x3::k:", "3x3:d:k:"].iter().find_map(|start| line.strip_prefix(start));
    match listed {
        Some(numbers) => Some(numbered(numbers, line.starts_with("3x3:d"))),
        None if line.len() < 81 => None,
        None if line.len() < 90
            && line.bytes().filter(|byte| b"<>^`".contains(byte)).count() > 12 =>
        {
            Some(pointing(line.as_bytes()))
        }
        None => jigsaw(line.as_bytes()),
    }
}

/// For each cell, 256 times its cage's sum and then that cage's number.
fn numbered(text: &str, has_diagonals: bool) -> Parsed {
    let numbers: Option<Vec<u16>> =
        text.split(':').filter(|it| !it.is_empty()).map(|it| it.trim().parse().ok()).collect();
    let numbers =
        numbers.filter(|all| all.len() == 81).ok_or("expected 81 numbers in this killer sudoku")?;
    let mut draft = Draft::new(9)?;
    for cells in groups(&numbers, 9) {
        let sum = numbers[cells[0].index(9)] / 256;
        if sum > 0 {
            draft.add(RuleKind::Cage, cells, vec![sum])?;
        }
    }
    if has_diagonals {
        draft.add_diagonals()?;
    }
    draft.finish()
}

/// For each cell, its cage's sum or the way to another cell of that cage.
fn pointing(text: &[u8]) -> Parsed {
    if text.len() != 81 {
        return Err(format!("expected 81 cells in this killer sudoku, found {}", text.len()));
    }
    let pointer = |cell: Cell| POINTERS.iter().find(|it| it.0 == text[cell.index(9)]);
    let head = |start: Cell| {
        let path = std::iter::successors(Some(start), |&cell| {
            pointer(cell).and_then(|it| cell.offset(it.1, it.2, 9))
        });
        path.take(81)
            .find(|&cell| pointer(cell).is_none())
            .ok_or(format!("the pointers from {start} lead to no sum"))
    };
    let (heads, mut draft) =
        (Cell::all(9).map(head).collect::<Result<Vec<_>, _>>()?, Draft::new(9)?);
    for cells in groups(&heads, 9) {
        let symbol = char::from(text[heads[cells[0].index(9)].index(9)]);
        let sum = symbol
            .to_digit(36)
            .map(|digit| digit as u16 + if symbol.is_ascii_lowercase() { 26 } else { 0 });
        let sum = sum
            .filter(|&sum| sum <= 45)
            .ok_or(format!("expected a sum or a pointer for the cage at {}", cells[0]))?;
        draft.add(RuleKind::Cage, cells, Vec::from_iter((sum > 0).then_some(sum)))?;
    }
    draft.finish()
}

/// The clues and then each cell's region, with at most one character between them.
fn jigsaw(text: &[u8]) -> Option<Parsed> {
    let (clues, labels) = (&text[..81], &text[text.len() - 81..]);
    let is_map = || {
        labels.windows(2).filter(|pair| pair[0] == pair[1]).count() > 16
            && groups(labels, 9).iter().all(|cells| cells.len() == 9)
    };
    let is_jigsaw = matches!(text.len(), 162 | 163)
        && clues.iter().all(|&it| it.is_ascii_digit() || it == b'.')
        && is_map();
    is_jigsaw.then(|| {
        let mut draft = Draft {
            values: clues.iter().map(|clue| clue.saturating_sub(b'0')).collect(),
            ..Draft::new(9)?
        };
        draft.add_jigsaw(labels)?;
        draft.finish()
    })
}
