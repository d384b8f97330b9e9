//! The pattern of a puzzle's clues. Setters make it symmetric, so a flaw in it points to a typo.

use super::edit::{Clue, clue_cells};
use crate::puzzle::{Cell, Puzzle};

/// A map of the board onto itself, from a row, a column and the last of either.
#[derive(Clone, Copy)]
pub struct Symmetry(fn(usize, usize, usize) -> (usize, usize));

impl Symmetry {
    /// The half turn, which is the commonest, and the four mirrors.
    const ALL: [Self; 5] = [
        Self(|row, col, last| (last - row, last - col)),
        Self(|row, col, last| (row, last - col)),
        Self(|row, col, last| (last - row, col)),
        Self(|row, col, _| (col, row)),
        Self(|row, col, last| (last - col, last - row)),
    ];

    /// The symmetry that the clues have or nearly have: with flaws for at most a quarter of the
    /// clues, or of the blanks if those are fewer.
    pub fn near(puzzle: &Puzzle) -> Option<Self> {
        let clues = clue_cells(puzzle).len();
        let tolerated = clues.min(puzzle.size().pow(2) - clues) / 4;
        let closest = Self::ALL.into_iter().min_by_key(|symmetry| symmetry.flaws(puzzle));
        closest.filter(|symmetry| symmetry.flaws(puzzle) <= tolerated)
    }

    /// The number of clues that have none opposite.
    pub fn flaws(self, puzzle: &Puzzle) -> usize {
        let is_unmatched = |cell: &Cell| {
            let (row, col) = self.0(cell.row(), cell.col(), puzzle.size() - 1);
            Clue::at(puzzle, Cell::new(row, col)).is_none()
        };
        clue_cells(puzzle).into_iter().filter(is_unmatched).count()
    }
}
