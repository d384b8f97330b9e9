//! All that the rest of the program knows of a strategy.

use crate::puzzle::Puzzle;
use crate::search::Settings;
use crate::search::stepper::Stepper;

pub type Start = fn(&Puzzle, Settings) -> Box<dyn Stepper>;

/// Each pair is for sudoku, and then for queens.
#[derive(Debug)]
pub struct Definition {
    pub name: &'static str,
    /// What a textbook calls it.
    pub textbook: &'static str,
    /// A few words, to stand after the name.
    pub motto: [&'static str; 2],
    /// How it works, in a line.
    pub summary: [&'static str; 2],
    pub manner: Manner,
    /// `None` where it does not apply.
    pub start: [Option<Start>; 2],
}

/// What sort of steps a search takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// It tries everything in reading order. All of these take the same steps.
    InOrder,
    /// It does the same, but jumps over placements on the way back.
    Jumping,
    /// It chooses where to go next, and tries only what fits.
    Choosing,
    /// It goes in reading order, and strikes out later options.
    Pruning,
    /// It moves queens about on a full board, and may miss solutions.
    Repairing,
    /// It does what a log says.
    Replaying,
}

impl Manner {
    /// Whether it tries options that do not fit.
    pub fn rejects(self) -> bool {
        matches!(self, Self::InOrder | Self::Jumping)
    }

    /// Whether it finds every solution, so that finding none is a proof.
    pub fn is_complete(self) -> bool {
        !matches!(self, Self::Repairing | Self::Replaying)
    }
}
