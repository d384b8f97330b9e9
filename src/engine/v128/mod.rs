//! A vector of 128 bits, over which the solvers are written once for SSE4.1 and NEON.
//!
//! Whatever is generic in it must be `#[inline(always)]`, to be compiled with those instructions.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(target_arch = "x86_64")]
mod sse;

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use self::neon as native;
#[cfg(target_arch = "x86_64")]
use self::sse as native;
use super::Backend;

/// Eight lanes of 16 bits, or where a name says so, four of 32.
pub trait V128: Copy {
    fn from_bytes(bytes: [u8; 16]) -> Self;
    fn new(lanes: [u16; 8]) -> Self;
    fn new_32(lanes: [u32; 4]) -> Self;
    fn to_array(self) -> [u16; 8];
    fn to_array_32(self) -> [u32; 4];

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn is_zero(self) -> bool;
    /// Each byte of `order` says which of these goes there.
    fn shuffled(self, order: Self) -> Self;
    /// The upper half of this, and then the lower half of `other`.
    fn straddling(self, other: Self) -> Self;
    /// With its upper half zero.
    fn lower_half(self) -> Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// All ones in the lanes that are zero.
    fn zeros(self) -> Self;
    fn count_ones(self) -> Self;
    fn least(self) -> u16;

    fn plus_32(self, other: Self) -> Self;
    fn min_32(self, other: Self) -> Self;
    fn shifted_up_32(self, bits: u32) -> Self;
    fn shifted_down_32(self, bits: u32) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes_32(self) -> usize;
}

/// Work that waits to be told its vector type.
pub trait Task128 {
    type Output;

    fn run<V: V128>(self) -> Self::Output;
}

/// Hands the task back unless `backend` is this processor's one of 128 bits.
#[inline]
pub fn run<T: Task128>(backend: Backend, task: T) -> Result<T::Output, T> {
    #[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
    if backend == native::BACKEND {
        return native::run(task);
    }
    Err(task)
}

/// Methods of a vector type, each an expression of its instructions.
macro_rules! methods {
    ($($name:ident($($argument:ident $(: $type:ty)?),*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument $(: $type)?),*) -> $output {
            // SAFETY: the type is private to a module whose `run` has checked for the instructions,
            // and each transmute is between 16 bytes that are valid whatever their bits.
            unsafe { $body }
        }
    )*};
}
use methods;
