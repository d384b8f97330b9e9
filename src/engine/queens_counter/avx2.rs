//! The pass of the queens counter, eight boards at a time.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::queue::{BATCH, CAPACITY, LANES, Pass, Queue, Row};
use crate::engine::Backend;
use crate::engine::packing::packings;

/// For each set of lanes to drop, the order that brings the others to the front.
static PACKINGS: Packings = Packings(packings!(u32, lanes: LANES, parts: LANES, kept: 0));

#[repr(align(32))]
struct Packings([[u32; LANES]; 1 << LANES]);

/// Hands the pass back if the processor has no AVX2.
pub fn run(task: Pass) -> Result<(), Pass> {
    if !Backend::Avx2.is_available() {
        return Err(task);
    }
    // SAFETY: the processor has just been seen to have both features.
    unsafe { pass(task.from, task.start, task.to, task.ahead) };
    Ok(())
}

#[target_feature(enable = "avx2,popcnt")]
fn pass(from: &mut Queue, start: usize, to: &mut Queue, [next, after]: [Row; 2]) {
    let (end, mut kept, mut grown) = (from.len, start, to.len);
    assert!(end + LANES <= CAPACITY && end <= start + BATCH && grown + BATCH + LANES <= CAPACITY);
    from.pad(LANES);

    let splat = |bits: u32| _mm256_set1_epi32(bits as i32);
    let (next_distance, next_allowed) = (splat(next.distance), splat(next.allowed));
    let (after_distance, after_allowed) = (splat(after.distance), splat(after.allowed));
    let or = |a, b| _mm256_or_si256(a, b);
    for at in (start..end).step_by(LANES) {
        // SAFETY: `at < end`, and `end + LANES <= CAPACITY`.
        let [columns, rightward, leftward, untried] = unsafe { load(from, at) };
        let rest = _mm256_and_si256(untried, _mm256_add_epi32(untried, splat(u32::MAX)));
        let queen = _mm256_xor_si256(untried, rest);
        // SAFETY: `kept <= at`, as no more boards are kept than were read.
        kept += unsafe { pack(from, kept, [columns, rightward, leftward, rest], rest) };

        let columns = or(columns, queen);
        let rightward = _mm256_sllv_epi32(or(rightward, queen), next_distance);
        let leftward = _mm256_srlv_epi32(or(leftward, queen), next_distance);
        let free = _mm256_andnot_si256(or(columns, or(rightward, leftward)), next_allowed);
        let diagonals = or(
            _mm256_sllv_epi32(rightward, after_distance),
            _mm256_srlv_epi32(leftward, after_distance),
        );
        let free_after = _mm256_andnot_si256(or(columns, diagonals), after_allowed);
        let alive = _mm256_min_epu32(free, free_after);
        // SAFETY: `grown` has risen by at most `at - start < BATCH`, which the assertion allows.
        grown += unsafe { pack(to, grown, [columns, rightward, leftward, free], alive) };
    }
    (from.len, to.len) = (kept, grown);
}

/// # Safety
/// `at + LANES` must be at most `CAPACITY`.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn load(queue: &Queue, at: usize) -> [__m256i; 4] {
    // SAFETY: the caller keeps the eight lanes within the array.
    let load = |sets: &[u32; CAPACITY]| unsafe { _mm256_loadu_si256(sets.as_ptr().add(at).cast()) };
    [load(&queue.columns), load(&queue.rightward), load(&queue.leftward), load(&queue.untried)]
}

/// Stores the boards whose lane of `alive` is not zero, and returns how many.
///
/// # Safety
/// `at + LANES` must be at most `CAPACITY`.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn pack(queue: &mut Queue, at: usize, boards: [__m256i; 4], alive: __m256i) -> usize {
    let dead = _mm256_cmpeq_epi32(alive, _mm256_setzero_si256());
    let dropped = _mm256_movemask_ps(_mm256_castsi256_ps(dead)) as u8;
    // SAFETY: an entry of the table is eight lanes long.
    let order = unsafe { _mm256_loadu_si256(PACKINGS.0[usize::from(dropped)].as_ptr().cast()) };
    let Queue { columns, rightward, leftward, untried, .. } = queue;
    for (sets, lanes) in [columns, rightward, leftward, untried].into_iter().zip(boards) {
        let packed = _mm256_permutevar8x32_epi32(lanes, order);
        // SAFETY: the caller keeps the eight lanes within the array.
        unsafe { _mm256_storeu_si256(sets.as_mut_ptr().add(at).cast(), packed) };
    }
    LANES - dropped.count_ones() as usize
}
