//! [`V128`] with NEON. It is compiled only for targets that have NEON.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::{Backend, Task128, V128, methods};

pub const BACKEND: Backend = Backend::Neon;

#[inline]
pub fn run<T: Task128>(task: T) -> Result<T::Output, T> {
    if BACKEND.is_available() { Ok(task.run::<Neon>()) } else { Err(task) }
}

#[derive(Clone, Copy)]
struct Neon(uint16x8_t);

impl Neon {
    methods! {
        bytes(self) -> uint8x16_t = vreinterpretq_u8_u16(self.0);
        words(self) -> uint32x4_t = vreinterpretq_u32_u16(self.0);
        of_words(words: uint32x4_t) -> Self = Self(vreinterpretq_u16_u32(words));
    }
}

impl V128 for Neon {
    methods! {
        from_bytes(bytes: [u8; 16]) -> Self = Self(transmute::<[u8; 16], uint16x8_t>(bytes));
        new(lanes: [u16; 8]) -> Self = Self(transmute::<[u16; 8], uint16x8_t>(lanes));
        new_32(lanes: [u32; 4]) -> Self = Self(transmute::<[u32; 4], uint16x8_t>(lanes));
        to_array(self) -> [u16; 8] = transmute::<uint16x8_t, [u16; 8]>(self.0);
        to_array_32(self) -> [u32; 4] = transmute::<uint16x8_t, [u32; 4]>(self.0);

        and(self, other: Self) -> Self = Self(vandq_u16(self.0, other.0));
        or(self, other: Self) -> Self = Self(vorrq_u16(self.0, other.0));
        xor(self, other: Self) -> Self = Self(veorq_u16(self.0, other.0));
        without(self, other: Self) -> Self = Self(vbicq_u16(self.0, other.0));
        is_zero(self) -> bool = vmaxvq_u32(self.words()) == 0;
        shuffled(self, order: Self) -> Self = Self(vreinterpretq_u16_u8(vqtbl1q_u8(self.bytes(), order.bytes())));
        straddling(self, other: Self) -> Self = Self(vextq_u16::<4>(self.0, other.0));
        lower_half(self) -> Self = Self(vcombine_u16(vget_low_u16(self.0), vdup_n_u16(0)));

        plus(self, other: Self) -> Self = Self(vaddq_u16(self.0, other.0));
        minus(self, other: Self) -> Self = Self(vsubq_u16(self.0, other.0));
        times(self, other: Self) -> Self = Self(vmulq_u16(self.0, other.0));
        min(self, other: Self) -> Self = Self(vminq_u16(self.0, other.0));
        zeros(self) -> Self = Self(vceqzq_u16(self.0));
        count_ones(self) -> Self = Self(vpaddlq_u8(vcntq_u8(self.bytes())));
        least(self) -> u16 = vminvq_u16(self.0);

        plus_32(self, other: Self) -> Self = Self::of_words(vaddq_u32(self.words(), other.words()));
        min_32(self, other: Self) -> Self = Self::of_words(vminq_u32(self.words(), other.words()));
        shifted_up_32(self, bits: u32) -> Self = Self::of_words(vshlq_u32(self.words(), vdupq_n_s32(bits as i32)));
        shifted_down_32(self, bits: u32) -> Self = Self::of_words(vshlq_u32(self.words(), vdupq_n_s32(-(bits as i32))));
        zero_lanes_32(self) -> usize = vaddvq_u32(vandq_u32(vceqzq_u32(self.words()), Self::new_32([1, 2, 4, 8]).words())) as usize;
    }
}
