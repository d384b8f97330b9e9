//! Which solver answers which question. The fast ones each know one list of rules, and get no
//! puzzle with any other.

use super::{ascending, halves, queens_counter};
use crate::puzzle::{BoxShape, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// One solution, or a few, in any order.
    Few,
    /// How many there are, when that is more than a few.
    Count,
    /// A count with no limit, no part and no `distinct`.
    Total,
    /// All of them, in an order that can be left and come back to.
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver<'a> {
    /// The vector solver, with the clues of its 9×9 grid.
    Nine(&'a [u8; 81]),
    QueensCounter,
    Halves,
    Ascending,
    /// Clause learning alone.
    Blocking,
    /// The general solver, for any rules.
    DepthFirst,
}

#[inline]
pub fn plan(puzzle: &Puzzle, question: Question) -> Solver<'_> {
    match (puzzle, question) {
        (Puzzle::Sudoku(grid), _)
            if grid.shape() == BoxShape::CLASSIC && grid.constraints().is_empty() =>
        {
            grid.values().try_into().map_or(Solver::DepthFirst, Solver::Nine)
        }
        (_, Question::Total)
            if halves::SIZES.contains(&puzzle.size()) && puzzle.is_plain_queens() =>
        {
            Solver::Halves
        }
        (Puzzle::Queens(board), Question::Count | Question::Total)
            if board.size() <= queens_counter::MAX_SIZE && !board.has_regions() =>
        {
            Solver::QueensCounter
        }
        (_, Question::List) if puzzle.size() <= ascending::MAX_SIZE && puzzle.is_plain_queens() => {
            Solver::Ascending
        }
        (_, Question::Few) if puzzle.stars() > 1 => Solver::Blocking,
        _ => Solver::DepthFirst,
    }
}
