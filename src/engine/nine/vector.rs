//! The small vector type that the solver is written over.

use std::ops::{BitAnd, BitOr, BitXor};

/// The lanes are a 4×4 square, of which the grid's boxes take the top left 3×3.
pub const LANES: usize = 16;

/// The lane of the box where a band and a stack cross.
pub const fn lane(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// All ones in the lanes of boxes, and zero in the padding.
pub const BOXES: [u16; LANES] = [!0, !0, !0, 0, !0, !0, !0, 0, !0, !0, !0, 0, 0, 0, 0, 0];

/// A set or a number of 15 bits for each box, all worked on at once.
///
/// The sixteenth bit belongs to the implementation, and so does the padding. Arithmetic that leaves
/// the 15 bits may spill into other lanes.
pub trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn new(lanes: [u16; LANES]) -> Self;
    fn to_array(self) -> [u16; LANES];

    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn without_lowest(self) -> Self;
    fn count_ones(self) -> Self;
    /// All ones in the lanes that are zero, and zero elsewhere.
    fn zeros(self) -> Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, factor: u16) -> Self;
    fn min(self, other: Self) -> Self;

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

    /// `self`, with its zero lanes taken from `other`.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self | (self.zeros() & other)
    }
}

/// A whole solve, waiting to be told its vector type.
pub trait Task {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}
