//! Counting, without searching the same remainder twice.
//!
//! In a grid with many solutions, different ways to fill some cells often leave the very same
//! candidates in the rest, and so the same number of ways to finish.

use std::ops::ControlFlow;

use super::grid::Grid;
use super::guess::Guess;
use super::search::{Goal, Step};
use super::three::Direction::Across;
use super::three::{Cells, each, sum, union};
use super::vector::Vector;

/// Solutions found before remainders are worth remembering.
const PLENTY: u64 = 512;

/// Repeats come close together, so a table that fits the processor's cache catches most of them.
const SLOT_BITS: u32 = 10;

/// The goal of counting up to a limit.
pub struct Tally<V> {
    pub found: u64,
    limit: u64,
    /// Remainders with their counts, by [`Remainder::slot`]. The latest in a slot replaces the last.
    known: Vec<(Remainder<V>, u64)>,
    /// The remainders still being counted, outermost first.
    begun: Vec<Begun<V>>,
}

struct Begun<V> {
    remainder: Remainder<V>,
    slot: usize,
    depth: usize,
    found_before: u64,
}

impl<V: Vector> Tally<V> {
    pub fn up_to(limit: u64) -> Self {
        Self { found: 0, limit, known: Vec::new(), begun: Vec::new() }
    }

    fn add(&mut self, solutions: u64) -> ControlFlow<()> {
        self.found = self.found.saturating_add(solutions).min(self.limit);
        if self.found < self.limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl<V: Vector> Goal<V> for Tally<V> {
    #[inline(always)]
    fn solved(&mut self, _: &Grid<V>) -> ControlFlow<()> {
        self.add(1)
    }

    #[inline(always)]
    fn enter(&mut self, grid: &Grid<V>, depth: usize) -> Step {
        if self.found < PLENTY {
            return Step::Split(Guess::most_telling(grid));
        }
        if self.known.is_empty() {
            // No open grid has an empty remainder, so these match nothing.
            self.known = vec![(Remainder([[V::splat(0); 3]; 3]), 0); 1 << SLOT_BITS];
        }
        let remainder = Remainder::of(grid);
        let slot = remainder.slot();
        let (known, solutions) = &self.known[slot];
        if known.is(&remainder) {
            return Step::after(self.add(*solutions));
        }
        self.begun.push(Begun { remainder, slot, depth, found_before: self.found });
        // Filling the grid in a steady order makes repeats more likely.
        Step::Split(Guess::first_narrowest(grid))
    }

    #[inline(always)]
    fn back_to(&mut self, depth: usize) {
        while let Some(done) = self.begun.pop_if(|begun| begun.depth > depth) {
            self.known[done.slot] = (done.remainder, self.found - done.found_before);
        }
    }
}

/// The candidates of the open cells. After propagation, the other cells have no further say.
#[derive(Clone, Copy)]
struct Remainder<V>(Cells<V>);

impl<V: Vector> Remainder<V> {
    #[inline(always)]
    fn of(grid: &Grid<V>) -> Self {
        let spare = grid.spare();
        Self(each!(|row, col| grid.cells[row][col].without(spare[row][col].zeros())))
    }

    #[inline(always)]
    fn is(&self, other: &Self) -> bool {
        union(Across.unions(each!(|row, col| self.0[row][col] ^ other.0[row][col]))).is_zero()
    }

    /// A multiplicative hash: first of each box, with a factor for each place, then of the boxes.
    #[inline(always)]
    fn slot(&self) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = each!(|row, col| {
            let factor = (GOLDEN >> (5 * (3 * row + col))) as u16 | 1;
            self.0[row][col].times(factor)
        });
        let boxes = sum(each!(|row| sum(mixed[row]))).to_array();
        let hash = boxes.chunks(4).take(3).fold(0, |hash: u64, band| {
            let band = band.iter().rfold(0, |word, &lane| word << 16 | u64::from(lane));
            (hash.rotate_left(32) ^ band).wrapping_mul(GOLDEN)
        });
        (hash >> (u64::BITS - SLOT_BITS)) as usize
    }
}
