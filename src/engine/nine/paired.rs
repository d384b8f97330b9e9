//! [`Vector`] in two registers of 128 bits.

use std::ops::{BitAnd, BitOr, BitXor};

use super::vector::{LANES, Task, Vector};
use crate::engine::v128::{Task128, V128};

/// A task of the solver, as one for whichever such vector the processor has.
pub struct InPairs<T>(pub T);

impl<T: Task> Task128 for InPairs<T> {
    type Output = T::Output;

    #[inline(always)]
    fn run<V: V128>(self) -> T::Output {
        self.0.run::<Paired<V>>()
    }
}

/// The first two bands, and the third.
#[derive(Clone, Copy)]
struct Paired<V>(V, V);

/// Methods that do the same to both registers.
macro_rules! on_both {
    ($($name:ident($($other:ident)?) => $method:ident),*) => {$(
        #[inline(always)]
        fn $name(self $(, $other: Self)?) -> Self {
            Self(self.0.$method($($other.0)?), self.1.$method($($other.1)?))
        }
    )*};
}

impl<V: V128> BitAnd for Paired<V> {
    type Output = Self;
    on_both!(bitand(other) => and);
}

impl<V: V128> BitOr for Paired<V> {
    type Output = Self;
    on_both!(bitor(other) => or);
}

impl<V: V128> BitXor for Paired<V> {
    type Output = Self;
    on_both!(bitxor(other) => xor);
}

impl<V: V128> Vector for Paired<V> {
    on_both!(without(other) => without, count_ones() => count_ones, zeros() => zeros);
    on_both!(plus(other) => plus, minus(other) => minus, min(other) => min);

    #[inline(always)]
    fn new(lanes: [u16; LANES]) -> Self {
        let halves = lanes.as_chunks().0;
        Self(V::new(halves[0]), V::new(halves[1]))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        let mut lanes = [0; LANES];
        lanes.copy_from_slice([self.0.to_array(), self.1.to_array()].as_flattened());
        lanes
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::splat(1))
    }

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        Self(self.0.times(V::new([factor; 8])), self.1.times(V::new([factor; 8])))
    }

    #[inline(always)]
    fn next_in_band(self) -> Self {
        let order = V::from_bytes([2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15]);
        Self(self.0.shuffled(order), self.1.shuffled(order))
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        Self(self.0.straddling(self.1), self.0.lower_half())
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.or(self.1).is_zero()
    }

    #[inline(always)]
    fn least(self) -> u16 {
        self.0.min(self.1).least()
    }
}
