//! `bits`: the sets of `sets` as three masks, of which two shift by one from each row to the next.

use super::{Definition, Manner};
use crate::puzzle::low_bits;
use crate::search::Workings;
use crate::search::board::{Board, Move, QueensBoard};
use crate::search::depth_first::start;
use crate::search::method::{Branch, Method};

pub const BITS: Definition = Definition {
    name: "bits",
    textbook: "backtracking with bit masks",
    motto: ["three shifting masks"; 2],
    summary: ["Three bit masks give a row's free squares at once, so it never rejects."; 2],
    manner: Manner::Masking,
    mix: None,
    start: [None, Some(start::<QueensBoard, Bits>)],
};

#[derive(Clone, Debug, Default)]
struct Bits;

impl Method<QueensBoard> for Bits {
    #[inline(always)]
    fn choose(&self, board: &QueensBoard, open: &[u16], depth: usize, probes: &mut u64) -> Branch {
        let row = open[depth].into();
        Branch { demand: row, options: board.fitting(row, probes) }
    }

    fn workings(&self, board: &QueensBoard, open: &[u16]) -> Workings {
        let (mut board, mut masks) = (board.clone(), Vec::new());
        let filled = open.iter().take_while(|&&row| board.held(row.into()).is_some()).count();
        for row in open.iter().take(filled + 1).rev().map(|&row| usize::from(row)) {
            if let Some(col) = board.held(row) {
                board.toggle(Move::new(row, col));
            }
            let mut sets = Vec::new();
            board.each_set(row, |set| sets.push(set & low_bits(board.size)));
            masks.insert(0, (row, [sets[0], sets[1], sets[2]]));
        }
        Workings { masks, ..Workings::default() }
    }
}
