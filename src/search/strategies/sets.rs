//! `sets`: the steps of `scan`, with a test that looks in sets which are kept up to date.

use super::scan::Scan;
use super::{Definition, Manner, PLAIN};
use crate::puzzle::Cell;
use crate::search::board::{Board, Move, QueensBoard, SudokuBoard};
use crate::search::depth_first::start;
use crate::search::method::Method;

pub const SETS: Definition = Definition {
    name: "sets",
    textbook: "backtracking with sets",
    motto: ["three look-ups a test"; 2],
    summary: ["The same steps; three look-ups replace the walk."; 2],
    manner: Manner::InOrder,
    mix: Some(PLAIN),
    start: [Some(start::<SudokuBoard, Sets>), Some(start::<QueensBoard, Sets>)],
};

#[derive(Clone, Debug, Default)]
struct Sets;

/// Each option up to the first that fits takes a probe for each set up to the first that has it.
/// They are all tested at once, as the processor cannot predict where either will stop.
#[inline(always)]
fn first_fit(board: &impl Board, slot: usize, options: u64, probes: &mut u64) -> u64 {
    let fitting = options & board.fitting(slot, &mut 0);
    let mut tested = options & (fitting ^ fitting.wrapping_sub(1));
    board.each_set(slot, |set| {
        (*probes, tested) = (*probes + u64::from(tested.count_ones()), tested & !set)
    });
    tested
}

impl Method<SudokuBoard> for Sets {
    #[inline(always)]
    fn first_fit(
        &mut self,
        board: &SudokuBoard,
        slot: usize,
        options: u64,
        probes: &mut u64,
    ) -> u64 {
        first_fit(board, slot, options, probes)
    }

    fn clash(&self, board: &SudokuBoard, candidate: Move, probes: &mut u64) -> Option<Cell> {
        Scan.clash(board, candidate, probes)
    }
}

impl Method<QueensBoard> for Sets {
    #[inline(always)]
    fn first_fit(
        &mut self,
        board: &QueensBoard,
        slot: usize,
        options: u64,
        probes: &mut u64,
    ) -> u64 {
        first_fit(board, slot, options, probes)
    }

    /// The queen that shares a set with this one, taking the sets in the order that they are tested.
    fn clash(&self, board: &QueensBoard, queen: Move, _: &mut u64) -> Option<Cell> {
        let others = (0..board.size).filter_map(|row| Some(Move::new(row, board.held(row)?)));
        let holders = others.filter_map(|other| {
            Some((board.shared_set(queen, other)?, board.placement(other).cell))
        });
        holders.min().map(|(_, cell)| cell)
    }
}
