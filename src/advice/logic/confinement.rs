//! A value, or the queens, of k units confined to k units of another family. With k = 1 that is
//! pointing or claiming; between rows and columns it is an X-wing or a swordfish.

use std::ops::RangeInclusive;

use super::pencil_marks::PencilMarks;
use super::{Deduction, Focus, Technique};
use crate::model::smallest_hall_set;
use crate::puzzle::{Cell, Family, Kind, Placement, UnitId, ones, words};

/// What sort of unit is confined, and to what sort.
#[derive(Clone, Copy)]
pub enum Direction {
    /// To a line, or to another area.
    FromAreas,
    LinesToAreas,
    LinesToLines,
}

impl Direction {
    pub const ANY: &[Self] = &[Self::FromAreas, Self::LinesToAreas, Self::LinesToLines];

    fn pairs(self, families: &[Family]) -> impl Iterator<Item = (&Family, &Family)> {
        let (lines, areas) = families.split_at(2);
        let (from, to) = match self {
            Self::FromAreas => (areas, families),
            Self::LinesToAreas => (lines, areas),
            Self::LinesToLines => (lines, lines),
        };
        from.iter()
            .flat_map(move |from| to.iter().map(move |to| (from, to)))
            .filter(|(a, b)| a != b)
    }
}

/// The `base` units can have `value` only within the `cover` units.
struct Confined<'a> {
    value: u8,
    family: &'a Family,
    base: Vec<UnitId>,
    cover: Vec<UnitId>,
    cover_noun: &'static str,
}

/// The confinement of the fewest units, within `sizes`, that rules something out.
pub fn find(
    marks: &PencilMarks,
    technique: Technique,
    directions: &[Direction],
    sizes: RangeInclusive<usize>,
) -> Option<Deduction> {
    let mut best: Option<Confined> = None;
    for value in 1..=marks.puzzle.max_value() {
        let cells: Vec<_> = marks.cells_with(value).collect();
        for direction in directions.iter().flat_map(|it| it.pairs(marks.rules.families())) {
            let most = best.as_ref().map_or(*sizes.end(), |best| best.base.len() - 1);
            if most >= *sizes.start() && !cells.is_empty() {
                best = confined(marks, value, &cells, direction, *sizes.start()..=most).or(best);
            }
        }
    }
    Some(best?.deduction(marks, technique))
}

fn confined<'a>(
    marks: &PencilMarks,
    value: u8,
    cells: &[Cell],
    (from, to): (&'a Family, &Family),
    sizes: RangeInclusive<usize>,
) -> Option<Confined<'a>> {
    let (bases, covers) = (&from.units, &to.units);
    // Cells outside the family are one more set, which need not hold the value at all.
    let (outside, mut options, mut exempt) = (bases.len(), [0; 64], 0);
    for &cell in cells {
        let base = marks.rules.unit_of(cell, from).map_or(outside, |unit| unit - bases.start);
        match marks.rules.unit_of(cell, to) {
            Some(cover) => options[base] |= 1 << (cover - covers.start),
            None => exempt |= 1 << base,
        }
        exempt |= u64::from(base == outside) << base;
    }
    let found = smallest_hall_set(&options[..options.len().min(outside + 1)], exempt, sizes)?;
    Some(Confined {
        value,
        family: from,
        cover_noun: to.noun,
        base: ones(found.sets).map(|offset| bases.start + offset).collect(),
        cover: ones(found.members).map(|offset| covers.start + offset).collect(),
    })
}

impl Confined<'_> {
    fn deduction(&self, marks: &PencilMarks, technique: Technique) -> Deduction {
        let (pattern, remove) = (self.cover.iter())
            .flat_map(|&unit| marks.places(unit, self.value))
            .map(|cell| Placement::new(cell, self.value))
            .partition(|candidate| {
                let unit = marks.rules.unit_of(candidate.cell, self.family);
                unit.is_some_and(|unit| self.base.contains(&unit))
            });
        let why = self.why(marks);
        let deduction = Deduction::removing(
            technique,
            remove,
            Focus::on(&marks.rules, &self.base),
            pattern,
            why,
        );
        // Several regions confined together are a fish of their number.
        let fish = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish];
        let like = self.base.len().checked_sub(2).map_or(technique, |more| fish[more.min(2)]);
        Deduction { rating: like.rating(), ..deduction }
    }

    fn why(&self, marks: &PencilMarks) -> String {
        let (base, cover) = (marks.rules.name(&self.base), marks.rules.name(&self.cover));
        let (thing, rules_out) =
            match (marks.puzzle.kind() == Kind::Sudoku, marks.puzzle.symbol(self.value)) {
                (true, symbol) => (symbol.to_string(), format!("rules {symbol} out of")),
                (false, _) => ("queen".into(), "rules out".into()),
            };
        let (plural, that) = if self.base.len() > 1 { ("s", "those") } else { ("", "that") };
        let noun = if self.base.len() > 1 {
            words::plural(self.cover_noun)
        } else {
            self.cover_noun.into()
        };
        format!(
            "The {thing}{plural} of {base} must be in {cover}, \
             which {rules_out} the rest of {that} {noun}."
        )
    }
}
