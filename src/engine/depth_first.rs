//! The portable search: depth first, tightest choice first, and resumable.
//!
//! When it goes too long without a solution, a [`ClauseLearning`] is set on the subtree that it is lost
//! in, and the two take turns. If clause learning answers first, the search drops that subtree or goes
//! down it again, straight to the solution found.

use std::sync::Arc;

use super::clause_learning::{ClauseLearning, Verdict};
use super::model::{Choice, Lessons, Model, State, Turns};
use crate::budget::{Budget, Stopped};
use crate::puzzle::Solution;

/// How many nodes pass between two looks at the budget.
const NODES_PER_TURN: u64 = 32;

/// The solutions of one state, in an order that does not depend on how often it is stopped.
#[derive(Clone)]
pub struct DepthFirst {
    model: Arc<dyn Model>,
    turns: Turns,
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
    lessons: Lessons,
    nodes: u64,
    /// The least depth since the last solution. The state there holds none already given.
    floor: usize,
    /// Dead ends since `floor` was set.
    dead_ends: u64,
    /// The number of dead ends after which clause learning has its next turn.
    help_at: u64,
    /// At work on the state at `floor`.
    learning: Option<Box<ClauseLearning>>,
}

impl DepthFirst {
    pub fn new(model: Arc<dyn Model>, settled: State) -> Self {
        let turns = model.turns();
        Self {
            turns,
            lessons: model.first_lessons(),
            model,
            width: settled.len(),
            states: settled,
            tried: Vec::new(),
            fresh: true,
            preferred: Vec::new(),
            ways: Vec::new(),
            nodes: 0,
            floor: 0,
            dead_ends: 0,
            help_at: turns.patience,
            learning: None,
        }
    }

    /// This search, trying for each slot the given options first.
    pub fn preferring(self, preferred: Vec<u64>) -> Self {
        Self { preferred, ..self }
    }

    #[cfg(test)]
    pub fn at(self, turns: Turns) -> Self {
        Self { turns, help_at: turns.patience, ..self }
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
                    self.set_floor(usize::MAX);
                    return Ok(true);
                }
            } else if !self.retreat() {
                return Ok(false);
            } else if self.fresh && self.dead_ends > self.help_at {
                self.get_help();
                budget.check()?;
            }
        }
    }

    /// The number of solutions found, at most `limit`, and whether it ran to its end.
    pub fn count(mut self, limit: u64, budget: &Budget) -> (u64, bool) {
        for found in 0..limit {
            match self.advance(budget) {
                Ok(true) => {}
                outcome => return (found, outcome.is_ok()),
            }
        }
        (limit, false)
    }

    /// The state last reached: after `advance`, the solution.
    pub fn current(&self) -> &[u64] {
        &self.states[self.states.len() - self.width..]
    }

    /// The solution that `advance` has just reached.
    pub fn solution(&self) -> Solution {
        self.model.solution(self.current())
    }

    /// The bytes that a clone takes, just after a solution.
    pub fn footprint(&self) -> usize {
        size_of_val(&self.states[..])
    }

    /// Makes one choice, or returns false if none is left to make.
    fn descend(&mut self) -> bool {
        let top = self.states.len() - self.width;
        self.ways.clear();
        self.model.likeliest_to_fail(&self.states[top..], &self.lessons, &mut self.ways);
        let is_preferred = |way: &&Choice| !self.preferred.is_empty() && way.is_in(&self.preferred);
        let Some(&choice) = self.ways.iter().find(is_preferred).or(self.ways.first()) else {
            self.fresh = false;
            return false;
        };
        self.states.extend_from_within(top..);
        self.tried.push(choice);
        self.fresh = self.model.attempt(
            &mut self.states[top + self.width..],
            choice,
            true,
            &mut self.lessons,
        );
        true
    }

    /// Rules out the latest choice, or returns false if there is none.
    fn retreat(&mut self) -> bool {
        let Some(choice) = self.tried.pop() else { return false };
        let depth = self.tried.len();
        self.states.truncate((depth + 1) * self.width);
        self.fresh = self.model.attempt(
            &mut self.states[depth * self.width..],
            choice,
            false,
            &mut self.lessons,
        );
        self.dead_ends += 1;
        if depth < self.floor {
            self.set_floor(depth);
        }
        true
    }

    fn set_floor(&mut self, depth: usize) {
        (self.floor, self.dead_ends, self.learning) = (depth, 0, None);
        self.help_at = self.turns.patience;
    }

    /// Gives clause learning a turn, and acts on its verdict if it has one.
    fn get_help(&mut self) {
        let floor = self.floor * self.width..(self.floor + 1) * self.width;
        let verdict = if let Some(learning) = &mut self.learning {
            learning.turn(self.turns.conflicts)
        } else {
            let mut state = self.states[floor.clone()].to_vec();
            let is_alive = self.model.tighten_fully(&mut state);
            self.learning = is_alive.then(|| Box::new(ClauseLearning::new(&*self.model, &state)));
            (!is_alive).then_some(Verdict::Unsolvable)
        };
        let Some(verdict) = verdict else {
            let top = self.states.len() - self.width;
            self.fresh = !self.turns.tightens || self.model.tighten(&mut self.states[top..]);
            self.help_at = self.dead_ends + self.turns.dead_ends - 1;
            return;
        };
        self.tried.truncate(self.floor);
        self.states.truncate(floor.end);
        self.set_floor(self.floor);
        match verdict {
            Verdict::Unsolvable => self.fresh = false,
            Verdict::Solvable(witness) => self.preferred = witness,
        }
    }
}
