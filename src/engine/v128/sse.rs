//! [`V128`] with SSE4.1.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Backend, Task128, V128, methods};

pub const BACKEND: Backend = Backend::Sse;

#[inline]
pub fn run<T: Task128>(task: T) -> Result<T::Output, T> {
    #[target_feature(enable = "sse4.1,popcnt")]
    fn with_sse<T: Task128>(task: T) -> T::Output {
        task.run::<Sse>()
    }

    // SAFETY: the processor has just been seen to have those features.
    if BACKEND.is_available() { Ok(unsafe { with_sse(task) }) } else { Err(task) }
}

#[derive(Clone, Copy)]
struct Sse(__m128i);

impl V128 for Sse {
    methods! {
        from_bytes(bytes: [u8; 16]) -> Self = Self(transmute::<[u8; 16], __m128i>(bytes));
        new(lanes: [u16; 8]) -> Self = Self(transmute::<[u16; 8], __m128i>(lanes));
        new_32(lanes: [u32; 4]) -> Self = Self(transmute::<[u32; 4], __m128i>(lanes));
        to_array(self) -> [u16; 8] = transmute::<__m128i, [u16; 8]>(self.0);
        to_array_32(self) -> [u32; 4] = transmute::<__m128i, [u32; 4]>(self.0);

        and(self, other: Self) -> Self = Self(_mm_and_si128(self.0, other.0));
        or(self, other: Self) -> Self = Self(_mm_or_si128(self.0, other.0));
        xor(self, other: Self) -> Self = Self(_mm_xor_si128(self.0, other.0));
        without(self, other: Self) -> Self = Self(_mm_andnot_si128(other.0, self.0));
        is_zero(self) -> bool = _mm_testz_si128(self.0, self.0) != 0;
        shuffled(self, order: Self) -> Self = Self(_mm_shuffle_epi8(self.0, order.0));
        straddling(self, other: Self) -> Self = Self(_mm_alignr_epi8::<8>(other.0, self.0));
        lower_half(self) -> Self = Self(_mm_move_epi64(self.0));

        plus(self, other: Self) -> Self = Self(_mm_add_epi16(self.0, other.0));
        minus(self, other: Self) -> Self = Self(_mm_sub_epi16(self.0, other.0));
        times(self, other: Self) -> Self = Self(_mm_mullo_epi16(self.0, other.0));
        min(self, other: Self) -> Self = Self(_mm_min_epu16(self.0, other.0));
        zeros(self) -> Self = Self(_mm_cmpeq_epi16(self.0, _mm_setzero_si128()));
        count_ones(self) -> Self = {
            let in_nibble = Self::from_bytes([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
            let nibble = Self::new([0x0f0f; 8]);
            let low = in_nibble.shuffled(self.and(nibble));
            let high = in_nibble.shuffled(Self(_mm_srli_epi16::<4>(self.0)).and(nibble));
            Self(_mm_maddubs_epi16(low.plus(high).0, _mm_set1_epi8(1)))
        };
        least(self) -> u16 = _mm_cvtsi128_si32(_mm_minpos_epu16(self.0)) as u16;

        plus_32(self, other: Self) -> Self = Self(_mm_add_epi32(self.0, other.0));
        min_32(self, other: Self) -> Self = Self(_mm_min_epu32(self.0, other.0));
        shifted_up_32(self, bits: u32) -> Self = Self(_mm_sll_epi32(self.0, _mm_cvtsi32_si128(bits as i32)));
        shifted_down_32(self, bits: u32) -> Self = Self(_mm_srl_epi32(self.0, _mm_cvtsi32_si128(bits as i32)));
        zero_lanes_32(self) -> usize = _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(self.0, _mm_setzero_si128()))) as usize;
    }
}
