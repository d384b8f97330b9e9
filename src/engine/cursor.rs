//! A place in the stream of a board's solutions.

use std::sync::Arc;

use super::ascending::{self, Ascending};
use super::batches::Batches;
use super::symmetry::{DOWNWARDS, Piece, Pieces, Symmetries};
use super::walk::Walk;
use super::{as_nine, model};
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Puzzle, Solution};

/// Resumes after a stop, and can be cloned to come back to. A call may do a little work even on a
/// spent budget, so that any run of calls reaches the end.
#[derive(Clone)]
pub enum Cursor {
    Empty,
    Ascending(Box<Ascending>),
    Nine(Batches),
    /// Walks the pieces in turn. Without symmetries the board is a single piece.
    Walk(Pieces, Option<Box<Walk>>),
}

impl Cursor {
    pub fn new(puzzle: &Puzzle, distinct: bool) -> Self {
        let symmetries = if distinct { Symmetries::of(puzzle) } else { Symmetries::NONE };
        if is_plain_queens(puzzle) && puzzle.size() <= ascending::MAX_SIZE {
            return Self::Ascending(Box::new(Ascending::new(puzzle.size(), symmetries)));
        }
        match model::of(puzzle) {
            None => Self::Empty,
            Some((model, state)) if as_nine(puzzle).is_some() => {
                Self::Nine(Batches::new(model, state))
            }
            Some((model, state)) => {
                Self::Walk(Pieces::new(model, Piece::whole(state, symmetries), DOWNWARDS), None)
            }
        }
    }

    pub fn next(&mut self, budget: &Budget) -> Result<Option<Solution>, Stopped> {
        Ok(match self {
            Self::Empty => None,
            Self::Ascending(queens) => queens.next(budget)?.map(Solution::queens),
            Self::Nine(batches) => batches.next(budget)?.map(|values| Solution::sudoku(&values)),
            Self::Walk(pieces, walk) => advance(pieces, walk, budget)?.map(Walk::solution),
        })
    }

    /// Passes over some solutions, from 1 to `most`, and says how many: 0 at the end.
    pub fn skip(&mut self, most: u64, budget: &Budget) -> Result<u64, Stopped> {
        match self {
            Self::Empty => Ok(0),
            Self::Ascending(queens) => queens.skip(most, budget),
            Self::Nine(batches) => batches.skip(most, budget),
            Self::Walk(pieces, walk) => Ok(advance(pieces, walk, budget)?.is_some().into()),
        }
    }

    /// The bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Ascending(_) => size_of::<Ascending>(),
            Self::Nine(batches) => batches.footprint(),
            Self::Walk(pieces, walk) => {
                pieces.footprint() + walk.as_deref().map_or(0, Walk::footprint)
            }
        }
    }
}

pub fn is_plain_queens(puzzle: &Puzzle) -> bool {
    matches!(puzzle, Puzzle::Queens(board) if board.is_plain())
}

/// The walk that stands on the next solution.
fn advance<'a>(
    pieces: &mut Pieces,
    current: &'a mut Option<Box<Walk>>,
    budget: &Budget,
) -> Result<Option<&'a Walk>, Stopped> {
    while !current.as_mut().map_or(Ok(false), |walk| walk.advance(budget))? {
        *current = None;
        let Some(piece) = pieces.next(budget)? else { break };
        *current = Some(Box::new(Walk::new(Arc::clone(pieces.model()), piece.state)));
    }
    Ok(current.as_deref())
}
