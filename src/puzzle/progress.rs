//! A puzzle being solved by hand.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Kind, Placement, Puzzle, ValueSet};

/// What a player has added to a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// In the order they were made, so that they can be rewound.
    pub entries: Vec<Placement>,
    /// Pencil marks. On a queens board, any mark is a cross.
    pub marks: BTreeMap<Cell, ValueSet>,
    /// The sudoku candidates that hints have ruled out, given the entries.
    pub ruled_out: BTreeSet<Placement>,
}

impl Progress {
    pub fn entry(&self, cell: Cell) -> Option<u8> {
        self.entries.iter().find(|entry| entry.cell == cell).map(|entry| entry.value)
    }

    pub fn marks_in(&self, cell: Cell) -> ValueSet {
        self.marks.get(&cell).copied().unwrap_or_default()
    }

    /// The puzzle with the entries as further givens.
    pub fn position(&self, puzzle: &Puzzle) -> Puzzle {
        puzzle.with(self.entries.iter().copied())
    }

    /// Makes an entry, and rubs out the pencil marks that it rules out.
    pub fn enter(&mut self, puzzle: &Puzzle, entry: Placement) {
        if self.entry(entry.cell) == Some(entry.value) {
            return;
        }
        self.clear(entry.cell);
        self.entries.push(entry);
        if puzzle.kind() == Kind::Sudoku {
            self.marks.retain(|&cell, marks| {
                if puzzle.rule_between(cell, entry.cell).is_some() {
                    marks.remove(entry.value);
                }
                !marks.is_empty()
            });
        }
    }

    /// Removes the entry and the marks of a cell.
    pub fn clear(&mut self, cell: Cell) {
        if self.entry(cell).is_some() {
            self.entries.retain(|entry| entry.cell != cell);
            // What was deduced may have rested on that entry.
            self.ruled_out.clear();
        }
        self.marks.remove(&cell);
    }

    pub fn set_marks(&mut self, cell: Cell, marks: ValueSet) {
        if marks.is_empty() {
            self.marks.remove(&cell);
        } else {
            self.marks.insert(cell, marks);
        }
    }

    /// For each cell, the candidates that neither the board nor a hint has ruled out.
    pub fn candidates(&self, puzzle: &Puzzle) -> Vec<ValueSet> {
        let mut candidates = self.position(puzzle).candidates();
        for gone in &self.ruled_out {
            candidates[gone.cell.index(puzzle.size())].remove(gone.value);
        }
        candidates
    }

    /// Every candidate as a pencil mark; or for queens, a cross on every attacked square.
    pub fn fill_marks(&mut self, puzzle: &Puzzle) {
        let position = self.position(puzzle);
        for (cell, candidates) in puzzle.cells().zip(self.candidates(puzzle)) {
            let is_open = position.given(cell).is_none() && !puzzle.is_blocked(cell);
            match puzzle.kind() {
                Kind::Sudoku => self.set_marks(cell, candidates),
                Kind::Queens if is_open && candidates.is_empty() => {
                    self.set_marks(cell, ValueSet::only(1))
                }
                Kind::Queens => {}
            }
        }
    }

    /// Crosses out squares, or takes candidates out of the pencil marks, writing any that were lacking.
    pub fn rule_out(&mut self, puzzle: &Puzzle, gone: &[Placement]) {
        if puzzle.kind() == Kind::Queens {
            return gone.iter().for_each(|square| self.set_marks(square.cell, ValueSet::only(1)));
        }
        self.ruled_out.extend(gone);
        let candidates = self.candidates(puzzle);
        for &Placement { cell, .. } in gone {
            let left = candidates[cell.index(puzzle.size())];
            let marked = ValueSet(self.marks_in(cell).0 & left.0);
            self.set_marks(cell, if marked.is_empty() { left } else { marked });
        }
    }

    /// Drops what has no place on `puzzle`, as after its clues have changed.
    pub fn fit_to(&mut self, puzzle: &Puzzle) {
        let is_open = |cell: Cell| {
            cell.is_within(puzzle.size())
                && puzzle.given(cell).is_none()
                && !puzzle.is_blocked(cell)
        };
        self.entries.retain(|entry| is_open(entry.cell));
        self.marks.retain(|&cell, _| is_open(cell));
        self.ruled_out.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;
    use super::*;

    #[test]
    fn an_entry_rubs_out_its_value_in_the_cells_that_see_it() {
        let puzzle = sudoku("................");
        let (near, far) = (Cell::new(0, 3), Cell::new(2, 2));
        let mut progress = Progress::default();
        progress.set_marks(near, [1, 2].into_iter().collect());
        progress.set_marks(far, ValueSet::only(1));
        progress.enter(&puzzle, Placement::new(Cell::new(0, 0), 1));
        assert_eq!(progress.marks_in(near), ValueSet::only(2));
        assert_eq!(progress.marks_in(far), ValueSet::only(1));
    }

    #[test]
    fn taking_an_entry_back_forgets_what_was_deduced() {
        let puzzle = sudoku("................");
        let mut progress = Progress::default();
        progress.enter(&puzzle, Placement::new(Cell::new(0, 0), 1));
        progress.ruled_out.insert(Placement::new(Cell::new(3, 3), 2));
        progress.enter(&puzzle, Placement::new(Cell::new(0, 1), 2));
        assert!(!progress.candidates(&puzzle)[15].contains(2));
        progress.clear(Cell::new(0, 0));
        assert!(progress.candidates(&puzzle)[15].contains(2));
    }
}
