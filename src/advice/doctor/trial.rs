//! The questions that the doctor puts to the engine.

use std::ops::ControlFlow;

use crate::budget::{Budget, Stopped};
use crate::engine::{self, Count};
use crate::puzzle::{Puzzle, Solution};

pub const ONE: Count = Count { found: 1, exact: true };

/// Up to `limit` solutions, and whether the search was stopped short of that.
pub fn first_solutions(
    puzzle: &Puzzle,
    limit: usize,
    budget: &Budget,
) -> (Vec<Solution>, Result<(), Stopped>) {
    let mut solutions = Vec::new();
    if puzzle.wrong_region_count().is_some() {
        return (solutions, Ok(()));
    }
    let ended = engine::for_each(puzzle, budget, |solution| {
        solutions.push(solution.clone());
        if solutions.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (solutions, ended)
}

pub fn solve(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Solution>, Stopped> {
    if puzzle.wrong_region_count().is_some() { Ok(None) } else { engine::solve(puzzle, budget) }
}

pub fn is_solvable(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    Ok(solve(puzzle, budget)?.is_some())
}

/// The solutions up to `limit`. Fewer, if inexact, means that the budget is spent.
pub fn count(puzzle: &Puzzle, limit: u64, budget: &Budget) -> Count {
    if puzzle.wrong_region_count().is_some() {
        return Count::exactly(0);
    }
    engine::count(puzzle, Some(limit), budget)
}

/// Whether a count reached the end or its limit.
pub fn settled(count: Count, limit: u64) -> Result<Count, Stopped> {
    if count.exact || count.found >= limit { Ok(count) } else { Err(Stopped) }
}
