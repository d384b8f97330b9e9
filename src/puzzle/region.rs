//! The names of regions.

use std::fmt;

/// A region, known by an ASCII letter or digit. `W` and `w` are different regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u8);

impl Region {
    const LABELS: &[u8; 62] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    /// The region called `label`, if that is an ASCII letter or digit.
    pub fn new(label: char) -> Option<Self> {
        Self::nth(Self::LABELS.iter().position(|&known| char::from(known) == label)?)
    }

    /// Its letter or digit.
    pub fn label(self) -> char {
        Self::LABELS[self.index()].into()
    }

    /// Capitals come first, then small letters, then digits.
    pub(crate) fn nth(index: usize) -> Option<Self> {
        (index < Self::LABELS.len()).then_some(Self(index as u8))
    }

    /// Below 64, so that a set of regions fits a `u64`.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label().fmt(f)
    }
}
