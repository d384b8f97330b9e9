//! The usual bugs, and the evidence for each.

use std::collections::BTreeSet;

use crate::puzzle::{Cell, Kind, Puzzle};

pub const SHALLOW_COPY: &str = "The program likely stores the board itself, or a shallow copy of it, and backtracking then changes what was stored. Store a copy of every row.";
pub const MISSING_UNDO: &str = "The program likely misses an undo: after the recursive call returns, it must take back all that the placement changed.";
pub const EARLY_RETURN: &str = "The program likely returns after the first solution, where it should note it and go on. If one is all that you want, give --first.";

/// `over` says what the loop runs over, and `evidence` why it is suspected.
pub fn short_loop(is_at_start: bool, over: &str, evidence: &str) -> String {
    let slip = if is_at_start { "starts at 1, one too late" } else { "stops short" };
    format!("The loop over {over} likely {slip}: {evidence}.")
}

/// The tests that would have caught the clashes seen so far.
#[derive(Default)]
pub struct Untested(BTreeSet<&'static str>);

const RISING: &str = "the rising diagonal (/), on which row + column is the same";
const FALLING: &str = "the falling diagonal (\\), on which row - column is the same";

impl Untested {
    pub fn add(&mut self, puzzle: &Puzzle, [a, b]: [Cell; 2]) {
        let rules = puzzle.rules();
        let shared = rules.families().iter().find(|family| {
            rules.unit_of(a, family).is_some_and(|unit| rules.unit_of(b, family) == Some(unit))
        });
        self.0.insert(match shared {
            Some(family) if puzzle.stars() == 1 => family.noun,
            _ if puzzle.kind() == Kind::Sudoku || puzzle.stars() > 1 => "",
            _ if a.row() + a.col() == b.row() + b.col() => RISING,
            _ => FALLING,
        });
    }

    /// A fault that no missing test of a rule explains.
    pub fn add_other(&mut self) {
        self.0.insert("");
    }

    pub fn likely(&self, puzzle: &Puzzle) -> Option<String> {
        let test = match self.0.iter().copied().collect::<Vec<_>>()[..] {
            [""] => return None,
            ["row"] if puzzle.kind() == Kind::Queens => return None,
            [FALLING, RISING] => "the diagonals".into(),
            [test @ (RISING | FALLING)] => format!("one diagonal: {test}"),
            [unit] => format!("the {unit}"),
            _ => return None,
        };
        Some(format!("The program likely never tests {test}. Every clash is of that kind."))
    }
}

/// A loop over the cells or rows that misses an end leaves every board without just that part.
pub fn unfilled(puzzle: &Puzzle, filled: impl Fn(Cell) -> bool) -> Option<String> {
    let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
    let position = |cell: Cell| filled(cell) || puzzle.given(cell).is_some();
    let row_is_filled = |row: usize| (0..size).any(|col| position(Cell::new(row, col)));
    let gaps: Vec<_> = puzzle
        .cells()
        .filter(|&cell| !(position(cell) || is_queens && row_is_filled(cell.row())))
        .collect();
    let lies_in = |line: usize, of: fn(Cell) -> usize| {
        !gaps.is_empty() && gaps.iter().all(|&cell| of(cell) == line)
    };
    let ends = [(true, 0, "first"), (false, size - 1, "last")];
    let lines = [("row", Cell::row as fn(Cell) -> usize), ("column", Cell::col)];
    let mut cases = lines.into_iter().flat_map(|line| ends.map(|end| (line, end)));
    let ((noun, _), (is_at_start, _, which)) =
        cases.find(|&((_, of), (_, line, _))| lies_in(line, of))?;
    Some(short_loop(
        is_at_start,
        &format!("the {noun}s"),
        &format!("only the {which} {noun} is left unfilled"),
    ))
}
