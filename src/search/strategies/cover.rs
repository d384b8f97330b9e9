//! `cover`: Knuth's Algorithm X, which branches on the tightest of all cells and all units.

use super::fewest::Fewest;
use super::{Definition, Manner};
use crate::puzzle::{low_bits, ones};
use crate::search::board::{ExactCover, Move, QueensBoard, SudokuBoard};
use crate::search::depth_first::start;
use crate::search::method::{Branch, Method};

pub const COVER: Definition = Definition {
    name: "cover",
    textbook: "Algorithm X, exact cover",
    motto: ["tightest choice first"; 2],
    summary: [
        "Algorithm X: also asks where each value can still go.",
        "Algorithm X: the tightest row, column or region first.",
    ],
    manner: Manner::Choosing,
    start: [Some(start::<SudokuBoard, Cover>), Some(start::<QueensBoard, Cover>)],
};

#[derive(Clone, Debug, Default)]
struct Cover;

impl<B: ExactCover> Method<B> for Cover {
    /// The open demand with the fewest suppliers that fit, the first on a tie.
    fn choose(&self, board: &B, open: &[u16], depth: usize, probes: &mut u64) -> Branch {
        const MET: u16 = u16::MAX;

        let mut best = Fewest.choose(board, open, depth, probes);
        let mut least = best.options.count_ones() as u16;
        if least == 0 {
            return best;
        }
        let mut suppliers = vec![0; board.demands()];
        for slot in 0..board.slots() {
            if let Some(choice) = board.held(slot) {
                board.each_supplied(Move::new(slot, choice), |demand| suppliers[demand] = MET);
                continue;
            }
            // `fewest` has paid for reading these sets.
            for choice in ones(board.fitting(slot, &mut 0)) {
                board.each_supplied(Move::new(slot, choice), |demand| {
                    suppliers[demand] += 1;
                    *probes += 1;
                });
            }
        }
        for (demand, &count) in suppliers.iter().enumerate().skip(board.slots()) {
            *probes += u64::from(count != MET);
            if count < least {
                (best, least) = (Branch { demand, options: low_bits(count.into()) }, count);
                if least == 0 {
                    break;
                }
            }
        }
        best
    }

    /// For a demand that is no slot, bit `k` is the `k`th of its suppliers that fit. There are at
    /// most 64, as it is tighter than every slot.
    fn option(board: &B, demand: usize, bit: usize) -> Move {
        if demand < board.slots() {
            return Move::new(demand, bit);
        }
        let fits =
            |candidate: &Move| board.held(candidate.slot()).is_none() && board.allows(*candidate);
        board
            .suppliers(demand)
            .filter(fits)
            .nth(bit)
            .expect("the options were counted on this board")
    }
}
