//! `sweep`: the steps of `scan`, with a test that looks at every square of the other rows.

use super::{Definition, Manner};
use crate::puzzle::Cell;
use crate::search::board::{Board, Move, QueensBoard};
use crate::search::depth_first::start;
use crate::search::method::Method;

pub const SWEEP: Definition = Definition {
    name: "sweep",
    textbook: "backtracking, naive test",
    motto: ["every earlier square"; 2],
    summary: ["The same steps; looks at every square of earlier rows."; 2],
    manner: Manner::InOrder,
    mix: None,
    start: [None, Some(start::<QueensBoard, Sweep>)],
};

#[derive(Clone, Debug, Default)]
struct Sweep;

impl Method<QueensBoard> for Sweep {
    /// The options up to the first that fits sweep each row together. Those that its queen attacks
    /// stop on her square, and the rest look at every square.
    #[inline(always)]
    fn first_fit(
        &mut self,
        board: &QueensBoard,
        row: usize,
        options: u64,
        probes: &mut u64,
    ) -> u64 {
        let fitting = options & board.fitting(row, &mut 0);
        let mut sweeping = options & (fitting ^ fitting.wrapping_sub(1));
        let mut count = u64::from(sweeping.count_ones());
        for other in (0..row).chain(row + 1..board.reach) {
            sweeping &= !board.attacked(row, other);
            let before = std::mem::replace(&mut count, sweeping.count_ones().into());
            let up_to_queen = u64::from(board.rows[other].trailing_zeros()) + 1;
            *probes += count * board.size as u64 + (before - count) * up_to_queen;
            if count == 0 {
                break;
            }
        }
        sweeping
    }

    fn clash(&self, board: &QueensBoard, queen: Move, _: &mut u64) -> Option<Cell> {
        let attacks = |&row: &usize| board.attacked(queen.slot(), row) >> queen.choice() & 1 == 1;
        let row = (0..board.size).find(attacks)?;
        Some(Cell::new(row, board.held(row)?))
    }
}
