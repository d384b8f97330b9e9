//! The ways to search, by name.

use std::fmt;

use crate::puzzle::Kind;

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

    /// The strategies that apply to `kind`.
    pub(crate) fn of(kind: Kind) -> Vec<Self> {
        Self::ALL.into_iter().filter(|strategy| strategy.check(kind).is_ok()).collect()
    }

    pub(crate) fn check(self, kind: Kind) -> Result<(), StrategyError> {
        match (self, kind) {
            (Self::Sweep, Kind::Sudoku) => Err(StrategyError { strategy: self, kind }),
            _ => Ok(()),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Scan => "scan",
            Self::Sweep => "sweep",
            Self::Sets => "sets",
            Self::Fewest => "fewest",
            Self::Cover => "cover",
        }
    }

    /// Whether it goes in reading order and tries everything, rather than only what fits.
    #[inline(always)]
    pub(crate) fn rejects(self) -> bool {
        matches!(self, Self::Scan | Self::Sweep | Self::Sets)
    }

    /// A few words, to stand after the name.
    pub(crate) fn motto(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Scan, Kind::Sudoku) => "cells in reading order",
            (Self::Scan, Kind::Queens) => "rows downwards",
            (Self::Sweep, _) => "every earlier square",
            (Self::Sets, _) => "three look-ups a test",
            (Self::Fewest, _) => "fewest options first",
            (Self::Cover, _) => "tightest choice first",
        }
    }

    /// How it works, in a line.
    pub(crate) fn summary(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Scan, Kind::Sudoku) => "Cells in reading order; walks the row, column and box.",
            (Self::Scan, Kind::Queens) => "Rows downwards; walks the column and both diagonals.",
            (Self::Sweep, _) => "The same steps; looks at every square of earlier rows.",
            (Self::Sets, _) => "The same steps; three look-ups replace the walk.",
            (Self::Fewest, Kind::Sudoku) => {
                "Takes the cell with the fewest options: a smaller tree."
            }
            (Self::Fewest, Kind::Queens) => {
                "Takes the row with the fewest options: a smaller tree."
            }
            (Self::Cover, Kind::Sudoku) => "Algorithm X: also asks where each value can still go.",
            (Self::Cover, Kind::Queens) => "Algorithm X: the tightest row, column or region first.",
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
