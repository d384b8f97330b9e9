//! What tells one depth-first strategy from another.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::Workings;
use super::board::{Board, Move};
use crate::puzzle::{Cell, ones};

/// How a depth-first strategy chooses and tests. By default it goes in reading order, all that it
/// offers fits, and it remembers nothing. `open` are the slots that the puzzle leaves empty.
pub trait Method<B: Board>:
    Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static
{
    /// Whether it can try the least constraining option first.
    const RANKS: bool = false;
    /// Whether it strikes options out.
    const PRUNES: bool = false;

    /// Whether it takes the `open` slots in their order.
    const IS_ORDERED: bool = true;

    /// The question to ask with `depth` of the `open` slots filled.
    #[inline(always)]
    fn choose(&self, board: &B, open: &[u16], depth: usize, _probes: &mut u64) -> Branch {
        let slot = open[depth].into();
        Branch { demand: slot, options: board.offered(slot) }
    }

    /// The move for one of a branch's options, on the board as it was when that was chosen.
    #[inline(always)]
    fn option(_board: &B, demand: usize, bit: usize) -> Move {
        Move::new(demand, bit)
    }

    /// The options that the open slot at `index` holds now.
    fn options_at(&self, board: &B, open: &[u16], index: usize) -> u64 {
        board.fitting(open[index].into(), &mut 0)
    }

    /// The first clashing cell that the test meets.
    #[inline(always)]
    fn clash(&self, _board: &B, _candidate: Move, _probes: &mut u64) -> Option<Cell> {
        None
    }

    /// Tests `options` in turn, and returns the bit of the first that fits, or 0.
    #[inline(always)]
    fn first_fit(&mut self, board: &B, demand: usize, options: u64, probes: &mut u64) -> u64 {
        let fits = |&bit: &usize| self.clash(board, Move::new(demand, bit), probes).is_none();
        ones(options).find(fits).map_or(0, |bit| 1 << bit)
    }

    /// Strikes out one option, if any is still to go before the next choice.
    #[inline(always)]
    fn prune(&mut self, _board: &B, _open: &[u16], _probes: &mut u64) -> Option<Pruned> {
        None
    }

    #[inline(always)]
    fn on_place(&mut self, _placed: Move) {}

    /// Says whether to jump over the placement, and not try the other options of its call.
    #[inline(always)]
    fn on_backtrack(&mut self) -> bool {
        false
    }

    /// The `open` slots have changed places: the one at each index is now at `moved` of it.
    fn on_reorder(&mut self, _moved: &dyn Fn(usize) -> usize) {}

    /// The board is full.
    #[inline(always)]
    fn on_full(&mut self) {}

    fn workings(&self, _board: &B, _open: &[u16]) -> Workings {
        Workings::default()
    }

    /// What is struck out now, in order.
    fn strikes(&self, _open: &[u16]) -> Vec<Struck> {
        Vec::new()
    }

    /// Roughly the most bytes that it keeps on the heap.
    fn footprint(&self) -> usize {
        0
    }
}

/// A demand, and a bit for each of its options.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branch {
    pub demand: usize,
    pub options: u64,
}

/// An option that has been struck out.
#[derive(Clone, Copy, Debug)]
pub struct Pruned {
    pub option: Move,
    /// The placement that rules it out, or a cell of the slot that it `lacks` a partner in.
    pub by: Cell,
    pub lacks: Option<usize>,
    /// The options that its slot still holds.
    pub left: u64,
}

/// An option that is struck out, after so many placements, for want of a partner in the slot `by`.
pub struct Struck {
    pub depth: usize,
    pub option: Move,
    pub by: usize,
}
