//! Plain sets of values, for asking one rule at a time what it rules out.

use super::{Store, filters_of};
use crate::puzzle::{Relation, Rules, ValueSet};

/// By cell. A filled one holds just its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidates(pub Vec<ValueSet>);

impl Candidates {
    pub fn full(size: usize) -> Self {
        Self(vec![ValueSet::up_to(size as u8); size * size])
    }

    /// What is left by one rule, or `None` if that cannot be kept.
    pub fn filter(mut self, relation: &Relation, rules: &Rules) -> Option<Self> {
        self.0.iter().all(|values| !values.is_empty()).then_some(())?;
        let (filters, mut before) = (filters_of(relation, rules), None);
        while before.replace(self.clone()).is_none_or(|before| before != self) {
            let mut trial = Trial { candidates: &mut self, is_dead: false };
            filters
                .iter()
                .try_for_each(|filter| filter.run(&mut trial).filter(|()| !trial.is_dead))?;
        }
        Some(self)
    }
}

struct Trial<'a> {
    candidates: &'a mut Candidates,
    is_dead: bool,
}

impl Store for Trial<'_> {
    fn get(&self, cell: u16) -> u32 {
        self.candidates.0[usize::from(cell)].0 << 1
    }

    fn keep(&mut self, cell: u16, values: u32) {
        match self.get(cell) & values {
            0 => self.is_dead = true,
            left => self.candidates.0[usize::from(cell)].0 = left >> 1,
        }
    }
}
