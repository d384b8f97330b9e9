//! Small sets kept in one integer.

/// The positions of the set bits, ascending.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let position = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            position
        })
    })
}

/// The set of the numbers below `count`, which is at most 64.
#[inline(always)]
pub fn low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// A set of values. Value `v` is bit `v - 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ValueSet(pub u32);

impl ValueSet {
    pub const EMPTY: Self = Self(0);

    /// The values from 1 to `max`.
    pub const fn up_to(max: u8) -> Self {
        Self((1 << max) - 1)
    }

    pub fn only(value: u8) -> Self {
        Self(1 << (value - 1))
    }

    pub fn contains(self, value: u8) -> bool {
        self.0 & Self::only(value).0 != 0
    }

    pub fn insert(&mut self, value: u8) {
        self.0 |= Self::only(value).0;
    }

    pub fn remove(&mut self, value: u8) {
        self.0 &= !Self::only(value).0;
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The values, ascending.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        ones(self.0.into()).map(|bit| bit as u8 + 1)
    }
}

impl FromIterator<u8> for ValueSet {
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        Self(values.into_iter().fold(0, |bits, value| bits | Self::only(value).0))
    }
}
