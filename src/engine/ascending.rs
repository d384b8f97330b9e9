//! The solutions of a plain queens board, in ascending order.

use super::model::{below, lowest};
use super::symmetry::{Symmetries, is_least};
use crate::budget::{Budget, Stopped};

/// The largest board that is listed this way. Beyond it, even the first solution takes long.
pub const MAX_SIZE: usize = 20;

/// How many placements pass between two looks at the budget.
const NODES_PER_TURN: u32 = 1 << 13;

/// The columns of one row that the queens above attack, and those still to try.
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
        rows[0].untried = below(first_row) as u32;
        Self { size, symmetries, rows, queens: [0; MAX_SIZE], depth: 0, nodes: 0 }
    }

    /// Goes on to the next solution, and says whether there was one.
    pub fn advance(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        let all = below(self.size) as u32;
        loop {
            self.nodes = self.nodes.wrapping_add(1);
            if self.nodes.is_multiple_of(NODES_PER_TURN) {
                budget.check()?;
            }
            while self.rows[self.depth].untried == 0 {
                let Some(above) = self.depth.checked_sub(1) else { return Ok(false) };
                self.depth = above;
            }
            let row = &mut self.rows[self.depth];
            let queen = row.untried & row.untried.wrapping_neg();
            row.untried ^= queen;
            self.queens[self.depth] = lowest(queen.into()) as u8;
            let columns = row.columns | queen;
            let (rightward, leftward) = ((row.rightward | queen) << 1, (row.leftward | queen) >> 1);
            let untried = all & !(columns | rightward | leftward);
            self.rows[self.depth + 1] = Row { columns, rightward, leftward, untried };
            self.depth += usize::from(untried != 0);
            if columns == all && is_least(self.current(), self.symmetries) {
                return Ok(true);
            }
        }
    }

    /// Each row's column in the solution last reached.
    pub fn current(&self) -> &[u8] {
        &self.queens[..self.size]
    }
}
