//! The doctor against known cases and against brute force.

mod answers;
mod cases;
mod properties;

use std::time::Duration;

use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Kind, Placement, Solution};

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

/// The first `limit` solutions, ascending, found from the rules alone.
fn brute_force(puzzle: &Puzzle, limit: usize) -> Vec<Solution> {
    fn fill(board: &mut Puzzle, limit: usize, found: &mut Vec<Solution>) {
        let candidates = board.candidates();
        let options = |cells: Vec<Cell>| -> Option<Vec<_>> {
            let fitting = |&cell: &Cell| {
                candidates[cell.index(board.size())].iter().map(move |v| Placement::new(cell, v))
            };
            let is_open = cells.iter().all(|&cell| board.given(cell).is_none());
            is_open.then(|| cells.iter().flat_map(fitting).collect())
        };
        let cells: Vec<_> = board.cells().collect();
        let slot = if board.kind() == Kind::Sudoku { 1 } else { board.size() };
        let open = cells.chunks(slot).filter_map(|slot| options(slot.to_vec()));
        let Some(options) = open.min_by_key(Vec::len) else {
            return found.extend(Solution::of_filled(board));
        };
        for Placement { cell, value } in options {
            if found.len() < limit {
                board.set_given(cell, Some(value));
                fill(board, limit, found);
                board.set_given(cell, None);
            }
        }
    }
    let mut found = Vec::new();
    if puzzle.clashes().is_empty() {
        fill(&mut puzzle.clone(), limit, &mut found);
    }
    found.sort();
    found
}

fn is_solvable(puzzle: &Puzzle) -> bool {
    !brute_force(puzzle, 1).is_empty()
}
