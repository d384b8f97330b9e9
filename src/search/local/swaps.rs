//! A sudoku whose boxes each hold every value, whatever clashes in the rows and columns.

use std::sync::Arc;

use crate::puzzle::{Cell, Placement, Puzzle};
use crate::random::Random;
use crate::search::Action;

#[derive(Clone, Debug)]
pub struct Swaps {
    size: usize,
    /// Each open cell in reading order, with the other open cells of its box, or of its row if it has none.
    open: Arc<[(Cell, Vec<Cell>)]>,
    /// For each of those, the values that the clues of its box leave.
    missing: Arc<[Vec<u8>]>,
    /// By cell, or 0.
    values: Vec<u8>,
    filled: usize,
    /// How often each row, and then each column, holds each value.
    counts: Vec<u8>,
    /// The pairs of equal values in a row or a column.
    pub conflicts: u32,
}

impl Swaps {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, rules) = (puzzle.size(), puzzle.rules());
        let home =
            |cell: Cell| rules.cells(rules.area_of(cell).unwrap_or(cell.row())).iter().copied();
        let open = || puzzle.cells().filter(|&cell| puzzle.is_open(cell));
        let mates =
            |cell| (cell, home(cell).filter(|&it| it != cell && puzzle.is_open(it)).collect());
        let missing = |cell| {
            (1..=size as u8)
                .filter(|&value| home(cell).all(|it| puzzle.given(it) != Some(value)))
                .collect()
        };
        let (values, counts) = (vec![0; size * size], vec![0; 2 * size * (size + 1)]);
        let (open, missing) = (open().map(mates).collect(), open().map(missing).collect());
        let mut swaps = Self { size, open, missing, values, filled: 0, counts, conflicts: 0 };
        puzzle.givens().for_each(|given| swaps.put(given.cell, given.value));
        swaps
    }

    pub fn count(&self) -> usize {
        self.open.len()
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.open.len()
    }

    pub fn value(&self, cell: Cell) -> u8 {
        self.values[cell.index(self.size)]
    }

    fn put(&mut self, cell: Cell, value: u8) {
        let old = std::mem::replace(&mut self.values[cell.index(self.size)], value);
        for line in [cell.row(), self.size + cell.col()] {
            let counts = &mut self.counts[line * (self.size + 1)..];
            if old != 0 {
                counts[usize::from(old)] -= 1;
                self.conflicts -= u32::from(counts[usize::from(old)]);
            }
            self.conflicts += u32::from(counts[usize::from(value)]);
            counts[usize::from(value)] += 1;
        }
    }

    /// Fills the next cell with a value that its box lacks.
    pub fn place_at_random(&mut self, random: &mut Random) -> Option<Action> {
        let ((cell, mates), mut left) =
            (&self.open[self.filled], self.missing[self.filled].clone());
        left.retain(|&value| mates.iter().all(|&mate| self.value(mate) != value));
        let placed = Placement::new(*cell, random.choice(&left)?);
        self.put(placed.cell, placed.value);
        self.filled += 1;
        Some(Action::Place(placed))
    }

    /// The open cell at `index`, and the cells that it may swap with.
    pub fn mates(&self, index: usize) -> (Cell, &[Cell]) {
        (self.open[index].0, &self.open[index].1)
    }

    pub fn swap(&mut self, a: Cell, b: Cell) {
        let (first, second) = (self.value(a), self.value(b));
        self.put(a, second);
        self.put(b, first);
    }

    pub fn placements(&self) -> Vec<Placement> {
        self.open[..self.filled].iter().map(|it| Placement::new(it.0, self.value(it.0))).collect()
    }
}
