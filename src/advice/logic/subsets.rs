//! Naked and hidden pairs, triples and quads: k cells of a unit and k values that belong together.

use smallvec::SmallVec;

use super::pencil_marks::PencilMarks;
use super::{Deduction, Focus, Technique};
use crate::model::smallest_hall_set;
use crate::puzzle::{Cell, Placement, Sudoku, UnitId, ValueSet, ones, words};

pub type Cells = SmallVec<[Cell; 8]>;

/// The sets of open cells among `cells`, each with its values, that are `wanted` for their numbers
/// of cells and of values. Larger grids get smaller sets, as they have so many.
pub fn open_subsets(
    marks: &PencilMarks,
    cells: &[Cell],
    wanted: impl Fn(usize, ValueSet) -> bool,
) -> Vec<(Cells, ValueSet)> {
    let (most_cells, most_values) = if marks.puzzle.size() <= 9 { (8, 9) } else { (4, 6) };
    let mut subsets = Vec::with_capacity(128);
    subsets.push((0u64, 0, ValueSet::EMPTY));
    for (place, own) in cells.iter().map(|&cell| marks.candidates(cell)).enumerate() {
        for index in 0..if own.is_empty() { 0 } else { subsets.len() } {
            let (places, count, values) = subsets[index];
            // A locked set has nothing to do with the other cells.
            let is_locked = count > 0 && values.len() == count;
            let values = ValueSet(values.0 | own.0);
            if !is_locked && count < most_cells && values.len() <= most_values {
                subsets.push((places | 1 << place, count + 1, values));
            }
        }
    }
    let kept = subsets.into_iter().skip(1).filter(|&(_, count, values)| wanted(count, values));
    kept.map(|(places, _, values)| (ones(places).map(|place| cells[place]).collect(), values))
        .collect()
}

/// Cells of a unit that hold these values between them.
struct Subset {
    unit: UnitId,
    cells: Vec<Cell>,
    values: ValueSet,
}

/// `size` cells with only `size` values: the rest of the unit loses those values.
pub fn naked(
    marks: &PencilMarks,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Deduction> {
    marks.units().filter_map(move |unit| {
        let mut values_of = [0; Sudoku::MAX_SIZE];
        for (values, &cell) in values_of.iter_mut().zip(marks.rules.cells(unit)) {
            *values = marks.candidates(cell).0.into();
        }
        let found = smallest_hall_set(&values_of[..marks.puzzle.size()], 0, size..=size)?;
        let subset = Subset::new(marks, unit, found.sets, found.members);
        let (unit, cells, values) = subset.words(marks);
        let why =
            format!("{cells} can only be {values}, so no other cell of {unit} can take those.");
        Some(subset.deduction(marks, technique, why))
    })
}

/// `size` values with only `size` cells: those cells lose their other values.
pub fn hidden(
    marks: &PencilMarks,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Deduction> {
    marks.units().filter_map(move |unit| {
        let mut places_of = [0; Sudoku::MAX_SIZE];
        for (place, &cell) in marks.rules.cells(unit).iter().enumerate() {
            ones(marks.candidates(cell).0.into()).for_each(|bit| places_of[bit] |= 1 << place);
        }
        let found = smallest_hall_set(&places_of[..marks.puzzle.size()], 0, size..=size)?;
        let subset = Subset::new(marks, unit, found.members, found.sets);
        let (unit, cells, values) = subset.words(marks);
        let why =
            format!("In {unit} the values {values} fit only in {cells}, so nothing else does.");
        Some(subset.deduction(marks, technique, why))
    })
}

impl Subset {
    fn new(marks: &PencilMarks, unit: UnitId, places: u64, values: u64) -> Self {
        let cells = ones(places).map(|place| marks.rules.cells(unit)[place]).collect();
        Self { unit, cells, values: ValueSet(values as u32) }
    }

    /// The unit, the cells and the values.
    fn words(&self, marks: &PencilMarks) -> (String, String, String) {
        let values = words::all_of(self.values.iter().map(|value| marks.puzzle.symbol(value)));
        (marks.rules.name(&[self.unit]), words::all_of(&self.cells), values)
    }

    /// A candidate that has one of the cells or one of the values, but not both, is ruled out.
    fn deduction(&self, marks: &PencilMarks, technique: Technique, why: String) -> Deduction {
        let has_cell = |candidate: &Placement| self.cells.contains(&candidate.cell);
        let has_value = |candidate: &Placement| self.values.contains(candidate.value);
        let (pattern, remove) = (marks.rules.cells(self.unit).iter())
            .flat_map(|&cell| marks.placements(cell))
            .filter(|candidate| has_cell(candidate) || has_value(candidate))
            .partition(|candidate| has_cell(candidate) && has_value(candidate));
        Deduction::removing(technique, remove, Focus::on(&marks.rules, &[self.unit]), pattern, why)
    }
}
