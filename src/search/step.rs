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
    /// An option of a later cell or row is struck out, by the placement in the cell given, or
    /// because the options of that cell, or of its row, leave it no partner. Where a rule such
    /// as a cage strikes it out, that is a cell of the rule.
    Prune(Placement, Cell),
    /// A queen comes here from the cell given, in the same row. In a sudoku, the value comes here
    /// from the cell given, and the one that was here goes there.
    Move(Placement, Cell),
    /// A clause is learnt from a dead end.
    Learn,
    /// The guesses are about to be taken back, and the clauses kept.
    Restart,
}

impl Action {
    /// `place`, `reject`, `backtrack`, `solution`, `prune`, `move`, `learn` or `restart`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Place(_) => "place",
            Self::Reject(..) => "reject",
            Self::Backtrack(_) => "backtrack",
            Self::Solution => "solution",
            Self::Prune(..) => "prune",
            Self::Move(..) => "move",
            Self::Learn => "learn",
            Self::Restart => "restart",
        }
    }

    /// What was placed, ruled out or taken back.
    pub fn placement(self) -> Option<Placement> {
        match self {
            Self::Place(placement)
            | Self::Reject(placement, _)
            | Self::Backtrack(placement)
            | Self::Prune(placement, _)
            | Self::Move(placement, _) => Some(placement),
            Self::Solution | Self::Learn | Self::Restart => None,
        }
    }

    /// Whether it rules an option out, and leaves the board as it is.
    pub(crate) fn is_refusal(self) -> bool {
        matches!(self, Self::Reject(..) | Self::Prune(..))
    }
}

impl Step {
    /// Whether it takes back a placement that is jumped over, as not to blame for a dead end.
    pub fn is_jump(&self) -> bool {
        matches!(self.reason, Reason::JumpedOver(_) | Reason::Jumped)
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
    /// The focus has `left` options after this one. `lacks` is what gave it no partner, if it was
    /// not the latest placement that ruled it out.
    Pruned { focus: Focus, left: u32, lacks: Option<Focus> },
    /// The placement is not to blame for the focus having no option that works.
    JumpedOver(Focus),
    /// It is the latest to blame, and others have been jumped over to reach it.
    Blamed(Focus),
    /// A rule or a clause cannot be kept.
    Broken,
    /// The placement is jumped over, with no one focus as the cause.
    Jumped,
    /// The stepper explains it in its own sentences.
    Own,
    /// The user's own program did it.
    Logged,
}

/// The option that the user has a search try at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chosen {
    pub step: u64,
    pub option: Placement,
}

/// Why an option can't be tried next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unavailable {
    /// The search has no calls to choose in.
    NoCalls,
    /// The next step is no choice.
    Busy,
    Filled,
    /// It is ruled out, or has been tried.
    Gone,
    /// Part of this call is explored, and another call would find those solutions again.
    Begun(Focus),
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
    /// `prune` steps.
    pub prunes: u64,
    /// `move` steps.
    pub moves: u64,
    /// Placements at a call that has more than one option.
    pub guesses: u64,
    /// `learn` steps.
    pub clauses: u64,
    /// `restart` steps.
    pub restarts: u64,
}
