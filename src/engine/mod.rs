//! The unwatched search: count and list solutions at full speed.

mod ascending;
mod batches;
mod catalog;
mod construction;
mod counting;
mod cursor;
mod lanes;
mod learner;
mod model;
pub mod nine;
mod possible;
mod split;
mod symmetry;
#[cfg(test)]
mod tests;
pub mod threads;
mod walk;

use std::ops::ControlFlow;

pub use catalog::Catalog;
pub use construction::place_queens;
pub use counting::Counting;
pub use nine::Backend;
pub use possible::possible_values;
pub use split::Part;

use crate::budget::{Budget, Stopped};
use crate::puzzle::{Puzzle, Solution};
use walk::Walk;

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// How many were found.
    pub found: u64,
    /// Whether it is known that there are no more. Otherwise `found` means "at least".
    pub exact: bool,
}

impl Count {
    pub(crate) fn exactly(found: u64) -> Self {
        Self { found, exact: true }
    }

    pub(crate) fn at_least(found: u64) -> Self {
        Self { found, exact: false }
    }
}

/// Counts the solutions on one thread. On reaching `limit`, or when the budget is spent, it
/// returns what it has found as an "at least".
pub fn count(puzzle: &Puzzle, limit: Option<u64>, budget: &Budget) -> Count {
    Counting { limit, ..Counting::default() }.count(puzzle, budget)
}

/// Any one solution, the same on every run, or `None` if there is none.
pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Solution>, Stopped> {
    let mut first = None;
    each_owned(puzzle, budget, |solution| {
        first = Some(solution);
        ControlFlow::Break(())
    })?;
    Ok(first)
}

/// Visits the solutions until `visit` breaks, in whatever order is fastest. That order is the same
/// on every run.
pub fn for_each(
    puzzle: &Puzzle,
    budget: &Budget,
    mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    each_owned(puzzle, budget, |solution| visit(&solution))
}

fn each_owned(
    puzzle: &Puzzle,
    budget: &Budget,
    mut visit: impl FnMut(Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    budget.check()?;
    if let Some(values) = as_nine(puzzle) {
        return nine::for_each(values, budget, &mut |values| visit(Solution::sudoku(values)));
    }
    let Some((model, state)) = model::of(puzzle) else { return Ok(()) };
    let mut walk = Walk::new(model, state);
    while walk.advance(budget)? && visit(walk.solution()).is_continue() {}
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

/// The clues of a 9×9 grid. Its boxes can only be 3×3.
#[inline]
fn as_nine(puzzle: &Puzzle) -> Option<&[u8; 81]> {
    let Puzzle::Sudoku(grid) = puzzle else { return None };
    grid.values().try_into().ok()
}
