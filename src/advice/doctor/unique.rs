//! A puzzle with one solution.

use super::edit::{Edit, clue_cells};
use super::effort::{Clock, Reporter};
use super::{Coverage, Finding, Found, Unique};
use crate::advice::generate;
use crate::engine::{Count, is_unique};
use crate::puzzle::{Puzzle, Solution};

pub fn examine(
    puzzle: &Puzzle,
    solution: &Solution,
    clock: &Clock,
    reporter: &mut Reporter,
) -> Unique {
    let mut unique =
        Unique { solution: solution.clone(), difficulty: None, redundant: Found::default() };
    reporter.now(Finding::Unique(unique.clone()));
    unique.difficulty = generate::rate(puzzle, clock.share(2).budget()).ok().flatten();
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
