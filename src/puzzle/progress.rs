//! A puzzle being solved by hand.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, Kind, Placement, Puzzle, ValueSet};

/// What a player has added to a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// In the order they were made, so that they can be rewound.
    pub entries: Vec<Placement>,
    /// Pencil marks, including those that entries hide. On a queens board, any mark is a cross.
    pub marks: BTreeMap<Cell, ValueSet>,
    /// The sudoku candidates that hints have ruled out, given the entries.
    pub ruled_out: BTreeSet<Placement>,
    /// The pencil marks that the player took out while leaving others in the cell.
    pub struck: BTreeSet<Placement>,
    /// The colour of each coloured cell, numbered from 1.
    pub colours: BTreeMap<Cell, u8>,
}

impl Progress {
    pub const COLOURS: u8 = 4;

    /// What the player holds to be false: crosses, or struck marks. A few marks may be mere notes,
    /// so a value that was never written counts only when every empty cell has marks.
    pub fn rejected(&self, puzzle: &Puzzle) -> Vec<Placement> {
        if puzzle.kind() == Kind::Queens {
            return self.marks.keys().copied().map(Placement::queen).collect();
        }
        let position = self.position(puzzle);
        let is_complete =
            position.cells().all(|cell| !position.is_open(cell) || self.marks.contains_key(&cell));
        let candidates = position.cells().zip(position.candidates());
        let all = candidates
            .flat_map(|(cell, values)| values.iter().map(move |value| Placement::new(cell, value)));
        let is_unmarked = |it: &Placement| {
            !self.marks_in(it.cell).contains(it.value) && !self.ruled_out.contains(it)
        };
        all.filter(|it| self.struck.contains(it) || is_complete && is_unmarked(it)).collect()
    }

    /// Writes or strikes a pencil mark, or a cross.
    pub fn mark(&mut self, puzzle: &Puzzle, mark: Placement, is_on: bool) {
        let mut marks = self.marks_in(mark.cell);
        if is_on {
            marks.insert(mark.value);
            self.struck.remove(&mark);
            self.ruled_out.remove(&mark);
        } else if marks.contains(mark.value) {
            marks.remove(mark.value);
            self.struck.extend((puzzle.kind() == Kind::Sudoku).then_some(mark));
        }
        self.set_marks(mark.cell, marks);
    }

    /// Takes back a cross, or writes a struck mark again.
    pub fn allow(&mut self, puzzle: &Puzzle, candidate: Placement) {
        self.mark(puzzle, candidate, puzzle.kind() == Kind::Sudoku);
    }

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

    /// The marks to show. An entry hides those that it rules out, rather than rubbing them out, so
    /// that they come back if it proves wrong.
    pub fn marks_shown(&self, puzzle: &Puzzle, cell: Cell) -> ValueSet {
        let mut marks = self.marks_in(cell);
        for entry in &self.entries {
            if entry.cell == cell {
                return ValueSet::EMPTY;
            }
            let is_marked = puzzle.kind() == Kind::Sudoku && marks.contains(entry.value);
            if is_marked && puzzle.rules().between(cell, entry.cell).is_some() {
                marks.remove(entry.value);
            }
        }
        marks
    }

    pub fn enter(&mut self, puzzle: &Puzzle, entry: Placement) {
        if self.entry(entry.cell) != Some(entry.value) {
            self.take_back(entry.cell);
            self.entries.push(entry);
            if puzzle.kind() == Kind::Queens {
                self.marks.remove(&entry.cell);
            }
        }
    }

    /// Removes the entry of a cell, or failing that its marks.
    pub fn clear(&mut self, cell: Cell) {
        if !self.take_back(cell) {
            self.set_marks(cell, ValueSet::EMPTY);
        }
    }

    /// Removes the entry of a cell, and says whether there was one.
    pub fn take_back(&mut self, cell: Cell) -> bool {
        let Some(index) = self.entries.iter().position(|entry| entry.cell == cell) else {
            return false;
        };
        self.entries.remove(index);
        self.forget_deductions();
        true
    }

    /// Gives back the marks that hints took out, as those may have rested on what has now changed.
    fn forget_deductions(&mut self) {
        for gone in std::mem::take(&mut self.ruled_out) {
            self.marks.entry(gone.cell).and_modify(|marks| marks.insert(gone.value));
        }
    }

    pub fn set_marks(&mut self, cell: Cell, marks: ValueSet) {
        if marks.is_empty() {
            self.marks.remove(&cell);
            self.struck.retain(|it| it.cell != cell);
        } else {
            self.marks.insert(cell, marks);
        }
    }

    /// For each cell, the candidates that the puzzle, the hints and the player have all left.
    pub fn candidates(&self, puzzle: &Puzzle) -> Vec<ValueSet> {
        let mut candidates = puzzle.candidates();
        for gone in self.ruled_out.iter().chain(&self.struck) {
            candidates[gone.cell.index(puzzle.size())].remove(gone.value);
        }
        candidates
    }

    /// Every candidate as a pencil mark; or for queens, a cross on every attacked square.
    pub fn fill_marks(&mut self, puzzle: &Puzzle) {
        if puzzle.kind() == Kind::Sudoku {
            let candidates = puzzle.cells().zip(self.candidates(puzzle));
            return candidates.for_each(|(cell, candidates)| self.set_marks(cell, candidates));
        }
        let position = self.position(puzzle);
        for (cell, candidates) in puzzle.cells().zip(position.candidates()) {
            if candidates.is_empty() && position.is_open(cell) {
                self.set_marks(cell, ValueSet::only(1));
            }
        }
    }

    /// Crosses out squares, or takes candidates out of the pencil marks, writing any that were
    /// lacking.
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
        let is_open = |cell: Cell| cell.is_within(puzzle.size()) && puzzle.is_open(cell);
        self.entries.retain(|entry| is_open(entry.cell));
        self.marks.retain(|&cell, _| is_open(cell));
        self.struck.retain(|it| is_open(it.cell));
        self.colours.retain(|cell, _| cell.is_within(puzzle.size()));
        self.forget_deductions();
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;
    use super::*;

    #[test]
    fn an_entry_hides_its_value_in_the_cells_that_see_it_until_it_is_cleared() {
        let puzzle = sudoku("................");
        let (near, far) = (Cell::new(0, 3), Cell::new(2, 2));
        let mut progress = Progress::default();
        progress.set_marks(near, [1, 2].into_iter().collect());
        progress.set_marks(far, ValueSet::only(1));
        progress.enter(&puzzle, Placement::new(Cell::new(0, 0), 1));
        assert_eq!(progress.marks_shown(&puzzle, near), ValueSet::only(2));
        assert_eq!(progress.marks_shown(&puzzle, far), ValueSet::only(1));
        progress.clear(Cell::new(0, 0));
        assert_eq!(progress.marks_shown(&puzzle, near), ValueSet::up_to(2));
    }

    #[test]
    fn what_a_hint_ruled_out_is_not_held_against_the_player_once_the_clues_change() {
        let (puzzle, mut progress) = (sudoku("................"), Progress::default());
        progress.fill_marks(&puzzle);
        progress.rule_out(&puzzle, &[Placement::new(Cell::new(0, 0), 1)]);
        progress.fit_to(&puzzle);
        assert_eq!(progress.rejected(&puzzle), []);
    }

    #[test]
    fn taking_an_entry_back_forgets_what_was_deduced() {
        let puzzle = sudoku("................");
        let mut progress = Progress::default();
        progress.enter(&puzzle, Placement::new(Cell::new(0, 0), 1));
        progress.rule_out(&puzzle, &[Placement::new(Cell::new(3, 3), 2)]);
        progress.enter(&puzzle, Placement::new(Cell::new(0, 1), 2));
        assert!(!progress.marks_in(Cell::new(3, 3)).contains(2));
        progress.clear(Cell::new(0, 0));
        assert!(progress.marks_in(Cell::new(3, 3)).contains(2));
    }
}
