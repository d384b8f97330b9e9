//! Where to branch: where the most failures have come from, for the fewest options. The figures were
//! tuned on hard puzzles of many kinds.

use std::sync::LazyLock;

use super::choice::{Choice, Layout, Seen, off_centre};
use super::compiled::Model;
use super::propagate::{Agenda, Cause, Failure};
use super::propagators::{Count, Propagator};
use super::state::State;
use crate::puzzle::ones;

/// What a failure adds to the weight of each variable fixed on the way to it, of the last of those,
/// and of the variables of the relation's propagator that met it, between them.
const FIXED: u32 = 2;
const FIXED_LAST: u32 = 8;
const IN_SCOPE: u32 = 48;
/// At this all weights are halved, so that the latest failures count most.
const HEAVIEST: u32 = 1024;

/// By the number of options, what a weight is multiplied by: that number to the power of -3/4.
static SHARES: LazyLock<[f32; 65]> = LazyLock::new(|| {
    std::array::from_fn(|count| {
        if count > 1 { (count as f32 * (count as f32).sqrt()).sqrt().recip() } else { 0.0 }
    })
});

#[derive(Clone)]
pub struct FailureWeights {
    variables: Vec<u32>,
    options: Vec<u32>,
}

impl FailureWeights {
    pub fn new(model: &Model) -> Self {
        Self { variables: model.first_weights.clone(), options: vec![0; model.rules.size() + 1] }
    }

    /// Notes a failure that came of changing `decided`, and left `state` and `agenda` as they are.
    pub fn note(
        &mut self,
        model: &Model,
        Failure(cause): Failure,
        decided: usize,
        state: &[u64],
        agenda: &Agenda,
    ) {
        agenda.fixed.iter().for_each(|&it| self.variables[usize::from(it)] += FIXED);
        if let Cause::Propagator(propagator) = cause
            && propagator >= model.units.end
        {
            let scope = &model.scopes[propagator];
            scope
                .iter()
                .for_each(|&it| self.variables[usize::from(it)] += IN_SCOPE / scope.len() as u32);
        }
        let last = agenda.fixed.last().map_or(decided, |&it| it.into());
        self.variables[last] += FIXED_LAST;
        self.options[state[last].trailing_zeros() as usize] += 1;
        if self.variables[last] > HEAVIEST {
            self.variables.iter_mut().chain(&mut self.options).for_each(|it| *it -= *it / 2);
        }
    }

    /// Adds to `ways` the choices of which a solution must make exactly one: the options of a
    /// variable, or the two places of an option. It adds none if the fixpoint is a solution.
    pub fn branch(&self, model: &Model, state: &State, ways: &mut Vec<Choice>) {
        let (shares, weights) = (&*SHARES, &self.variables);
        let (worst, &extra) =
            self.options.iter().enumerate().max_by_key(|it| it.1).unwrap_or((0, &0));
        let (mut best, mut chosen) = (0.0, 0);
        for (word, &open) in state.open.iter().enumerate() {
            for variable in ones(open).map(|at| 64 * word + at) {
                let weight =
                    weights[variable] + extra * (state[variable] >> (worst % 64) & 1) as u32;
                let score = weight as f32 * shares[state[variable].count_ones() as usize];
                if score > best {
                    (best, chosen) = (score, variable);
                }
            }
        }
        if best == 0.0 {
            return;
        }
        ways.extend(Choice::each(chosen, state[chosen]));
        for (unit, scope) in model.propagators[model.units.clone()]
            .iter()
            .zip(&model.scopes)
            .filter(|_| state[chosen].count_ones() > 2)
        {
            if let Propagator::Count(Count { terms, count: 1 }) = unit {
                let places = || {
                    terms
                        .iter()
                        .map(|&(it, options)| (usize::from(it), state[usize::from(it)] & options))
                };
                let (count, weight) = places().fold((0, 0), |(count, weight), (it, left)| {
                    (count + left.count_ones(), weight + left.count_ones() * weights[it])
                });
                let score = (weight / count.max(1)) as f32 * shares[count.min(64) as usize];
                if score > best {
                    best = score;
                    ways.clear();
                    ways.extend(places().flat_map(|(it, left)| Choice::each(it, left)));
                }
            }
            let Propagator::Permutation(unit) = unit else { continue };

            let mut seen = Seen::default();
            unit.each(&state.open, |variable| seen.add(state[usize::from(variable)]));
            for option in ones(seen.twice & !seen.thrice) {
                let places = || {
                    scope
                        .iter()
                        .map(|&it| usize::from(it))
                        .filter(|&it| state[it] >> option & 1 == 1)
                };
                let mean = places().map(|it| weights[it]).sum::<u32>() / 2;
                let score = (mean + self.options[option]) as f32 * shares[2];
                if score > best {
                    best = score;
                    ways.clear();
                    ways.extend(places().map(|variable| Choice::new(variable, option)));
                    ways.sort_by_key(|way| u32::MAX - weights[way.variable()]);
                }
            }
        }
        match model.layout {
            Layout::Rows(size) => {
                ways.sort_by_key(|it| {
                    off_centre(it.variable(), size) + off_centre(it.option(), size)
                });
            }
            Layout::Squares(_) => ways.reverse(),
            Layout::Cells(_) => {}
        }
    }
}
