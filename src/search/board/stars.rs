//! Star Battle. Each row has a slot for each of its queens, which go from left to right.

use std::sync::Arc;

use super::{Board, Move};
use crate::puzzle::{Cell, Placement, Puzzle, Rules, Unit, low_bits};
use crate::search::Focus;

#[derive(Clone, Debug)]
pub struct StarsBoard {
    puzzle: Arc<Puzzle>,
    rules: Arc<Rules>,
    /// By slot. A row's fixed queens have its first slots.
    columns: Vec<Option<u8>>,
    /// The queens in each unit.
    counts: Vec<u8>,
}

impl StarsBoard {
    fn queens(&self, rows: impl Iterator<Item = usize>) -> impl Iterator<Item = Cell> {
        let slots = rows.flat_map(|row| row * self.rules.quota()..(row + 1) * self.rules.quota());
        slots.filter_map(|slot| {
            Some(self.placement(Move::new(slot, self.columns.get(slot).copied()??.into())).cell)
        })
    }

    /// A queen that touches the square, or else the last of a unit that is full.
    pub fn culprit(&self, cell: Cell, probes: &mut u64) -> Option<Cell> {
        *probes += 1 + self.rules.units_of(cell).count() as u64;
        let touching = self
            .queens(cell.row().saturating_sub(1)..cell.row() + 2)
            .find(|&other| self.rules.are_peers(cell, other));
        touching.or_else(|| {
            let full = self
                .rules
                .units_of(cell)
                .find(|&unit| usize::from(self.counts[unit]) >= self.rules.quota())?;
            self.queens(0..self.rules.size())
                .filter(|&other| self.rules.units_of(other).any(|unit| unit == full))
                .last()
        })
    }
}

impl Board for StarsBoard {
    fn new(puzzle: &Puzzle) -> Self {
        let rules = Arc::clone(puzzle.rules());
        let (columns, counts) = (vec![None; puzzle.full_count()], vec![0; rules.units().len()]);
        let mut board = Self { puzzle: Arc::new(puzzle.clone()), rules, columns, counts };
        for Placement { cell, .. } in puzzle.givens() {
            let free = (cell.row() * puzzle.stars()..)
                .take(puzzle.stars())
                .find(|&slot| board.held(slot).is_none());
            free.into_iter().for_each(|slot| board.toggle(Move::new(slot, cell.col())));
        }
        board
    }

    fn slots(&self) -> usize {
        self.columns.len()
    }

    fn held(&self, slot: usize) -> Option<usize> {
        self.columns[slot].map(usize::from)
    }

    fn toggle(&mut self, queen: Move) {
        self.columns[queen.slot()] = self.columns[queen.slot()].xor(Some(queen.choice() as u8));
        let change = if self.held(queen.slot()).is_some() { 1 } else { -1 };
        for unit in self.rules.units_of(self.placement(queen).cell) {
            self.counts[unit] = self.counts[unit].wrapping_add_signed(change);
        }
    }

    fn placement(&self, queen: Move) -> Placement {
        Placement::queen(Cell::new(queen.slot() / self.rules.quota(), queen.choice()))
    }

    /// The open squares to the right of the queen that was last placed in the row.
    fn offered(&self, slot: usize) -> u64 {
        let row = slot / self.rules.quota();
        let is_open = |col: &usize| self.puzzle.is_open(Cell::new(row, *col));
        let last =
            (row * self.rules.quota()..slot).filter_map(|slot| self.held(slot)).rfind(is_open);
        (0..self.rules.size()).filter(is_open).map(|col| 1 << col).sum::<u64>()
            & !low_bits(last.map_or(0, |col| col + 1))
    }

    fn each_set(&self, slot: usize, mut visit: impl FnMut(u64)) {
        let is_barred = |col: &usize| {
            self.culprit(Cell::new(slot / self.rules.quota(), *col), &mut 0).is_some()
        };
        visit((0..self.rules.size()).filter(is_barred).map(|col| 1 << col).sum());
    }

    fn unmet(&self) -> Option<Focus> {
        let short =
            self.rules.units().find(|&unit| usize::from(self.counts[unit]) < self.rules.quota())?;
        Some(Focus::Unit(self.rules.unit(short), 1))
    }

    fn focus(&self, demand: usize) -> Focus {
        Focus::Unit(Unit::Row(demand / self.rules.quota()), 1)
    }
}
