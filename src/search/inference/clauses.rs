//! The clauses that a search has learnt.

use std::sync::Arc;

use crate::model::{Layout, Strike};
use crate::puzzle::ones;
use crate::search::clause::{Clause, Fact};

/// A checkpoint holds them all, so only the latest are kept.
pub const MOST_CLAUSES: usize = 256;
type Set = [u64; MOST_CLAUSES / 64];

#[derive(Clone, Debug)]
pub struct Clauses {
    /// Each with its uses. A new one takes the place of the oldest.
    kept: Vec<(Arc<Clause>, u32)>,
    learnt: u64,
    /// By variable, those that it is in.
    occurrences: Vec<Set>,
    /// Those with a variable that has been fixed since they were looked at.
    pending: Set,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self {
            kept: Vec::new(),
            learnt: 0,
            occurrences: vec![Set::default(); variables],
            pending: Set::default(),
        }
    }

    fn slot(number: u64) -> usize {
        ((number - 1) % MOST_CLAUSES as u64) as usize
    }

    pub fn add(&mut self, facts: Vec<Fact>, layout: Layout) -> Arc<Clause> {
        self.learnt += 1;
        let clause = Arc::new(Clause { number: self.learnt, facts: facts.into(), layout });
        let slot = Self::slot(self.learnt);
        match self.kept.get_mut(slot) {
            Some(oldest) => {
                for fact in &std::mem::replace(oldest, (Arc::clone(&clause), 0)).0.facts {
                    self.occurrences[fact.choice.variable()][slot / 64] &= !(1 << (slot % 64));
                }
            }
            None => self.kept.push((Arc::clone(&clause), 0)),
        }
        for fact in &clause.facts {
            self.occurrences[fact.choice.variable()][slot / 64] |= 1 << (slot % 64);
        }
        clause
    }

    pub fn latest(&self) -> Option<&Clause> {
        (self.learnt > 0).then(|| &*self.kept[Self::slot(self.learnt)].0)
    }

    /// The latest first.
    pub fn list(&self) -> Vec<(Arc<Clause>, u32)> {
        (1..=self.learnt)
            .rev()
            .take(MOST_CLAUSES)
            .map(|number| self.kept[Self::slot(number)].clone())
            .collect()
    }

    pub fn count_use(&mut self, clause: &Clause) {
        self.kept[Self::slot(clause.number)].1 += 1;
    }

    pub fn clear_pending(&mut self) {
        self.pending = Set::default();
    }

    /// The next clause that `strikes`, or earlier ones, have made apply, with its one fact that is
    /// still open. With none open, all its facts hold, which is a dead end.
    pub fn next_to_apply(
        &mut self,
        strikes: &[Strike],
        state: &[u64],
    ) -> Option<(Arc<Clause>, Option<Fact>)> {
        for strike in strikes.iter().filter(|it| it.left.is_power_of_two()) {
            let own = self.occurrences[usize::from(strike.variable)];
            self.pending = std::array::from_fn(|word| self.pending[word] | own[word]);
        }
        for (word, pending) in self.pending.iter_mut().enumerate() {
            'clauses: for at in ones(*pending) {
                *pending ^= 1 << at;
                let (clause, mut open) = (&self.kept[64 * word + at].0, None);
                for &fact in &clause.facts {
                    let held = state[fact.choice.variable()];
                    if held & !fact.options() != 0
                        && (held & fact.options() == 0 || open.replace(fact).is_some())
                    {
                        continue 'clauses;
                    }
                }
                return Some((Arc::clone(clause), open));
            }
        }
        None
    }

    /// Roughly the most bytes that it takes, with clauses of `length` facts.
    pub fn footprint(&self, length: usize) -> usize {
        size_of_val(&self.occurrences[..]) + MOST_CLAUSES * (96 + length * size_of::<Fact>())
    }
}
