//! Queens, with or without regions, as a bit mask for each row.

use std::sync::Arc;

use super::moves::{MET, count_one_by_one};
use super::{Board, ExactCover, Move};
use crate::puzzle::{Cell, Mark, Placement, Puzzle, Queens, Region, Unit, low_bits, ones};
use crate::search::Focus;

const MAX: usize = Queens::MAX_SIZE;

#[derive(Clone, Debug)]
pub struct QueensBoard {
    pub fixed: Arc<Fixed>,
    /// From this row on, no row has a queen before its turn, so tests need not look further down.
    pub reach: usize,
    pub size: usize,
    pub has_regions: bool,
    /// For each row, the square that holds its queen.
    pub rows: Vec<u64>,
    /// The rows that have no queen.
    empty_rows: u64,
    /// The columns in use.
    columns: u64,
    /// The values of row + column in use.
    sums: u128,
    /// The values of column − row in use, raised by `MAX - 1` so that none is negative.
    differences: u128,
    /// The regions in use, by their place in `Fixed::regions`.
    regions: u64,
}

/// What no move changes.
#[derive(Debug)]
pub struct Fixed {
    /// For each row, the squares that are not blocked.
    open: Vec<u64>,
    /// The rows up to and including the last that has a fixed queen.
    rows: usize,
    /// Each region, with its squares row by row.
    pub regions: Vec<(Region, Vec<u64>)>,
    /// For each square, the bit of its region, or 0.
    region_bits: Vec<u64>,
}

impl Fixed {
    fn new(queens: &Queens) -> Self {
        let size = queens.size();
        let rows_where = |holds: &dyn Fn(Cell) -> bool| -> Vec<u64> {
            let bit = |row, col| u64::from(holds(Cell::new(row, col))) << col;
            (0..size).map(|row| (0..size).map(|col| bit(row, col)).sum()).collect()
        };
        let names = queens.regions();
        let region_bit = |cell| {
            names.iter().position(|&name| queens.region(cell) == Some(name)).map_or(0, |at| 1 << at)
        };
        let fixed = rows_where(&|cell| queens.mark(cell) == Mark::Queen);
        Self {
            open: rows_where(&|cell| queens.mark(cell) != Mark::Blocked),
            rows: fixed.iter().rposition(|&row| row != 0).map_or(0, |row| row + 1),
            regions: names
                .iter()
                .map(|&name| (name, rows_where(&|cell| queens.region(cell) == Some(name))))
                .collect(),
            region_bits: Cell::all(size).map(region_bit).collect(),
        }
    }
}

impl QueensBoard {
    #[inline(always)]
    pub fn region_bit(&self, square: Move) -> u64 {
        self.fixed.region_bits[square.slot() * self.size + square.choice()]
    }

    /// The squares of `row` that a queen in the `other` row attacks.
    #[inline(always)]
    pub fn attacked(&self, row: usize, other: usize) -> u64 {
        let (queen, distance) = (self.rows[other], row.abs_diff(other));
        let diagonals = queen << distance | queen >> distance;
        if !self.has_regions {
            return queen | diagonals;
        }
        let regions = ones(queen).flat_map(|col| ones(self.region_bit(Move::new(other, col))));
        let region: u64 = regions.map(|index| self.fixed.regions[index].1[row]).sum();
        queen | region | if distance == 1 { diagonals } else { 0 }
    }

    /// The first of the sets, in the order they are looked in, that two queens share.
    #[inline(always)]
    pub fn shared_set(&self, a: Move, b: Move) -> Option<usize> {
        let down = a.slot() as isize - b.slot() as isize;
        let across = a.choice() as isize - b.choice() as isize;
        let shared = if self.has_regions {
            let touch = down.abs() == 1 && across.abs() == 1;
            [across == 0, self.region_bit(a) & self.region_bit(b) != 0, touch]
        } else {
            [across == 0, down == -across, down == across]
        };
        shared.iter().position(|&is_shared| is_shared)
    }
}

impl Board for QueensBoard {
    fn new(puzzle: &Puzzle) -> Self {
        let Puzzle::Queens(queens) = puzzle else { unreachable!("this board is for queens") };
        let size = queens.size();
        let fixed = Arc::new(Fixed::new(queens));
        let mut board = Self {
            reach: fixed.rows,
            fixed,
            size,
            has_regions: queens.has_regions(),
            rows: vec![0; size],
            empty_rows: low_bits(size),
            columns: 0,
            sums: 0,
            differences: 0,
            regions: 0,
        };
        for cell in Cell::all(size).filter(|&cell| queens.mark(cell) == Mark::Queen) {
            board.toggle(Move::new(cell.row(), cell.col()));
        }
        board
    }

    #[inline(always)]
    fn slots(&self) -> usize {
        self.size
    }

    #[inline(always)]
    fn held(&self, row: usize) -> Option<usize> {
        ones(self.rows[row]).next()
    }

    #[inline(always)]
    fn empty(&self, _: &[u16]) -> impl Iterator<Item = usize> {
        ones(self.empty_rows)
    }

    fn expect_any_order(&mut self, is_expected: bool) {
        self.reach = if is_expected { self.size } else { self.fixed.rows };
    }

    #[inline(always)]
    fn toggle(&mut self, queen: Move) {
        let (row, square) = (queen.slot() % MAX, 1u64 << queen.choice());
        self.rows[row] ^= square;
        self.empty_rows ^= 1 << row;
        self.columns ^= square;
        if self.has_regions {
            self.regions ^= self.region_bit(queen);
        } else {
            self.sums ^= u128::from(square) << row;
            self.differences ^= u128::from(square) << (MAX - 1 - row);
        }
    }

    #[inline(always)]
    fn placement(&self, queen: Move) -> Placement {
        Placement::queen(Cell::new(queen.slot(), queen.choice()))
    }

    #[inline(always)]
    fn offered(&self, row: usize) -> u64 {
        self.fixed.open[row]
    }

    /// The columns; then the regions and the corners, or else the two diagonals.
    #[inline(always)]
    fn each_set(&self, row: usize, mut visit: impl FnMut(u64)) {
        visit(self.columns);
        if self.has_regions {
            let queen_in = |row: usize| self.rows.get(row).copied().unwrap_or(0);
            let near = queen_in(row.wrapping_sub(1)) | queen_in(row + 1);
            visit(ones(self.regions).map(|index| self.fixed.regions[index].1[row]).sum());
            visit(near << 1 | near >> 1);
        } else {
            visit((self.sums >> (row % MAX)) as u64);
            visit((self.differences >> (MAX - 1 - row % MAX)) as u64);
        }
    }

    #[inline(always)]
    fn ruled_out(&self, queen: Move, row: usize) -> u64 {
        let (square, distance) = (1u64 << queen.choice(), row.abs_diff(queen.slot()));
        let diagonals = square << distance | square >> distance;
        if !self.has_regions {
            return square | diagonals;
        }
        let region: u64 =
            ones(self.region_bit(queen)).map(|index| self.fixed.regions[index].1[row]).sum();
        square | region | if distance == 1 { diagonals } else { 0 }
    }

    fn unmet(&self) -> Option<Focus> {
        let (region, _) = self.fixed.regions.get(self.regions.trailing_ones() as usize)?;
        Some(Focus::Unit(Unit::Region(*region), 1))
    }

    fn focus(&self, demand: usize) -> Focus {
        let unit = match demand / self.size {
            0 => Unit::Row(demand),
            1 => Unit::Column(demand - self.size),
            _ => Unit::Region(self.fixed.regions[demand - 2 * self.size].0),
        };
        Focus::Unit(unit, 1)
    }
}

impl ExactCover for QueensBoard {
    fn demands(&self) -> usize {
        2 * self.size + self.fixed.regions.len()
    }

    #[inline(always)]
    fn each_supplied(&self, queen: Move, mut visit: impl FnMut(usize)) {
        visit(self.size + queen.choice());
        ones(self.region_bit(queen)).for_each(|index| visit(2 * self.size + index));
    }

    /// Without regions, eight columns are counted at once, in a byte each and with no branches.
    #[inline(always)]
    fn count_suppliers(&self, counts: &mut [u16]) -> u64 {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        if self.has_regions {
            return count_one_by_one(self, counts);
        }
        let spread = |bits: u64| {
            ((((bits & 0xff) * BYTES) & 0x8040_2010_0804_0201) + 0x7f * BYTES) >> 7 & BYTES
        };
        let mut total = 0;
        for (first, counts) in (0..).step_by(8).zip(counts[self.size..].chunks_mut(8)) {
            let sums: u64 =
                ones(self.empty_rows).map(|row| spread(self.fitting(row, &mut 0) >> first)).sum();
            let is_met = spread(self.columns >> first).to_le_bytes();
            for ((count, sum), is_met) in counts.iter_mut().zip(sums.to_le_bytes()).zip(is_met) {
                (*count, total) =
                    (u16::from(sum) | (MET * u16::from(is_met)), total + u64::from(sum));
            }
        }
        total
    }

    fn suppliers(&self, demand: usize) -> impl Iterator<Item = Move> {
        let squares_in = move |row: usize| match demand.checked_sub(self.size) {
            None if row == demand => self.offered(row),
            None => 0,
            Some(col) if col < self.size => 1 << col,
            Some(beyond) => self.fixed.regions[beyond - self.size].1[row],
        };
        (0..self.size)
            .flat_map(move |row| ones(squares_in(row)).map(move |col| Move::new(row, col)))
    }
}
