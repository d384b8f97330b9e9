//! [`Vector`] in one 256-bit register.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::vector::{LANES, Task, Vector};

/// Does the task with AVX2, or hands it back if the processor has none.
pub fn run<T: Task>(task: T) -> Result<T::Output, T> {
    #[target_feature(enable = "avx2")]
    fn with_avx2<T: Task>(task: T) -> T::Output {
        task.run::<Avx2>()
    }

    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just been seen to have AVX2.
        Ok(unsafe { with_avx2(task) })
    } else {
        Err(task)
    }
}

/// Private, so that [`run`] is the only way to it. Aligned no further than any allocation is,
/// because asking for more takes the allocator's slow path on every puzzle.
#[derive(Clone, Copy)]
#[repr(C, packed(16))]
struct Avx2(__m256i);

/// The shuffle that takes elements 1, 2, 0 and 3, read from the right.
const ROTATE: i32 = 0b11_00_10_01;

/// Methods that are one instruction on two vectors.
macro_rules! binary {
    ($($name:ident => $instruction:ident),*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: an `Avx2` exists only where the processor has AVX2.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

impl BitAnd for Avx2 {
    type Output = Self;
    binary!(bitand => _mm256_and_si256);
}

impl BitOr for Avx2 {
    type Output = Self;
    binary!(bitor => _mm256_or_si256);
}

impl BitXor for Avx2 {
    type Output = Self;
    binary!(bitxor => _mm256_xor_si256);
}

impl Vector for Avx2 {
    #[inline(always)]
    fn new(lanes: [u16; LANES]) -> Self {
        // SAFETY: both types are 32 bytes, valid whatever their bits.
        Self(unsafe { transmute::<[u16; LANES], __m256i>(lanes) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        // SAFETY: both types are 32 bytes, valid whatever their bits.
        unsafe { transmute::<__m256i, [u16; LANES]>(self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::splat(1))
    }

    binary!(plus => _mm256_add_epi16, minus => _mm256_sub_epi16, min => _mm256_min_epu16);

    #[inline(always)]
    fn times(self, factor: u16) -> Self {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        Self(unsafe { _mm256_mullo_epi16(self.0, Self::splat(factor).0) })
    }

    #[inline(always)]
    fn zeros(self) -> Self {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        Self(unsafe { _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        Self(unsafe { _mm256_blendv_epi8(self.0, other.0, self.zeros().0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        Self(unsafe {
            let ones_in_nibble = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let nibble = _mm256_set1_epi8(0xf);
            let low = _mm256_and_si256(self.0, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), nibble);
            let ones_in_byte = _mm256_add_epi8(
                _mm256_shuffle_epi8(ones_in_nibble, low),
                _mm256_shuffle_epi8(ones_in_nibble, high),
            );
            _mm256_maddubs_epi16(ones_in_byte, _mm256_set1_epi8(1))
        })
    }

    #[inline(always)]
    fn next_in_band(self) -> Self {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        Self(unsafe { _mm256_shufflehi_epi16::<ROTATE>(_mm256_shufflelo_epi16::<ROTATE>(self.0)) })
    }

    #[inline(always)]
    fn next_in_stack(self) -> Self {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        Self(unsafe { _mm256_permute4x64_epi64::<ROTATE>(self.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) != 0 }
    }

    #[inline(always)]
    fn least(self) -> u16 {
        // SAFETY: an `Avx2` exists only where the processor has AVX2.
        unsafe {
            let (low, high) =
                (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16
        }
    }
}
