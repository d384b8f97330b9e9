//! The watchable search: steps, strategies and the timeline.
//!
//! Both puzzles are seen as *slots* (empty cells, or rows without a queen) that each take one
//! *choice* (a value, or a column). One backtracker, in `trail`, runs every strategy on that view.

mod board;
mod explain;
mod goal;
mod order;
mod outline;
mod path;
mod queens;
mod race;
mod step;
mod strategy;
mod sudoku;
#[cfg(test)]
mod tests;
mod timeline;
mod trail;

use std::sync::Arc;

pub use goal::{Goal, Measure, Motion};
pub use outline::{Fate, Outline};
pub use path::{Level, Standing, estimate};
pub use race::{Race, Runner};
pub use step::{Action, Focus, Reason, Step, Tally};
pub use strategy::{Strategy, StrategyError};
pub use timeline::{Arrival, Stretch, Timeline};

use crate::puzzle::{Cell, Placement, Puzzle};
use board::Board;
use queens::QueensBoard;
use sudoku::SudokuBoard;
use trail::Trail;

/// A backtracking search that can be stopped after any step, cloned and resumed.
/// As an iterator it yields each [`Step`].
#[derive(Clone, Debug)]
pub struct Search {
    puzzle: Arc<Puzzle>,
    strategy: Strategy,
    board: AnyBoard,
    trail: Trail,
}

#[derive(Clone, Debug)]
enum AnyBoard {
    Sudoku(SudokuBoard),
    Queens(QueensBoard),
}

/// Runs `$body` on whichever board this is, compiled once for each so that its tests are inlined.
macro_rules! on_board {
    ($any:expr, $board:ident => $body:expr) => {
        match $any {
            AnyBoard::Sudoku($board) => $body,
            AnyBoard::Queens($board) => $body,
        }
    };
}

impl Search {
    /// A search at step 0. A puzzle whose givens clash has no steps.
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Result<Self, StrategyError> {
        strategy.check(puzzle.kind())?;
        let board = match puzzle {
            Puzzle::Sudoku(sudoku) => AnyBoard::Sudoku(SudokuBoard::new(sudoku)),
            Puzzle::Queens(queens) => AnyBoard::Queens(QueensBoard::new(queens)),
        };
        let mut trail = on_board!(&board, board => Trail::new(board, puzzle.size()));
        if puzzle.first_clash().is_some() {
            trail.give_up();
        }
        Ok(Self { puzzle: Arc::new(puzzle.clone()), strategy, board, trail })
    }

    /// The counters, up to and including the last step taken.
    pub fn tally(&self) -> Tally {
        self.trail.tally
    }

    /// Takes up to `steps` steps without reporting them, which is much quicker than iterating.
    /// Returns how many it took: fewer only if the search ended.
    pub fn advance(&mut self, steps: u64) -> u64 {
        on_board!(&mut self.board, board => self.trail.advance(board, self.strategy, steps))
    }

    /// What the search has on the board now, in the order that it was placed.
    pub fn placements(&self) -> Vec<Placement> {
        on_board!(&self.board, board => self.trail.moves().map(|m| board.placement(m)).collect())
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn strategy(&self) -> Strategy {
        self.strategy
    }

    pub(crate) fn steps(&self) -> u64 {
        self.trail.tally.steps
    }

    pub(crate) fn depth(&self) -> usize {
        self.trail.depth()
    }

    /// The depth of a full board.
    pub(crate) fn full_depth(&self) -> usize {
        self.trail.profile.len()
    }

    /// How many placements were made at each depth, from the first.
    pub(crate) fn profile(&self) -> &[u64] {
        &self.trail.profile
    }

    /// How often a placement in `cell` was taken back.
    pub(crate) fn heat(&self, cell: Cell) -> u64 {
        self.trail.heat[cell.index(self.puzzle.size())]
    }

    /// The path from the root, with every option of every level.
    pub(crate) fn path(&self) -> Vec<Level> {
        on_board!(&self.board, board => path::levels(board, &self.trail, self.strategy))
    }

    /// Roughly the bytes that a clone takes when the search is at its deepest.
    fn footprint(&self) -> usize {
        size_of::<Self>() + self.trail.footprint() + self.puzzle.size().pow(2)
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        on_board!(&mut self.board, board => self.trail.watched_step(board, self.strategy))
    }
}
