//! Sudoku for the backtracker: a slot is a cell, a choice is a value.

use std::sync::Arc;

use super::Focus;
use super::board::{Board, Move, all_miss, low_bits};
use crate::puzzle::{BoxShape, Cell, Placement, Sudoku, Unit};

#[derive(Clone, Debug)]
pub struct SudokuBoard {
    layout: Arc<Layout>,
    size: usize,
    /// Each cell's value, or 0.
    values: Vec<u8>,
    /// The values in each unit: rows, then columns, then boxes.
    sets: Vec<u32>,
}

/// Which cells and units belong together, worked out once to keep division out of the tests.
#[derive(Debug)]
struct Layout {
    cells: Vec<Cell>,
    units_of: Vec<[usize; 3]>,
    slots_of: Vec<Vec<usize>>,
}

impl Layout {
    fn new(shape: BoxShape) -> Self {
        let size = shape.size();
        let cells: Vec<_> = Cell::all(size).collect();
        let units = |&cell: &Cell| [cell.row(), size + cell.col(), 2 * size + shape.box_of(cell)];
        let units_of: Vec<_> = cells.iter().map(units).collect();
        let mut slots_of = vec![Vec::new(); 3 * size];
        for (slot, units) in units_of.iter().enumerate() {
            units.iter().for_each(|&unit| slots_of[unit].push(slot));
        }
        Self { cells, units_of, slots_of }
    }
}

impl SudokuBoard {
    pub fn new(sudoku: &Sudoku) -> Self {
        let size = sudoku.size();
        let layout = Arc::new(Layout::new(sudoku.shape()));
        let mut board =
            Self { layout, size, values: vec![0; size * size], sets: vec![0; 3 * size] };
        for (slot, &value) in sudoku.values().iter().enumerate().filter(|(_, value)| **value != 0) {
            board.put(Move::new(slot, usize::from(value) - 1));
        }
        board
    }

    #[inline(always)]
    fn sets_of(&self, slot: usize) -> [u32; 3] {
        let [row, column, area] = self.layout.units_of[slot];
        [self.sets[row], self.sets[column], self.sets[area]]
    }

    /// The unit and choice of a demand that is not a cell.
    fn unit_demand(&self, demand: usize) -> Option<(usize, usize)> {
        demand.checked_sub(self.slots()).map(|index| (index / self.size, index % self.size))
    }
}

impl Board for SudokuBoard {
    #[inline(always)]
    fn slots(&self) -> usize {
        self.values.len()
    }

    #[inline(always)]
    fn held(&self, slot: usize) -> Option<usize> {
        usize::from(self.values[slot]).checked_sub(1)
    }

    #[inline(always)]
    fn put(&mut self, candidate: Move) {
        self.values[candidate.slot()] = candidate.choice() as u8 + 1;
        for unit in self.layout.units_of[candidate.slot()] {
            self.sets[unit] |= 1 << candidate.choice();
        }
    }

    #[inline(always)]
    fn take(&mut self, candidate: Move) {
        self.values[candidate.slot()] = 0;
        for unit in self.layout.units_of[candidate.slot()] {
            self.sets[unit] &= !(1 << candidate.choice());
        }
    }

    #[inline(always)]
    fn placement(&self, candidate: Move) -> Placement {
        Placement::new(self.layout.cells[candidate.slot()], candidate.choice() as u8 + 1)
    }

    #[inline(always)]
    fn offered(&self, _slot: usize) -> u64 {
        low_bits(self.size)
    }

    #[inline(always)]
    fn fitting(&self, slot: usize, probes: &mut u64) -> u64 {
        let [row, column, area] = self.sets_of(slot);
        *probes += 3;
        self.offered(slot) & !u64::from(row | column | area)
    }

    #[inline(always)]
    fn scan(&self, candidate: Move, probes: &mut u64) -> Option<Cell> {
        let value = candidate.choice() as u8 + 1;
        for unit in self.layout.units_of[candidate.slot()] {
            for &slot in &self.layout.slots_of[unit] {
                *probes += 1;
                if self.values[slot] == value {
                    return Some(self.layout.cells[slot]);
                }
            }
        }
        None
    }

    #[inline(always)]
    fn sets_allow(&self, candidate: Move, probes: &mut u64) -> bool {
        let [row, column, area] = self.sets_of(candidate.slot());
        let has = |set: u32| set >> candidate.choice() & 1 == 1;
        all_miss([has(row), has(column), has(area)], probes)
    }

    fn demands(&self) -> usize {
        4 * self.slots()
    }

    #[inline(always)]
    fn supplies(&self, candidate: Move) -> impl Iterator<Item = usize> {
        let units = self.layout.units_of[candidate.slot()].into_iter();
        units.map(move |unit| self.slots() + unit * self.size + candidate.choice())
    }

    fn suppliers(&self, demand: usize) -> impl Iterator<Item = Move> {
        let in_unit = self.unit_demand(demand);
        (0..self.size).map(move |position| match in_unit {
            Some((unit, choice)) => Move::new(self.layout.slots_of[unit][position], choice),
            None => Move::new(demand, position),
        })
    }

    fn focus(&self, demand: usize) -> Focus {
        let Some((unit, choice)) = self.unit_demand(demand) else {
            return Focus::Cell(self.layout.cells[demand]);
        };
        let named = [Unit::Row, Unit::Column, Unit::Box][unit / self.size];
        Focus::Unit(named(unit % self.size), choice as u8 + 1)
    }
}
