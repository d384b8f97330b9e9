//! `jump`: each call keeps the placements that are to blame for its failures, and goes back to the
//! latest of them.

use std::sync::Arc;

use super::{Definition, Manner, PLAIN};
use crate::puzzle::{Cell, ones};
use crate::search::Workings;
use crate::search::board::{Board, Move, QueensBoard, SudokuBoard};
use crate::search::depth_first::start_with;
use crate::search::method::Method;
use crate::search::{Mix, Retreat};

pub const JUMP: Definition = Definition {
    name: "jump",
    textbook: "conflict-directed backjumping",
    motto: ["back to what is to blame"; 2],
    summary: ["From a dead end, jumps back to the latest placement to blame."; 2],
    manner: Manner::Jumping,
    mix: Some(Mix { retreat: Retreat::Jump, ..PLAIN }),
    start: [
        Some(|puzzle, settings| start_with::<SudokuBoard, _>(puzzle, settings, Jump::new)),
        Some(|puzzle, settings| start_with::<QueensBoard, _>(puzzle, settings, Jump::new)),
    ],
};

#[derive(Clone, Debug)]
struct Jump {
    /// For each slot, the choices that the clues leave.
    allowed: Arc<[u64]>,
    clues: Arc<[Move]>,
    path: Vec<Move>,
    /// For each open call, a set of depths in so many `words`.
    blame: Vec<u64>,
    words: usize,
}

impl Jump {
    fn new<B: Board>(board: &B, open: &[u16]) -> Self {
        let (slots, words) = (0..board.slots(), open.len() / 64 + 1);
        Self {
            allowed: slots.clone().map(|slot| board.fitting(slot, &mut 0)).collect(),
            clues: slots.filter_map(|slot| Some(Move::new(slot, board.held(slot)?))).collect(),
            path: Vec::new(),
            blame: vec![0; words],
            words,
        }
    }

    /// Where the innermost call's set starts.
    #[inline(always)]
    fn innermost(&self) -> usize {
        self.path.len() * self.words
    }
}

impl<B: Board> Method<B> for Jump {
    fn clash(&self, board: &B, candidate: Move, _: &mut u64) -> Option<Cell> {
        let clashes = |&&other: &&Move| {
            board.ruled_out(other, candidate.slot()) >> candidate.choice() & 1 == 1
        };
        self.clues.iter().chain(&self.path).find(clashes).map(|&other| board.placement(other).cell)
    }

    /// The options up to the first that fits are compared with each placement together.
    #[inline(always)]
    fn first_fit(&mut self, board: &B, slot: usize, options: u64, probes: &mut u64) -> u64 {
        let (fitting, set) = (options & board.fitting(slot, &mut 0), self.innermost());
        let mut left = options & (fitting ^ fitting.wrapping_sub(1)) & self.allowed[slot];
        let fit = left & fitting;
        left ^= fit;
        *probes += if fit == 0 { 0 } else { self.path.len() as u64 };
        for (depth, &placed) in self.path.iter().enumerate() {
            if left == 0 {
                break;
            }
            let clashing = left & board.ruled_out(placed, slot);
            *probes += u64::from(clashing.count_ones()) * (depth as u64 + 1);
            self.blame[set + depth / 64] |= u64::from(clashing != 0) << (depth % 64);
            left ^= clashing;
        }
        fit
    }

    #[inline(always)]
    fn on_place(&mut self, placed: Move) {
        self.path.push(placed);
        (0..self.words).for_each(|_| self.blame.push(0));
    }

    /// Jumps over a placement that is not to blame, passing the failed call's blame up. If it is to
    /// blame, the rest of that blame is added to its own call's.
    #[inline(always)]
    fn on_backtrack(&mut self) -> bool {
        self.path.pop();
        let (depth, outer) = (self.path.len(), self.innermost());
        let (own, failed) = self.blame[outer..].split_at_mut(self.words);
        let is_blamed = failed[depth / 64] >> (depth % 64) & 1 == 1;
        failed[depth / 64] &= !(1 << (depth % 64));
        own.iter_mut()
            .zip(failed)
            .for_each(|(own, failed)| *own = *failed | if is_blamed { *own } else { 0 });
        self.blame.truncate(outer + self.words);
        !is_blamed
    }

    fn on_full(&mut self) {
        let set = self.innermost();
        (0..self.path.len()).for_each(|depth| self.blame[set + depth / 64] |= 1 << (depth % 64));
    }

    fn workings(&self, board: &B, _: &[u16]) -> Workings {
        let words = self.blame[self.innermost()..].iter().enumerate();
        let depths = words.flat_map(|(word, &bits)| ones(bits).map(move |bit| 64 * word + bit));
        Workings {
            blame: Some(depths.map(|depth| board.placement(self.path[depth]).cell).collect()),
            ..Workings::default()
        }
    }

    fn footprint(&self) -> usize {
        self.allowed.len() * (4 + 8 * self.words)
    }
}
