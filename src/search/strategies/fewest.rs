//! `fewest`: the cell or row with the fewest options first, and only options that fit.

use super::{Definition, Manner};
use crate::search::board::{Board, QueensBoard, SudokuBoard};
use crate::search::depth_first::start;
use crate::search::method::{Branch, Method};
use crate::search::{Inference, Mix, Order, Retreat};

pub const FEWEST: Definition = Definition {
    name: "fewest",
    textbook: "minimum remaining values, MRV",
    motto: ["fewest options first"; 2],
    summary: [
        "Takes the cell with the fewest options: a smaller tree.",
        "Takes the row with the fewest options: a smaller tree.",
    ],
    manner: Manner::Choosing,
    mix: Some(Mix::new(Order::Fewest, Inference::Forward, Retreat::Back)),
    start: [Some(start::<SudokuBoard, Fewest>), Some(start::<QueensBoard, Fewest>)],
};

#[derive(Clone, Debug, Default)]
pub struct Fewest;

impl<B: Board> Method<B> for Fewest {
    const RANKS: bool = true;
    const IS_ORDERED: bool = false;

    /// The empty slot with the fewest options, the first on a tie.
    fn choose(&self, board: &B, open: &[u16], _: usize, probes: &mut u64) -> Branch {
        let (mut best, mut least) = (Branch::default(), u32::MAX);
        for slot in board.empty(open) {
            let options = board.fitting(slot, probes);
            let is_fewer = options.count_ones() < least;
            // Which is fewest cannot be predicted.
            best =
                std::hint::select_unpredictable(is_fewer, Branch { demand: slot, options }, best);
            least = least.min(options.count_ones());
            if options == 0 {
                break;
            }
        }
        best
    }
}
