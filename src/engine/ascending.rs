//! The solutions of a plain queens board, in ascending order.

use std::ops::RangeInclusive;

use super::Backend;
use super::queens_counter::Counter;
use super::symmetry::{Symmetries, is_least};
use crate::budget::{Budget, Stopped};
use crate::puzzle::low_bits;

/// The largest board that is listed this way. Beyond it, even the first solution takes long.
pub const MAX_SIZE: usize = 20;

/// How many placements pass between two looks at the budget.
const NODES_PER_TURN: u32 = 1 << 13;

/// Skipping counts this many rows at once: enough to pay for the set-up, and done in a moment.
const COUNTED_ROWS: RangeInclusive<usize> = 8..=12;

/// The columns without a queen, the squares of a row that diagonals attack, and those yet to try.
#[derive(Clone, Copy, Default)]
struct Row {
    columns: u32,
    rightward: u32,
    leftward: u32,
    untried: u32,
}

#[derive(Clone)]
pub struct Ascending {
    size: usize,
    symmetries: Symmetries,
    rows: [Row; MAX_SIZE + 1],
    queens: [u8; MAX_SIZE],
    depth: usize,
    nodes: u32,
}

impl Ascending {
    /// Lists the least solution of each class under `symmetries`.
    pub fn new(size: usize, symmetries: Symmetries) -> Self {
        let mut rows = [Row::default(); MAX_SIZE + 1];
        let first_row = if symmetries == Symmetries::NONE { size } else { size.div_ceil(2) };
        rows[0].columns = low_bits(size) as u32;
        rows[0].untried = low_bits(first_row) as u32;
        Self { size, symmetries, rows, queens: [0; MAX_SIZE], depth: 0, nodes: 0 }
    }

    /// Each row's column in the next solution.
    pub fn next(&mut self, budget: &Budget) -> Result<Option<&[u8]>, Stopped> {
        loop {
            self.spend(1, budget)?;
            if !self.back_up() {
                return Ok(None);
            }
            if self.place() && is_least(&self.queens[..self.size], self.symmetries) {
                return Ok(Some(&self.queens[..self.size]));
            }
        }
    }

    /// Passes over some solutions, from 1 to `most`, and says how many: 0 at the end. Where it can,
    /// it counts all that is left below a row instead of listing it.
    pub fn skip(&mut self, most: u64, budget: &Budget) -> Result<u64, Stopped> {
        while self.symmetries == Symmetries::NONE && self.back_up() {
            let rows = self.size - self.depth;
            if rows > *COUNTED_ROWS.end() {
                self.place();
                continue;
            }
            if !COUNTED_ROWS.contains(&rows) {
                break;
            }
            self.spend(NODES_PER_TURN, budget)?;
            let rest = self.count_rest();
            if rest > most {
                self.place();
                continue;
            }
            self.rows[self.depth].untried = 0;
            if rest > 0 {
                return Ok(rest);
            }
        }
        Ok(self.next(budget)?.is_some().into())
    }

    /// Looks at the budget if a turn's work has been done since the last look.
    #[inline]
    fn spend(&mut self, nodes: u32, budget: &Budget) -> Result<(), Stopped> {
        if self.nodes >= NODES_PER_TURN {
            self.nodes = 0;
            budget.check()?;
        }
        self.nodes += nodes;
        Ok(())
    }

    /// Goes up to a row with a column left to try, or returns false if there is none.
    #[inline]
    fn back_up(&mut self) -> bool {
        while self.rows[self.depth].untried == 0 && self.depth > 0 {
            self.depth -= 1;
        }
        self.rows[self.depth].untried != 0
    }

    /// Tries the current row's next column, and says whether that fills the board.
    #[inline]
    fn place(&mut self) -> bool {
        let row = &mut self.rows[self.depth];
        let queen = row.untried & row.untried.wrapping_neg();
        row.untried ^= queen;
        self.queens[self.depth] = queen.trailing_zeros() as u8;
        let columns = row.columns & !queen;
        let (rightward, leftward) = ((row.rightward | queen) << 1, (row.leftward | queen) >> 1);
        let untried = columns & !(rightward | leftward);
        self.rows[self.depth + 1] = Row { columns, rightward, leftward, untried };
        self.depth += usize::from(untried != 0);
        columns == 0
    }

    /// The solutions that the current row's untried columns lead to.
    fn count_rest(&self) -> u64 {
        let Row { columns, rightward, leftward, untried } = self.rows[self.depth];
        let allowed = |down| match down {
            0 => untried,
            _ => columns & !(rightward << down | leftward >> down),
        };
        let rows = (0..self.size - self.depth).map(|down| (down, allowed(down).into()));
        Counter::new(Backend::default()).count(rows, u64::MAX, &Budget::unlimited()).0
    }
}
