//! What every kind of search can do, so that all are watched in the same way.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Call, Step, Tally};
use crate::puzzle::Placement;

/// A search that is small enough to clone, yields steps and shows its open calls.
pub trait Stepper: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Takes a step and describes it.
    fn step(&mut self) -> Option<Step>;

    /// Takes up to `steps` steps without describing them: fewer only if the search ends.
    fn advance(&mut self, steps: u64);

    fn counters(&self) -> &Counters;

    /// What it has on the board, in the order that it was placed.
    fn placements(&self) -> Vec<Placement>;

    /// The open calls, outermost first, with any that the next step will begin.
    fn calls(&self) -> Vec<Call>;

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
