//! The candidates that are still open, as a solver would pencil them in.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Deduction;
use super::layout::{Layout, UnitId};
use crate::puzzle::{Cell, Placement, Puzzle, ValueSet};

/// Something that exactly one placement of a solution provides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A sudoku cell needs a value.
    Cell(Cell),
    /// A unit needs this value, or its queen.
    Unit(UnitId, u8),
}

/// A placement that was the last option of a need.
pub type Forced = (Placement, Need);

/// A puzzle part of the way through.
#[derive(Clone, Debug)]
pub struct Position {
    layout: Arc<Layout>,
    marks: Marks,
}

#[derive(Clone, Debug)]
struct Marks {
    /// By cell. A filled cell has none.
    candidates: Vec<ValueSet>,
    /// By cell.
    filled: Vec<bool>,
    /// By unit: the values that it holds.
    held: Vec<ValueSet>,
    /// By unit and then value: how many cells have that candidate.
    places: Vec<u16>,
}

impl Position {
    /// The puzzle as given, or `None` if its givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let layout = Layout::new(puzzle);
        let marks = Marks::new(&layout)?;
        Some(Self { layout: Arc::new(layout), marks })
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.layout.puzzle
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> ValueSet {
        self.marks.candidates[cell.index(self.layout.size)]
    }

    /// The candidates of `cell` as placements, ascending.
    pub fn placements(&self, cell: Cell) -> impl Iterator<Item = Placement> + Clone + use<> {
        self.candidates(cell).iter().map(move |value| Placement::new(cell, value))
    }

    /// Every open candidate, in reading order.
    pub fn open(&self) -> impl Iterator<Item = Placement> {
        self.puzzle().cells().flat_map(|cell| self.placements(cell))
    }

    pub fn open_count(&self) -> usize {
        self.marks.candidates.iter().map(|values| values.len()).sum()
    }

    /// The cells that may still take `value`, in reading order.
    pub fn cells_with(&self, value: u8) -> impl Iterator<Item = Cell> {
        self.puzzle().cells().filter(move |&cell| self.candidates(cell).contains(value))
    }

    /// The cells of `unit` that may still take `value`, in reading order.
    pub fn places(&self, unit: UnitId, value: u8) -> impl Iterator<Item = Cell> + Clone {
        let cells = self.layout.cells(unit).iter().copied();
        cells.filter(move |&cell| self.candidates(cell).contains(value))
    }

    /// The needs not yet met: those of cells, then those of units.
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        let cells = self.puzzle().cells().take_while(|_| self.layout.is_sudoku());
        let values = ValueSet::up_to(self.layout.max_value);
        let of_unit = move |unit| values.iter().map(move |value| Need::Unit(unit, value));
        let all = cells.map(Need::Cell).chain(self.layout.units().flat_map(of_unit));
        all.filter(|&need| !self.is_met(need))
    }

    pub fn is_met(&self, need: Need) -> bool {
        match need {
            Need::Cell(cell) => self.marks.filled[cell.index(self.layout.size)],
            Need::Unit(unit, value) => self.marks.held[unit].contains(value),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.marks.held.iter().all(|&held| held == ValueSet::up_to(self.layout.max_value))
    }

    /// The open candidates that would meet `need`.
    pub fn options(&self, need: Need) -> impl Iterator<Item = Placement> {
        let (of_cell, of_unit) = match need {
            Need::Cell(cell) => (Some(self.placements(cell)), None),
            Need::Unit(unit, value) => {
                (None, Some(self.places(unit, value).map(move |cell| Placement::new(cell, value))))
            }
        };
        of_cell.into_iter().flatten().chain(of_unit.into_iter().flatten())
    }

    pub fn option_count(&self, need: Need) -> usize {
        match need {
            Need::Cell(cell) => self.candidates(cell).len(),
            Need::Unit(unit, value) => self.marks.places[slot(&self.layout, unit, value)].into(),
        }
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        for &placement in &deduction.place {
            self.marks.place(&self.layout, placement, &mut VecDeque::new());
        }
        deduction.remove.iter().for_each(|&candidate| self.remove(candidate));
    }

    /// Rules a candidate out, if it was open.
    pub fn remove(&mut self, candidate: Placement) {
        self.marks.remove(&self.layout, candidate, &mut VecDeque::new());
    }

    /// Places an open candidate and every single that follows, nearest consequences first, adding
    /// those to `forced`. Fails with the first need that is left without an option.
    pub fn suppose(&mut self, placement: Placement, forced: &mut Vec<Forced>) -> Result<(), Need> {
        let mut urgent = VecDeque::with_capacity(8 * self.layout.size);
        self.marks.place(&self.layout, placement, &mut urgent);
        self.cascade(urgent, forced)
    }

    /// Places singles until there are no more. Fails as [`Self::suppose`] does.
    pub fn place_singles(&mut self) -> Result<(), Need> {
        let urgent = self.needs().filter(|&need| self.option_count(need) <= 1).collect();
        self.cascade(urgent, &mut Vec::new())
    }

    fn cascade(&mut self, mut urgent: VecDeque<Need>, log: &mut Vec<Forced>) -> Result<(), Need> {
        while let Some(need) = urgent.pop_front() {
            if !self.is_met(need) {
                let single = self.options(need).next().ok_or(need)?;
                self.marks.place(&self.layout, single, &mut urgent);
                log.push((single, need));
            }
        }
        Ok(())
    }
}

#[inline]
fn slot(layout: &Layout, unit: UnitId, value: u8) -> usize {
    unit * usize::from(layout.max_value) + usize::from(value) - 1
}

impl Marks {
    fn new(layout: &Layout) -> Option<Self> {
        let (puzzle, size) = (&layout.puzzle, layout.size);
        let all = ValueSet::up_to(layout.max_value);
        let initial = |cell| if puzzle.is_blocked(cell) { ValueSet::EMPTY } else { all };
        let mut marks = Self {
            candidates: puzzle.cells().map(initial).collect(),
            filled: vec![false; size * size],
            held: vec![ValueSet::EMPTY; layout.unit_count()],
            places: vec![0; layout.unit_count() * all.len()],
        };
        for given in puzzle.givens() {
            if !marks.candidates[given.cell.index(size)].contains(given.value) {
                return None;
            }
            marks.fill(layout, given);
            marks.candidates[given.cell.index(size)] = ValueSet::EMPTY;
            layout.for_each_seen(given.cell, |cell| {
                marks.candidates[cell.index(size)].remove(given.value);
            });
        }
        for cell in puzzle.cells() {
            for value in marks.candidates[cell.index(size)].iter() {
                layout.units_of(cell).for_each(|unit| marks.places[slot(layout, unit, value)] += 1);
            }
        }
        Some(marks)
    }

    fn fill(&mut self, layout: &Layout, Placement { cell, value }: Placement) {
        self.filled[cell.index(layout.size)] = true;
        layout.units_of(cell).for_each(|unit| self.held[unit].insert(value));
    }

    fn place(&mut self, layout: &Layout, placement: Placement, urgent: &mut VecDeque<Need>) {
        let Placement { cell, value } = placement;
        self.fill(layout, placement);
        for other in self.candidates[cell.index(layout.size)].iter() {
            self.remove(layout, Placement::new(cell, other), urgent);
        }
        layout.for_each_seen(cell, |seen| self.remove(layout, Placement::new(seen, value), urgent));
    }

    /// Most calls find the candidate gone already, so only that test is inlined.
    #[inline]
    fn remove(&mut self, layout: &Layout, candidate: Placement, urgent: &mut VecDeque<Need>) {
        if self.candidates[candidate.cell.index(layout.size)].contains(candidate.value) {
            self.remove_open(layout, candidate, urgent);
        }
    }

    /// Needs left with one option join the back of `urgent`, and those left with none its front.
    #[inline(never)]
    fn remove_open(&mut self, layout: &Layout, candidate: Placement, urgent: &mut VecDeque<Need>) {
        let Placement { cell, value } = candidate;
        let index = cell.index(layout.size);
        let mut report = |need, left| match left {
            0 => urgent.push_front(need),
            1 => urgent.push_back(need),
            _ => {}
        };
        self.candidates[index].remove(value);
        if layout.is_sudoku() && !self.filled[index] {
            report(Need::Cell(cell), self.candidates[index].len());
        }
        for unit in layout.units_of(cell) {
            let places = &mut self.places[slot(layout, unit, value)];
            *places -= 1;
            if !self.held[unit].contains(value) {
                report(Need::Unit(unit, value), usize::from(*places));
            }
        }
    }
}
