//! A need with one option left.

use super::position::{Need, Position};
use super::{Deduction, Technique};

pub fn naked(position: &Position) -> Option<Deduction> {
    let puzzle = position.puzzle();
    let cell = puzzle.cells().find(|&cell| position.candidates(cell).len() == 1)?;
    let single = position.placements(cell).next()?;
    let is_seen = |value| {
        position.layout().units_of(cell).any(|unit| position.is_met(Need::Unit(unit, value)))
    };
    let is_plain = (1..=puzzle.max_value()).all(|value| value == single.value || is_seen(value));
    let why = format!(
        "{cell} can only be {}: every other value is in its row, column or box{}.",
        puzzle.symbol(single.value),
        if is_plain { "" } else { ", or was ruled out earlier" }
    );
    let focus = position.layout().focus_around(cell);
    Some(Deduction::placing(Technique::NakedSingle, single, focus, why))
}

/// A hidden single, or on a queens board a last square.
pub fn hidden(position: &Position, technique: Technique) -> Option<Deduction> {
    let layout = position.layout();
    let (unit, single) = position.needs().find_map(|need| match need {
        Need::Unit(unit, _) if position.option_count(need) == 1 => {
            Some((unit, position.options(need).next()?))
        }
        _ => None,
    })?;
    let (noun, name) = (layout.puzzle.noun(single.value), layout.unit(unit));
    let why = format!("The only place left for {noun} in {name} is {}.", single.cell);
    Some(Deduction::placing(technique, single, layout.focus(&[unit]), why))
}
