//! How many solutions there are, and what part of them has each option: exactly if that is soon
//! done, and otherwise by sampling.

use std::ops::ControlFlow;
use std::time::Duration;

use super::counting::Counting;
use super::magnitude::Magnitude;
use super::sampling::{Estimate, Sampler};
use crate::budget::Budget;
use crate::puzzle::{Placement, Puzzle};

/// The sampling runs used to tell whether there are far too many solutions to count.
const PILOT_RUNS: usize = 4;
/// An upper bound on the solutions that any solver here counts in a second.
const FASTEST_COUNT: f64 = 2e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Exact(u64),
    Estimated(Estimate),
    /// No sample met a solution. This many were found by counting.
    Unknown(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub amount: Amount,
    /// For the options of open cells that some solution has, or some sample, in reading order.
    pub shares: Vec<(Placement, f64)>,
}

impl Sampler {
    /// A survey from the samples, with the estimate raised to at least the `found` solutions.
    pub fn survey(&self, puzzle: &Puzzle, found: u64) -> Survey {
        let Some(Estimate { value, low, high }) = self.estimate() else {
            return Survey { amount: Amount::Unknown(found), shares: Vec::new() };
        };
        let least = (found as f64).ln();
        let raised = (least - value.0).max(0.0);
        let [value, low, high] =
            [value.0 + raised, low.0.max(least), high.0 + raised].map(Magnitude);
        Survey {
            amount: Amount::Estimated(Estimate { value, low, high }),
            shares: self.shares(puzzle),
        }
    }

    /// Whether there are clearly more than `most`.
    pub fn exceeds(&mut self, most: f64, budget: &Budget) -> bool {
        self.work_for(PILOT_RUNS, budget);
        self.estimate().is_some_and(|it| it.value > Magnitude::of(4.0 * most))
    }
}

#[derive(Clone, Copy)]
pub struct Surveying {
    /// For the count and the samples together.
    pub time: Duration,
    pub seed: u64,
    pub has_shares: bool,
    pub threads: usize,
}

impl Surveying {
    pub fn survey(self, puzzle: &Puzzle, budget: &Budget) -> Survey {
        let (budget, mut sampler) = (&budget.within(self.time), Sampler::new(puzzle, self.seed));
        let (most, mut found) = (FASTEST_COUNT * self.time.as_secs_f64(), 0);
        if !sampler.exceeds(most, &budget.within(self.time / 5)) {
            // If samples meet no solution, counting is all that can say anything.
            let share = if sampler.estimate().is_some() { 0.5 } else { 0.7 };
            match self.count(puzzle, &budget.within(self.time.mul_f64(share))) {
                Ok(survey) => return survey,
                Err(so_far) => found = so_far,
            }
        }
        sampler.work(budget);
        sampler.survey(puzzle, found)
    }

    /// Counts exactly. If the budget runs out, the error is the number found so far.
    fn count(self, puzzle: &Puzzle, budget: &Budget) -> Result<Survey, u64> {
        if !self.has_shares {
            let count =
                Counting { threads: self.threads, ..Counting::default() }.count(puzzle, budget);
            let survey = Survey { amount: Amount::Exact(count.found), shares: Vec::new() };
            return if count.exact { Ok(survey) } else { Err(count.found) };
        }
        let (size, values) = (puzzle.size(), usize::from(puzzle.max_value()) + 1);
        let (mut found, mut counts) = (0, vec![0_u64; size * size * values]);
        let place = |at: Placement| at.cell.index(size) * values + usize::from(at.value);
        let ended = super::for_each(puzzle, budget, |solution| {
            found += 1;
            solution.placements().for_each(|at| counts[place(at)] += 1);
            ControlFlow::Continue(())
        });
        ended.map_err(|_| found)?;
        Ok(Survey::exact(found, open_options(puzzle).map(|at| (at, counts[place(at)]))))
    }
}

/// Every value in every open cell, in reading order.
pub fn open_options(puzzle: &Puzzle) -> impl Iterator<Item = Placement> {
    let open = puzzle.cells().filter(|&cell| puzzle.is_open(cell));
    open.flat_map(|cell| (1..=puzzle.max_value()).map(move |it| Placement::new(cell, it)))
}

impl Survey {
    /// From how many of the solutions have each option.
    pub(super) fn exact(found: u64, counts: impl Iterator<Item = (Placement, u64)>) -> Self {
        let shares =
            counts.filter(|it| it.1 > 0).map(|(at, count)| (at, count as f64 / found as f64));
        Self { amount: Amount::Exact(found), shares: shares.collect() }
    }
}
