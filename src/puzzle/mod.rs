//! Boards, their rules as data, and the plain check of a solution.
//!
//! - A *cell* is one square, named `r4c7`.
//! - A *value* is what a cell holds, from 1. A queen is the value 1, so that code can treat both
//!   puzzles alike.
//! - A *placement* is a value in a cell, and a *given* is one that the puzzle comes with: a clue
//!   or a fixed queen.
//! - A *unit* is a row, column, box or region. It must hold each value exactly once, or in Star
//!   Battle as many queens as the board has stars.
//! - A cell's *peers* are the cells that cannot hold the same value.
//! - A *constraint* is one further rule of a sudoku, of some *rule kind*, such as a cage. A puzzle
//!   that has any is a *variant*. What one asks of some cells, beyond units and peers, is a *relation*.
//! - A *candidate* is a placement that clashes with no given.

mod alphabet;
mod bits;
mod board;
mod cell;
mod check;
mod clash;
mod describe;
mod error;
mod log;
mod move_log;
mod progress;
mod queens;
mod region;
mod rules;
mod shape;
mod solution;
mod sudoku;
mod symmetry;
#[cfg(test)]
pub(crate) mod testing;
pub mod words;

pub use alphabet::Alphabet;
pub use bits::{ValueSet, low_bits, ones};
pub use board::{Kind, Puzzle};
pub use cell::{Cell, Placement, connected_pieces};
pub use clash::{Clash, Violation};
pub use error::PuzzleError;
pub use log::{Deed, Log, LogStep};
pub use move_log::{Fact, Move, MoveLog, Note};
pub use progress::Progress;
pub use queens::{Mark, Queens};
pub use region::Region;
pub use rules::{
    Constraint, Family, Figure, Form, Hue, IssName, LONGEST_CASE, MOST_SETS, Memory, Numbers, Post,
    Relation, Rule, RuleKind, Rules, Unit, UnitId, sets_of, weighed, windows,
};
pub use shape::BoxShape;
pub use solution::Solution;
pub use sudoku::Sudoku;
pub use symmetry::Symmetry;
