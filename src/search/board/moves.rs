//! What a strategy needs of a puzzle.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use crate::puzzle::{Placement, Puzzle, ones};
use crate::search::Focus;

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
pub trait Board: Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    fn new(puzzle: &Puzzle) -> Self;
    fn slots(&self) -> usize;

    /// The choice that fills `slot`, given or placed.
    fn held(&self, slot: usize) -> Option<usize>;

    /// Whether slots may now be filled out of their order.
    fn expect_any_order(&mut self, _is_expected: bool) {}

    /// Puts a move on the board, or takes it off.
    fn toggle(&mut self, candidate: Move);

    fn placement(&self, candidate: Move) -> Placement;

    /// The choices that are worth testing at all.
    fn offered(&self, slot: usize) -> u64;

    /// Visits the sets of choices that what is on the board rules out of `slot`.
    fn each_set(&self, slot: usize, visit: impl FnMut(u64));

    /// Those of the `open` slots that hold nothing now, ascending.
    #[inline(always)]
    fn empty(&self, open: &[u16]) -> impl Iterator<Item = usize> {
        open.iter().map(|&slot| usize::from(slot)).filter(|&slot| self.held(slot).is_none())
    }

    /// The choices that clash with nothing. Each set that is read costs a probe.
    #[inline(always)]
    fn fitting(&self, slot: usize, probes: &mut u64) -> u64 {
        let mut fitting = self.offered(slot);
        self.each_set(slot, |set| (fitting, *probes) = (fitting & !set, *probes + 1));
        fitting
    }

    /// The choices of another slot that this move alone rules out.
    fn ruled_out(&self, _placed: Move, _slot: usize) -> u64 {
        0
    }

    /// Whether a choice in one slot can rule out one in the other.
    fn are_linked(&self, _slot: usize, _other: usize) -> bool {
        true
    }

    fn allows(&self, candidate: Move) -> bool {
        self.fitting(candidate.slot(), &mut 0) >> candidate.choice() & 1 == 1
    }

    /// A demand that a full board can still miss: a region, when some squares have none.
    fn unmet(&self) -> Option<Focus> {
        None
    }

    fn focus(&self, demand: usize) -> Focus;
}

/// A board whose demands can be listed and met in any order.
pub trait ExactCover: Board {
    fn demands(&self) -> usize;

    /// Visits the demands that a move supplies, besides its slot.
    fn each_supplied(&self, candidate: Move, visit: impl FnMut(usize));

    /// Writes for each demand that is no slot how many moves fit and supply it, or [`MET`]. Returns
    /// their sum. The `counts` start at 0.
    #[inline(always)]
    fn count_suppliers(&self, counts: &mut [u16]) -> u64 {
        count_one_by_one(self, counts)
    }

    /// The moves that would supply `demand`, in reading order.
    fn suppliers(&self, demand: usize) -> impl Iterator<Item = Move>;
}

pub const MET: u16 = u16::MAX;

#[inline(always)]
pub fn count_one_by_one(board: &impl ExactCover, counts: &mut [u16]) -> u64 {
    let mut total = 0;
    for slot in 0..board.slots() {
        if let Some(choice) = board.held(slot) {
            board.each_supplied(Move::new(slot, choice), |demand| counts[demand] = MET);
            continue;
        }
        for choice in ones(board.fitting(slot, &mut 0)) {
            board.each_supplied(Move::new(slot, choice), |demand| {
                (counts[demand], total) = (counts[demand] + 1, total + 1)
            });
        }
    }
    total
}
