//! The ways to search. Each has a file beside this one, and is registered here.

mod arc;
mod cover;
mod definition;
mod fewest;
mod forward;
mod jump;
mod propagating;
mod repair;
mod scan;
mod sets;
mod sweep;

use std::fmt;

use self::definition::Start;
pub use self::definition::{Definition, Manner};
pub use self::repair::MOST_MOVES;
use crate::puzzle::{Kind, Puzzle, words};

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
    /// Forward checking: a placement strikes out the later options that it rules out.
    Forward,
    /// Maintaining arc consistency, by AC-3.
    Arc,
    /// Conflict-directed backjumping.
    Jump,
    /// Min-conflicts, which finds one solution or gives up. Queens without regions only.
    Repair,
}

/// The strategy does not apply to this kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the strategy {strategy} is not for {subject}: use {}", words::one_of(fitting.iter().flatten()))]
pub struct StrategyError {
    strategy: Strategy,
    subject: &'static str,
    /// Those that do apply.
    fitting: [Option<Strategy>; Strategy::ALL.len()],
}

impl Strategy {
    pub(crate) const ALL: [Self; 9] = [
        Self::Scan,
        Self::Sweep,
        Self::Sets,
        Self::Fewest,
        Self::Cover,
        Self::Forward,
        Self::Arc,
        Self::Jump,
        Self::Repair,
    ];

    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::Scan => &scan::SCAN,
            Self::Sweep => &sweep::SWEEP,
            Self::Sets => &sets::SETS,
            Self::Fewest => &fewest::FEWEST,
            Self::Cover => &cover::COVER,
            Self::Forward => &forward::FORWARD,
            Self::Arc => &arc::ARC,
            Self::Jump => &jump::JUMP,
            Self::Repair => &repair::REPAIR,
        }
    }

    /// The strategies that apply to `puzzle`.
    pub(crate) fn of(puzzle: &Puzzle) -> Vec<Self> {
        Self::ALL.into_iter().filter(|strategy| strategy.obstacle(puzzle).is_none()).collect()
    }

    pub(crate) fn check(self, puzzle: &Puzzle) -> Result<(), StrategyError> {
        let Some(subject) = self.obstacle(puzzle) else { return Ok(()) };
        let fitting = Self::ALL.map(|it| it.obstacle(puzzle).is_none().then_some(it));
        Err(StrategyError { strategy: self, subject, fitting })
    }

    /// What it cannot search in `puzzle`, if anything.
    fn obstacle(self, puzzle: &Puzzle) -> Option<&'static str> {
        let needs_pairs = matches!(self.manner(), Manner::Pruning | Manner::Jumping);
        match puzzle {
            _ if self == Self::Arc => None,
            _ if puzzle.stars() > 1 && self != Self::Scan => Some("several stars"),
            _ if needs_pairs && !puzzle.rules().relations().is_empty() => {
                Some("rules such as cages, lines and dots")
            }
            Puzzle::Queens(board) if self == Self::Repair && board.has_regions() => {
                Some("queens with regions")
            }
            _ => self.starter(puzzle.kind()).err().map(|error| error.subject),
        }
    }

    pub(crate) fn starter(self, kind: Kind) -> Result<Start, StrategyError> {
        let start = |strategy: Self| strategy.definition().start[kind as usize];
        let fitting = Self::ALL.map(|it| start(it).map(|_| it));
        start(self).ok_or(StrategyError { strategy: self, subject: kind.name(), fitting })
    }

    pub(crate) fn name(self) -> &'static str {
        self.definition().name
    }

    pub(crate) fn manner(self) -> Manner {
        self.definition().manner
    }

    /// Whether it heeds the order of values.
    pub(crate) fn ranks(self) -> bool {
        matches!(self, Self::Fewest | Self::Forward | Self::Arc)
    }

    pub(crate) fn motto(self, kind: Kind) -> &'static str {
        self.definition().motto[kind as usize]
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
