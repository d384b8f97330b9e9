//! A puzzle with no solution.

use super::edit::clue_cells;
use super::effort::{Clock, Reporter};
use super::fewest::fewest;
use super::repairs::Repairs;
use super::{Cause, Coverage, Finding, Found, Suggestion, Unsolvable, conflict, wording};
use crate::advice::without;
use crate::engine;
use crate::puzzle::{Clash, Puzzle};

pub fn examine(puzzle: &Puzzle, clock: &Clock, reporter: &mut Reporter) -> Unsolvable {
    let clashes = puzzle.clashes();
    let conflict = conflict::evident(puzzle, &clashes);
    let mut case = Unsolvable { clashes, conflict, ..Unsolvable::default() };
    reporter.now(Finding::Unsolvable(case.clone()));

    let mut repairs = Repairs::new(puzzle);
    let stages = if case.conflict.is_some() { 1 } else { 2 };
    let coverage = repairs.search(&case.clashes, &clock.share(stages), |so_far| {
        let so_far = || Unsolvable { repairs: Found::so_far(so_far.ranked()), ..case.clone() };
        reporter.if_due(|| Finding::Unsolvable(so_far()));
    });
    case.repairs = Found { items: repairs.ranked(), coverage };
    reporter.now(Finding::Unsolvable(case.clone()));

    if case.conflict.is_none() {
        case.conflict = conflict::hidden(puzzle, &repairs.culprits(), clock);
        reporter.now(Finding::Unsolvable(case.clone()));
    }
    let blames_clues = |cause: &Cause| matches!(cause, Cause::Clash | Cause::Clues);
    if !case.repairs.items.is_empty() {
        repairs.count_further(clock);
        case.repairs.items = repairs.ranked();
    } else if coverage == Coverage::Exact
        && case.conflict.as_ref().is_some_and(|conflict| blames_clues(&conflict.cause))
    {
        case.removal = smallest_removal(puzzle, &case.clashes, clock);
    }
    case
}

/// The fewest clues without which the puzzle is solvable, if the bare board is.
fn smallest_removal(puzzle: &Puzzle, clashes: &[Clash], clock: &Clock) -> Option<Suggestion> {
    /// The most clashes that seed the search. A board full of queens has hundreds of thousands.
    const CLASHES_TO_LEARN_FROM: usize = 1_000;
    const COUNT_LIMIT: u64 = 1_000;

    let clues = clue_cells(puzzle);
    engine::solve(&without(puzzle, &clues), clock.budget()).ok()??;
    let needs = (clashes.iter().take(CLASHES_TO_LEARN_FROM))
        .map(|clash| clash.cells.map(|cell| clues.partition_point(|&clue| clue < cell)));
    let removed = fewest(&clues, needs, clock, |cells, budget| {
        engine::is_solvable(&without(puzzle, cells), budget)
    });
    let mended = without(puzzle, &removed.items);
    let mut solutions = engine::count(&mended, Some(COUNT_LIMIT), clock.budget());
    // It is known to be solvable, even if no time is left to count.
    solutions.found = solutions.found.max(1);
    Some(Suggestion {
        label: wording::label("remove", removed.items.iter()),
        cells: removed.items,
        puzzle: mended,
        solutions,
        remark: Some(wording::fewest_remark(removed.proven)),
    })
}
