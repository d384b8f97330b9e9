//! What every kind of search can do, so that all are watched in the same way.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Call, Focus, Step, Tally, estimate};
use crate::puzzle::{Cell, Placement};

/// A search that is small enough to clone, yields steps and shows its open calls.
pub trait Stepper: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Takes a step and describes it.
    fn step(&mut self) -> Option<Step>;

    /// Takes up to `steps` steps without describing them: fewer only if the search ends.
    fn advance(&mut self, steps: u64) {
        (0..steps).map_while(|_| self.step()).for_each(drop);
    }

    fn counters(&self) -> &Counters;

    /// What it has on the board, in the order that it was placed.
    fn placements(&self) -> Vec<Placement>;

    /// The open calls, outermost first, with any that the next step will begin.
    fn calls(&self) -> Vec<Call>;

    /// What it keeps besides the board.
    fn workings(&self) -> Workings {
        Workings::default()
    }

    /// What to say after its last step, if that is not the end of a complete search.
    fn ending(&self) -> Option<Ending> {
        None
    }

    /// The share of the search that is done, which may be an estimate.
    fn share_done(&self) -> f64 {
        estimate(&self.calls())
    }

    /// Roughly the bytes that a clone takes at the most.
    fn footprint(&self) -> usize;

    fn boxed_clone(&self) -> Box<dyn Stepper>;
}

#[derive(Clone, Debug, Default)]
pub struct Counters {
    pub tally: Tally,
    /// Backtracks by cell.
    pub heat: Vec<u64>,
    /// Placements by depth, up to that of a full board.
    pub profile: Vec<u64>,
    /// The step of the latest solution.
    pub solved_at: Option<u64>,
}

/// Why a search stopped short of a proof.
pub struct Ending {
    /// In place of the last step's sentence.
    pub headline: Option<String>,
    pub remark: &'static str,
}

/// What a strategy keeps besides the board. Each fills in its own parts, and the app draws those.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workings {
    /// The options that the open cells or rows still hold.
    pub options: Option<Vec<Placement>>,
    /// Those that have been struck out since the latest placement.
    pub struck: Vec<Placement>,
    /// Why the latest of those went, if a rule of more than two cells took it.
    pub grounds: Option<Grounds>,
    /// The arcs that wait to be revised, each from what may lose options to what must give partners.
    pub queue: Option<Vec<[Focus; 2]>>,
    /// The placements that are to blame for the innermost call's failures, the earliest first.
    pub blame: Option<Vec<Cell>>,
    /// For each square, how many queens of other rows attack it.
    pub attacks: Vec<u8>,
}

/// The rule that struck an option out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grounds {
    pub rule: String,
    /// Its cells, unless it is a unit.
    pub area: Vec<Cell>,
    /// The other cells whose options its finding rests on.
    pub cells: Vec<Cell>,
    /// Whether the rule cannot be kept at all.
    pub is_broken: bool,
}
