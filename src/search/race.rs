//! Several strategies on one puzzle and one clock of probes.

use super::{Search, Strategy};
use crate::budget::Budget;
use crate::puzzle::{Placement, Puzzle};

/// The clock moves at most this far at once, so that a race cut short is still level.
const TICK: u64 = 1 << 16;

#[derive(Clone, Debug)]
pub struct Race {
    /// The probes that every runner has been allowed.
    pub clock: u64,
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
    /// A race between those of `strategies` that apply to the puzzle.
    pub fn new(puzzle: &Puzzle, strategies: &[Strategy]) -> Self {
        let searches = strategies.iter().filter_map(|&strategy| Search::new(puzzle, strategy).ok());
        let runners = searches
            .map(|search| Runner {
                scout: search.clone(),
                search,
                has_finished: false,
                first_solution: None,
            })
            .collect();
        Self { clock: 0, runners }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.runners[0].search.puzzle()
    }

    pub fn is_over(&self) -> bool {
        self.runners.iter().all(|runner| runner.has_finished)
    }

    /// Moves the clock to `probes`, or as far as the budget allows.
    pub fn run_to(&mut self, probes: u64, budget: &Budget) {
        while self.clock < probes && !self.is_over() && !budget.is_spent() {
            self.clock = probes.min(self.clock + TICK);
            self.runners.iter_mut().for_each(|runner| runner.run_to(self.clock));
        }
        if self.is_over() {
            let spent = self.runners.iter().map(|runner| runner.search.tally().probes);
            self.clock = spent.max().unwrap_or(0);
        }
    }
}

impl Runner {
    fn run_to(&mut self, clock: u64) {
        while !self.has_finished && self.scout.tally().probes <= clock {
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
