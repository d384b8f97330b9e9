//! Where to branch: where the most failures have come from, for the fewest options. The figures were
//! tuned on hard puzzles of many kinds.

use std::sync::LazyLock;

use super::choice::{Choice, Layout, Seen, off_centre};
use super::compiled::Model;
use super::propagate::{Agenda, Cause, Failure};
use super::propagators::{Count, Propagator};
use super::source::Origin;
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

#[derive(Clone, Debug)]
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
    /// variable, or the places left in a unit. It adds none if the fixpoint is a solution.
    pub fn branch(&self, model: &Model, state: &State, ways: &mut Vec<Choice>) {
        let Some((mut best, variable)) = self.best_variable(state) else { return };
        ways.extend(Choice::each(variable, state[variable]));
        // No unit offers fewer than two places.
        let units = if state[variable].count_ones() > 2 { model.units.clone() } else { 0..0 };
        for unit in units {
            match &model.propagators[unit] {
                Propagator::Count(Count { terms, count: 1 })
                    if model.sources[unit].origin == Origin::Units =>
                {
                    let places = terms.iter().flat_map(|&(it, options)| {
                        Choice::each(it.into(), state[usize::from(it)] & options)
                    });
                    self.consider(places, 0, &mut best, ways);
                }
                Propagator::Permutation(permutation) => {
                    let mut seen = Seen::default();
                    permutation.each(&state.open, |it| seen.add(state[usize::from(it)]));
                    for option in ones(seen.twice & !seen.thrice) {
                        let all =
                            model.scopes[unit].iter().map(|&it| Choice::new(it.into(), option));
                        if self.consider(
                            all.filter(|it| it.is_in(state)),
                            self.options[option],
                            &mut best,
                            ways,
                        ) {
                            ways.sort_by_key(|way| u32::MAX - self.variables[way.variable()]);
                        }
                    }
                }
                _ => {}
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

    /// The best score of an open variable, and that variable. One that still has the option which has
    /// failed most gains that option's weight.
    #[inline]
    fn best_variable(&self, state: &State) -> Option<(f32, usize)> {
        let (worst, &extra) = self.options.iter().enumerate().max_by_key(|it| it.1)?;
        let (shares, mut best) = (&*SHARES, (0.0, 0));
        for (word, &open) in state.open.iter().enumerate() {
            for variable in ones(open).map(|at| 64 * word + at) {
                let weight =
                    self.variables[variable] + extra * (state[variable] >> (worst % 64) & 1) as u32;
                let score = weight as f32 * shares[state[variable].count_ones() as usize];
                if score > best.0 {
                    best = (score, variable);
                }
            }
        }
        (best.0 > 0.0).then_some(best)
    }

    /// Makes `places` the `ways` if their mean weight, with `extra`, scores above the `best`.
    #[inline]
    fn consider(
        &self,
        places: impl Iterator<Item = Choice> + Clone,
        extra: u32,
        best: &mut f32,
        ways: &mut Vec<Choice>,
    ) -> bool {
        let add = |(count, weight), it: Choice| (count + 1, weight + self.variables[it.variable()]);
        let (count, weight) = places.clone().fold((0, 0), add);
        let score = (weight / count.max(1) + extra) as f32 * SHARES[count.min(64) as usize];
        let is_better = score > *best;
        if is_better {
            *best = score;
            ways.clear();
            ways.extend(places);
        }
        is_better
    }
}
