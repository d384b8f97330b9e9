//! A need with one option left.

use super::{Deduction, Focus, Technique};
use crate::propagate::{Domains, Need};
use crate::puzzle::words;

pub fn naked(domains: &Domains) -> Option<Deduction> {
    let puzzle = &domains.puzzle;
    let cell = puzzle.cells().find(|&cell| domains.candidates(cell).len() == 1)?;
    let single = domains.placements(cell).next()?;
    let is_seen =
        |value| domains.rules.units_of(cell).any(|unit| domains.is_met(Need::Unit(unit, value)));
    let is_plain = (1..=puzzle.max_value()).all(|value| value == single.value || is_seen(value));
    let why = format!(
        "{cell} can only be {}: every other value is in its {}{}.",
        puzzle.symbol(single.value),
        words::one_of(domains.rules.nouns_at(cell)),
        if is_plain { "" } else { ", or was ruled out earlier" }
    );
    let focus = Focus::around(&domains.rules, cell);
    Some(Deduction::placing(Technique::NakedSingle, single, focus, why))
}

/// A hidden single, or on a queens board a last square.
pub fn hidden(domains: &Domains, technique: Technique) -> Option<Deduction> {
    let (unit, single) = domains.needs().find_map(|need| match need {
        Need::Unit(unit, _) if domains.option_count(need) == 1 => {
            Some((unit, domains.options(need).next()?))
        }
        _ => None,
    })?;
    let (noun, name) = (domains.puzzle.noun(single.value), domains.rules.unit(unit));
    let why = format!("The only place left for {noun} in {name} is {}.", single.cell);
    Some(Deduction::placing(technique, single, Focus::on(&domains.rules, &[unit]), why))
}
