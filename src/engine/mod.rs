//! The unwatched search: count and list solutions at full speed.

mod ascending;
mod backend;
mod batches;
mod blocking;
mod catalog;
mod census;
mod construction;
mod counting;
mod cursor;
mod depth_first;
mod halves;
mod magnitude;
pub mod nine;
mod packing;
mod plan;
mod possible;
mod queens_counter;
mod sampling;
mod split;
mod survey;
#[cfg(test)]
mod survey_tests;
mod symmetry;
#[cfg(test)]
mod tests;
mod v128;

use std::borrow::Cow;
use std::ops::ControlFlow;
use std::time::Duration;

pub use backend::Backend;
pub use catalog::Catalog;
pub use census::{Census, Narrowing};
pub use construction::place_queens;
pub use counting::{Count, Counting};
pub use possible::possible_values;
pub use sampling::{Estimate, Sampler};
pub use split::Part;
pub use survey::{Amount, Survey, Surveying};
pub use symmetry::Symmetries;

use crate::budget::{Budget, Stopped};
use crate::puzzle::{Puzzle, Solution};
use depth_first::DepthFirst;
use plan::{Question, Solver, plan};

/// Counts the solutions on one thread. On reaching `limit`, or when the budget is spent, it
/// returns what it has found as an "at least".
pub fn count(puzzle: &Puzzle, limit: Option<u64>, budget: &Budget) -> Count {
    Counting { limit, ..Counting::default() }.count(puzzle, budget)
}

/// Any one solution, the same on every run, or `None` if there is none.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Solution>, Stopped> {
    let mut first = None;
    for_each(puzzle, budget, |solution| {
        first = Some(solution.clone());
        ControlFlow::Break(())
    })?;
    Ok(first)
}

/// Visits the solutions until `visit` breaks, in whatever order is fastest. That order is the same
/// on every run.
pub fn for_each(
    puzzle: &Puzzle,
    budget: &Budget,
    visit: impl FnMut(&Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    for_each_within(puzzle, budget, Duration::MAX, visit)
}

/// [`for_each`], but it stops if more than `patience` passes from one solution to the next. The 9×9
/// solver ignores that, as it never takes long.
pub fn for_each_within(
    puzzle: &Puzzle,
    budget: &Budget,
    patience: Duration,
    mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    budget.check()?;
    match plan(puzzle, Question::Few) {
        Solver::Nine(values) => {
            return nine::for_each(values, budget, &mut |values| visit(&Solution::sudoku(values)));
        }
        Solver::Blocking => return blocking::for_each(puzzle, budget, patience, &mut visit),
        _ => {}
    }
    let Some(mut search) = DepthFirst::of(puzzle) else { return Ok(()) };
    let mut left = Cow::Borrowed(budget);
    while search.advance(&left)? && visit(&search.solution()).is_continue() {
        if patience < Duration::MAX {
            left = Cow::Owned(budget.within(patience));
        }
    }
    Ok(())
}

/// Visits the solutions until `visit` breaks: in ascending order if there are at most 10,000 or
/// the board is plain queens up to 20, and otherwise in an order that is the same on every run.
///
/// With `distinct`, a queens board gives only the least solution of each class, under those turns
/// and reflections that map the board onto itself. A sudoku ignores it.
pub fn list(
    puzzle: &Puzzle,
    distinct: bool,
    budget: &Budget,
    mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    budget.check()?;
    let (first, mut rest) = Catalog::new(puzzle, distinct).into_stream(budget)?;
    if first.iter().try_for_each(&mut visit).is_continue() {
        while rest.next(budget)?.is_some_and(|solution| visit(&solution).is_continue()) {}
    }
    Ok(())
}

pub fn is_unique(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    let count = count(puzzle, Some(2), budget);
    if count.found < 2 && !count.exact { Err(Stopped) } else { Ok(count.found == 1) }
}

pub fn is_solvable(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    Ok(solve(puzzle, budget)?.is_some())
}

/// Up to `limit` solutions, and whether the search was stopped short of that.
pub fn first_solutions(
    puzzle: &Puzzle,
    limit: usize,
    budget: &Budget,
) -> (Vec<Solution>, Result<(), Stopped>) {
    let mut solutions = Vec::new();
    let ended = for_each(puzzle, budget, |solution| {
        solutions.push(solution.clone());
        if solutions.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (solutions, ended)
}
