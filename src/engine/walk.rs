//! The portable search: depth first, tightest choice first, and resumable.

use std::sync::Arc;

use super::model::{Choice, Model, State};
use crate::budget::{Budget, Stopped};

/// How many nodes pass between two looks at the budget.
const NODES_PER_TURN: u64 = 64;

/// The solutions of one state, in an order that does not depend on how often it is stopped.
#[derive(Clone)]
pub struct Walk {
    model: Arc<dyn Model>,
    /// The words in one state.
    width: usize,
    /// A stack of states. Each but the last is waiting to go on without its entry in `tried`.
    states: Vec<u64>,
    tried: Vec<Choice>,
    /// Whether the last state has yet to be looked at.
    fresh: bool,
    /// For each slot, the options to try first. It may be empty.
    preferred: Vec<u64>,
    ways: Vec<Choice>,
    nodes: u64,
}

impl Walk {
    pub fn new(model: Arc<dyn Model>, settled: State) -> Self {
        Self {
            model,
            width: settled.len(),
            states: settled,
            tried: Vec::new(),
            fresh: true,
            preferred: Vec::new(),
            ways: Vec::new(),
            nodes: 0,
        }
    }

    /// This walk, trying for each slot the given options first.
    pub fn preferring(self, preferred: Vec<u64>) -> Self {
        Self { preferred, ..self }
    }

    /// Goes on to the next solution, and says whether there was one.
    pub fn advance(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        loop {
            self.nodes += 1;
            if self.nodes.is_multiple_of(NODES_PER_TURN) {
                budget.check()?;
            }
            if self.fresh {
                if !self.descend() {
                    return Ok(true);
                }
            } else if !self.retreat() {
                return Ok(false);
            }
        }
    }

    /// The state last reached: after `advance`, the solution.
    pub fn current(&self) -> &[u64] {
        &self.states[self.states.len() - self.width..]
    }

    pub fn model(&self) -> &dyn Model {
        &*self.model
    }

    /// The bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        size_of_val(&self.states[..])
    }

    /// Makes one choice, or returns false if none is left to make.
    fn descend(&mut self) -> bool {
        let top = self.states.len() - self.width;
        self.ways.clear();
        self.model.tightest(&self.states[top..], &mut self.ways);
        let is_preferred = |way: &&Choice| !self.preferred.is_empty() && way.is_in(&self.preferred);
        let Some(&choice) = self.ways.iter().find(is_preferred).or(self.ways.first()) else {
            self.fresh = false;
            return false;
        };
        self.states.extend_from_within(top..);
        self.tried.push(choice);
        self.fresh = self.model.place(&mut self.states[top + self.width..], choice);
        true
    }

    /// Rules out the latest choice, or returns false if there is none.
    fn retreat(&mut self) -> bool {
        let Some(choice) = self.tried.pop() else { return false };
        let top = self.tried.len() * self.width;
        self.states.truncate(top + self.width);
        self.fresh = self.model.exclude(&mut self.states[top..], choice);
        true
    }
}
