//! How much work a diagnosis may do, how its stages share the time, and when it reports.

use std::time::{Duration, Instant};

use super::{Coverage, Diagnosis, Finding};
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Kind, Puzzle};

/// Where a diagnosis stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    /// The most solutions to go through. By default 100,000, or fewer on a large board.
    pub solutions: Option<u64>,
}

impl Limits {
    /// The usual time for a diagnosis.
    pub const TIME: Duration = Duration::from_secs(5);

    pub(super) fn solutions_of(self, puzzle: &Puzzle) -> u64 {
        self.solutions.unwrap_or_else(|| affordable_solutions(puzzle)).max(2)
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Self::TIME, solutions: None }
    }
}

/// About as many solutions as the engine goes through in a tenth of a second.
pub fn affordable_solutions(puzzle: &Puzzle) -> u64 {
    match (puzzle.kind(), puzzle.size()) {
        (_, ..=9) | (Kind::Queens, ..=14) => 100_000,
        (_, ..=20) => 10_000,
        _ => 1_000,
    }
}

/// A budget that knows how much time it has left, and so can share it out.
pub struct Clock {
    budget: Budget,
    started: Instant,
    time: Duration,
    /// Whether one trial might take all the time. On a small board none does, and cutting one
    /// short would only let the machine's load change the result.
    rationed: bool,
}

impl Clock {
    pub fn start(puzzle: &Puzzle, time: Duration, budget: &Budget) -> Self {
        let rationed = puzzle.size() > 9;
        Self { budget: budget.within(time), started: Instant::now(), time, rationed }
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    fn left(&self) -> Duration {
        self.time.saturating_sub(self.started.elapsed())
    }

    /// One of `parts` equal shares of the time left. What it does not use stays with this clock.
    pub fn share(&self, parts: u32) -> Self {
        let time = self.left() / parts;
        Self { budget: self.budget.within(time), started: Instant::now(), time, ..*self }
    }

    /// Runs `trial` on each item. One that outstays its turn goes to the back of the queue, so that
    /// a few hard items cannot starve the easy ones.
    pub fn try_each<T: Copy>(
        &self,
        items: impl IntoIterator<Item = T>,
        mut trial: impl FnMut(T, &Budget) -> Result<(), Stopped>,
    ) -> Coverage {
        let mut queue: std::collections::VecDeque<_> = items.into_iter().map(|t| (t, 0)).collect();
        while let Some((item, setbacks)) = queue.pop_front() {
            if self.budget.is_spent() {
                return Coverage::Partial;
            }
            if trial(item, &self.turn(queue.len() + 1, setbacks)).is_err() {
                queue.push_back((item, setbacks + 1));
            }
        }
        Coverage::Exact
    }

    /// Most trials are quick, so each may take a few times its even share.
    fn turn(&self, waiting: usize, setbacks: u32) -> Budget {
        const SHORTEST: Duration = Duration::from_millis(5);
        if !self.rationed {
            return self.budget.clone();
        }
        let even = self.left() / u32::try_from(waiting).unwrap_or(u32::MAX);
        let turn = even.saturating_mul(2).max(SHORTEST);
        self.budget.within(turn.saturating_mul(4_u32.saturating_pow(setbacks)))
    }
}

/// Passes results on while the work goes on.
pub struct Reporter<'a> {
    puzzle: &'a Puzzle,
    report: &'a mut dyn FnMut(&Diagnosis),
    last: Instant,
}

impl<'a> Reporter<'a> {
    const INTERVAL: Duration = Duration::from_millis(40);

    pub fn new(puzzle: &'a Puzzle, report: &'a mut dyn FnMut(&Diagnosis)) -> Self {
        Self { puzzle, report, last: Instant::now() }
    }

    /// Reports `finding` at once. Used at the end of a stage, as the next stage may be slow.
    pub fn now(&mut self, finding: Finding) {
        (self.report)(&Diagnosis { puzzle: self.puzzle.clone(), finding, finished: false });
        self.last = Instant::now();
    }

    pub fn if_due(&mut self, finding: impl FnOnce() -> Finding) {
        if self.last.elapsed() >= Self::INTERVAL {
            self.now(finding());
        }
    }
}
