//! Which bug the output of a program points to.

use super::backtracker::{Backtracker, Digest, Fit};
use super::bug::{Bug, ONE_KIND, Reach, Tests, slip};
use crate::puzzle::{Cell, Kind, Log, Placement, Puzzle};

pub const SHALLOW_COPY: &str = "The program likely stores the board itself, or a shallow copy of it, and backtracking then changes what was stored. Store a copy of every row.";
pub const UNLOGGED_UNDO: &str = "The program likely misses an undo, or makes one without its remove line: after the recursive call returns, it must take back all that the placement changed.";
pub const STORE_A_COPY: &str = "Store a copy of the board, and of every row in it.";
pub const MAKE_EACH_ROW: &str = "Repeating a row does not copy it. Make a new list for each row.";
const EVERY_ORDER: &str = "The search likely makes the same placements in every order: it gives each solution once for each. Let a call fill only the next row or cell.";

/// The sentence of the `fitting` bugs, if they all have the same one.
fn agreed(fitting: &[Bug], puzzle: &Puzzle, is_by_columns: bool) -> Option<String> {
    let mut sentences = fitting.iter().map(|bug| bug.sentence(puzzle, is_by_columns));
    let first = sentences.next()?;
    sentences.all(|other| other == first).then_some(first)?
}

/// What clashes of one kind show by themselves.
fn faulty_test(puzzle: &Puzzle, clashes: Tests) -> Option<String> {
    let name = clashes.name(puzzle)?;
    Some(format!("The fault is likely in the test of {name}. {ONE_KIND}"))
}

/// The bug of a list that has `clashes` of these kinds, or has none and lacks solutions.
pub fn of_list(puzzle: &Puzzle, clashes: Tests, given: Digest) -> Option<String> {
    let fitting = |is_by_columns| {
        let mut bugs = Bug::suspects(puzzle, clashes, is_by_columns);
        // A loop that is short in every call finds no solution, and takes long to show it.
        bugs.retain(|bug| {
            !matches!(bug, Bug::ShortLoop { is_only_first: false, .. })
                || puzzle.kind() == Kind::Sudoku
        });
        bugs.retain(|&bug| Backtracker::new(puzzle, bug, is_by_columns).prints(given));
        (!bugs.is_empty()).then_some((bugs, is_by_columns))
    };
    // A wrong test of a sudoku often lets the same first grid through as a missing one.
    let is_telling = puzzle.kind() == Kind::Queens || clashes == Tests::NONE || given.boards > 1;
    let named = is_telling.then(|| fitting(false).or_else(|| fitting(true))).flatten();
    named
        .and_then(|(bugs, is_by_columns)| agreed(&bugs, puzzle, is_by_columns))
        .or_else(|| faulty_test(puzzle, clashes))
}

/// The likely bug behind a log, judged by its first `steps` steps.
pub fn of_log(log: &Log, clashes: Tests, steps: usize) -> Option<String> {
    let (puzzle, is_by_columns) = (log.puzzle(), log.is_by_columns());
    // In a search by columns, two queens in one column are not due to a faulty test.
    if is_by_columns && clashes.meets(Tests::COLUMN) {
        return None;
    }
    let fit = |bug| Backtracker::new(puzzle, bug, is_by_columns).follows(log, steps);
    let mut bugs = Bug::suspects(puzzle, clashes, is_by_columns);
    let is_tested = || {
        !puzzle.is_variant()
            && log.siblings().next().is_some()
            && fit(Bug::Untested(clashes, Reach::Nowhere)) == Fit::PassesOver
    };
    bugs.retain(|&bug| !matches!(bug, Bug::ReturnsFrom(_)) && fit(bug) == Fit::Same);
    match clashes.short_name(puzzle) {
        Some(name) if bugs.is_empty() && is_tested() => Some(format!(
            "The test of {name} likely looks at the wrong cells, or at too few. Every clash is of that kind, and yet the search refuses more than its other tests would."
        )),
        // Without the fault among those steps, every bug that has had no effect yet would fit.
        None if fit(Bug::Untested(Tests::NONE, Reach::Nowhere)) == Fit::Same => None,
        _ => agreed(&bugs, puzzle, is_by_columns).or_else(|| faulty_test(puzzle, clashes)),
    }
}

/// A loop over the rows or columns that misses an end leaves a board without just that line.
pub fn unfilled(puzzle: &Puzzle, board: &[Placement]) -> Option<String> {
    let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
    let filled = puzzle.with(board.iter().copied());
    let lines = [("row", Cell::row as fn(Cell) -> usize), ("column", Cell::col)];
    let mut cases = lines.into_iter().flat_map(|line| [(line, true), (line, false)]);
    let ((noun, _), is_at_start) = cases.find(|&((_, of), is_at_start)| {
        let end = if is_at_start { 0 } else { size - 1 };
        let line = || puzzle.cells().filter(|&cell| of(cell) == end && puzzle.is_open(cell));
        let lacking = if is_queens { puzzle.stars() } else { line().count() };
        lacking > 0
            && line().all(|cell| filled.is_open(cell))
            && filled.givens().count() + lacking == puzzle.full_count()
    })?;
    let (slip, end) = slip(is_at_start);
    Some(format!("The search likely {slip}: only the {end} {noun} is left unfilled."))
}

/// Whether each of the `valid` solutions is `given` once for every order of its placements.
pub fn every_order(puzzle: &Puzzle, given: usize, valid: usize) -> Option<String> {
    let open = puzzle.missing_count();
    let orders = (1..=open).try_fold(valid, usize::checked_mul);
    (open > 2 && orders == Some(given)).then(|| EVERY_ORDER.into())
}
