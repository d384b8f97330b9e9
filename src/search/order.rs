//! Which question a strategy asks next, and what it offers as answers.

use super::board::{Board, Move, low_bits};
use crate::puzzle::ones;

/// A demand and its options. For a slot, each bit is a choice. For any other demand, bit `k` is the
/// `k`th of its suppliers that fit: there are at most 64, as it is tighter than every slot.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branch {
    pub demand: usize,
    pub options: u64,
}

impl Branch {
    /// The move for one of the options, on the board as it was when the branch was chosen.
    #[inline(always)]
    pub fn option(self, board: &impl Board, bit: usize) -> Move {
        if self.demand < board.slots() {
            Move::new(self.demand, bit)
        } else {
            nth_fitting_supplier(board, self.demand, bit)
        }
    }
}

fn nth_fitting_supplier(board: &impl Board, demand: usize, nth: usize) -> Move {
    let fits = |candidate: &Move| {
        board.held(candidate.slot()).is_none()
            && board.fitting(candidate.slot(), &mut 0) >> candidate.choice() & 1 == 1
    };
    board.suppliers(demand).filter(fits).nth(nth).expect("the options were counted on this board")
}

/// The empty slot with the fewest options, the first on a tie.
pub fn fewest(board: &impl Board, open: &[u16], probes: &mut u64) -> Branch {
    let (mut best, mut least) = (Branch::default(), u32::MAX);
    for slot in open.iter().map(|&slot| usize::from(slot)) {
        if board.held(slot).is_none() {
            let options = board.fitting(slot, probes);
            if options.count_ones() < least {
                (best, least) = (Branch { demand: slot, options }, options.count_ones());
            }
            if options == 0 {
                break;
            }
        }
    }
    best
}

/// The open demand with the fewest suppliers that fit, the first on a tie.
pub fn tightest(board: &impl Board, open: &[u16], probes: &mut u64) -> Branch {
    const MET: u16 = u16::MAX;

    let mut best = fewest(board, open, probes);
    let mut least = best.options.count_ones() as u16;
    if least == 0 {
        return best;
    }
    let mut suppliers = vec![0; board.demands()];
    for slot in 0..board.slots() {
        if let Some(choice) = board.held(slot) {
            board.supplies(Move::new(slot, choice)).for_each(|demand| suppliers[demand] = MET);
            continue;
        }
        // `fewest` has paid for reading these sets.
        for choice in ones(board.fitting(slot, &mut 0)) {
            board.supplies(Move::new(slot, choice)).for_each(|demand| {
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
