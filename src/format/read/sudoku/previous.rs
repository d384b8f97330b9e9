//! The grid read last, kept in order to know its printed solution.

use crate::puzzle::{BoxShape, Puzzle, Solution, Sudoku};

/// It keeps its buffer, since a large file replaces the grid a million times.
#[derive(Default)]
pub struct Previous {
    shape: Option<BoxShape>,
    clues: Vec<u8>,
}

impl Previous {
    #[inline]
    pub fn remember(&mut self, grid: &Sudoku) {
        self.shape = Some(grid.shape());
        self.clues.clear();
        self.clues.extend_from_slice(grid.values());
    }

    /// Says whether there was a grid to forget.
    pub fn forget(&mut self) -> bool {
        self.shape.take().is_some()
    }

    pub fn size(&self) -> Option<usize> {
        self.shape.map(BoxShape::size)
    }

    /// Whether `grid` is its solution. A full grid after an empty or a full one is a new puzzle.
    #[inline]
    pub fn is_answered_by(&self, grid: &Sudoku) -> bool {
        let (answer, clues) = (grid.values(), &self.clues);
        let solves = |shape| {
            Sudoku::from_values(shape, clues.clone())
                .is_ok_and(|puzzle| Puzzle::from(puzzle).is_solved_by(&Solution::sudoku(answer)))
        };
        answer.iter().all(|&value| value != 0)
            && clues.contains(&0)
            && clues.iter().any(|&clue| clue != 0)
            && self.shape.is_some_and(solves)
    }
}
