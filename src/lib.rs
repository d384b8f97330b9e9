//! Sudoku and queens puzzles: solve, count, trace, diagnose and explain them.

mod advice;
mod budget;
mod cli;
mod engine;
mod format;
mod puzzle;
mod search;
mod store;
mod tui;

pub use budget::{Budget, Stopped};
pub use puzzle::{
    Alphabet, BoxShape, Cell, Clash, Kind, Mark, Placement, Puzzle, PuzzleError, Queens, Region,
    Rule, Solution, Sudoku, Unit,
};
pub use search::{Action, Search, Step, Strategy, StrategyError, Tally};

/// What the binary, the benchmarks and the fuzz targets need. No part of the public API: anything
/// here may change in any release.
#[doc(hidden)]
#[allow(unused_imports)]
pub mod internal {
    pub use crate::cli::main;
    pub mod advice {
        pub use crate::advice::*;
    }
    pub mod engine {
        pub use crate::engine::*;
    }
    pub mod format {
        pub use crate::format::*;
    }
    pub mod search {
        pub use crate::search::*;
    }
    pub mod store {
        pub use crate::store::*;
    }
    pub mod tui {
        pub use crate::tui::*;
    }
}
