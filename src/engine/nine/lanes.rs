//! The small vector type that the solver is written over, and its portable form.

use std::ops::{BitAnd, BitOr};

/// The lanes are a 4×4 square, of which the grid's boxes take the top left 3×3.
pub const LANES: usize = 16;

/// The lane of the box where a band and a stack cross.
pub const fn lane(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// All ones in the lanes of boxes, and zero in the spare ones.
pub const BOXES: [u16; LANES] = [!0, !0, !0, 0, !0, !0, !0, 0, !0, !0, !0, 0, 0, 0, 0, 0];

/// Sixteen bits for each box, all worked on at once.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn new(lanes: [u16; LANES]) -> Self;
    fn to_array(self) -> [u16; LANES];

    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    /// The wrapping sum.
    fn plus(self, other: Self) -> Self;
    /// The wrapping difference.
    fn minus(self, other: Self) -> Self;
    /// The wrapping product.
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// All ones where the two are equal, and zero elsewhere.
    fn equals(self, other: Self) -> Self;
    /// `self`, with its zero lanes taken from `other`.
    fn or_else(self, other: Self) -> Self;
    fn count_ones(self) -> Self;

    /// Gives each box the lane of the box to its right, wrapping round.
    fn next_in_band(self) -> Self;
    /// Gives each box the lane of the box below it, wrapping round.
    fn next_in_stack(self) -> Self;

    fn is_zero(self) -> bool;
    /// The smallest number in any lane.
    fn least(self) -> u16;

    #[inline(always)]
    fn splat(bits: u16) -> Self {
        Self::new([bits; LANES])
    }

    /// All ones in the lanes that are zero, and zero elsewhere.
    #[inline(always)]
    fn zeros(self) -> Self {
        self.equals(Self::splat(0))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::splat(1))
    }
}

/// Plain arrays, which the compiler turns into whatever vectors every processor of the target has.
#[derive(Clone, Copy)]
pub struct Portable([u16; LANES]);

impl Portable {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Lanes for Portable {
    #[inline(always)]
    fn new(lanes: [u16; LANES]) -> Self {
        Self(lanes)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        self.0
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_sub)
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_mul)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.zip(other, u16::min)
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { !0 } else { 0 })
    }

    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self | (self.zeros() & other)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.zip(self, |a, _| a.count_ones() as u16)
    }

    #[inline(always)]
    fn next_in_band(self) -> Self {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = self.0;
        Self([b, c, a, d, f, g, e, h, j, k, i, l, n, o, m, p])
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = self.0;
        Self([e, f, g, h, i, j, k, l, a, b, c, d, m, n, o, p])
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.into_iter().fold(0, u16::bitor) == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.0.into_iter().fold(u16::MAX, u16::min)
    }
}
