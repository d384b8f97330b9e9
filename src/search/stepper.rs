//! What every kind of search can do, so that all are watched in the same way.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::call::share_before;
use super::{Action, Call, Clause, Inquiry, Reason, Step, Tally, Unavailable, Why, Workings};
use crate::puzzle::{Cell, Placement, Puzzle, Solution};

/// A search that is small enough to clone, yields steps and shows its open calls.
pub trait Stepper: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Takes a step and describes it.
    fn step(&mut self) -> Option<Step>;

    /// Takes up to `steps` steps without describing them: fewer only if the search ends.
    fn advance(&mut self, steps: u64) {
        (0..steps).map_while(|_| self.step()).for_each(drop);
    }

    /// Takes the step that tries `option`, in place of its own choice. A refusal takes no step.
    fn step_to(&mut self, _option: Placement) -> Result<Step, Unavailable> {
        Err(Unavailable::NoCalls)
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

    /// Its own words for its latest step, or for step 0.
    fn sentences(&self, _puzzle: &Puzzle, _step: Option<Step>) -> Option<[String; 2]> {
        None
    }

    /// If it strikes options out, the causes of one of them or of the dead end.
    fn why(&self, _puzzle: &Puzzle, _inquiry: Inquiry) -> Option<Why> {
        None
    }

    /// The clause that it learnt last.
    fn clause(&self) -> Option<&Clause> {
        None
    }

    /// Whether it has reported `solution`, if its calls do not show that.
    fn has_reported(&self, _solution: &Solution) -> Option<bool> {
        None
    }

    /// How often what stands in `cell` has changed.
    fn changes(&self, cell: Cell, size: usize) -> u64 {
        let is_filled = self.placements().iter().any(|placed| placed.cell == cell);
        2 * self.counters().heat[cell.index(size)] + u64::from(is_filled)
    }

    /// What to say after its last step, if that is not the end of a complete search.
    fn ending(&self) -> Option<Ending> {
        None
    }

    /// The share of the search that is done, which may be an estimate.
    fn share_done(&self) -> f64 {
        share_before(&self.calls())
    }

    /// Roughly the bytes that a clone takes at the most.
    fn footprint(&self) -> usize;

    fn boxed_clone(&self) -> Box<dyn Stepper>;
}

#[derive(Clone, Debug, Default)]
pub struct Counters {
    pub tally: Tally,
    /// Backtracks by cell, or in a local search, moves.
    pub heat: Vec<u64>,
    /// Placements by depth, up to that of a full board.
    pub profile: Vec<u64>,
    /// The step of the latest solution.
    pub solved_at: Option<u64>,
}

impl Counters {
    /// For a board of `size` that is full after `depth` placements.
    pub fn new(size: usize, depth: usize) -> Self {
        Self { heat: vec![0; size * size], profile: vec![0; depth], ..Self::default() }
    }

    /// The step that has just been counted.
    pub fn latest_step(&self, action: Action, reason: Reason, probes_before: u64) -> Step {
        Step { number: self.tally.steps, action, reason, probes: self.tally.probes - probes_before }
    }
}

/// Why a search stopped short of a proof.
pub struct Ending {
    /// In place of the last step's sentence.
    pub headline: Option<String>,
    pub remark: &'static str,
}
