//! Why an option went, or a state failed. Reasons are worked out when they are asked for.
//!
//! A propagator needs no code for this. It is run again on the state that it saw, with one thing
//! after another given back. What can be given back without changing its finding is no part of the reason.

use super::choice::Choice;
use super::compiled::Model;
use super::propagate::{Agenda, Cause};
use super::propagators::Propagator;
use super::state::State;
use super::trail::Trail;
use crate::puzzle::ones;

/// A rule, and the strikes that its finding rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub cause: Cause,
    /// Earlier places on the trail, each with those of its options that matter, the latest first.
    pub premises: Vec<(usize, u64)>,
}

impl Model {
    /// Why the strike at `place` took `option`.
    pub fn reason(&self, trail: &Trail, place: usize, option: usize) -> Reason {
        let strike = trail.strikes[place];
        // A variable may be the last place of several options, and only the one that it kept is the reason.
        if let Cause::Propagator(unit) = strike.cause
            && let Propagator::Permutation(_) = self.propagators[unit]
        {
            let earlier = trail.strikes[..strike.since].iter().enumerate().rev();
            let others = earlier.filter(|it| {
                it.1.gone & strike.left != 0 && self.scopes[unit].contains(&it.1.variable)
            });
            return Reason {
                cause: strike.cause,
                premises: others.map(|it| (it.0, strike.left)).collect(),
            };
        }
        self.explain(
            trail,
            strike.cause,
            strike.since,
            Some(Choice::new(strike.variable.into(), option)),
        )
    }

    /// Why the propagation that ends the trail failed. If a domain was emptied, the cause is
    /// `Cause::Fixed` of that variable, with all its strikes.
    pub fn reason_for_failure(&self, trail: &Trail) -> Reason {
        match (trail.since..trail.strikes.len()).find(|&place| trail.strikes[place].left == 0) {
            Some(last) => {
                self.explain(trail, Cause::Fixed(trail.strikes[last].variable), last + 1, None)
            }
            None => self.explain(trail, trail.cause, trail.since, None),
        }
    }

    /// All the strikes that the failure at the end of the trail rests on, as premises.
    pub fn grounds(&self, trail: &Trail) -> impl Iterator<Item = (usize, u64)> {
        let mut needed = vec![0; trail.strikes.len()];
        let need = |needed: &mut [u64], reason: Reason| {
            reason.premises.into_iter().for_each(|(place, options)| needed[place] |= options)
        };
        need(&mut needed, self.reason_for_failure(trail));
        (0..trail.strikes.len()).rev().filter_map(move |place| {
            // All that one exclusion or one hidden single strikes out goes for the same reason.
            let is_alike = match trail.strikes[place].cause {
                Cause::Propagator(it) => matches!(self.propagators[it], Propagator::Permutation(_)),
                _ => true,
            };
            for option in ones(needed[place]).take(if is_alike { 1 } else { 64 }) {
                need(&mut needed, self.reason(trail, place, option));
            }
            (needed[place] != 0).then_some((place, needed[place]))
        })
    }

    /// Of the first `since` strikes, those that `cause` needs in order to strike out `lost`, or to fail.
    fn explain(&self, trail: &Trail, cause: Cause, since: usize, lost: Option<Choice>) -> Reason {
        let earlier = trail.strikes[..since].iter().enumerate().rev();
        let propagator = match cause {
            Cause::Decision => return Reason { cause, premises: Vec::new() },
            Cause::Fixed(variable) => {
                let own = earlier.filter(|it| it.1.variable == variable);
                return Reason {
                    cause,
                    premises: own.map(|(place, it)| (place, it.gone)).collect(),
                };
            }
            Cause::Propagator(propagator) => propagator,
        };
        let scope = &self.scopes[propagator];
        let suspects: Vec<_> = earlier.filter(|it| scope.contains(&it.1.variable)).collect();
        let mut state = State::new(trail.start.clone());
        suspects.iter().for_each(|(_, it)| state[usize::from(it.variable)] &= !it.gone);
        let (mut agenda, mut trial) = (Agenda::of(self, 0..self.scopes.len()), state.clone());
        let mut can_give_back = |variable: usize, options: u64| {
            trial.copy_from_slice(&state);
            trial[variable] |= options;
            let still_holds = !self.run(propagator, &mut trial, &mut agenda)
                || lost.is_some_and(|it| !it.is_in(&trial));
            state[variable] |= if still_holds { options } else { 0 };
            still_holds
        };
        let mut premises = Vec::new();
        for (place, strike) in suspects {
            let variable = strike.variable.into();
            if !can_give_back(variable, strike.gone) {
                let needed =
                    ones(strike.gone).filter(|option| !can_give_back(variable, 1 << option));
                premises.push((place, needed.map(|option| 1 << option).sum()));
            }
        }
        Reason { cause, premises }
    }
}
