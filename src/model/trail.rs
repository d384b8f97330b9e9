//! The options that have gone, in order.

use super::choice::{Layout, Variable};
use super::propagate::{Cause, Observer};
use super::state::State;

/// Some options of one variable that went at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub variable: Variable,
    pub gone: u64,
    pub left: u64,
    pub cause: Cause,
    /// How long the trail was when that cause began.
    pub since: usize,
}

#[derive(Clone, Debug)]
pub struct Trail {
    /// The domains before the first strike. No reason goes further back.
    pub start: Vec<u64>,
    pub strikes: Vec<Strike>,
    /// The latest cause, and how long the trail was when it began.
    pub(super) cause: Cause,
    pub(super) since: usize,
}

impl Trail {
    pub fn new(start: &[u64]) -> Self {
        Self { start: start.into(), strikes: Vec::new(), cause: Cause::Decision, since: 0 }
    }

    /// A trail on which all that `state` lacks is a decision.
    pub fn up_to(state: &[u64], layout: Layout) -> Self {
        let mut trail = Self::new(&vec![layout.options(); state.len()]);
        for (variable, &left) in (0..).zip(state) {
            trail.strike(variable, layout.options() & !left, left);
        }
        trail
    }

    /// The latest cause, which after a failure is the one that met it.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// How long it was when the latest cause began.
    pub fn since(&self) -> usize {
        self.since
    }

    /// Gives back to `state` all but the first `length` strikes.
    pub fn undo(&mut self, length: usize, state: &mut State) {
        for strike in self.strikes.drain(length..) {
            state.give_back(strike.variable.into(), strike.gone);
        }
    }
}

impl Observer for Trail {
    #[inline]
    fn begin(&mut self, cause: Cause) {
        (self.cause, self.since) = (cause, self.strikes.len());
    }

    #[inline]
    fn strike(&mut self, variable: Variable, gone: u64, left: u64) {
        if gone != 0 {
            self.strikes.push(Strike {
                variable,
                gone,
                left,
                cause: self.cause,
                since: self.since,
            });
        }
    }
}
