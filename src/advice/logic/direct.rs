//! A pattern that leaves a hidden single at once, so that it can be used without pencil marks.
//! Sudoku Explainer rates these below the patterns themselves, and some below a naked single.

use super::pencil_marks::{Need, PencilMarks};
use super::{Deduction, Focus, Rating, Technique};
use crate::puzzle::{Cell, Placement, UnitId, ValueSet, ones, words};

const POINTING: Rating = Rating::tenths(17);
const CLAIMING: Rating = Rating::tenths(19);
const HIDDEN_PAIR: Rating = Rating::tenths(20);
const HIDDEN_TRIPLE: Rating = Rating::tenths(25);

/// The easiest that is rated below `limit`.
pub fn find(marks: &PencilMarks, limit: Rating) -> Option<Deduction> {
    let kinds = [
        (POINTING, Technique::Pointing),
        (CLAIMING, Technique::Claiming),
        (HIDDEN_PAIR, Technique::HiddenPair),
        (HIDDEN_TRIPLE, Technique::HiddenTriple),
    ];
    kinds.into_iter().filter(|kind| kind.0 < limit).find_map(|(rating, technique)| {
        let is_area = |unit| unit >= 2 * marks.puzzle.size();
        let (unit, single, mut pattern, reason) =
            marks.units().find_map(|unit| match technique {
                Technique::HiddenPair => after_subset(marks, unit, 2),
                Technique::HiddenTriple => after_subset(marks, unit, 3),
                _ if is_area(unit) == (technique == Technique::Pointing) => {
                    after_confinement(marks, unit)
                }
                _ => None,
            })?;
        let (noun, name) = (marks.puzzle.noun(single.value), marks.rules.unit(unit));
        let why =
            format!("{reason}, so the only place left for {noun} in {name} is {}.", single.cell);
        pattern.push(single);
        Some(Deduction {
            rating,
            pattern,
            ..Deduction::placing(technique, single, Focus::on(&marks.rules, &[unit]), why)
        })
    })
}

/// A hidden single's unit, the single, the pattern that leaves it, and that in words.
type Found = (UnitId, Placement, Vec<Placement>, String);

/// The one place of `value` in `unit` that is not among `taken`.
fn last_place(marks: &PencilMarks, unit: UnitId, value: u8, taken: &[Cell]) -> Option<Placement> {
    if !(1..=taken.len() + 1).contains(&marks.option_count(Need::Unit(unit, value))) {
        return None;
    }
    let mut left = marks.places(unit, value).filter(|cell| !taken.contains(cell));
    left.next().filter(|_| left.next().is_none()).map(|cell| Placement::new(cell, value))
}

fn after_confinement(marks: &PencilMarks, unit: UnitId) -> Option<Found> {
    let rules = &marks.rules;
    let family = rules.families().iter().find(|family| family.units.contains(&unit))?;
    let is_open = |&value: &u8| !marks.is_met(Need::Unit(unit, value));
    (1..=marks.puzzle.max_value()).filter(is_open).find_map(|value| {
        let places = marks.places(unit, value);
        let holds_all = |&other: &UnitId| {
            other != unit && places.clone().all(|it| rules.units_of(it).any(|own| own == other))
        };
        let mut covers = rules.units_of(places.clone().next()?).filter(holds_all);
        let (cover, other, single) =
            covers.find_map(|cover| {
                let taken: Vec<_> = marks.places(cover, value).collect();
                family.units.clone().filter(|&other| other != unit).find_map(|other| {
                    Some((cover, other, last_place(marks, other, value, &taken)?))
                })
            })?;
        let reason = format!(
            "The {} of {} must be in {}",
            marks.puzzle.symbol(value),
            rules.unit(unit),
            rules.unit(cover)
        );
        Some((other, single, marks.options(Need::Unit(unit, value)).collect(), reason))
    })
}

fn after_subset(marks: &PencilMarks, unit: UnitId, size: usize) -> Option<Found> {
    let all = 1..=marks.puzzle.max_value();
    let few: Vec<_> = all
        .clone()
        .filter(|&it| (2..=size).contains(&marks.option_count(Need::Unit(unit, it))))
        .collect();
    // Each set of `size` bits is followed by the next larger, by Gosper's method.
    let next = |&set: &u64| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    let mut choices =
        std::iter::successors(Some((1 << size) - 1), next).take_while(|set| set >> few.len() == 0);
    choices.find_map(|choice| {
        let values = ones(choice).map(|at| few[at]);
        let set: ValueSet = values.clone().collect();
        let takes = |&cell: &Cell| marks.candidates(cell).0 & set.0 != 0;
        let cells = marks.rules.cells(unit).iter().copied().filter(takes);
        let mut cells: Vec<_> = (cells.clone().count() == size).then(|| cells.collect())?;
        cells.sort_unstable();
        let single = all.clone().find_map(|value| last_place(marks, unit, value, &cells))?;
        let pattern = values.clone().flat_map(|it| marks.options(Need::Unit(unit, it))).collect();
        let symbols = words::all_of(values.map(|value| marks.puzzle.symbol(value)));
        Some((
            unit,
            single,
            pattern,
            format!("The values {symbols} take {}", words::all_of(&cells)),
        ))
    })
}
