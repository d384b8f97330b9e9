//! A need with one option left.

use super::domains::{Domains, Need};
use super::{Deduction, Focus, Rating, Technique};
use crate::model::{Agenda, Choice, Model};
use crate::puzzle::{Cell, Kind, Puzzle, words};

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

/// A hidden single, or on a queens board a last square. The last cell of a unit is the easiest,
/// then one in a box or region, then one in a line.
pub fn hidden(domains: &Domains, technique: Technique) -> Option<Deduction> {
    let rating = |unit| {
        let open = domains.rules.cells(unit).iter().filter(|&&it| !domains.is_met(Need::Cell(it)));
        let is_area = unit >= 2 * domains.puzzle.size();
        Rating::tenths(if open.count() == 1 {
            10
        } else if is_area {
            12
        } else {
            15
        })
    };
    let singles = domains.needs().filter_map(|need| match need {
        Need::Unit(unit, _) if domains.option_count(need) == 1 => Some((rating(unit), unit, need)),
        _ => None,
    });
    let (rating, unit, need) = singles.min_by_key(|single| single.0)?;
    let single = domains.options(need).next()?;
    let (noun, name) = (domains.puzzle.noun(single.value), domains.rules.unit(unit));
    let why = format!("The only place left for {noun} in {name} is {}.", single.cell);
    let focus = Focus::on(&domains.rules, &[unit]);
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
pub fn place_all(domains: &mut Domains) {
    let mut is_stuck = false;
    while !std::mem::replace(&mut is_stuck, true) {
        let mut place = |domains: &mut Domains, need| {
            if domains.option_count(need) == 1 {
                let single = domains.options(need).next();
                domains.apply(single.as_slice(), &[]);
                is_stuck = false;
            }
        };
        for unit in domains.units() {
            (1..=domains.puzzle.max_value()).for_each(|it| place(domains, Need::Unit(unit, it)));
        }
        if domains.puzzle.kind() == Kind::Sudoku {
            Cell::all(domains.puzzle.size()).for_each(|cell| place(domains, Need::Cell(cell)));
        }
    }
}
