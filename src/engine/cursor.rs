//! A place in the stream of a board's solutions.

use std::sync::Arc;

use super::ascending::Ascending;
use super::batches::Batches;
use super::depth_first::DepthFirst;
use super::plan::{Question, Solver, plan};
use super::symmetry::{DOWNWARDS, Piece, Pieces, Symmetries};
use crate::budget::{Budget, Stopped};
use crate::model::Model;
use crate::puzzle::{Puzzle, Solution};

/// Resumes after a stop, and can be cloned to come back to. A call may do a little work even on a
/// spent budget, so that any run of calls reaches the end.
#[derive(Clone)]
pub enum Cursor {
    Empty,
    Ascending(Box<Ascending>),
    Nine(Batches),
    /// Searches the pieces in turn. Without symmetries the board is a single piece.
    DepthFirst(Pieces, Option<Box<DepthFirst>>),
}

impl Cursor {
    pub fn new(puzzle: &Puzzle, distinct: bool) -> Self {
        let symmetries = if distinct { Symmetries::of(puzzle) } else { Symmetries::NONE };
        let model = Model::of(puzzle);
        match (plan(puzzle, Question::List), model.fixpoint(puzzle)) {
            (_, None) => Self::Empty,
            (Solver::Ascending, _) => {
                Self::Ascending(Box::new(Ascending::new(puzzle.size(), symmetries)))
            }
            (Solver::Nine(_), Some(state)) => Self::Nine(Batches::new(model, state)),
            (_, Some(state)) => Self::DepthFirst(
                Pieces::new(model, Piece::whole(state, symmetries), DOWNWARDS),
                None,
            ),
        }
    }

    pub fn next(&mut self, budget: &Budget) -> Result<Option<Solution>, Stopped> {
        Ok(match self {
            Self::Empty => None,
            Self::Ascending(queens) => queens.next(budget)?.map(Solution::queens),
            Self::Nine(batches) => batches.next(budget)?.map(|values| Solution::sudoku(&values)),
            Self::DepthFirst(pieces, search) => {
                advance(pieces, search, budget)?.map(DepthFirst::solution)
            }
        })
    }

    /// Passes over some solutions, from 1 to `most`, and says how many: 0 at the end.
    pub fn skip(&mut self, most: u64, budget: &Budget) -> Result<u64, Stopped> {
        match self {
            Self::Empty => Ok(0),
            Self::Ascending(queens) => queens.skip(most, budget),
            Self::Nine(batches) => batches.skip(most, budget),
            Self::DepthFirst(pieces, search) => {
                Ok(advance(pieces, search, budget)?.is_some().into())
            }
        }
    }

    /// About the bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        match self {
            Self::Nine(batches) => batches.footprint(),
            Self::DepthFirst(pieces, search) => {
                pieces.footprint() + search.as_deref().map_or(0, DepthFirst::footprint)
            }
            _ => size_of::<Ascending>(),
        }
    }
}

/// The search that stands on the next solution.
fn advance<'a>(
    pieces: &mut Pieces,
    current: &'a mut Option<Box<DepthFirst>>,
    budget: &Budget,
) -> Result<Option<&'a DepthFirst>, Stopped> {
    while !current.as_mut().map_or(Ok(false), |search| search.advance(budget))? {
        *current = None;
        let Some(piece) = pieces.next(budget)? else { break };
        *current = Some(Box::new(DepthFirst::new(Arc::clone(pieces.model()), piece.state)));
    }
    Ok(current.as_deref())
}
