//! A square whose queen would leave a row, column or region with nowhere for its own.

use super::pencil_marks::PencilMarks;
use super::{Deduction, Focus, Technique};
use crate::puzzle::{Cell, Placement, words};

/// Units with few squares left come first, as they are the easiest to see.
pub fn find(marks: &PencilMarks) -> Option<Deduction> {
    let mut units: Vec<(_, Vec<_>)> =
        marks.units().map(|unit| (unit, marks.places(unit, 1).collect())).collect();
    units.retain(|(_, left)| !left.is_empty());
    units.sort_by_key(|(_, left)| left.len());
    units.into_iter().find_map(|(unit, left)| {
        let attacks_all =
            |&square: &Cell| left.iter().all(|&other| marks.rules.are_peers(square, other));
        let mut crowding = Vec::new();
        marks.rules.each_peer(left[0], |peer| {
            crowding
                .extend((!marks.candidates(peer).is_empty() && attacks_all(&peer)).then_some(peer))
        });
        crowding.sort_unstable();
        crowding.dedup();
        if crowding.is_empty() {
            return None;
        }
        let (squares, name) = (words::one_of(&crowding), marks.rules.unit(unit));
        let why = format!("A queen on {squares} would rule out every square left in {name}.");
        let [remove, pattern] =
            [crowding, left].map(|cells| cells.into_iter().map(Placement::queen).collect());
        Some(Deduction::removing(
            Technique::Crowding,
            remove,
            Focus::on(&marks.rules, &[unit]),
            pattern,
            why,
        ))
    })
}
