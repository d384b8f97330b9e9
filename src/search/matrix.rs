//! A puzzle as an exact cover: a row for each option, and a column for each demand that it meets.

use super::{Action, Focus, Moment};
use crate::puzzle::{Kind, Placement, Puzzle, Rule};

/// The matrix without the placement that a step makes or takes back, and what that covers of it.
pub struct Matrix {
    /// Those of the call at work come first, then those that are covered, then the rest.
    pub rows: Vec<MatrixRow>,
    /// The demand that the call is about.
    pub chosen: Option<Focus>,
    /// The row that is placed or taken back.
    pub pivot: Option<Placement>,
    pub is_uncovering: bool,
}

pub struct MatrixRow {
    pub option: Placement,
    /// Its cell or row first.
    pub demands: Vec<Focus>,
    pub is_covered: bool,
}

impl Matrix {
    pub fn of(moment: &Moment) -> Self {
        let (puzzle, mut placements) = (moment.search.puzzle(), moment.search.placements());
        let (pivot, is_uncovering) = match moment.action() {
            Some(Action::Place(_)) => (placements.pop(), false),
            Some(Action::Backtrack(placed)) => (Some(placed), true),
            _ => (None, false),
        };
        let without = puzzle.with(placements);
        let (before, after) = (without.candidates(), without.with(pivot).candidates());
        let chosen = moment
            .calls
            .last()
            .filter(|_| pivot.is_some())
            .or(moment.next.as_ref())
            .map(|call| call.focus);
        let mut rows = Vec::new();
        for ((cell, before), after) in puzzle.cells().zip(before).zip(after) {
            for option in before.iter().map(|value| Placement::new(cell, value)) {
                let is_covered =
                    pivot.is_some_and(|it| it.cell == cell) || !after.contains(option.value);
                rows.push(MatrixRow { option, demands: demands(puzzle, option), is_covered });
            }
        }
        rows.sort_by_key(|row| {
            (chosen.is_none_or(|it| !row.demands.contains(&it)), !row.is_covered)
        });
        Self { rows, chosen, pivot, is_uncovering }
    }

    /// Whether the pivot meets this demand.
    pub fn covers(&self, demand: Focus) -> bool {
        self.rows.iter().any(|row| Some(row.option) == self.pivot && row.demands.contains(&demand))
    }

    /// The further columns that the pivot covers, which at most one row may meet: each with a name,
    /// and the options that are in it.
    pub fn optional_columns(&self, puzzle: &Puzzle) -> Vec<(&'static str, Vec<Placement>)> {
        let (Some(pivot), rules) = (self.pivot, puzzle.rules()) else { return Vec::new() };
        let name = |row: &MatrixRow| match rules.between(pivot.cell, row.option.cell) {
            _ if !row.is_covered || row.demands.iter().any(|&it| self.covers(it)) => None,
            Some(Rule::Diagonal)
                if (row.option.cell < pivot.cell) == (row.option.cell.col() < pivot.cell.col()) =>
            {
                Some("╲")
            }
            Some(Rule::Diagonal) => Some("╱"),
            Some(Rule::Touch) => Some("touch"),
            _ => Some("rule"),
        };
        let members = |wanted| {
            self.rows.iter().filter(move |row| name(row) == Some(wanted)).map(|row| row.option)
        };
        let column = |name| (name, [pivot].into_iter().chain(members(name)).collect::<Vec<_>>());
        ["╱", "╲", "touch", "rule"].map(column).into_iter().filter(|it| it.1.len() > 1).collect()
    }

    /// How many rows meet a demand.
    pub fn size_of(&self, demand: Focus) -> usize {
        self.rows.iter().filter(|row| row.demands.contains(&demand)).count()
    }
}

fn demands(puzzle: &Puzzle, option: Placement) -> Vec<Focus> {
    let rules = puzzle.rules();
    let units = rules.units_of(option.cell).map(|unit| rules.unit(unit));
    let own = (puzzle.kind() == Kind::Sudoku).then_some(Focus::Cell(option.cell));
    own.into_iter().chain(units.map(|unit| Focus::Unit(unit, option.value))).collect()
}
