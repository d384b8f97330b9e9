//! A board with a queen in each row, where queens may attack each other.

use std::sync::Arc;

use crate::puzzle::{Cell, Placement, Puzzle};
use crate::random::Random;
use crate::search::{Action, Workings};

/// Rows go by their index among those that have no fixed queen.
#[derive(Clone, Debug)]
pub struct Rows {
    pub size: usize,
    /// Each of those rows, with the columns that are not blocked.
    open: Arc<[(usize, Vec<usize>)]>,
    /// The column of each queen that has been placed.
    pub columns: Vec<usize>,
    /// How many queens stand on each column, each rising diagonal and each falling one.
    lines: Vec<u8>,
    /// The pairs of queens on one line, whatever stands between them.
    pub conflicts: u32,
}

impl Rows {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let rows = (0..size).filter(|&row| puzzle.givens().all(|queen| queen.cell.row() != row));
        let free = |row| (0..size).filter(|&col| !puzzle.is_blocked(Cell::new(row, col))).collect();
        let open = rows.map(|row| (row, free(row))).collect();
        let mut rows =
            Self { size, open, columns: Vec::new(), lines: vec![0; 5 * size], conflicts: 0 };
        puzzle.givens().for_each(|queen| rows.add(queen.cell));
        rows
    }

    pub fn count(&self) -> usize {
        self.open.len()
    }

    pub fn is_full(&self) -> bool {
        self.columns.len() == self.open.len()
    }

    pub fn free(&self, index: usize) -> &[usize] {
        &self.open[index].1
    }

    /// Where its queen could go, besides where she is.
    pub fn others(&self, index: usize) -> impl Iterator<Item = usize> + Clone {
        self.free(index).iter().copied().filter(move |col| self.columns.get(index) != Some(col))
    }

    pub fn cell(&self, index: usize, col: usize) -> Cell {
        Cell::new(self.open[index].0, col)
    }

    fn lines_of(&self, cell: Cell) -> [usize; 3] {
        [cell.col(), self.size + cell.row() + cell.col(), 4 * self.size + cell.row() - cell.col()]
    }

    fn add(&mut self, queen: Cell) {
        for line in self.lines_of(queen) {
            self.conflicts += u32::from(self.lines[line]);
            self.lines[line] += 1;
        }
    }

    /// The queens of other rows that attack a square.
    pub fn attacks(&self, index: usize, col: usize) -> u8 {
        let own = if self.columns.get(index) == Some(&col) { 3 } else { 0 };
        self.lines_of(self.cell(index, col)).iter().map(|&line| self.lines[line]).sum::<u8>() - own
    }

    /// How many more pairs would clash if the row's queen went to `col`.
    pub fn change(&self, index: usize, col: usize) -> i32 {
        i32::from(self.attacks(index, col)) - i32::from(self.attacks(index, self.columns[index]))
    }

    /// Fills the next row.
    pub fn place(&mut self, col: usize) -> Action {
        let cell = self.cell(self.columns.len(), col);
        self.columns.push(col);
        self.add(cell);
        Action::Place(Placement::queen(cell))
    }

    pub fn place_at_random(&mut self, random: &mut Random) -> Option<Action> {
        random.choice(self.free(self.columns.len())).map(|col| self.place(col))
    }

    pub fn shift(&mut self, index: usize, col: usize) -> Action {
        let (from, to) = (self.cell(index, self.columns[index]), self.cell(index, col));
        for line in self.lines_of(from) {
            self.lines[line] -= 1;
            self.conflicts -= u32::from(self.lines[line]);
        }
        self.add(to);
        self.columns[index] = col;
        Action::Move(Placement::queen(to), from)
    }

    pub fn placements(&self) -> Vec<Placement> {
        let queen = |(index, &col)| Placement::queen(self.cell(index, col));
        self.columns.iter().enumerate().map(queen).collect()
    }

    /// With the attacks on every square.
    pub fn workings(&self) -> Workings {
        let mut attacks = vec![0; self.size * self.size];
        for (index, (row, columns)) in self.open.iter().enumerate() {
            columns
                .iter()
                .for_each(|&col| attacks[row * self.size + col] = self.attacks(index, col));
        }
        Workings { attacks, ..Workings::default() }
    }
}
