//! XY- and XYZ-wings: a pivot and two pincers that it sees, one of which must hold a value.

use super::position::Position;
use super::{Deduction, Technique, words};
use crate::puzzle::{Cell, Placement, ValueSet};

/// A wing whose pivot has `pivot_values` candidates: 2 for an XY-wing, 3 for an XYZ-wing.
pub fn find(position: &Position, technique: Technique, pivot_values: usize) -> Option<Deduction> {
    let layout = position.layout();
    let with =
        |count| layout.puzzle.cells().filter(move |&cell| position.candidates(cell).len() == count);
    let pairs: Vec<_> = with(2).collect();
    with(pivot_values).find_map(|pivot| {
        let seen: Vec<_> = pairs.iter().filter(|&&cell| layout.sees(pivot, cell)).collect();
        seen.iter().enumerate().find_map(|(index, &&a)| {
            seen[index + 1..].iter().find_map(|&&b| wing(position, technique, [pivot, a, b]))
        })
    })
}

fn wing(position: &Position, technique: Technique, cells: [Cell; 3]) -> Option<Deduction> {
    let layout = position.layout();
    let [pivot, a, b] = cells.map(|cell| position.candidates(cell).0);
    let (shared, arms) = (ValueSet(a & b), ValueSet(a ^ b));
    if shared.len() != 1 || pivot & !shared.0 != arms.0 {
        return None;
    }
    let value = shared.iter().next()?;
    let holders: Vec<_> =
        cells.into_iter().filter(|&cell| position.candidates(cell).contains(value)).collect();
    let remove: Vec<_> = (position.cells_with(value))
        .filter(|&cell| holders.iter().all(|&holder| layout.sees(cell, holder)))
        .map(|cell| Placement::new(cell, value))
        .collect();
    if remove.is_empty() {
        return None;
    }
    let why = format!(
        "Whether {} is {}, {} must be {symbol}, so no cell that sees {} can be {symbol}.",
        cells[0],
        words::one_of(ValueSet(pivot).iter().map(|value| layout.puzzle.symbol(value))),
        words::one_of(&holders),
        if holders.len() == 2 { "both" } else { "all three" },
        symbol = layout.puzzle.symbol(value),
    );
    let pattern = cells.into_iter().flat_map(|cell| position.placements(cell)).collect();
    Some(Deduction::removing(technique, remove, layout.focus_around(cells[0]), pattern, why))
}
