//! The units of a board, numbered for quick look-up.

use std::ops::Range;

use super::Focus;
use super::words;
use crate::puzzle::{Cell, Kind, Puzzle, Unit};

/// Units that do not overlap. Areas are boxes or regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Areas,
    Rows,
    Columns,
}

/// A unit's place in [`Puzzle::units`].
pub type UnitId = usize;

/// What stays the same while a puzzle is solved.
#[derive(Debug)]
pub struct Layout {
    pub puzzle: Puzzle,
    pub size: usize,
    pub max_value: u8,
    units: Vec<(Unit, Vec<Cell>)>,
    areas: Vec<Option<UnitId>>,
}

impl Layout {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let units: Vec<_> =
            puzzle.units().into_iter().map(|unit| (unit, puzzle.cells_of(unit))).collect();
        let mut areas = vec![None; size * size];
        for (id, (_, cells)) in units.iter().enumerate().skip(2 * size) {
            cells.iter().for_each(|cell| areas[cell.index(size)] = Some(id));
        }
        Self { puzzle: puzzle.clone(), size, max_value: puzzle.max_value(), units, areas }
    }

    pub fn is_sudoku(&self) -> bool {
        self.puzzle.kind() == Kind::Sudoku
    }

    pub fn unit_count(&self) -> usize {
        self.units.len()
    }

    pub fn family(&self, family: Family) -> Range<UnitId> {
        match family {
            Family::Rows => 0..self.size,
            Family::Columns => self.size..2 * self.size,
            Family::Areas => 2 * self.size..self.units.len(),
        }
    }

    /// Every unit. Areas come first because the eye takes them in most easily.
    pub fn units(&self) -> impl Iterator<Item = UnitId> {
        self.family(Family::Areas).chain(0..2 * self.size)
    }

    pub fn unit(&self, id: UnitId) -> Unit {
        self.units[id].0
    }

    pub fn cells(&self, id: UnitId) -> &[Cell] {
        &self.units[id].1
    }

    #[inline]
    pub fn unit_of(&self, cell: Cell, family: Family) -> Option<UnitId> {
        match family {
            Family::Rows => Some(cell.row()),
            Family::Columns => Some(self.size + cell.col()),
            Family::Areas => self.areas[cell.index(self.size)],
        }
    }

    #[inline]
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = UnitId> + use<> {
        [cell.row(), self.size + cell.col()].into_iter().chain(self.unit_of(cell, Family::Areas))
    }

    /// Whether two cells cannot hold the same value. No cell sees itself.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.puzzle.rule_between(a, b).is_some()
    }

    /// Visits every cell that `cell` sees, some of them twice, and `cell` itself.
    pub fn for_each_seen(&self, cell: Cell, mut visit: impl FnMut(Cell)) {
        for unit in self.units_of(cell) {
            self.cells(unit).iter().for_each(|&seen| visit(seen));
        }
        if self.is_sudoku() {
            return;
        }
        for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            let diagonal = (1..).map_while(|far| cell.offset(down * far, right * far, self.size));
            diagonal.take_while(|&other| self.sees(cell, other)).for_each(&mut visit);
        }
    }

    /// Units of one family in words: `rows 2 and 5`.
    pub fn name(&self, units: &[UnitId]) -> String {
        words::units(units.iter().map(|&id| self.unit(id)))
    }

    /// Sends the eye to units of one family.
    pub(super) fn focus(&self, units: &[UnitId]) -> Focus {
        let area = units.iter().flat_map(|&id| self.cells(id)).copied().collect();
        Focus { look: format!("Look at {}.", self.name(units)), area }
    }

    /// Sends the eye to the box or region of `cell`, or failing that its row.
    pub(super) fn focus_around(&self, cell: Cell) -> Focus {
        self.focus(&[self.unit_of(cell, Family::Areas).unwrap_or(cell.row())])
    }
}
