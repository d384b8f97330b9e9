//! All that the rest of the program knows of a strategy.

use crate::puzzle::Puzzle;
use crate::search::stepper::Stepper;
use crate::search::{Mix, Settings};

pub type Start = fn(&Puzzle, Settings) -> Box<dyn Stepper>;

/// A strategy's names, descriptions and constructors. Each pair is `[sudoku, queens]`.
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
    /// The mix that its name stands for, if it takes switches.
    pub mix: Option<Mix>,
    /// Its own stepper. Without one, a strategy that strikes options out runs on the model, and any
    /// other does not apply.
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
    /// It goes in reading order, and tries only what fits.
    Masking,
    /// It goes in reading order, and strikes out later options.
    Pruning,
    /// It strikes out options, in any order and with any retreat.
    Inferring,
    /// It moves pieces about on a full board, and may miss solutions.
    Moving,
    /// It does what a log says.
    Replaying,
}

impl Manner {
    /// Whether it tries options that do not fit.
    pub fn rejects(self) -> bool {
        matches!(self, Self::InOrder | Self::Jumping)
    }

    pub fn strikes_out(self) -> bool {
        matches!(self, Self::Pruning | Self::Inferring)
    }

    /// Whether it finds every solution, so that finding none is a proof.
    pub fn is_complete(self) -> bool {
        !matches!(self, Self::Moving | Self::Replaying)
    }
}
