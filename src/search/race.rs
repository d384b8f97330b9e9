//! Several strategies on one puzzle and one clock.

use super::{Manner, Quantity, Search};
use crate::budget::Budget;
use crate::puzzle::{Placement, Puzzle};

/// The clock moves at most this far at once, so that a race cut short is still level.
const TICK: u64 = 1 << 16;

#[derive(Clone, Debug)]
pub struct Race {
    /// What every runner has been allowed.
    pub clock: u64,
    /// Probes; but a log has none, so a race with one goes by placements.
    pub unit: Quantity,
    pub runners: Vec<Runner>,
}

#[derive(Clone, Debug)]
pub struct Runner {
    /// As far as the clock has paid for.
    pub search: Search,
    /// One step further: only taking a step tells what it costs.
    scout: Search,
    pub has_finished: bool,
    /// What it had placed at its first solution.
    pub first_solution: Option<Vec<Placement>>,
}

impl Race {
    /// A race between searches of one puzzle that stand at step 0.
    pub fn new(searches: Vec<Search>) -> Self {
        let has_log = searches.iter().any(|search| search.manner() == Manner::Replaying);
        let unit = if has_log { Quantity::Placements } else { Quantity::Probes };
        let runners = searches
            .into_iter()
            .map(|search| Runner {
                scout: search.clone(),
                search,
                has_finished: false,
                first_solution: None,
            })
            .collect();
        Self { clock: 0, unit, runners }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.runners[0].search.puzzle()
    }

    pub fn is_over(&self) -> bool {
        self.runners.iter().all(|runner| runner.has_finished)
    }

    /// Moves the clock to `until`, or as far as the budget allows.
    pub fn run_to(&mut self, until: u64, budget: &Budget) {
        while self.clock < until && !self.is_over() && !budget.is_spent() {
            self.clock = until.min(self.clock + TICK);
            self.runners.iter_mut().for_each(|runner| runner.run_to(self.clock, self.unit));
        }
        if self.is_over() {
            let spent = self.runners.iter().map(|runner| self.unit.of(runner.search.tally()));
            self.clock = spent.max().unwrap_or(0);
        }
    }
}

impl Runner {
    fn run_to(&mut self, clock: u64, unit: Quantity) {
        while !self.has_finished && unit.of(self.scout.tally()) <= clock {
            self.has_finished = self.scout.advance(1) == 0;
            if self.first_solution.is_none() && self.scout.tally().solutions > 0 {
                self.first_solution = Some(self.scout.placements());
            }
        }
        if self.has_finished {
            self.search.clone_from(&self.scout);
        } else {
            self.search.advance(self.scout.steps().saturating_sub(self.search.steps() + 1));
        }
    }
}
