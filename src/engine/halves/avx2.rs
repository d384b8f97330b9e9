//! The sieve, four sets at a time.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::JoinTask;
use super::fillings::{STRIDE, Sieve};
use crate::engine::Backend;
use crate::engine::packing::packings;

/// For each set of lanes to keep, the order of their halves that brings them to the front.
static PACKINGS: [[u32; 8]; 1 << STRIDE] = packings!(u32, lanes: STRIDE, parts: 8, kept: 1);

/// Hands the task back if the processor has no AVX2.
pub fn run(task: JoinTask) -> Result<u64, JoinTask> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn with_avx2(task: JoinTask) -> u64 {
        task.with(Avx2)
    }

    // SAFETY: the processor has just been seen to have those features.
    if Backend::Avx2.is_available() { Ok(unsafe { with_avx2(task) }) } else { Err(task) }
}

/// Private, so that [`run`] is the only way to it.
#[derive(Clone, Copy)]
struct Avx2;

impl Sieve for Avx2 {
    #[inline(always)]
    fn sift(self, from: &[u64], avoided: u64, added: u64, to: &mut [u64]) -> usize {
        assert!(to.len() >= from.len());
        let mut kept = 0;
        for sets in from.as_chunks::<STRIDE>().0 {
            // SAFETY: an `Avx2` exists only where the processor has AVX2. No more sets are kept than
            // were read before these four, so `to` has room for four more.
            unsafe {
                let sets = _mm256_loadu_si256(sets.as_ptr().cast());
                let shared = _mm256_and_si256(sets, _mm256_set1_epi64x(avoided as i64));
                let wanted = _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(
                    shared,
                    _mm256_setzero_si256(),
                )));
                let order = _mm256_loadu_si256(PACKINGS[wanted as usize].as_ptr().cast());
                let grown = _mm256_or_si256(sets, _mm256_set1_epi64x(added as i64));
                _mm256_storeu_si256(
                    to.as_mut_ptr().add(kept).cast(),
                    _mm256_permutevar8x32_epi32(grown, order),
                );
                kept += wanted.count_ones() as usize;
            }
        }
        kept
    }
}
