//! The ways to search. Each has a file beside this one, and is registered here.

mod cover;
mod definition;
mod fewest;
mod scan;
mod sets;
mod sweep;

use std::fmt;

use self::definition::{Definition, Start};
use crate::puzzle::{Kind, Puzzle};

/// The order in which a search fills the board, and how it tests for a clash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Reading order; walks the lines through a cell.
    #[default]
    Scan,
    /// Reading order; looks at every square of the earlier rows. Queens only.
    Sweep,
    /// Reading order; looks in three sets.
    Sets,
    /// The cell or row with the fewest options first.
    Fewest,
    /// Knuth's Algorithm X: the tightest of all cells and all units first.
    Cover,
}

/// The strategy does not apply to this kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy {strategy} is not for {kind}: use scan, sets, fewest or cover")]
pub struct StrategyError {
    strategy: Strategy,
    kind: Kind,
}

impl Strategy {
    pub(crate) const ALL: [Self; 5] =
        [Self::Scan, Self::Sweep, Self::Sets, Self::Fewest, Self::Cover];

    fn definition(self) -> &'static Definition {
        match self {
            Self::Scan => &scan::SCAN,
            Self::Sweep => &sweep::SWEEP,
            Self::Sets => &sets::SETS,
            Self::Fewest => &fewest::FEWEST,
            Self::Cover => &cover::COVER,
        }
    }

    /// The strategies that apply to `kind`.
    pub(crate) fn of(kind: Kind) -> Vec<Self> {
        Self::ALL.into_iter().filter(|strategy| strategy.starter(kind).is_ok()).collect()
    }

    pub(crate) fn check(self, puzzle: &Puzzle) -> Result<(), StrategyError> {
        self.starter(puzzle.kind()).map(drop)
    }

    pub(crate) fn starter(self, kind: Kind) -> Result<Start, StrategyError> {
        self.definition().start[kind as usize].ok_or(StrategyError { strategy: self, kind })
    }

    pub(crate) fn name(self) -> &'static str {
        self.definition().name
    }

    pub(crate) fn rejects(self) -> bool {
        self.definition().rejects
    }

    pub(crate) fn motto(self, kind: Kind) -> &'static str {
        self.definition().motto[kind as usize]
    }

    pub(crate) fn summary(self, kind: Kind) -> &'static str {
        self.definition().summary[kind as usize]
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
