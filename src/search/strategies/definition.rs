//! All that the rest of the program knows of a strategy.

use crate::puzzle::Puzzle;
use crate::search::stepper::Stepper;

pub type Start = fn(&Puzzle) -> Box<dyn Stepper>;

/// Each pair is for sudoku, and then for queens.
pub struct Definition {
    pub name: &'static str,
    /// A few words, to stand after the name.
    pub motto: [&'static str; 2],
    /// How it works, in a line.
    pub summary: [&'static str; 2],
    /// Whether it goes in reading order and tries everything, rather than only what fits.
    pub rejects: bool,
    /// `None` where it does not apply.
    pub start: [Option<Start>; 2],
}
