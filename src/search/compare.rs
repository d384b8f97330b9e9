//! What each strategy costs on some boards.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Arrival, Goal, Measure, Search, Settings, Strategy, Tally, Timeline};
use crate::budget::Budget;
use crate::puzzle::Puzzle;

/// The counters of one search, at its end or where it was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub size: usize,
    pub strategy: Strategy,
    pub tally: Tally,
    pub is_finished: bool,
}

/// What a cost is counted in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quantity {
    #[default]
    Steps,
    Placements,
    Probes,
}

impl Quantity {
    pub const ALL: [Self; 3] = [Self::Steps, Self::Placements, Self::Probes];

    pub fn name(self) -> &'static str {
        ["steps", "placements", "probes"][self as usize]
    }

    pub fn of(self, tally: Tally) -> u64 {
        [tally.steps, tally.placements, tally.probes][self as usize]
    }
}

/// Measures one search after another.
#[derive(Clone, Debug)]
pub struct Study {
    /// Whether a search ends at its first solution.
    pub is_to_first: bool,
    settings: Settings,
    /// How long each search may run.
    patience: Duration,
    /// Those that have run out of time. A larger board seldom goes better, so they then get less.
    too_slow: BTreeSet<Strategy>,
}

impl Study {
    pub fn new(is_to_first: bool, settings: Settings, patience: Duration) -> Self {
        Self { is_to_first, settings, patience, too_slow: BTreeSet::new() }
    }

    /// The strategies that can answer its question on `puzzle`.
    pub fn strategies(&self, puzzle: &Puzzle) -> Vec<Strategy> {
        let mut strategies = Strategy::of(puzzle);
        strategies.retain(|strategy| self.is_to_first || strategy.manner().is_complete());
        strategies
    }

    /// `None` if the strategy does not apply.
    pub fn measure(
        &mut self,
        puzzle: &Puzzle,
        strategy: Strategy,
        budget: &Budget,
    ) -> Option<Cost> {
        let mut timeline =
            Timeline::with_capacity(Search::with(puzzle, strategy, self.settings).ok()?, 8);
        let goal = if self.is_to_first { Goal::Count(Measure::Solutions, 1) } else { Goal::End };
        let patience = self.patience / if self.too_slow.contains(&strategy) { 20 } else { 1 };
        let (arrival, search) = timeline.seek(&goal, &budget.within(patience));
        if arrival == Arrival::Stopped && puzzle.is_plain_queens() {
            self.too_slow.insert(strategy);
        }
        let is_finished = arrival == Arrival::Reached
            || arrival == Arrival::Ended && strategy.manner().is_complete();
        Some(Cost { size: puzzle.size(), strategy, tally: search.tally(), is_finished })
    }
}
