//! Arc consistency between rows of queens: a square goes if every option of some other row rules it out.

use super::store::Store;
use crate::model::choice::Variable;
use crate::puzzle::{Cell, Rules, ones};

/// Without regions, a square is attacked from at most so many squares of another row.
const MOST_ATTACKERS: u32 = 3;

#[derive(Clone, Debug)]
pub struct Partners {
    /// Where the partners must come from.
    pub row: Variable,
    /// How many rows away a queen attacks diagonally.
    reach: usize,
    /// For each column of that row, the squares of its region, row by row. Empty without regions.
    regions: Vec<Vec<u64>>,
}

impl Partners {
    pub fn new(rules: &Rules, row: usize) -> Self {
        let region = |col| {
            let mut squares = vec![0; rules.size()];
            let cells = rules.area_of(Cell::new(row, col)).map_or(&[][..], |it| rules.cells(it));
            cells.iter().for_each(|cell| squares[cell.row()] |= 1 << cell.col());
            squares
        };
        let columns = if rules.families().len() > 2 { rules.size() } else { 0 };
        let reach = rules.moves()[0].reach as usize;
        Self { row: row as Variable, reach, regions: (0..columns).map(region).collect() }
    }

    /// The squares of the `other` row that a queen in column `col` of this one rules out.
    #[inline]
    pub fn ruled_out(&self, col: usize, other: usize) -> u64 {
        let (bit, far) = (1 << col, other.abs_diff(self.row.into()));
        let diagonals = if far <= self.reach { bit << far | bit >> far } else { 0 };
        bit | diagonals | self.regions.get(col).map_or(0, |squares| squares[other])
    }

    pub fn run(&self, open: &[u64], store: &mut impl Store) -> Option<()> {
        let own = store.domain(self.row);
        let most = if self.regions.is_empty() { MOST_ATTACKERS } else { u32::MAX };
        // The exclusions of a fixed row have done this already.
        if (2..=most).contains(&own.count_ones()) {
            for other in ones(open[0] & !(1 << self.row)) {
                let doomed = ones(own).fold(u64::MAX, |all, col| all & self.ruled_out(col, other));
                store.narrow(other as Variable, !doomed);
            }
        }
        Some(())
    }
}
