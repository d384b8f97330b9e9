//! Counts plain queens by joining the upper halves of the board with the lower.
//!
//! A *split* says which columns each half takes, and on an odd board where the middle row's queen
//! is. For one split there are some thousands of ways to fill each half, and two fit together if
//! they share no diagonal. Rows are numbered from the middle outwards, so both halves are made alike.
//!
//! Lower halves with the same two innermost queens go in blocks of 128, and those queens rule out nine
//! tenths of the upper ones. Mirroring and flipping leave a quarter of the work.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod fillings;
mod join;

use std::ops::RangeInclusive;

pub use self::fillings::Halves;
use self::fillings::{List, Sieve};
use super::Backend;
use super::v128::{self, Task128, V128};
use crate::puzzle::{low_bits, ones};

/// The board sizes counted by halves. The method works from 14, but the queens counter is quicker
/// up to 17. Above 22, a half's diagonals outgrow 64 bits.
pub const SIZES: RangeInclusive<usize> = 18..=22;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Split {
    /// The columns of each half.
    pub upper: u32,
    pub lower: u32,
}

impl Split {
    /// The column of the middle row's queen.
    fn middle(self, size: usize) -> Option<usize> {
        ones(low_bits(size) ^ u64::from(self.upper | self.lower)).next()
    }
}

/// One split of each class under mirroring and flipping, with how many solutions each solution of
/// that split stands for.
///
/// The middle row's queen and the centre column's are the same one, or are not equally far from the
/// centre. Reflection in a diagonal exchanges them, so only boards with the former nearer are counted.
pub fn splits(size: usize) -> Vec<(Split, u64)> {
    let (all, mirror) =
        (low_bits(size) as u32, |columns: u32| columns.reverse_bits() >> (32 - size));
    let uppers = (0..=all).filter(|columns| columns.count_ones() as usize == size / 2);
    let with_lowers = |upper: u32| {
        let middles = ones(if size % 2 == 1 { (all ^ upper).into() } else { 1 << size });
        middles.map(move |middle| Split { upper, lower: all & !upper & !(1 << middle) })
    };
    let if_least = |split @ Split { upper, lower }: Split| {
        let images = [
            (upper, lower),
            (lower, upper),
            (mirror(upper), mirror(lower)),
            (mirror(lower), mirror(upper)),
        ];
        let images = images.map(|(upper, lower)| Split { upper, lower });
        let distance = split.middle(size).map_or(0, |column| column.abs_diff(size / 2));
        let class = if distance > 0 { 8 } else { 4 }
            / images.iter().filter(|&&it| it == split).count() as u64;
        (distance < size / 2 && images.iter().all(|&image| image >= split))
            .then_some((split, class))
    };
    uppers.flat_map(with_lowers).filter_map(if_least).collect()
}

/// Counts the solutions of one split at a time, reusing its lists.
#[derive(Default)]
pub struct Joiner {
    upper: List,
    lower: List,
    /// The upper halves that fit a lower one's innermost queen, and those that fit its block.
    sifted: [List; 2],
}

impl Joiner {
    /// The solutions that have this split.
    pub fn count(&mut self, halves: &Halves, split: Split, backend: Backend) -> u64 {
        let task = JoinTask(self, halves, split);
        match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => avx2::run(task),
            _ => v128::run(backend, task),
        }
        .unwrap_or_else(|task| task.with(Scalar))
    }
}

struct JoinTask<'a>(&'a mut Joiner, &'a Halves, Split);

impl JoinTask<'_> {
    #[inline(always)]
    fn with(self, sieve: impl Sieve) -> u64 {
        let Self(Joiner { upper, lower, sifted }, halves, split) = self;
        let middle = split.middle(halves.size);
        halves.fill(upper, split.upper, middle, sieve);
        halves.fill(lower, split.lower, middle, sieve);
        // The lower list is cut into blocks, and the longer list fills them better.
        let (upper, lower) =
            if upper.sets().len() > lower.sets().len() { (lower, upper) } else { (upper, lower) };
        halves.keep_crossing(upper, lower);
        match halves.size {
            ..=19 => join::count::<5>(upper, lower, sifted, sieve),
            _ => join::count::<6>(upper, lower, sifted, sieve),
        }
    }
}

/// It uses no vectors, as two lanes gain nothing. It runs this way to be compiled with `popcnt`.
impl Task128 for JoinTask<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<V: V128>(self) -> u64 {
        self.with(Scalar)
    }
}

#[derive(Clone, Copy)]
struct Scalar;

impl Sieve for Scalar {
    #[inline(always)]
    fn sift(self, from: &[u64], avoided: u64, added: u64, to: &mut [u64]) -> usize {
        let mut kept = 0;
        for &set in from {
            to[kept] = set | added;
            kept += usize::from(set & avoided == 0);
        }
        kept
    }
}
