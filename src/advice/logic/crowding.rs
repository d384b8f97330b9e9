//! A square whose queen would leave a row, column or region with nowhere for its own.

use super::position::Position;
use super::{Deduction, Technique, words};
use crate::puzzle::{Cell, Placement};

/// Units with few squares left come first, as they are the easiest to see.
pub fn find(position: &Position) -> Option<Deduction> {
    let layout = position.layout();
    let open: Vec<_> = position.cells_with(1).collect();
    let mut units: Vec<(_, Vec<_>)> =
        layout.units().map(|unit| (unit, position.places(unit, 1).collect())).collect();
    units.retain(|(_, left)| !left.is_empty());
    units.sort_by_key(|(_, left)| left.len());
    units.into_iter().find_map(|(unit, left)| {
        let attacks_all = |&square: &Cell| left.iter().all(|&other| layout.sees(square, other));
        let crowding: Vec<_> = open.iter().copied().filter(attacks_all).collect();
        if crowding.is_empty() {
            return None;
        }
        let (squares, name) = (words::one_of(&crowding), layout.unit(unit));
        let why = format!("A queen on {squares} would rule out every square left in {name}.");
        let [remove, pattern] =
            [crowding, left].map(|cells| cells.into_iter().map(Placement::queen).collect());
        Some(Deduction::removing(Technique::Crowding, remove, layout.focus(&[unit]), pattern, why))
    })
}
