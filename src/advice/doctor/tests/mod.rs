//! The doctor against known cases and against brute force.

mod answers;
mod cases;
mod properties;

use std::time::Duration;

use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Placement, Solution};

/// The three-answer puzzle as its owner published it, with the 6 of row 1 one cell to the left.
const AS_PUBLISHED: &str =
    ".7..6..48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";

/// A diagnosis that only the limits on counts can cut short, however slow the machine.
fn examined(puzzle: &Puzzle) -> Diagnosis {
    examined_up_to(puzzle, None)
}

fn examined_up_to(puzzle: &Puzzle, solutions: Option<u64>) -> Diagnosis {
    let limits = Limits { time: Duration::from_secs(86_400), solutions };
    diagnose_within(puzzle, limits, &Budget::unlimited(), |_| {})
}

fn unsolvable(puzzle: &Puzzle) -> Unsolvable {
    let Finding::Unsolvable(case) = examined(puzzle).finding else { panic!("it is solvable") };
    case
}

fn several(puzzle: &Puzzle) -> Several {
    let Finding::Several(case) = examined(puzzle).finding else { panic!("it has under two") };
    case
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn labels(suggestions: &[Suggestion]) -> Vec<&str> {
    suggestions.iter().map(|suggestion| suggestion.label.as_str()).collect()
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    !brute_force(puzzle, 1).is_empty()
}
