//! Counting the pairs of an upper half and a lower one that share no diagonal.
//!
//! Lower halves are taken in blocks that have their two innermost queens in common, which leave few
//! upper ones. A table then says, for seven diagonals at a time, which of the block have any of them.

use super::fillings::{List, Sieve};

const DIGIT_BITS: usize = 7;
const BLOCK: usize = 128;

/// A bit for each half in a block.
type Members = [u64; BLOCK / 64];

/// Every set must fit in `DIGITS` groups of `DIGIT_BITS` bits.
#[inline(always)]
pub fn count<const DIGITS: usize>(
    upper: &mut List,
    lower: &List,
    [coarse, fine]: &mut [List; 2],
    sieve: impl Sieve,
) -> u64 {
    // The padding has this bit too, so it is sifted out even if the others have nothing in common.
    let common = |sets: &[u64]| sets.iter().fold(u64::MAX, |common, set| common & set) | 1 << 63;
    let (upper, mut tables) = (upper.padded(), [[Members::default(); 1 << DIGIT_BITS]; DIGITS]);
    let (mut pairs, mut start) = (0, 0);
    for runs in lower.ends.chunk_by(|_, &(_, is_new)| !is_new) {
        coarse.sift(upper, common(&lower.sets()[start..runs[runs.len() - 1].0]), sieve);
        for &(end, _) in runs {
            let run = &lower.sets()[std::mem::replace(&mut start, end)..end];
            for block in run.chunks(BLOCK) {
                fine.sift(coarse.padded(), common(block), sieve);
                tabulate(block, &mut tables);
                pairs += (block.len() * fine.sets().len()) as u64;
                let mut clashes = [0; 2];
                for &set in fine.sets() {
                    let mut clashing = Members::default();
                    for (digit, table) in tables.iter().enumerate() {
                        clashing = either(
                            clashing,
                            table[(set >> (digit * DIGIT_BITS)) as usize % table.len()],
                        );
                    }
                    clashes =
                        [0, 1].map(|word| clashes[word] + u64::from(clashing[word].count_ones()));
                }
                pairs -= clashes[0] + clashes[1];
            }
        }
    }
    pairs
}

#[inline(always)]
fn either(a: Members, b: Members) -> Members {
    [a[0] | b[0], a[1] | b[1]]
}

#[inline(always)]
fn tabulate<const DIGITS: usize>(block: &[u64], tables: &mut [[Members; 1 << DIGIT_BITS]; DIGITS]) {
    let mut holders = [Members::default(); 64];
    holders.as_flattened_mut()[..block.len()].copy_from_slice(block);
    transpose(&mut holders);
    for (table, holders) in tables.iter_mut().zip(holders.as_chunks::<DIGIT_BITS>().0) {
        // Eight entries at a time, from registers.
        let [a, b, c] = [holders[0], holders[1], holders[2]];
        let low =
            [[0; 2], a, b, either(a, b), c, either(a, c), either(b, c), either(either(a, b), c)];
        table[..8].copy_from_slice(&low);
        for high in 1..table.len() / 8 {
            let base =
                either(table[8 * (high & (high - 1))], holders[3 + high.trailing_zeros() as usize]);
            (0..8).for_each(|at| table[8 * high + at] = either(low[at], base));
        }
    }
}

/// Transposes two 64×64 bit matrices that lie side by side, by swapping ever smaller corners.
#[inline(always)]
fn transpose(rows: &mut [Members; 64]) {
    #[inline(always)]
    fn swap_corners<const SIDE: usize>(rows: &mut [Members; 64]) {
        let mask = u64::MAX / ((1 << SIDE) + 1);
        for square in rows.as_flattened_mut().chunks_exact_mut(4 * SIDE) {
            let (upper, lower) = square.split_at_mut(2 * SIDE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> SIDE ^ *lower) & mask;
                (*upper, *lower) = (*upper ^ differing << SIDE, *lower ^ differing);
            }
        }
    }

    swap_corners::<32>(rows);
    swap_corners::<16>(rows);
    swap_corners::<8>(rows);
    swap_corners::<4>(rows);
    swap_corners::<2>(rows);
    swap_corners::<1>(rows);
}
