//! Parts of sentences that several kinds of search share.

use super::Focus;
use crate::puzzle::{Kind, Puzzle};

/// The most ways to fill a cage, or facts of a clause, that a sentence lists.
pub const MOST_LISTED: usize = 4;

impl Focus {
    /// `r4c7`, `5 in box 3`, or for queens `row 2`.
    pub(crate) fn label(self, puzzle: &Puzzle) -> String {
        match (self, puzzle.kind()) {
            (Self::Cell(cell), _) => cell.to_string(),
            (Self::Unit(unit, _), Kind::Queens) => unit.to_string(),
            (Self::Unit(unit, value), Kind::Sudoku) => {
                format!("{} in {unit}", puzzle.symbol(value))
            }
        }
    }
}

/// A value at the start of a sentence.
pub fn subject(puzzle: &Puzzle, value: u8) -> String {
    match puzzle.kind() {
        Kind::Sudoku => puzzle.symbol(value).into(),
        Kind::Queens => "A queen".into(),
    }
}

pub fn options_left(count: u32, label: &str) -> String {
    let options = if count == 1 { "option is" } else { "options are" };
    format!("{count} {options} left for {label}.")
}

pub fn dead_end(puzzle: &Puzzle, focus: Focus) -> String {
    match (focus, puzzle.kind()) {
        (Focus::Cell(cell), _) => format!("nothing fits in {cell}"),
        (Focus::Unit(unit, _), Kind::Queens) => format!("no queen fits in {unit}"),
        (Focus::Unit(unit, value), Kind::Sudoku) => {
            format!("{} fits nowhere in {unit}", puzzle.symbol(value))
        }
    }
}
