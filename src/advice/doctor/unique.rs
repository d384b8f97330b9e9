//! A puzzle with one solution.

use super::edit::{Clue, Edit, clue_cells};
use super::effort::{Clock, Reporter};
use super::{Coverage, Finding, Found, Unique};
use crate::advice::logic;
use crate::budget::{Budget, Stopped};
use crate::engine::{Count, is_solvable, is_unique};
use crate::puzzle::{Cell, Placement, Puzzle, Solution};

pub fn examine(
    puzzle: &Puzzle,
    solution: &Solution,
    clock: &Clock,
    reporter: &mut Reporter,
) -> Unique {
    let mut unique =
        Unique { solution: solution.clone(), difficulty: None, redundant: Found::default() };
    reporter.now(Finding::Unique(unique.clone()));
    unique.difficulty = logic::rate(puzzle, clock.share(2).budget()).ok().flatten();
    reporter.now(Finding::Unique(unique.clone()));

    unique.redundant.coverage = Coverage::Partial;
    unique.redundant.coverage = clock.try_each(clue_cells(puzzle), |cell, budget| {
        let removal = Edit::Remove(cell);
        if is_unique(&removal.apply(puzzle), budget)? {
            let redundant = &mut unique.redundant.items;
            let place = redundant.partition_point(|other| other.cells[0] < cell);
            redundant.insert(place, removal.suggest(puzzle, Count::ONE));
            reporter.if_due(|| Finding::Unique(unique.clone()));
        }
        Ok(())
    });
    unique
}

/// The clues and fixed queens that the others imply, however many solutions there are.
pub fn redundant_clues(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Cell>, Stopped> {
    let mut redundant = Vec::new();
    for Placement { cell, value } in puzzle.givens() {
        let with = |clue| Edit::Change(cell, clue).apply(puzzle);
        let mut others = Clue::all(puzzle).filter(|&clue| clue != Clue::Given(value));
        if others.try_fold(true, |is_implied, clue| {
            Ok(is_implied && !is_solvable(&with(clue), budget)?)
        })? {
            redundant.push(cell);
        }
    }
    Ok(redundant)
}
