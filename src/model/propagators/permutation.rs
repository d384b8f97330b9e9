//! As many variables as options, each of which one of them takes. That they differ is left to their
//! exclusions, so this finds the options with one place left: the hidden singles.

use super::store::Store;
use crate::model::choice::{Seen, Variable};
use crate::puzzle::ones;

#[derive(Clone, Debug)]
pub struct Permutation {
    /// The set of its variables, as the words of it that have any, with their places.
    words: Vec<(usize, u64)>,
}

impl Permutation {
    /// The variables must ascend.
    pub fn new(variables: &[Variable]) -> Self {
        let word = |part: &[Variable]| {
            (usize::from(part[0] / 64), part.iter().map(|it| 1 << (it % 64)).sum())
        };
        Self { words: variables.chunk_by(|a, b| a / 64 == b / 64).map(word).collect() }
    }

    pub fn variables(&self) -> Vec<Variable> {
        let word =
            |&(word, own): &(usize, u64)| ones(own).map(move |at| (64 * word + at) as Variable);
        self.words.iter().flat_map(word).collect()
    }

    /// Visits those of its variables that are in `set`.
    #[inline(always)]
    pub fn each(&self, set: &[u64], mut visit: impl FnMut(Variable)) {
        for &(word, own) in &self.words {
            for at in ones(own & set[word]) {
                visit((64 * word + at) as Variable);
            }
        }
    }

    /// Only the open variables count, as the options of the others are gone from those.
    #[inline(always)]
    pub fn run(&self, open: &[u64], store: &mut impl Store) -> Option<()> {
        let (mut seen, mut count) = (Seen::default(), 0);
        self.each(open, |variable| {
            seen.add(store.domain(variable));
            count += 1;
        });
        let (hidden, holds) = (seen.once & !seen.twice, seen.once.count_ones() >= count);
        if hidden != 0 && holds {
            self.each(open, |variable| {
                let own = store.domain(variable) & hidden;
                store.narrow(
                    variable,
                    own & own.wrapping_neg() | u64::from(own == 0).wrapping_neg(),
                );
            });
        }
        holds.then_some(())
    }
}
