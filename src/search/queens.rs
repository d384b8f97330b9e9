//! Queens for the backtracker: a slot is a row, a choice is a column.

use std::sync::Arc;

use super::Focus;
use super::board::{Board, Move, all_miss};
use crate::puzzle::{Cell, Mark, Placement, Queens, Region, Unit, ones};

const MAX: usize = Queens::MAX_SIZE;

#[derive(Clone, Debug)]
pub struct QueensBoard {
    layout: Arc<Layout>,
    size: usize,
    has_regions: bool,
    /// For each row, the square that holds its queen.
    rows: Vec<u64>,
    /// The columns in use.
    columns: u64,
    /// The values of row + column in use.
    sums: u128,
    /// The values of column − row in use, raised by `MAX - 1` so that none is negative.
    differences: u128,
    /// The regions in use, by their place in `Layout::regions`.
    regions: u64,
}

#[derive(Debug)]
struct Layout {
    /// For each row, the squares that are not blocked.
    open: Vec<u64>,
    /// The rows up to and including the last that has a fixed queen.
    fixed_rows: usize,
    /// Each region, with its squares row by row.
    regions: Vec<(Region, Vec<u64>)>,
    /// For each square, the bit of its region, or 0.
    region_bits: Vec<u64>,
}

impl Layout {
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
            fixed_rows: fixed.iter().rposition(|&row| row != 0).map_or(0, |row| row + 1),
            regions: names
                .iter()
                .map(|&name| (name, rows_where(&|cell| queens.region(cell) == Some(name))))
                .collect(),
            region_bits: Cell::all(size).map(region_bit).collect(),
        }
    }
}

impl QueensBoard {
    pub fn new(queens: &Queens) -> Self {
        let size = queens.size();
        let mut board = Self {
            layout: Arc::new(Layout::new(queens)),
            size,
            has_regions: queens.has_regions(),
            rows: vec![0; size],
            columns: 0,
            sums: 0,
            differences: 0,
            regions: 0,
        };
        for cell in Cell::all(size).filter(|&cell| queens.mark(cell) == Mark::Queen) {
            board.put(Move::new(cell.row(), cell.col()));
        }
        board
    }

    /// Adds a queen to every set, or takes it out.
    #[inline(always)]
    fn toggle(&mut self, queen: Move) {
        let (row, square) = (queen.slot() % MAX, 1u64 << queen.choice());
        self.rows[row] ^= square;
        self.columns ^= square;
        if self.has_regions {
            self.regions ^= self.region_bit(queen);
        } else {
            self.sums ^= u128::from(square) << row;
            self.differences ^= u128::from(square) << (MAX - 1 - row);
        }
    }

    #[inline(always)]
    fn region_bit(&self, square: Move) -> u64 {
        self.layout.region_bits[square.slot() * self.size + square.choice()]
    }

    /// The squares of `row` on a rising diagonal in use, and those on a falling one.
    #[inline(always)]
    fn diagonals(&self, row: usize) -> [u64; 2] {
        let row = row % MAX;
        [(self.sums >> row) as u64, (self.differences >> (MAX - 1 - row)) as u64]
    }

    /// The squares of `row` that touch a queen at a corner.
    fn touched(&self, row: usize) -> u64 {
        let queen_in = |row: usize| self.rows.get(row).copied().unwrap_or(0);
        let near = queen_in(row.wrapping_sub(1)) | queen_in(row + 1);
        near << 1 | near >> 1
    }

    /// Looks at one square after another, up to the first queen.
    #[inline(always)]
    fn walk(
        &self,
        mut squares: impl Iterator<Item = (usize, usize)>,
        probes: &mut u64,
    ) -> Option<Cell> {
        let found = squares.find(|&(row, col)| {
            *probes += 1;
            self.rows[row] >> col & 1 == 1
        });
        found.map(|(row, col)| Cell::new(row, col))
    }

    fn region_squares(&self, index: usize) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.layout.regions[index].1.iter().enumerate();
        rows.flat_map(|(row, &squares)| ones(squares).map(move |col| (row, col)))
    }

    /// After the column: the region in reading order, then the four corners.
    fn scan_regions(&self, queen: Move, probes: &mut u64) -> Option<Cell> {
        let region = ones(self.region_bit(queen)).flat_map(|index| self.region_squares(index));
        let cell = self.placement(queen).cell;
        let corners = [(-1, 1), (-1, -1), (1, 1), (1, -1)]
            .into_iter()
            .filter_map(|(down, right)| cell.offset(down, right, self.size))
            .map(|corner| (corner.row(), corner.col()));
        self.walk(region.chain(corners), probes)
    }

    /// The first of the sets, in the order they are looked in, that two queens share.
    #[inline(always)]
    fn shared_set(&self, a: Move, b: Move) -> Option<usize> {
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
    #[inline(always)]
    fn slots(&self) -> usize {
        self.size
    }

    #[inline(always)]
    fn held(&self, row: usize) -> Option<usize> {
        ones(self.rows[row]).next()
    }

    #[inline(always)]
    fn put(&mut self, queen: Move) {
        self.toggle(queen);
    }

    #[inline(always)]
    fn take(&mut self, queen: Move) {
        self.toggle(queen);
    }

    #[inline(always)]
    fn placement(&self, queen: Move) -> Placement {
        Placement::queen(Cell::new(queen.slot(), queen.choice()))
    }

    #[inline(always)]
    fn offered(&self, row: usize) -> u64 {
        self.layout.open[row]
    }

    #[inline(always)]
    fn fitting(&self, row: usize, probes: &mut u64) -> u64 {
        *probes += 3;
        let [second, third] = if self.has_regions {
            let taken = ones(self.regions).map(|index| self.layout.regions[index].1[row]).sum();
            [taken, self.touched(row)]
        } else {
            self.diagonals(row)
        };
        self.offered(row) & !(self.columns | second | third)
    }

    #[inline(always)]
    fn scan(&self, queen: Move, probes: &mut u64) -> Option<Cell> {
        let (row, col) = (queen.slot(), queen.choice());
        let in_column = self.walk((0..self.size).map(|row| (row, col)), probes);
        if self.has_regions {
            return in_column.or_else(|| self.scan_regions(queen, probes));
        }
        // Below this row there can only be fixed queens.
        let (up, down) = ((0..row).rev(), row + 1..self.layout.fixed_rows);
        let (right, left) = (col + 1..self.size, (0..col).rev());
        in_column
            .or_else(|| self.walk(up.clone().zip(right.clone()), probes))
            .or_else(|| self.walk(up.zip(left.clone()), probes))
            .or_else(|| self.walk(down.clone().zip(right), probes))
            .or_else(|| self.walk(down.zip(left), probes))
    }

    #[inline(always)]
    fn sweep(&self, queen: Move, probes: &mut u64) -> Option<Cell> {
        for row in (0..queen.slot()).chain(queen.slot() + 1..self.layout.fixed_rows) {
            for col in 0..self.size {
                *probes += 1;
                let is_queen = self.rows[row] >> col & 1 == 1;
                if is_queen && self.shared_set(queen, Move::new(row, col)).is_some() {
                    return Some(Cell::new(row, col));
                }
            }
        }
        None
    }

    #[inline(always)]
    fn sets_allow(&self, queen: Move, probes: &mut u64) -> bool {
        let has = |squares: u64| squares >> queen.choice() & 1 == 1;
        if self.has_regions {
            let in_region = self.regions & self.region_bit(queen) != 0;
            return all_miss(
                [has(self.columns), in_region, has(self.touched(queen.slot()))],
                probes,
            );
        }
        let [rising, falling] = self.diagonals(queen.slot());
        all_miss([has(self.columns), has(rising), has(falling)], probes)
    }

    fn set_holder(&self, queen: Move) -> Option<Cell> {
        let others = (0..self.size).filter_map(|row| Some(Move::new(row, self.held(row)?)));
        let holders = others
            .filter_map(|other| Some((self.shared_set(queen, other)?, self.placement(other).cell)));
        holders.min().map(|(_, cell)| cell)
    }

    fn unmet(&self) -> Option<Focus> {
        let (region, _) = self.layout.regions.get(self.regions.trailing_ones() as usize)?;
        Some(Focus::Unit(Unit::Region(*region), 1))
    }

    fn demands(&self) -> usize {
        2 * self.size + self.layout.regions.len()
    }

    #[inline(always)]
    fn supplies(&self, queen: Move) -> impl Iterator<Item = usize> {
        let region = ones(self.region_bit(queen)).map(|index| 2 * self.size + index);
        std::iter::once(self.size + queen.choice()).chain(region)
    }

    fn suppliers(&self, demand: usize) -> impl Iterator<Item = Move> {
        let squares_in = move |row: usize| match demand.checked_sub(self.size) {
            None if row == demand => self.offered(row),
            None => 0,
            Some(col) if col < self.size => 1 << col,
            Some(beyond) => self.layout.regions[beyond - self.size].1[row],
        };
        (0..self.size)
            .flat_map(move |row| ones(squares_in(row)).map(move |col| Move::new(row, col)))
    }

    fn focus(&self, demand: usize) -> Focus {
        let unit = match demand / self.size {
            0 => Unit::Row(demand),
            1 => Unit::Column(demand - self.size),
            _ => Unit::Region(self.layout.regions[demand - 2 * self.size].0),
        };
        Focus::Unit(unit, 1)
    }
}
