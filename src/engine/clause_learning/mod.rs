//! Conflict-driven clause learning, for the states on which plain search stalls.
//!
//! There is a variable for each open choice and each bundle. "At most one of this group" is applied
//! directly instead of as pairs of clauses. It works in short turns, and the result does not
//! depend on where they are interrupted.

mod activity;
mod analysis;
mod clauses;
mod encoding;

mod trail;

use super::model::{Choice, Model, Quota};
use activity::Activity;
use analysis::Analysis;
use clauses::Clauses;
use encoding::Encoding;
use trail::{Conflict, Literal, Reason, Trail};

/// Conflicts in the shortest run between two restarts.
const RESTART_UNIT: u64 = 32;

/// Conflicts before the learnt clauses are first thinned. Each later wait is a little longer.
const FIRST_THINNING: u64 = 1000;
const THINNING_STEP: u64 = 100;

pub enum Verdict {
    Unsolvable,
    /// For each slot, its option in one solution.
    Solvable(Vec<u64>),
}

#[derive(Clone)]
pub struct ClauseLearning {
    /// Each slot's options at the start.
    options: Vec<u64>,
    /// By variable, for those that stand for one choice.
    choices: Vec<Choice>,
    /// By literal, the ranges of `members` that are its groups.
    groups: Vec<Vec<(u32, u32)>>,
    members: Vec<Literal>,
    clauses: Clauses,
    trail: Trail,
    /// How much of the trail has had its consequences drawn.
    propagated: usize,
    activity: Activity,
    analysis: Analysis,
    /// By variable, its value in the longest trail that has been free of conflict.
    best: Vec<bool>,
    best_length: usize,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    thinnings: u64,
    next_thinning: u64,
    /// Whether a clause has been added that nothing can satisfy.
    is_refuted: bool,
    /// Whether a variable that is false stands for the option 0 of its slot.
    is_binary: bool,
}

impl ClauseLearning {
    pub fn new(model: &dyn Model, settled: &[u64]) -> Self {
        let Encoding { choices, variables, members, groups: spans, clauses: further, .. } =
            Encoding::new(model, settled);
        let mut groups = vec![Vec::new(); 2 * variables];
        let mut clauses = Clauses::new(variables);
        let mut weights = vec![0.0; variables];
        for (quota, span) in spans {
            for member in &members[span.clone()] {
                groups[member.index()].push((span.start as u32, span.end as u32));
                weights[member.variable()] += 0.01 / span.len().pow(2) as f64;
            }
            if quota == Quota::ExactlyOne {
                clauses.add(&members[span], 0);
            }
        }
        let mut learning = Self {
            is_refuted: false,
            is_binary: model.is_binary(),
            options: settled[..model.slots()].to_vec(),
            choices,
            groups,
            members,
            clauses,
            trail: Trail {
                holds: vec![false; 2 * variables],
                levels: vec![0; variables],
                reasons: vec![Reason::Decision; variables],
                ..Trail::default()
            },
            propagated: 0,
            activity: Activity::new(weights),
            analysis: Analysis::new(variables),
            best: vec![true; variables],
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

    /// Adds a clause for good. No decision may be on the trail, and none of its
    /// literals may have been propagated as false.
    fn add(&mut self, clause: &[Literal]) {
        match *clause {
            [] => self.is_refuted = true,
            [only] if self.trail.holds(!only) => self.is_refuted = true,
            [only] if self.trail.holds(only) => {}
            [only] => self.trail.push(only, Reason::Decision),
            _ => _ = self.clauses.add(clause, 0),
        }
    }

    /// Goes on past the solution that the last turn found.
    pub fn forbid_solution(&mut self) {
        let made = (0..self.choices.len()).map(|variable| Literal::new(variable, true));
        let clause: Vec<_> = made
            .filter(|&it| self.trail.holds(it) && self.trail.level(it) > 0)
            .map(|it| !it)
            .collect();
        self.back_to(0);
        self.add(&clause);
    }

    /// Works through at most `conflicts` more conflicts.
    pub fn turn(&mut self, conflicts: u64) -> Option<Verdict> {
        let end = self.conflicts + conflicts;
        while self.conflicts < end {
            match self.propagate() {
                _ if self.is_refuted => return Some(Verdict::Unsolvable),
                Err(_) if self.trail.starts.is_empty() => return Some(Verdict::Unsolvable),
                Err(conflict) => self.learn(conflict),
                Ok(()) if self.conflicts >= self.next_restart => self.restart(),
                Ok(()) if self.decide() => {}
                Ok(()) => return Some(Verdict::Solvable(self.witness())),
            }
        }
        None
    }

    fn witness(&self) -> Vec<u64> {
        let mut options = self.options.clone();
        for (variable, choice) in self.choices.iter().enumerate() {
            if self.trail.holds(Literal::new(variable, true)) {
                options[choice.slot()] = choice.bit();
            } else if self.is_binary {
                options[choice.slot()] ^= choice.bit();
            }
        }
        options
    }

    /// Assigns the most active variable, or returns false if all are assigned.
    fn decide(&mut self) -> bool {
        while let Some(variable) = self.activity.pop() {
            // Runs alternate between closing in on a solution and striking out afresh.
            let literal = Literal::new(variable, self.restarts % 2 == 1 || self.best[variable]);
            if !self.trail.holds(literal) && !self.trail.holds(!literal) {
                self.trail.starts.push(self.trail.literals.len());
                self.trail.push(literal, Reason::Decision);
                return true;
            }
        }
        false
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.literals.get(self.propagated) {
            self.propagated += 1;
            self.rule_out_rivals(literal)?;
            self.clauses.propagate(!literal, &mut self.trail)?;
        }
        Ok(())
    }

    #[inline]
    fn rule_out_rivals(&mut self, made: Literal) -> Result<(), Conflict> {
        for &(start, end) in &self.groups[made.index()] {
            for &rival in &self.members[start as usize..end as usize] {
                if self.trail.holds(!rival) || rival == made {
                    continue;
                }
                if self.trail.holds(rival) {
                    return Err((!rival, Reason::Rival(!made)));
                }
                self.trail.push(!rival, Reason::Rival(!made));
            }
        }
        Ok(())
    }

    fn learn(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        self.note_best();
        let glue = self.analysis.run(conflict, &self.trail, &mut self.clauses, &mut self.activity);
        let second = self.analysis.learnt().get(1);
        self.back_to(second.map_or(0, |&literal| self.trail.level(literal) as usize));
        let learnt = self.analysis.learnt();
        let reason = match learnt {
            [_] => Reason::Decision,
            _ => Reason::Clause(self.clauses.add(learnt, glue)),
        };
        self.trail.push(learnt[0], reason);
        self.activity.decay();
    }

    fn note_best(&mut self) {
        if let Some(&sound) = self.trail.starts.last().filter(|&&sound| sound > self.best_length) {
            self.best_length = sound;
            for literal in &self.trail.literals[..sound] {
                self.best[literal.variable()] = literal.is_positive();
            }
        }
    }

    fn back_to(&mut self, level: usize) {
        let Some(&start) = self.trail.starts.get(level) else { return };
        for literal in self.trail.literals.drain(start..) {
            self.trail.holds[literal.index()] = false;
            self.activity.insert(literal.variable());
        }
        self.trail.starts.truncate(level);
        self.propagated = start;
    }

    fn restart(&mut self) {
        self.back_to(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.conflicts >= self.next_thinning {
            self.clauses.thin(&self.trail);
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
