//! A place in the stream of a board's solutions.

use std::sync::Arc;

use super::ascending::{self, Ascending};
use super::model;
use super::symmetry::{DOWNWARDS, Piece, Pieces, Symmetries};
use super::walk::Walk;
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Puzzle, Solution};

/// Resumes after a stop, and can be cloned to come back to.
#[derive(Clone)]
pub enum Cursor {
    Empty,
    Ascending(Box<Ascending>),
    /// Walks the pieces in turn. Without symmetries the board is a single piece.
    Walk(Pieces, Option<Box<Walk>>),
}

impl Cursor {
    pub fn new(puzzle: &Puzzle, distinct: bool) -> Self {
        let symmetries = if distinct { Symmetries::of(puzzle) } else { Symmetries::NONE };
        match puzzle {
            Puzzle::Queens(board) if board.size() <= ascending::MAX_SIZE && board.is_plain() => {
                Self::Ascending(Box::new(Ascending::new(board.size(), symmetries)))
            }
            _ => model::of(puzzle).map_or(Self::Empty, |(model, state)| {
                Self::Walk(Pieces::new(model, Piece::whole(state, symmetries), DOWNWARDS), None)
            }),
        }
    }

    /// Goes on to the next solution, and says whether there was one.
    pub fn advance(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        match self {
            Self::Empty => Ok(false),
            Self::Ascending(queens) => queens.advance(budget),
            Self::Walk(pieces, current) => loop {
                if let Some(walk) = current
                    && walk.advance(budget)?
                {
                    return Ok(true);
                }
                *current = None;
                let Some(piece) = pieces.next(budget)? else { return Ok(false) };
                *current = Some(Box::new(Walk::new(Arc::clone(pieces.model()), piece.state)));
            },
        }
    }

    /// The next solution.
    pub fn next(&mut self, budget: &Budget) -> Result<Option<Solution>, Stopped> {
        if !self.advance(budget)? {
            return Ok(None);
        }
        Ok(match self {
            Self::Empty | Self::Walk(_, None) => None,
            Self::Ascending(queens) => Some(Solution::queens(queens.current())),
            Self::Walk(_, Some(walk)) => Some(walk.model().solution(walk.current())),
        })
    }

    /// Passes over some solutions, from 1 to `most`, and says how many: 0 at the end.
    pub fn skip(&mut self, _most: u64, budget: &Budget) -> Result<u64, Stopped> {
        self.advance(budget).map(u64::from)
    }

    /// The bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        size_of::<Ascending>()
            + match self {
                Self::Empty | Self::Ascending(_) => 0,
                Self::Walk(pieces, walk) => {
                    pieces.footprint() + walk.as_deref().map_or(0, Walk::footprint)
                }
            }
    }
}
