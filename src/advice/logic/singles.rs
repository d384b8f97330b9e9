//! A need with one option left.

use super::pencil_marks::{Need, PencilMarks};
use super::{Deduction, Focus, Rating, Technique};
use crate::model::{Agenda, Choice, Model};
use crate::puzzle::{Cell, Kind, Puzzle, words};

pub fn naked(marks: &PencilMarks) -> Option<Deduction> {
    let puzzle = &marks.puzzle;
    let cell = puzzle.cells().find(|&cell| marks.candidates(cell).len() == 1)?;
    let single = marks.placements(cell).next()?;
    let is_seen =
        |value| marks.rules.units_of(cell).any(|unit| marks.is_met(Need::Unit(unit, value)));
    let is_plain = (1..=puzzle.max_value()).all(|value| value == single.value || is_seen(value));
    let why = format!(
        "{cell} can only be {}: every other value is in its {}{}.",
        puzzle.symbol(single.value),
        words::one_of(marks.rules.nouns_at(cell)),
        if is_plain { "" } else { ", or was ruled out earlier" }
    );
    let focus = Focus::around(&marks.rules, cell);
    Some(Deduction::placing(Technique::NakedSingle, single, focus, why))
}

/// A hidden single, or on a queens board a last square. The last cell of a unit is the easiest,
/// then one in a box or region, then one in a line.
pub fn hidden(marks: &PencilMarks, technique: Technique) -> Option<Deduction> {
    let rating = |unit| {
        let open = marks.rules.cells(unit).iter().filter(|&&it| !marks.is_met(Need::Cell(it)));
        let is_area = unit >= 2 * marks.puzzle.size();
        Rating::tenths(if open.count() == 1 {
            10
        } else if is_area {
            12
        } else {
            15
        })
    };
    let singles = marks.needs().filter_map(|need| match need {
        Need::Unit(unit, _) if marks.option_count(need) == 1 => Some((rating(unit), unit, need)),
        _ => None,
    });
    let (rating, unit, need) = singles.min_by_key(|single| single.0)?;
    let single = marks.options(need).next()?;
    let (noun, name) = (marks.puzzle.noun(single.value), marks.rules.unit(unit));
    let why = format!("The only place left for {noun} in {name} is {}.", single.cell);
    let focus = Focus::on(&marks.rules, &[unit]);
    Some(Deduction { rating, ..Deduction::placing(technique, single, focus, why) })
}

/// A sudoku with every single placed that follows from its clues. `None` at a dead end.
pub fn filled_by_singles(grid: &Puzzle) -> Option<Puzzle> {
    let model = Model::of(grid);
    let (mut state, mut agenda) =
        (model.layout.start(grid), Agenda::of(&model, model.units.clone()));
    model.propagate(&mut state, None, &mut agenda, &mut ()).ok()?;
    let fixed = agenda.fixed.iter().flat_map(|&it| Choice::each(it.into(), state[usize::from(it)]));
    Some(grid.with(fixed.map(|choice| model.layout.placement(choice))))
}

/// Places singles until there are no more, without wording them.
pub fn place_all(marks: &mut PencilMarks) {
    let mut is_stuck = false;
    while !std::mem::replace(&mut is_stuck, true) {
        let mut place = |marks: &mut PencilMarks, need| {
            if marks.option_count(need) == 1 {
                let single = marks.options(need).next();
                marks.apply(single.as_slice(), &[]);
                is_stuck = false;
            }
        };
        for unit in marks.units() {
            (1..=marks.puzzle.max_value()).for_each(|it| place(marks, Need::Unit(unit, it)));
        }
        if marks.puzzle.kind() == Kind::Sudoku {
            Cell::all(marks.puzzle.size()).for_each(|cell| place(marks, Need::Cell(cell)));
        }
    }
}
