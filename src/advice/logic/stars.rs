//! Last squares and crowding where a unit has several queens, which need room not to touch.

use super::pencil_marks::{Need, PencilMarks};
use super::{Deduction, Focus, Technique};
use crate::puzzle::{Cell, Placement, UnitId, words};

/// The most calls of one test for room. Past it the test says yes, which only loses a hint.
const EFFORT: u32 = 500;

/// A square that a unit cannot do without.
pub fn last_square(marks: &PencilMarks) -> Option<Deduction> {
    unfilled(marks).into_iter().find_map(|(unit, squares, count)| {
        let without =
            |cell: &Cell| squares.iter().copied().filter(|it| it != cell).collect::<Vec<_>>();
        let &cell =
            squares.iter().find(|cell| !can_hold(&without(cell), count, &mut { EFFORT }))?;
        let why = format!(
            "Without {cell}, {} has no room for {}.",
            marks.rules.unit(unit),
            queens(count)
        );
        let focus = Focus::on(&marks.rules, &[unit]);
        Some(Deduction::placing(Technique::LastSquare, Placement::queen(cell), focus, why))
    })
}

/// The squares whose queen would leave a unit too little room.
pub fn crowding(marks: &PencilMarks) -> Option<Deduction> {
    let rules = &marks.rules;
    unfilled(marks).into_iter().find_map(|(unit, squares, count)| {
        let crowds = |&Placement { cell, .. }: &Placement| {
            let is_filled = |&it: &UnitId| it != unit && marks.lacking(Need::Unit(it, 1)) == 1;
            let fills = |other| {
                rules
                    .units_of(cell)
                    .filter(is_filled)
                    .any(|it| rules.units_of(other).any(|own| own == it))
            };
            let mut left = squares.clone();
            left.retain(|&it| it != cell && !rules.are_peers(it, cell) && !fills(it));
            left.len() < squares.len()
                && !can_hold(&left, count - usize::from(squares.contains(&cell)), &mut { EFFORT })
        };
        let remove: Vec<_> = marks.open().filter(crowds).collect();
        let places = words::one_of(remove.iter().map(|it| it.cell));
        let why = format!(
            "A queen on {places} would leave {} no room for {}.",
            rules.unit(unit),
            queens(count)
        );
        let pattern = squares
            .iter()
            .map(|&it| Placement::queen(it))
            .filter(|it| !remove.contains(it))
            .collect();
        let focus = Focus::on(rules, &[unit]);
        (!remove.is_empty())
            .then(|| Deduction::removing(Technique::Crowding, remove, focus, pattern, why))
    })
}

/// Each unit that lacks queens, with its open squares and how many it lacks, the tightest first.
fn unfilled(marks: &PencilMarks) -> Vec<(UnitId, Vec<Cell>, usize)> {
    let describe =
        |unit| (unit, marks.places(unit, 1).collect(), marks.lacking(Need::Unit(unit, 1)));
    let mut units: Vec<(_, Vec<_>, _)> =
        marks.rules.units().map(describe).filter(|it| it.2 > 0).collect();
    units.sort_by_key(|it| it.1.len());
    units
}

fn queens(count: usize) -> String {
    if count == 1 { "its last queen".into() } else { format!("{count} more queens") }
}

/// Whether so many queens can stand on `squares`, which are in reading order, without touching.
fn can_hold(squares: &[Cell], count: usize, effort: &mut u32) -> bool {
    let Some((first, rest)) = squares.split_first().filter(|_| count > 0 && squares.len() >= count)
    else {
        return count == 0;
    };
    *effort = effort.saturating_sub(1);
    let mut apart = rest.to_vec();
    apart.retain(|it| it.row().abs_diff(first.row()).max(it.col().abs_diff(first.col())) > 1);
    *effort == 0 || can_hold(&apart, count - 1, effort) || can_hold(rest, count, effort)
}
