//! `cover`: Knuth's Algorithm X, which branches on the tightest of all cells and all units.

use smallvec::SmallVec;

use super::fewest::Fewest;
use super::{Definition, Manner};
use crate::puzzle::low_bits;
use crate::search::board::{ExactCover, MET, Move, QueensBoard, SudokuBoard};
use crate::search::depth_first::start;
use crate::search::method::{Branch, Method};
use crate::search::{Inference, Mix, Order, Retreat, Workings};

pub const COVER: Definition = Definition {
    name: "cover",
    textbook: "Algorithm X, exact cover",
    motto: ["tightest choice first"; 2],
    summary: [
        "Algorithm X: also asks where each value can still go.",
        "Algorithm X: the tightest row, column or region first.",
    ],
    manner: Manner::Choosing,
    mix: Some(Mix::new(Order::Cover, Inference::Forward, Retreat::Back)),
    start: [Some(start::<SudokuBoard, Cover>), Some(start::<QueensBoard, Cover>)],
};

#[derive(Clone, Debug, Default)]
struct Cover;

impl<B: ExactCover> Method<B> for Cover {
    const IS_ORDERED: bool = false;

    /// The open demand with the fewest suppliers that fit, the first on a tie.
    fn choose(&self, board: &B, open: &[u16], depth: usize, probes: &mut u64) -> Branch {
        let best = Fewest.choose(board, open, depth, probes);
        let least = best.options.count_ones() as u16;
        if least == 0 {
            return best;
        }
        let mut suppliers = SmallVec::<[u16; 32]>::new();
        suppliers.resize(board.demands(), 0);
        // `fewest` has paid for reading the sets.
        *probes += board.count_suppliers(&mut suppliers);
        // The demands are read up to the first that has no supplier.
        let others = &suppliers[board.slots()..];
        let fewest = others.iter().copied().min().unwrap_or(MET);
        let place = others.iter().position(|&count| count == fewest).unwrap_or(0);
        let read = if fewest == 0 { &others[..=place] } else { others };
        *probes += read.iter().filter(|&&count| count != MET).count() as u64;
        if fewest < least {
            Branch { demand: board.slots() + place, options: low_bits(fewest.into()) }
        } else {
            best
        }
    }

    fn workings(&self, _: &B, _: &[u16]) -> Workings {
        Workings { is_exact_cover: true, ..Workings::default() }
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
