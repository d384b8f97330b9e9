//! A value, or the queens, of k units confined to k units of another family. With k = 1 that is
//! pointing or claiming; between rows and columns it is an X-wing or a swordfish.

use std::ops::RangeInclusive;

use super::layout::Family::{self, Areas, Columns, Rows};
use super::layout::UnitId;
use super::position::Position;
use super::{Deduction, Technique, tight};
use crate::puzzle::{Placement, ones};

/// The family that is confined, and the family that it is confined to.
pub type Direction = (Family, Family);

pub const ANY: &[Direction] = &[
    (Areas, Rows),
    (Areas, Columns),
    (Rows, Areas),
    (Columns, Areas),
    (Rows, Columns),
    (Columns, Rows),
];
pub const AREAS_TO_LINES: &[Direction] = &[(Areas, Rows), (Areas, Columns)];
pub const LINES_TO_AREAS: &[Direction] = &[(Rows, Areas), (Columns, Areas)];
pub const LINES_TO_LINES: &[Direction] = &[(Rows, Columns), (Columns, Rows)];

/// The `base` units can have `value` only within the `cover` units.
struct Confined {
    value: u8,
    family: Family,
    base: Vec<UnitId>,
    cover: Vec<UnitId>,
}

/// The confinement of the fewest units, within `sizes`, that rules something out.
pub fn find(
    position: &Position,
    technique: Technique,
    directions: &[Direction],
    sizes: RangeInclusive<usize>,
) -> Option<Deduction> {
    let mut best: Option<Confined> = None;
    for value in 1..=position.layout().max_value {
        for &direction in directions {
            let most = best.as_ref().map_or(*sizes.end(), |best| best.base.len() - 1);
            if most >= *sizes.start() {
                best = confined(position, value, direction, *sizes.start()..=most).or(best);
            }
        }
    }
    Some(best?.deduction(position, technique))
}

fn confined(
    position: &Position,
    value: u8,
    (from, to): Direction,
    sizes: RangeInclusive<usize>,
) -> Option<Confined> {
    let layout = position.layout();
    let (bases, covers) = (layout.family(from), layout.family(to));
    // Squares without a region are one more taker, which need not have a queen at all.
    let outside = bases.len();
    let mut options = [0; 64];
    let mut exempt = 0;
    for cell in position.cells_with(value) {
        let base = layout.unit_of(cell, from).map_or(outside, |unit| unit - bases.start);
        match layout.unit_of(cell, to) {
            Some(cover) => options[base] |= 1 << (cover - covers.start),
            None => exempt |= 1 << base,
        }
        exempt |= u64::from(base == outside) << base;
    }
    let found = tight::smallest(&options[..options.len().min(outside + 1)], exempt, sizes)?;
    Some(Confined {
        value,
        family: from,
        base: ones(found.takers).map(|offset| bases.start + offset).collect(),
        cover: ones(found.things).map(|offset| covers.start + offset).collect(),
    })
}

impl Confined {
    fn deduction(&self, position: &Position, technique: Technique) -> Deduction {
        let layout = position.layout();
        let (pattern, remove) = (self.cover.iter())
            .flat_map(|&unit| position.places(unit, self.value))
            .map(|cell| Placement::new(cell, self.value))
            .partition(|candidate| {
                let unit = layout.unit_of(candidate.cell, self.family);
                unit.is_some_and(|unit| self.base.contains(&unit))
            });
        let why = self.why(position);
        Deduction::removing(technique, remove, layout.focus(&self.base), pattern, why)
    }

    fn why(&self, position: &Position) -> String {
        let layout = position.layout();
        let (base, cover) = (layout.name(&self.base), layout.name(&self.cover));
        let (thing, rules_out) = match (layout.is_sudoku(), layout.puzzle.symbol(self.value)) {
            (true, symbol) => (symbol.to_string(), format!("rules {symbol} out of")),
            (false, _) => ("queen".into(), "rules out".into()),
        };
        let (plural, that) = if self.base.len() > 1 { ("s", "those") } else { ("", "that") };
        let noun = cover.split(' ').next().unwrap_or_default();
        format!(
            "The {thing}{plural} of {base} must be in {cover}, \
             which {rules_out} the rest of {that} {noun}."
        )
    }
}
