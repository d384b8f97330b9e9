//! Both puzzles as one kind of problem, so that each search is written once.
//!
//! - A *slot* takes one *option*: a sudoku cell takes a value, a queens row takes a column,
//!   and a square of a Star Battle takes a star or none.
//! - A *state* is a run of words. It starts with each slot's set of options, and goes on with
//!   whatever its model keeps. States are copied, never undone.
//! - A state is *settled* when no single is left to place.

mod queens;
mod stars;
mod state;
mod sudoku;
mod variant;

use std::sync::Arc;

pub use state::{Bundle, Choice, Model, Quota, State, Turns, clues, is_single};
pub use variant::Lessons;

use crate::puzzle::Puzzle;

/// The model of `puzzle` and its settled state, unless singles already show a dead end.
pub fn of(puzzle: &Puzzle) -> Option<(Arc<dyn Model>, State)> {
    let (model, mut state): (Arc<dyn Model>, _) = match puzzle {
        Puzzle::Sudoku(grid) if puzzle.is_variant() => {
            let model = variant::Grid::of(puzzle.rules());
            let state = model.start(grid.values());
            (model, state)
        }
        Puzzle::Queens(_) if puzzle.stars() > 1 => {
            (Arc::new(stars::Board::new(puzzle)), stars::Board::start(puzzle))
        }
        Puzzle::Sudoku(grid) => {
            let model = sudoku::Grid::of(puzzle.rules());
            let state = model.start(grid.values())?;
            (model, state)
        }
        Puzzle::Queens(board) => {
            let model = queens::Board::new(board);
            let state = model.start(board)?;
            (Arc::new(model), state)
        }
    };
    model.settle(&mut state, None).then_some((model, state))
}
