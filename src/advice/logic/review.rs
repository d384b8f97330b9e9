//! Whether a player's entries can still lead to a solution.

use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Placement, Puzzle};

/// The verdict on a player's entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// Some solution has them all.
    AllRight,
    /// These entries, in the order given, are in no solution.
    Wrong(Vec<Placement>),
    /// Each entry is in some solution, but none has all of these. None of them can be left out.
    Incompatible(Vec<Placement>),
    /// The puzzle itself has no solution, so the entries are not to blame.
    NoSolution,
}

/// Judges `entries` against every solution of `puzzle`, not against one of them.
pub fn review(puzzle: &Puzzle, entries: &[Placement], budget: &Budget) -> Result<Review, Stopped> {
    if can_complete(puzzle, entries, budget)? {
        return Ok(Review::AllRight);
    }
    let Some(solution) = engine::solve(puzzle, budget)? else { return Ok(Review::NoSolution) };
    let mut wrong = Vec::new();
    for &entry in entries {
        let is_known_right = solution.placements().any(|placement| placement == entry);
        if !is_known_right && !can_complete(puzzle, &[entry], budget)? {
            wrong.push(entry);
        }
    }
    if !wrong.is_empty() {
        return Ok(Review::Wrong(wrong));
    }
    let mut needed = entries.to_vec();
    for index in (0..needed.len()).rev() {
        let entry = needed.remove(index);
        if can_complete(puzzle, &needed, budget)? {
            needed.insert(index, entry);
        }
    }
    Ok(Review::Incompatible(needed))
}

fn can_complete(puzzle: &Puzzle, entries: &[Placement], budget: &Budget) -> Result<bool, Stopped> {
    let mut position = puzzle.clone();
    for &Placement { cell, value } in entries {
        let fits = cell.is_within(puzzle.size())
            && (1..=puzzle.max_value()).contains(&value)
            && !puzzle.is_blocked(cell)
            && position.given(cell).is_none_or(|given| given == value);
        if !fits {
            return Ok(false);
        }
        position.set_given(cell, Some(value));
    }
    Ok(engine::solve(&position, budget)?.is_some())
}
