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
    /// Set for a series of searches. The counters are then their medians.
    pub runs: Option<Runs>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runs {
    pub count: u32,
    /// Those that found a solution.
    pub solved: u32,
}

impl Cost {
    /// Whether it is the cost of an answer: it ended in time, and most of its runs did not give up.
    pub fn is_answer(&self) -> bool {
        self.is_finished
            && self.runs.is_none_or(|it| 2 * it.solved > it.count || !self.strategy.is_random())
    }
}

impl Runs {
    /// `14%`, but `0%` and `100%` only where they are exact.
    pub fn rate(self) -> String {
        let percent = (200 * u64::from(self.solved) / u64::from(self.count)).div_ceil(2);
        format!(
            "{}%",
            percent.clamp(u64::from(self.solved > 0), 99 + u64::from(self.solved == self.count))
        )
    }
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
    /// How many seeds a random strategy gets, as far as the time for them all allows.
    pub series: Option<(u32, Duration)>,
}

impl Study {
    pub fn new(is_to_first: bool, settings: Settings, patience: Duration) -> Self {
        Self { is_to_first, settings, patience, too_slow: BTreeSet::new(), series: None }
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
        let (count, time) =
            self.series.filter(|_| strategy.is_random()).unwrap_or((1, Duration::MAX));
        let (mut ends, time) = (Vec::new(), budget.within(time));
        for nth in (0..count).take_while(|&nth| nth == 0 || !time.is_spent()) {
            ends.push(self.run(
                puzzle,
                strategy,
                self.settings.seed.wrapping_add(nth.into()),
                budget,
            )?);
        }
        let median = |counter: fn(&Tally) -> u64| {
            let mut counts: Vec<_> = ends.iter().map(|end| counter(&end.1)).collect();
            *counts.select_nth_unstable((ends.len() - 1) / 2).1
        };
        let tally = Tally {
            steps: median(|it| it.steps),
            placements: median(|it| it.placements),
            probes: median(|it| it.probes),
            solutions: median(|it| it.solutions),
            ..Tally::default()
        };
        let solved = ends.iter().filter(|end| end.1.solutions > 0).count() as u32;
        let runs = self.series.map(|_| Runs { count: ends.len() as u32, solved });
        // A search that gives up counts as unfinished, unless `runs` says how often it did.
        let is_answered =
            strategy.manner().is_complete() || self.is_to_first && solved > 0 || runs.is_some();
        let is_finished = is_answered && ends.iter().all(|end| end.0 != Arrival::Stopped);
        Some(Cost { size: puzzle.size(), strategy, tally, is_finished, runs })
    }

    fn run(
        &mut self,
        puzzle: &Puzzle,
        strategy: Strategy,
        seed: u64,
        budget: &Budget,
    ) -> Option<(Arrival, Tally)> {
        let start = Search::with(puzzle, strategy, Settings { seed, ..self.settings }).ok()?;
        let goal = if self.is_to_first { Goal::Count(Measure::Solutions, 1) } else { Goal::End };
        let patience = self.patience / if self.too_slow.contains(&strategy) { 20 } else { 1 };
        let (arrival, search) =
            Timeline::with_capacity(start, 8).seek(&goal, &budget.within(patience));
        if arrival == Arrival::Stopped && puzzle.is_plain_queens() {
            self.too_slow.insert(strategy);
        }
        Some((arrival, search.tally()))
    }
}
