//! XY- and XYZ-wings: a pivot and two pincers that it sees, one of which must hold a value.

use super::pencil_marks::PencilMarks;
use super::{Deduction, Focus, Technique};
use crate::puzzle::{Cell, Placement, ValueSet, words};

/// The wings whose pivot has `pivot_values` candidates: 2 for an XY-wing, 3 for an XYZ-wing.
pub fn find(
    marks: &PencilMarks,
    technique: Technique,
    pivot_values: usize,
) -> impl Iterator<Item = Deduction> {
    let with = move |count| {
        marks.puzzle.cells().filter(move |&cell| marks.candidates(cell).len() == count)
    };
    let pairs: Vec<_> = with(2).collect();
    with(pivot_values).flat_map(move |pivot| {
        let seen: Vec<_> =
            pairs.iter().copied().filter(|&cell| marks.rules.are_peers(pivot, cell)).collect();
        let pincers = (0..seen.len()).flat_map(|a| (a + 1..seen.len()).map(move |b| (a, b)));
        pincers
            .filter_map(|(a, b)| wing(marks, technique, [pivot, seen[a], seen[b]]))
            .collect::<Vec<_>>()
    })
}

fn wing(marks: &PencilMarks, technique: Technique, cells: [Cell; 3]) -> Option<Deduction> {
    let [pivot, a, b] = cells.map(|cell| marks.candidates(cell).0);
    let (shared, arms) = (ValueSet(a & b), ValueSet(a ^ b));
    if shared.len() != 1 || pivot & !shared.0 != arms.0 {
        return None;
    }
    let value = shared.iter().next()?;
    let holders: Vec<_> =
        cells.into_iter().filter(|&cell| marks.candidates(cell).contains(value)).collect();
    let remove: Vec<_> = (marks.cells_with(value))
        .filter(|&cell| holders.iter().all(|&holder| marks.rules.are_peers(cell, holder)))
        .map(|cell| Placement::new(cell, value))
        .collect();
    if remove.is_empty() {
        return None;
    }
    let why = format!(
        "Whether {} is {}, {} must be {symbol}, so no cell that sees {} can be {symbol}.",
        cells[0],
        words::one_of(ValueSet(pivot).iter().map(|value| marks.puzzle.symbol(value))),
        words::one_of(&holders),
        if holders.len() == 2 { "both" } else { "all three" },
        symbol = marks.puzzle.symbol(value),
    );
    let pattern = cells.into_iter().flat_map(|cell| marks.placements(cell)).collect();
    Some(Deduction::removing(
        technique,
        remove,
        Focus::around(&marks.rules, cells[0]),
        pattern,
        why,
    ))
}
