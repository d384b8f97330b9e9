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

/// What a failure adds to the weight of the variable that was decided, of each one fixed on the way,
/// of the last of those, and of the variables of the relation's propagator that met it, between them.
const DECIDED: u32 = 6;
const FIXED: u32 = 3;
const FIXED_LAST: u32 = 6;
const IN_SCOPE: u32 = 44;
/// Until the next failure, the decided variable weighs this many percent more.
const LATEST: u32 = 40;
/// At this all weights are halved, so that the latest failures count most.
const HEAVIEST: u32 = 800;

/// A variable that has the option which failed most gains this times that option's weight.
const HAS_WORST: u32 = 3;
/// An option's two places in a unit gain this times what the option weighs above the mean, and
/// count a little more than a variable's two options.
const ABOVE_MEAN: u32 = 8;
const TWO_PLACES: f32 = 1.1;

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
    /// The variable decided before the latest failure, and the part of its weight that is for that.
    latest: (usize, u32),
}

impl FailureWeights {
    pub fn new(model: &Model) -> Self {
        let (variables, options) = (model.first_weights.clone(), vec![0; model.rules.size() + 1]);
        Self { variables, options, latest: (0, 0) }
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
        self.variables[self.latest.0] -= self.latest.1;
        self.variables[decided] += DECIDED;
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
        self.latest = (decided, self.variables[decided] * LATEST / 100);
        self.variables[decided] += self.latest.1;
    }

    /// Adds to `ways` the choices of which a solution must make exactly one: the options of a
    /// variable, or the places left in a unit. It adds none if the fixpoint is a solution.
    pub fn branch(&self, model: &Model, state: &State, ways: &mut Vec<Choice>) {
        let Some((mut best, variable)) = self.best_variable(state) else { return };
        ways.extend(Choice::each(variable, state[variable]));
        // No unit offers fewer than two places.
        let units = if state[variable].count_ones() > 2 { model.units.clone() } else { 0..0 };
        let mean = self.options.iter().sum::<u32>() / model.rules.size() as u32;
        for unit in units {
            match &model.propagators[unit] {
                Propagator::Count(Count { terms, count: 1 })
                    if model.sources[unit].origin == Origin::Units =>
                {
                    let places = terms.iter().flat_map(|&(it, options)| {
                        Choice::each(it.into(), state[usize::from(it)] & options)
                    });
                    let weights = places.clone().map(|it| self.variables[it.variable()]);
                    let (count, weight) = weights.fold((0, 0), |(n, sum), it| (n + 1, sum + it));
                    let score = (weight / count.max(1)) as f32 * SHARES[count.min(64) as usize];
                    if score > best {
                        best = score;
                        ways.clear();
                        ways.extend(places);
                    }
                }
                Propagator::Permutation(permutation) => {
                    let (mut seen, mut heaviest) = (Seen::default(), [0, 0]);
                    permutation.each(&state.open, |it| {
                        let weight = self.variables[usize::from(it)];
                        seen.add(state[usize::from(it)]);
                        heaviest =
                            [heaviest[0].max(weight), heaviest[1].max(weight.min(heaviest[0]))];
                    });
                    for option in ones(seen.twice & !seen.thrice) {
                        let extra = ABOVE_MEAN * self.options[option].saturating_sub(mean);
                        let score_of =
                            |both: u32| (both / 2 + extra) as f32 * TWO_PLACES * SHARES[2];
                        // Most pairs cannot win even on the unit's heaviest variables.
                        if score_of(heaviest[0] + heaviest[1]) <= best {
                            continue;
                        }
                        let all =
                            model.scopes[unit].iter().map(|&it| Choice::new(it.into(), option));
                        let weight =
                            |it: Choice| self.variables[it.variable()] * u32::from(it.is_in(state));
                        let score = score_of(all.clone().map(weight).sum());
                        if score > best {
                            best = score;
                            ways.clear();
                            ways.extend(all.filter(|it| it.is_in(state)));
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

    /// The best score of an open variable, and that variable.
    #[inline]
    fn best_variable(&self, state: &State) -> Option<(f32, usize)> {
        let (worst, failures) = self.options.iter().enumerate().max_by_key(|it| it.1)?;
        let (extra, shares, mut best) = (HAS_WORST * failures, &*SHARES, (0.0, 0));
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
}
