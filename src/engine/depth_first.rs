//! The general solver: depth first, propagating after each choice, and resumable.
//!
//! When it goes too long without a solution, a [`ClauseLearning`] is set on the subtree that it is lost
//! in, and the two take turns. If clause learning answers first, the search drops that subtree or goes
//! down it again, straight to the solution found.

use std::sync::Arc;

use super::nine;
use crate::budget::{Budget, Stopped};
use crate::model::{Agenda, Choice, ClauseLearning, FailureWeights, Layout, Model, State, Verdict};
use crate::puzzle::{Puzzle, Solution};

/// How many nodes pass between two looks at the budget.
const NODES_PER_TURN: u64 = 32;

/// When a search calls for help, and how the work is then shared.
#[derive(Clone, Copy)]
pub struct Turns {
    /// The dead ends in a row that count as a stall.
    pub patience: u64,
    /// After that, the dead ends in each turn of the search.
    pub dead_ends: u64,
    /// The conflicts in each turn of clause learning.
    pub conflicts: u64,
    /// Whether the search tightens its state on each turn.
    pub tightens: bool,
}

impl Turns {
    /// Clause learning gets most of the time where it has been seen to win, and little elsewhere.
    fn of(Model { rules, layout, .. }: &Model) -> Self {
        let (has_areas, has_relations) =
            (rules.families().len() > 2, !rules.relations().is_empty());
        let has_more_peers = rules.families().len() > 3 || !rules.moves().is_empty();
        let (patience, dead_ends, conflicts) = match layout {
            Layout::Cells(..=9) if has_relations => (100_000, 20_000, 1),
            Layout::Cells(..=16) if has_relations || has_more_peers => (5000, 500, 16),
            Layout::Cells(_) => (100, 1, 32),
            Layout::Rows(_) if has_areas => (200, 1, 1),
            Layout::Rows(_) => (1000, 2000, 32),
            Layout::Squares(_) => (100, 1, 200),
        };
        Self {
            patience,
            dead_ends,
            conflicts,
            tightens: has_areas && matches!(layout, Layout::Rows(_)),
        }
    }
}

/// The solutions of one state, in an order that does not depend on how often it is stopped.
#[derive(Clone)]
pub struct DepthFirst {
    model: Arc<Model>,
    turns: Turns,
    /// `states[i]` is the state before `tried[i]`. The next is the current one, and any more are spare.
    states: Vec<State>,
    tried: Vec<Choice>,
    /// Whether the current state has yet to be looked at.
    fresh: bool,
    /// For each variable, the options to try first. It may be empty.
    preferred: Vec<u64>,
    ways: Vec<Choice>,
    weights: FailureWeights,
    agenda: Agenda,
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
    /// `None` if propagation alone shows that there is no solution.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let model = Model::of(puzzle);
        model.fixpoint(puzzle).map(|state| Self::new(model, state))
    }

    pub fn new(model: Arc<Model>, fixpoint: State) -> Self {
        let turns = Turns::of(&model);
        Self {
            turns,
            weights: FailureWeights::new(&model),
            agenda: Agenda::sweeping(&model, nine::sweep),
            model,
            states: vec![fixpoint],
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

    /// This search, trying for each variable the given options first.
    pub fn preferring(self, preferred: Vec<u64>) -> Self {
        Self { preferred, ..self }
    }

    #[cfg(test)]
    pub fn with_turns(self, turns: Turns) -> Self {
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
    pub fn current(&self) -> &State {
        &self.states[self.tried.len()]
    }

    /// The solution that `advance` has just reached.
    pub fn solution(&self) -> Solution {
        self.model.layout.solution(self.current())
    }

    /// The bytes that a clone takes, just after a solution.
    pub fn footprint(&self) -> usize {
        (self.states.len() + 2) * size_of_val(&self.current()[..])
    }

    /// Makes one choice, or returns false if none is left to make.
    fn descend(&mut self) -> bool {
        let depth = self.tried.len();
        self.ways.clear();
        self.weights.branch(&self.model, &self.states[depth], &mut self.ways);
        let is_preferred = |way: &&Choice| !self.preferred.is_empty() && way.is_in(&self.preferred);
        let Some(&choice) = self.ways.iter().find(is_preferred).or(self.ways.first()) else {
            self.fresh = false;
            return false;
        };
        match &mut self.states[depth..] {
            [current, spare, ..] => spare.clone_from(current),
            _ => self.states.extend_from_within(depth..),
        }
        self.tried.push(choice);
        self.narrow(choice.variable(), choice.bit());
        true
    }

    /// Keeps only `options` of a variable in the current state, and propagates.
    fn narrow(&mut self, variable: usize, options: u64) {
        let state = &mut self.states[self.tried.len()];
        let outcome = self.model.decide(state, (variable, options), &mut self.agenda, &mut ());
        self.fresh = outcome.is_ok();
        if let Err(failure) = outcome {
            self.weights.note(&self.model, failure, variable, state, &self.agenda);
        }
    }

    /// Rules out the latest choice, or returns false if there is none.
    fn retreat(&mut self) -> bool {
        let Some(choice) = self.tried.pop() else { return false };
        let depth = self.tried.len();
        self.narrow(choice.variable(), !choice.bit());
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
        let verdict = if let Some(learning) = &mut self.learning {
            learning.turn(self.turns.conflicts)
        } else {
            let mut state = self.states[self.floor].clone();
            let is_alive = self.model.tighten_fully(&mut state);
            self.learning = is_alive.then(|| Box::new(ClauseLearning::new(&self.model, &state)));
            (!is_alive).then_some(Verdict::Unsolvable)
        };
        let Some(verdict) = verdict else {
            self.fresh =
                !self.turns.tightens || self.model.tighten(&mut self.states[self.tried.len()]);
            self.help_at = self.dead_ends + self.turns.dead_ends - 1;
            return;
        };
        self.tried.truncate(self.floor);
        self.set_floor(self.floor);
        match verdict {
            Verdict::Unsolvable => self.fresh = false,
            Verdict::Solvable(witness) => self.preferred = witness.to_vec(),
        }
    }
}
