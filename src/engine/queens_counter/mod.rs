//! Counts the completions of a classic queens board, many placements at a time.
//!
//! Plain backtracking spends its time on mispredicted branches. Here each open row has a queue of
//! partial boards instead. One pass over a queue gives each board its next queen, packs the boards
//! that have more to try back into the queue, and packs those that live on into the next row's.
//! Nothing branches on the data, so a pass runs on whole vectors.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod narrow;
mod queue;

use self::queue::{BATCH, CAPACITY, Pass, Queue, Row};
use super::{Backend, v128};
use crate::budget::Budget;

/// The columns of a row must fit one lane.
pub const MAX_SIZE: usize = 32;

/// How many passes go by between two looks at the budget.
const PASSES_PER_TURN: u32 = 1024;

/// Counts the completions of queens boards, reusing its queues between counts.
pub struct Counter {
    queues: Vec<Queue>,
    backend: Backend,
}

impl Counter {
    pub fn new(backend: Backend) -> Self {
        Self { queues: Vec::new(), backend }
    }

    /// Counts the ways to fill the open rows, until it has `enough`. Also says whether it ran to
    /// its end. `open_rows` come from the top down, each with the columns that the other queens
    /// leave it. A single open row is not allowed, nor are more free columns than open rows.
    pub fn count(
        &mut self,
        open_rows: impl Iterator<Item = (usize, u64)>,
        enough: u64,
        budget: &Budget,
    ) -> (u64, bool) {
        let mut rows = [Row::default(); MAX_SIZE + 1];
        let (mut open, mut above) = (0, 0);
        for (row, allowed) in open_rows {
            rows[open] = Row { distance: (row - above) as u32, allowed: allowed as u32 };
            (open, above) = (open + 1, row);
        }
        if open == 0 {
            return (1, true);
        }
        // Looking ahead from the last row sees that row again.
        rows[open] = Row { distance: 0, ..rows[open - 1] };
        self.begin(open, rows[0].allowed);
        self.drain(&rows[..=open], enough, budget)
    }

    fn begin(&mut self, open: usize, first_row: u32) {
        let empty = || {
            let zeros = [0; CAPACITY];
            Queue { columns: zeros, rightward: zeros, leftward: zeros, untried: zeros, len: 0 }
        };
        self.queues.resize_with(open.max(self.queues.len()), empty);
        self.queues.iter_mut().for_each(|queue| queue.len = 0);
        self.queues[0].put(0, [0, 0, 0, first_row]);
        self.queues[0].len = 1;
    }

    fn drain(&mut self, rows: &[Row], enough: u64, budget: &Budget) -> (u64, bool) {
        let last = rows.len() - 2;
        // Every queue above `top` is empty, and every one below `level` is short of a batch.
        let (mut top, mut level) = (0, 0);
        let (mut found, mut passes) = (0, 0_u32);
        while top < last {
            if self.queues[level].len < if level == top { 1 } else { BATCH } {
                (top, level) = if level == top { (top + 1, top + 1) } else { (top, level - 1) };
                continue;
            }
            let [from, to] = self.queues.get_disjoint_mut([level, level + 1]).expect("two queues");
            let start = from.len.saturating_sub(BATCH);
            Pass { from, start, to, ahead: [rows[level + 1], rows[level + 2]] }
                .run_with(self.backend);
            if level + 1 == last {
                // One column is left for the last row, so each board that gets there is solved.
                found += std::mem::take(&mut to.len) as u64;
            } else {
                level += 1;
            }
            passes = passes.wrapping_add(1);
            if found >= enough || passes.is_multiple_of(PASSES_PER_TURN) && budget.is_spent() {
                return (found, false);
            }
        }
        (found, true)
    }
}

impl Pass<'_> {
    fn run_with(self, backend: Backend) {
        match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => avx2::run(self),
            _ => v128::run(backend, self),
        }
        .unwrap_or_else(Self::run_plainly)
    }
}
