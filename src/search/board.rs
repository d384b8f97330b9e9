//! What the backtracker needs of a puzzle.

use super::Focus;
use crate::puzzle::{Cell, Placement};

/// A choice in a slot: a value (from 0) in a cell, or a column in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    slot: u16,
    choice: u8,
}

impl Move {
    #[inline(always)]
    pub fn new(slot: usize, choice: usize) -> Self {
        Self { slot: slot as u16, choice: choice as u8 }
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        self.slot.into()
    }

    #[inline(always)]
    pub fn choice(self) -> usize {
        self.choice.into()
    }
}

/// A puzzle being filled in. Sets of choices are bit masks, and each test adds to `probes` as it
/// looks.
///
/// A *demand* is something that exactly one move must supply. The slots are the first demands; the
/// rest are those that only `cover` weighs, in the order in which it breaks ties.
pub trait Board: Clone {
    fn slots(&self) -> usize;

    /// The choice that fills `slot`, given or placed.
    fn held(&self, slot: usize) -> Option<usize>;

    fn put(&mut self, candidate: Move);

    fn take(&mut self, candidate: Move);

    fn placement(&self, candidate: Move) -> Placement;

    /// The choices that are worth testing at all.
    fn offered(&self, slot: usize) -> u64;

    /// The choices that clash with nothing, read from the sets.
    fn fitting(&self, slot: usize, probes: &mut u64) -> u64;

    /// Walks the lines through the move, up to the first clashing cell.
    fn scan(&self, candidate: Move, probes: &mut u64) -> Option<Cell>;

    /// Looks at the whole board, up to the first clashing cell.
    fn sweep(&self, candidate: Move, probes: &mut u64) -> Option<Cell> {
        self.scan(candidate, probes)
    }

    /// Whether the move is in none of its sets.
    fn sets_allow(&self, candidate: Move, probes: &mut u64) -> bool;

    /// The cell that put the move in the first of its sets.
    fn set_holder(&self, candidate: Move) -> Option<Cell> {
        self.scan(candidate, &mut 0)
    }

    /// A demand that a full board can still miss: a region, when some squares have none.
    fn unmet(&self) -> Option<Focus> {
        None
    }

    fn demands(&self) -> usize;

    /// The demands that a move supplies, besides its slot.
    fn supplies(&self, candidate: Move) -> impl Iterator<Item = usize>;

    /// The moves that would supply `demand`, in reading order.
    fn suppliers(&self, demand: usize) -> impl Iterator<Item = Move>;

    fn focus(&self, demand: usize) -> Focus;
}

/// Whether every look-up misses, with a probe for each up to the first hit. It is arithmetic, as
/// the processor cannot predict which set will hit.
#[inline(always)]
pub fn all_miss<const SETS: usize>(hits: [bool; SETS], probes: &mut u64) -> bool {
    hits.into_iter().fold(true, |clear, hit| {
        *probes += u64::from(clear);
        clear & !hit
    })
}

/// The lowest `count` bits, for a count up to 64.
#[inline(always)]
pub fn low_bits(count: usize) -> u64 {
    u64::MAX.checked_shr(64 - count as u32).unwrap_or(0)
}
