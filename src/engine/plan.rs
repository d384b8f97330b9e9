//! Which solver answers which question. The fast ones each know one list of rules, and get no
//! puzzle with any other.

use super::{ascending, halves, queens_counter};

use crate::puzzle::{BoxShape, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// One solution, or a few, in any order.
    Some,
    /// How many there are, when that is more than a few.
    Count,
    /// The same, of a whole board and with no regard to symmetry.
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
    /// With clause learning, for any rules.
    DepthFirst,
}

#[inline]
pub fn plan(puzzle: &Puzzle, question: Question) -> Solver<'_> {
    let is_classic_queens = |up_to| matches!(puzzle, Puzzle::Queens(board) if board.size() <= up_to && !board.has_regions());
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
        (_, Question::Count | Question::Total) if is_classic_queens(queens_counter::MAX_SIZE) => {
            Solver::QueensCounter
        }
        (_, Question::List)
            if is_classic_queens(ascending::MAX_SIZE) && puzzle.is_plain_queens() =>
        {
            Solver::Ascending
        }
        (_, Question::Some) if puzzle.stars() > 1 => Solver::Blocking,
        _ => Solver::DepthFirst,
    }
}
