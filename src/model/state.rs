//! What is left of each variable.

use std::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::puzzle::{low_bits, ones};

/// As a slice, the domain of each variable, with option `k` as bit `k`. Options may be taken away
/// through that, and given back only by [`Self::give_back`].
#[derive(Debug, Default, PartialEq, Eq)]
pub struct State {
    pub(super) domains: Vec<u64>,
    /// The set of the variables whose exclusions have not been struck out. At a fixpoint, those are
    /// the ones that are not fixed.
    pub(super) open: SmallVec<[u64; 2]>,
}

impl State {
    /// A state with these domains, before any propagation.
    pub fn new(domains: Vec<u64>) -> Self {
        Self { open: domains.chunks(64).map(|part| low_bits(part.len())).collect(), domains }
    }

    /// At a fixpoint, the variables that are not fixed.
    #[inline]
    pub fn open(&self) -> impl Iterator<Item = usize> {
        self.open
            .iter()
            .enumerate()
            .flat_map(|(word, &open)| ones(open).map(move |at| 64 * word + at))
    }

    /// The same, as a set.
    pub fn open_set(&self) -> &[u64] {
        &self.open
    }

    /// Notes that the exclusions of a fixed variable are struck out already.
    pub fn close(&mut self, variable: usize) {
        self.open[variable / 64] &= !(1 << (variable % 64));
    }

    #[inline]
    pub fn give_back(&mut self, variable: usize, options: u64) {
        self.domains[variable] |= options;
        self.open[variable / 64] |= 1 << (variable % 64);
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { domains: self.domains.clone(), open: SmallVec::from_slice(&self.open) }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.domains.clone_from(&source.domains);
        self.open.clone_from(&source.open);
    }
}

impl Deref for State {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.domains
    }
}

impl DerefMut for State {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.domains
    }
}
