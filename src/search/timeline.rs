//! Time travel by replay: a bounded set of checkpoints, thinned as the search grows.

use std::collections::VecDeque;
use std::ops::Range;

use super::{Goal, Manner, Measure, Moment, Search, Step, Tally};
use crate::budget::Budget;

/// The memory that checkpoints may take.
const CHECKPOINT_BYTES: usize = 16 << 20;
/// A search on the model is slow to replay, and has larger checkpoints.
const INFERRING_BYTES: usize = 40 << 20;
/// A strategy that tries only options that fit is slow to replay too. Once its checkpoints are
/// `FAR_APART` steps apart, they may take this percentage of their memory.
const ROOMY_PERCENT: usize = 250;
const FAR_APART: u64 = 1 << 17;
/// Steps replayed between looks at the goal and the budget.
const STRIDE: u64 = 2048;
/// Enough strides that stepping back, and the log, rarely go to a checkpoint.
const RECENT: usize = 16;

/// Random access to the states of one search.
#[derive(Debug)]
pub struct Timeline {
    /// The state at every multiple of `interval` that has been reached.
    checkpoints: Vec<Search>,
    interval: u64,
    capacity: usize,
    /// The states passed on the way to the latest goals.
    recent: VecDeque<Search>,
    frontier: Search,
    has_ended: bool,
}

/// How a seek turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Reached,
    /// The search ends before the goal.
    Ended,
    /// The budget ran out. Seeking the same goal again goes on from here.
    Stopped,
}

/// A part of the search, summed up for drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// Its last step.
    pub end: u64,
    pub solutions: u64,
}

impl Timeline {
    /// The timeline of a search that stands at step 0.
    pub fn new(start: Search) -> Self {
        let bytes =
            if start.manner() == Manner::Inferring { INFERRING_BYTES } else { CHECKPOINT_BYTES };
        let capacity = (bytes / start.footprint()).clamp(64, 4096);
        Self::with_capacity(start, capacity)
    }

    pub(super) fn with_capacity(start: Search, capacity: usize) -> Self {
        Self {
            checkpoints: vec![start.clone()],
            interval: 1,
            capacity,
            recent: VecDeque::new(),
            frontier: start,
            has_ended: false,
        }
    }

    /// The furthest state reached.
    pub fn frontier(&self) -> &Search {
        &self.frontier
    }

    /// The number of the last step, once it is known.
    pub fn end(&self) -> Option<u64> {
        self.has_ended.then(|| self.frontier.steps())
    }

    /// Pushes the frontier on until the search ends or the budget is spent.
    pub fn explore(&mut self, budget: &Budget) {
        while !self.has_ended && !budget.is_spent() {
            self.extend(STRIDE);
        }
    }

    /// The first state at which `goal` holds, or else the furthest one on the way.
    pub fn seek(&mut self, goal: &Goal, budget: &Budget) -> (Arrival, Search) {
        let passed = self.checkpoints.partition_point(|state| !goal.is_reached(state));
        let Some(checkpoint) = self.checkpoints[..passed].last() else {
            return (Arrival::Reached, self.checkpoints[0].clone());
        };
        let mut here = checkpoint;
        for state in self.recent.iter().rev().chain([&self.frontier]) {
            if state.steps() > here.steps() && !goal.is_reached(state) {
                here = state;
            }
        }
        let mut here = here.clone();
        loop {
            let ahead = self.after(&here, STRIDE);
            if goal.is_reached(&ahead) {
                return (Arrival::Reached, first_reaching(goal, here, ahead));
            }
            if Some(ahead.steps()) == self.end() {
                return (Arrival::Ended, self.frontier.clone());
            }
            here = ahead.clone();
            if self.recent.len() == RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(ahead);
            if budget.is_spent() {
                return (Arrival::Stopped, here);
            }
        }
    }

    /// The steps that lead up to `state`, going back far enough to hold `count` of `measure`.
    pub fn log(
        &mut self,
        state: &Search,
        measure: Measure,
        count: u64,
        budget: &Budget,
    ) -> Vec<Step> {
        let from = Goal::Count(measure, measure.of(state).saturating_sub(count));
        match self.seek(&from, budget) {
            (Arrival::Reached, start) => {
                let length = state.steps() - start.steps();
                start.take(length as usize).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The moment of the step that led to `state`.
    pub fn moment(&mut self, state: &Search) -> Moment {
        match state.steps().checked_sub(1) {
            Some(before) => Moment::after(self.seek(&Goal::step(before), &Budget::unlimited()).1),
            None => Moment::start(state.clone()),
        }
    }

    /// A state among these steps that can be had without a replay.
    pub fn checkpoint_within(&self, steps: Range<u64>) -> Option<&Search> {
        let state = self.checkpoints.get(steps.start.div_ceil(self.interval) as usize)?;
        steps.contains(&state.steps()).then_some(state)
    }

    /// The search so far, in at most about `parts` stretches of equal length.
    pub fn stretches(&self, parts: usize) -> Vec<Stretch> {
        let stride = self.checkpoints.len().div_ceil(parts);
        let marks = self.checkpoints.iter().step_by(stride).chain([&self.frontier]);
        let tallies: Vec<Tally> = marks.map(Search::tally).collect();
        let stretch = |pair: &[Tally]| Stretch {
            end: pair[1].steps,
            solutions: pair[1].solutions - pair[0].solutions,
        };
        tallies.windows(2).filter(|pair| pair[1].steps > pair[0].steps).map(stretch).collect()
    }

    /// The state `steps` after `from`, or at the end if that comes first.
    fn after(&mut self, from: &Search, steps: u64) -> Search {
        match (from.steps() + steps).checked_sub(self.frontier.steps()) {
            Some(beyond) => {
                self.extend(beyond);
                self.frontier.clone()
            }
            None => {
                let mut state = from.clone();
                state.advance(steps);
                state
            }
        }
    }

    fn extend(&mut self, mut steps: u64) {
        while steps > 0 && !self.has_ended {
            let due = self.checkpoints.len() as u64 * self.interval;
            let wanted = steps.min(due - self.frontier.steps());
            self.has_ended = self.frontier.advance(wanted) < wanted;
            steps -= wanted;
            if self.frontier.steps() == due {
                self.checkpoints.push(self.frontier.clone());
            }
            let is_slow = self.interval >= FAR_APART && !self.frontier.manner().rejects();
            if 100 * self.checkpoints.len()
                > self.capacity * if is_slow { ROOMY_PERCENT } else { 100 }
            {
                self.interval *= 2;
                self.checkpoints.retain(|state| state.steps() % self.interval == 0);
            }
        }
    }
}

/// Bisects between a state that has not reached `goal` and one that has.
fn first_reaching(goal: &Goal, mut before: Search, mut after: Search) -> Search {
    while after.steps() - before.steps() > 1 {
        let mut middle = before.clone();
        middle.advance((after.steps() - before.steps()) / 2);
        if goal.is_reached(&middle) { after = middle } else { before = middle }
    }
    after
}
