//! [`Vector`] in ordinary integers, for any processor.

use std::ops::{BitAnd, BitOr, BitXor};

use super::three::each;
use super::vector::{LANES, Vector, lane};

/// One in each of a word's four lanes.
const ONES: u64 = 0x0001_0001_0001_0001;

/// The top bit of each lane. Set before a subtraction, it stops a borrow and shows if there was one.
const GUARDS: u64 = ONES << 15;

/// One word for each band.
#[derive(Clone, Copy)]
pub struct Portable([u64; 3]);

/// All ones in the lanes that still have their guard.
#[inline(always)]
fn where_guarded(word: u64) -> u64 {
    let guards = word & GUARDS;
    guards.wrapping_sub(guards >> 15)
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(each!(|band| self.0[band] & other.0[band]))
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(each!(|band| self.0[band] | other.0[band]))
    }
}

impl BitXor for Portable {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(each!(|band| self.0[band] ^ other.0[band]))
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn new(lanes: [u16; LANES]) -> Self {
        Self(each!(|band| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|stack| u64::from(lanes[lane(band, stack)]));
            a | b << 16 | c << 32 | d << 48
        }))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        let mut lanes = [0; LANES];
        each!(|band, stack| lanes[lane(band, stack)] = (self.0[band] >> (16 * stack)) as u16);
        lanes
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(each!(|band| self.0[band] & !other.0[band]))
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & Self(each!(|band| (self.0[band] | GUARDS).wrapping_sub(ONES)))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(each!(|band| {
            let bits = self.0[band];
            let pairs = bits - (bits >> 1 & (0x5555 * ONES));
            let nibbles = (pairs & (0x3333 * ONES)) + (pairs >> 2 & (0x3333 * ONES));
            let bytes = (nibbles + (nibbles >> 4)) & (0x0f0f * ONES);
            (bytes + (bytes >> 8)) & (0x1f * ONES)
        }))
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        Self(each!(|band| where_guarded(GUARDS.wrapping_sub(self.0[band]))))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(each!(|band| self.0[band].wrapping_add(other.0[band])))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(each!(|band| self.0[band].wrapping_sub(other.0[band])))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(each!(|band| self.0[band].wrapping_mul(factor.into())))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        self.minus(Self(each!(|band| {
            let excess = (self.0[band] | GUARDS).wrapping_sub(other.0[band]);
            excess & where_guarded(excess)
        })))
    }

    #[inline(always)]
    fn next_in_band(self) -> Self {
        Self(each!(|band| (self.0[band] >> 16 & 0xffff_ffff) | (self.0[band] & 0xffff) << 32))
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        Self(each!(|band| self.0[(band + 1) % 3]))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let lanes = self.to_array();
        let boxes = each!(|band, stack| lanes[lane(band, stack)]);
        boxes.as_flattened().iter().fold(u16::MAX, |least, &number| least.min(number))
    }
}
