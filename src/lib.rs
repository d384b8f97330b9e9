//! Sudoku and queens puzzles: read, solve, count, trace, diagnose, explain and generate them.
//!
//! This is the library behind the `backtrail` app. What is exported here keeps working in every
//! later release. Work that may take long is given a [`Budget`], which can end it.
//!
//! # Read, count and solve
//!
//! ```
//! use backtrail::{Budget, Format, Kind, ReadOptions};
//!
//! let text = ".4.1...44...2.4.";
//! for entry in backtrail::read(text.as_bytes(), Kind::Sudoku, ReadOptions::default()) {
//!     let puzzle = entry?.puzzle;
//!     let budget = Budget::unlimited();
//!     let count = backtrail::count(&puzzle, Some(2), &budget);
//!     assert!(count.found == 1 && count.exact);
//!
//!     let solution = backtrail::solve(&puzzle, &budget)?.expect("it has one");
//!     assert!(puzzle.is_solved_by(&solution));
//!     let line = backtrail::write_solution(&puzzle, &solution, Format::Line)?;
//!     assert_eq!(line.trim_end(), "3421123443122143");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Build a variant
//!
//! ```
//! use backtrail::{BoxShape, Budget, Cell, RuleKind, Sudoku};
//!
//! let mut grid = Sudoku::empty(BoxShape::new(2, 2)?);
//! grid.add_constraint(RuleKind::Cage, &[Cell::new(0, 0), Cell::new(0, 1)], &[3])?;
//! assert_eq!(grid.constraints()[0].meaning(), "its values differ and add up to 3");
//! assert_eq!(backtrail::count(&grid.into(), None, &Budget::unlimited()).found, 48);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Watch a search
//!
//! ```
//! use backtrail::{Action, Puzzle, Queens, Search, Strategy};
//!
//! let puzzle = Puzzle::from(Queens::empty(4)?);
//! let mut search = Search::new(&puzzle, Strategy::Sets)?;
//! let first = search.find(|step| step.action == Action::Solution).expect("there are two");
//! assert_eq!(first.number, 31);
//!
//! search.advance(u64::MAX);
//! assert_eq!((search.tally().solutions, search.tally().probes), (2, 115));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Rate
//!
//! ```
//! use backtrail::{Budget, Difficulty, Kind, ReadOptions, Technique};
//!
//! let text = "..26.....3..92.6...415....78......3..5.3.7.6..3......57....518...9.43..6.....63..";
//! let mut entries = backtrail::read(text.as_bytes(), Kind::Sudoku, ReadOptions::default());
//! let puzzle = entries.next().expect("there is one")?.puzzle;
//! let assessed = backtrail::assess(&puzzle, &Budget::unlimited())?.expect("it has one solution");
//! assert_eq!(f64::from(assessed.rating), 3.2);
//! assert_eq!((assessed.difficulty, assessed.hardest), (Difficulty::Hard, Technique::XWing));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Generate, hint and diagnose
//!
//! ```
//! use backtrail::{Budget, Difficulty, Hint, Kind, Puzzle};
//!
//! let budget = Budget::unlimited();
//! let puzzle = backtrail::generate(Kind::Sudoku, 9, Difficulty::Easy, 7, &budget)?;
//! let Hint::Step(deduction) = backtrail::next_hint(&puzzle, &[], &budget)? else { panic!() };
//! assert!(deduction.technique.to_string().ends_with("single"));
//!
//! // Mistype a clue, and the doctor's repairs include the puzzle as it was.
//! let clue = puzzle.givens().next().expect("it has clues");
//! let Puzzle::Sudoku(mut grid) = puzzle.clone() else { panic!() };
//! grid.set(clue.cell, Some(clue.value % 9 + 1));
//! let diagnosis = backtrail::diagnose(&grid.into(), &budget, |_so_far| {});
//! assert_eq!(diagnosis.count().found, 0);
//! assert!(diagnosis.suggestions().any(|repair| repair.puzzle == puzzle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod budget;
mod cli;
mod draw;
mod engine;
mod file;
mod format;
mod model;
mod puzzle;
mod random;
mod render;
mod search;
mod store;
mod tracer;
mod tui;
mod vision;

pub use advice::doctor::{Diagnosis, Judgement, Suggestion, diagnose, judge};
pub use advice::generate::{GenerateError, generate};
pub use advice::logic::{
    Assessment, Deduction, Difficulty, Hint, Rating, Technique, UnknownDifficulty, assess,
    next_hint, rate,
};
pub use budget::{Budget, Stopped};
pub use engine::{Count, count, for_each as for_each_solution, solve};
pub use format::{
    Entry, Format, ReadError, ReadOptions, Reader, WriteError, read, write_puzzle, write_solution,
};
pub use puzzle::{
    Alphabet, BoxShape, Cell, Clash, Constraint, Kind, Mark, Placement, Puzzle, PuzzleError,
    Queens, Region, Rule, RuleKind, Solution, Sudoku, Unit, Violation,
};
pub use search::{
    Action, Inference, Mix, Order, Retreat, Search, Step, Strategy, StrategyError, Tally,
};

/// What the binary, the benchmarks and the fuzz targets need. No part of the public API: anything
/// here may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::advice::generate::difficulties;
    pub use crate::cli::main;
    pub use crate::engine::{
        Amount, Backend, Catalog, Census, Counting, Narrowing, Part, Surveying, place_queens,
    };
    pub use crate::format::read_answer;
    pub use crate::random::Random;
    pub use crate::search::{Goal, Measure, Timeline, Tree};
    pub use crate::store::{Board, Saved, Store, decode, encode};
    pub use crate::tui::{Depth, Graphics, Headless, Look, run};
    #[cfg(feature = "pictures")]
    pub use crate::vision::network;
}
