//! So many of some choices are made: the queens of a region, or the stars of a row.

use super::store::Store;
use crate::model::choice::{Choice, Variable};

#[derive(Clone, Debug)]
pub struct Count {
    /// Each variable, with its options that count.
    pub terms: Vec<(Variable, u64)>,
    pub count: usize,
}

impl Count {
    /// The choices of one variable must come together.
    pub fn new(choices: impl Iterator<Item = Choice>, count: usize) -> Self {
        let mut terms: Vec<(Variable, u64)> = Vec::new();
        for choice in choices {
            match terms.last_mut().filter(|last| usize::from(last.0) == choice.variable()) {
                Some(last) => last.1 |= choice.bit(),
                None => terms.push((choice.variable() as Variable, choice.bit())),
            }
        }
        Self { terms, count }
    }

    /// How many of its choices are made.
    pub fn made(&self, state: &[u64]) -> usize {
        self.terms.iter().filter(|&&(it, options)| state[usize::from(it)] & !options == 0).count()
    }

    /// Whether any of these options of a variable is one of its choices.
    pub fn counts(&self, variable: Variable, options: u64) -> bool {
        self.terms.iter().any(|term| term.0 == variable && term.1 & options != 0)
    }

    #[inline]
    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        let (mut sure, mut possible) = (0, 0);
        for &(variable, options) in &self.terms {
            sure += usize::from(store.domain(variable) & !options == 0);
            possible += usize::from(store.domain(variable) & options != 0);
        }
        if sure < possible && (sure == self.count || possible == self.count) {
            for &(variable, options) in &self.terms {
                let kept = if sure == self.count { !options } else { options };
                store.narrow(
                    variable,
                    if store.domain(variable) & kept == 0 { u64::MAX } else { kept },
                );
            }
        }
        (sure..=possible).contains(&self.count).then_some(())
    }

    pub fn take_last_place(&self, store: &mut impl Store) -> Option<()> {
        let left = self.terms.iter().map(|&(it, options)| (it, store.domain(it) & options));
        let mut left = left.filter(|term| term.1 != 0);
        let (variable, options) = left.next()?;
        if options.is_power_of_two() && left.next().is_none() {
            store.narrow(variable, options);
        }
        Some(())
    }
}
