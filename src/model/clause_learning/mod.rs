//! Conflict-driven clause learning, for the states on which plain search stalls.
//!
//! There is an atom for each open choice, for each bundle and for counts of them.
//! Units and moves are encoded at the start, and
//! "at most one of this group" is applied directly instead of as pairs of clauses. Any other rule
//! gives a clause when its propagators fail, made from their reasons. The work goes in short turns,
//! and the result does not depend on where they are interrupted.

mod activity;
mod analysis;
mod assignment;
mod clauses;
mod encoding;
mod groups;
mod stars;

use std::sync::Arc;

use super::choice::Choice;
use super::compiled::Model;
use super::propagate::{Agenda, Cause};
use super::state::State;
use super::trail::Trail;
use activity::Activity;
use analysis::Analysis;
use assignment::{Antecedent, Assignment, Conflict, Literal};
use clauses::Clauses;
use encoding::Encoding;
use groups::Quota;

/// Conflicts in the shortest run between two restarts.
const RESTART_UNIT: u64 = 32;

/// Conflicts before the learnt clauses are first thinned. Each later wait is a little longer.
const FIRST_THINNING: u64 = 1000;
const THINNING_STEP: u64 = 100;

pub enum Verdict {
    Unsolvable,
    /// For each variable, its option in one solution.
    Solvable(State),
}

#[derive(Clone)]
pub struct ClauseLearning {
    model: Arc<Model>,
    /// The fixpoint that it started from.
    start: State,
    /// By atom, for those that stand for one choice.
    choices: Vec<Choice>,
    /// By literal, the ranges of `members` that are its groups.
    groups: Vec<Vec<(u32, u32)>>,
    members: Vec<Literal>,
    clauses: Clauses,
    assignment: Assignment,
    /// How much of the assignment has had its consequences drawn.
    propagated: usize,
    activity: Activity,
    analysis: Analysis,
    /// By atom, its value in the longest assignment that has been free of conflict.
    best: Vec<bool>,
    best_length: usize,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    thinnings: u64,
    next_thinning: u64,
    /// Whether a clause has been added that nothing can satisfy.
    is_refuted: bool,
}

impl ClauseLearning {
    pub fn new(model: &Arc<Model>, fixpoint: &State) -> Self {
        let Encoding { choices, atoms, members, groups: spans, clauses: further, .. } =
            Encoding::new(model, fixpoint);
        let mut groups = vec![Vec::new(); 2 * atoms];
        let mut clauses = Clauses::new(atoms);
        let mut weights = vec![0.0; atoms];
        for (quota, span) in spans {
            for member in &members[span.clone()] {
                groups[member.index()].push((span.start as u32, span.end as u32));
                weights[member.atom()] += 0.01 / span.len().pow(2) as f64;
            }
            if quota == Quota::ExactlyOne {
                clauses.add(&members[span], 0);
            }
        }
        let mut learning = Self {
            is_refuted: false,
            model: Arc::clone(model),
            start: fixpoint.clone(),
            choices,
            groups,
            members,
            clauses,
            assignment: Assignment {
                holds: vec![false; 2 * atoms],
                levels: vec![0; atoms],
                antecedents: vec![Antecedent::Decision; atoms],
                ..Assignment::default()
            },
            propagated: 0,
            activity: Activity::new(weights),
            analysis: Analysis::new(atoms),
            best: vec![true; atoms],
            best_length: 0,
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_UNIT,
            thinnings: 0,
            next_thinning: FIRST_THINNING,
        };
        let members = learning.members.clone();
        further.into_iter().for_each(|span| learning.add(&members[span]));
        learning
    }

    /// Adds a clause for good. No decision may be on the assignment, and none of its
    /// literals may have been propagated as false.
    fn add(&mut self, clause: &[Literal]) {
        match *clause {
            [] => self.is_refuted = true,
            [only] if self.assignment.holds(!only) => self.is_refuted = true,
            [only] if self.assignment.holds(only) => {}
            [only] => self.assignment.push(only, Antecedent::Decision),
            _ => _ = self.clauses.add(clause, 0),
        }
    }

    /// Goes on past the solution that the last turn found.
    pub fn forbid_solution(&mut self) {
        let made = (0..self.choices.len()).map(|atom| Literal::new(atom, true));
        let clause: Vec<_> = made
            .filter(|&it| self.assignment.holds(it) && self.assignment.level(it) > 0)
            .map(|it| !it)
            .collect();
        self.back_to(0);
        self.add(&clause);
    }

    /// Works through at most `conflicts` more conflicts.
    pub fn turn(&mut self, conflicts: u64) -> Option<Verdict> {
        let end = self.conflicts + conflicts;
        while self.conflicts < end {
            match self.propagate().and_then(|()| self.check_relations()) {
                _ if self.is_refuted => return Some(Verdict::Unsolvable),
                Err(_) if self.assignment.starts.is_empty() => return Some(Verdict::Unsolvable),
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.conflicts >= self.next_restart => self.restart(),
                Ok(()) if self.decide() => {}
                Ok(()) => return Some(Verdict::Solvable(self.state())),
            }
        }
        None
    }

    /// What the assignment leaves of each variable.
    fn state(&self) -> State {
        let mut state = self.start.clone();
        for (atom, choice) in self.choices.iter().enumerate() {
            if self.assignment.holds(Literal::new(atom, true)) {
                state[choice.variable()] = choice.bit();
            } else if self.assignment.holds(Literal::new(atom, false)) {
                state[choice.variable()] &= !choice.bit();
            }
        }
        state
    }

    /// Propagates the rules that are not encoded. If they fail, one of the options that the failure
    /// rests on must come back, and that is a clause in conflict.
    fn check_relations(&mut self) -> Result<(), Conflict> {
        let model = &self.model;
        if model.rules.relations().is_empty() {
            return Ok(());
        }
        let mut state = self.state();
        let mut trail = Trail::up_to(&state, model.layout);
        if model.propagate(&mut state, None, &mut Agenda::new(model), &mut trail).is_ok() {
            return Ok(());
        }
        let mut blamed = vec![0; state.len()];
        for (place, options) in model.grounds(&trail) {
            if trail.strikes[place].cause == Cause::Decision {
                blamed[usize::from(trail.strikes[place].variable)] = options;
            }
        }
        let atoms = (0..self.choices.len()).filter(|&atom| self.choices[atom].is_in(&blamed));
        let mut clause: Vec<_> = atoms.map(|atom| Literal::new(atom, true)).collect();
        clause.sort_by_key(|&literal| std::cmp::Reverse(self.assignment.level(literal)));
        self.back_to(clause.first().map_or(0, |&latest| self.assignment.level(latest) as usize));
        Err(match clause[..] {
            [first, _, ..] => {
                (first, Antecedent::Clause(self.clauses.add(&clause, clause.len() as u32)))
            }
            // An empty clause is a conflict at level 0, whose literal is never looked at.
            _ => (clause.first().copied().unwrap_or(Literal(0)), Antecedent::Decision),
        })
    }

    /// Assigns the most active atom, or returns false if all are assigned.
    fn decide(&mut self) -> bool {
        while let Some(atom) = self.activity.pop() {
            // Even runs follow the best assignment so far, and odd runs decide true.
            let literal = Literal::new(atom, self.restarts % 2 == 1 || self.best[atom]);
            if !self.assignment.holds(literal) && !self.assignment.holds(!literal) {
                self.assignment.starts.push(self.assignment.literals.len());
                self.assignment.push(literal, Antecedent::Decision);
                return true;
            }
        }
        false
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.assignment.literals.get(self.propagated) {
            self.propagated += 1;
            self.rule_out_rivals(literal)?;
            self.clauses.propagate(!literal, &mut self.assignment)?;
        }
        Ok(())
    }

    #[inline]
    fn rule_out_rivals(&mut self, made: Literal) -> Result<(), Conflict> {
        for &(start, end) in &self.groups[made.index()] {
            for &rival in &self.members[start as usize..end as usize] {
                if self.assignment.holds(!rival) || rival == made {
                    continue;
                }
                if self.assignment.holds(rival) {
                    return Err((!rival, Antecedent::Rival(!made)));
                }
                self.assignment.push(!rival, Antecedent::Rival(!made));
            }
        }
        Ok(())
    }

    fn learn(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        self.note_best();
        let glue =
            self.analysis.run(conflict, &self.assignment, &mut self.clauses, &mut self.activity);
        let second = self.analysis.learnt().get(1);
        self.back_to(second.map_or(0, |&literal| self.assignment.level(literal) as usize));
        let learnt = self.analysis.learnt();
        let antecedent = match learnt {
            [_] => Antecedent::Decision,
            _ => Antecedent::Clause(self.clauses.add(learnt, glue)),
        };
        self.assignment.push(learnt[0], antecedent);
        self.activity.decay();
    }

    fn note_best(&mut self) {
        if let Some(&sound) =
            self.assignment.starts.last().filter(|&&sound| sound > self.best_length)
        {
            self.best_length = sound;
            for literal in &self.assignment.literals[..sound] {
                self.best[literal.atom()] = literal.is_positive();
            }
        }
    }

    fn back_to(&mut self, level: usize) {
        let Some(&start) = self.assignment.starts.get(level) else { return };
        for literal in self.assignment.literals.drain(start..) {
            self.assignment.holds[literal.index()] = false;
            self.activity.insert(literal.atom());
        }
        self.assignment.starts.truncate(level);
        self.propagated = start;
    }

    fn restart(&mut self) {
        self.back_to(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.conflicts >= self.next_thinning {
            self.clauses.thin(&self.assignment);
            self.thinnings += 1;
            self.next_thinning = self.conflicts + FIRST_THINNING + THINNING_STEP * self.thinnings;
        }
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, 1, …, from index 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
