//! `sweep`: the steps of `scan`, with a test that looks at every square of the other rows.

use super::Definition;
use crate::puzzle::Cell;
use crate::search::board::{Move, QueensBoard};
use crate::search::depth_first::{Method, start};

pub const SWEEP: Definition = Definition {
    name: "sweep",
    motto: ["every earlier square"; 2],
    summary: ["The same steps; looks at every square of earlier rows."; 2],
    rejects: true,
    start: [None, Some(start::<QueensBoard, Sweep>)],
};

#[derive(Clone, Debug)]
struct Sweep;

impl Method<QueensBoard> for Sweep {
    #[inline(always)]
    fn clash(board: &QueensBoard, queen: Move, probes: &mut u64) -> Option<Cell> {
        for row in (0..queen.slot()).chain(queen.slot() + 1..board.fixed.rows) {
            for col in 0..board.size {
                *probes += 1;
                let is_queen = board.rows[row] >> col & 1 == 1;
                if is_queen && board.shared_set(queen, Move::new(row, col)).is_some() {
                    return Some(Cell::new(row, col));
                }
            }
        }
        None
    }
}
