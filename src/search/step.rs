//! What a search reports.

use crate::puzzle::{Cell, Placement, Puzzle, Unit};

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its number, from 1. Step 0 is the puzzle as given.
    pub number: u64,
    /// What happened.
    pub action: Action,
    pub(crate) reason: Reason,
    /// The probes that this step alone took.
    pub(crate) probes: u64,
}

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A value or queen fits, and goes on the board.
    Place(Placement),
    /// It was tried, and clashes with the cell given: the first that the test met.
    Reject(Placement, Cell),
    /// A placement is taken back.
    Backtrack(Placement),
    /// The board is full. The search then goes on.
    Solution,
}

impl Action {
    /// `place`, `reject`, `backtrack` or `solution`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Place(_) => "place",
            Self::Reject(..) => "reject",
            Self::Backtrack(_) => "backtrack",
            Self::Solution => "solution",
        }
    }

    /// What was placed, rejected or taken back.
    pub fn placement(self) -> Option<Placement> {
        match self {
            Self::Place(placement) | Self::Reject(placement, _) | Self::Backtrack(placement) => {
                Some(placement)
            }
            Self::Solution => None,
        }
    }
}

/// The question that one level of the search asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Which value goes in this cell?
    Cell(Cell),
    /// Where in this unit does this value, or the queen, go?
    Unit(Unit, u8),
}

impl Focus {
    /// Every placement that would answer it, whether it fits or not.
    pub fn placements(self, puzzle: &Puzzle) -> Vec<Placement> {
        match self {
            Self::Cell(cell) => {
                (1..=puzzle.max_value()).map(|value| Placement::new(cell, value)).collect()
            }
            Self::Unit(unit, value) => puzzle
                .rules()
                .cells_of(unit)
                .iter()
                .map(|&cell| Placement::new(cell, value))
                .collect(),
        }
    }
}

/// What lies behind a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It tries option `nth`, from 1, of those that the focus offers.
    Option { focus: Focus, nth: u32, of: u32 },
    /// Nothing fitted at the level below.
    DeadEnd(Focus),
    /// Everything that fitted at the level below is explored.
    Explored(Focus),
    /// The board is full, and a solution.
    Solved,
}

/// The counters of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Steps of every kind.
    pub steps: u64,
    /// `place` steps.
    pub placements: u64,
    /// `reject` steps.
    pub rejections: u64,
    /// `backtrack` steps.
    pub backtracks: u64,
    /// `solution` steps.
    pub solutions: u64,
    /// Cells and sets looked at.
    pub probes: u64,
}
