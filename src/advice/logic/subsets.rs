//! Naked and hidden pairs, triples and quads: k cells of a unit and k values that belong together.

use super::layout::UnitId;
use super::position::Position;
use super::{Deduction, Technique, tight, words};
use crate::puzzle::{Cell, Placement, Sudoku, ValueSet, ones};

/// Cells of a unit that hold these values between them.
struct Subset {
    unit: UnitId,
    cells: Vec<Cell>,
    values: ValueSet,
}

/// `size` cells with only `size` values: the rest of the unit loses those values.
pub fn naked(position: &Position, technique: Technique, size: usize) -> Option<Deduction> {
    let subset = position.layout().units().find_map(|unit| {
        let mut values_of = [0; Sudoku::MAX_SIZE];
        for (values, &cell) in values_of.iter_mut().zip(position.layout().cells(unit)) {
            *values = position.candidates(cell).0.into();
        }
        let found = tight::smallest(&values_of[..position.layout().size], 0, size..=size)?;
        Some(Subset::new(position, unit, found.takers, found.things))
    })?;
    let (unit, cells, values) = subset.words(position);
    let why = format!("{cells} can only be {values}, so no other cell of {unit} can take those.");
    Some(subset.deduction(position, technique, why))
}

/// `size` values with only `size` cells: those cells lose their other values.
pub fn hidden(position: &Position, technique: Technique, size: usize) -> Option<Deduction> {
    let subset = position.layout().units().find_map(|unit| {
        let mut places_of = [0; Sudoku::MAX_SIZE];
        for (place, &cell) in position.layout().cells(unit).iter().enumerate() {
            ones(position.candidates(cell).0.into()).for_each(|bit| places_of[bit] |= 1 << place);
        }
        let found = tight::smallest(&places_of[..position.layout().size], 0, size..=size)?;
        Some(Subset::new(position, unit, found.things, found.takers))
    })?;
    let (unit, cells, values) = subset.words(position);
    let why = format!("In {unit} the values {values} fit only in {cells}, so nothing else does.");
    Some(subset.deduction(position, technique, why))
}

impl Subset {
    fn new(position: &Position, unit: UnitId, places: u64, values: u64) -> Self {
        let cells = ones(places).map(|place| position.layout().cells(unit)[place]).collect();
        Self { unit, cells, values: ValueSet(values as u32) }
    }

    /// The unit, the cells and the values.
    fn words(&self, position: &Position) -> (String, String, String) {
        let values = words::values(position.puzzle(), self.values);
        (position.layout().name(&[self.unit]), words::all_of(&self.cells), values)
    }

    /// A candidate that has one of the cells or one of the values, but not both, is ruled out.
    fn deduction(&self, position: &Position, technique: Technique, why: String) -> Deduction {
        let layout = position.layout();
        let has_cell = |candidate: &Placement| self.cells.contains(&candidate.cell);
        let has_value = |candidate: &Placement| self.values.contains(candidate.value);
        let (pattern, remove) = (layout.cells(self.unit).iter())
            .flat_map(|&cell| position.placements(cell))
            .filter(|candidate| has_cell(candidate) || has_value(candidate))
            .partition(|candidate| has_cell(candidate) && has_value(candidate));
        Deduction::removing(technique, remove, layout.focus(&[self.unit]), pattern, why)
    }
}
