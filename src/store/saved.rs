//! What is saved.

use crate::puzzle::{Kind, Placement, Progress, Puzzle};

/// A puzzle, how far it has been solved by hand, and the answers given to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub puzzle: Puzzle,
    pub progress: Progress,
    /// The user's and the book's, each in reading order.
    pub answers: [Vec<Placement>; 2],
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, progress: Progress::default(), answers: Default::default() }
    }
}

impl Board {
    /// Whether nothing was ever put on it.
    pub fn is_blank(&self) -> bool {
        *self == self.puzzle.emptied().into()
    }
}

/// The board in use, on top of those that it displaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentBoards {
    pub top: Board,
    /// The latest last.
    pub below: Vec<Board>,
}

impl RecentBoards {
    pub const MOST_BELOW: usize = 8;
}

impl<B: Into<Board>> From<B> for RecentBoards {
    fn from(top: B) -> Self {
        Self { top: top.into(), below: Vec::new() }
    }
}

/// What comes back on the next start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub active: Option<Kind>,
    pub sudoku: Option<RecentBoards>,
    pub queens: Option<RecentBoards>,
}

impl Saved {
    /// This, with anything that it lacks taken from `older`.
    #[must_use]
    pub fn over(self, older: Self) -> Self {
        Self {
            active: self.active.or(older.active),
            sudoku: self.sudoku.or(older.sudoku),
            queens: self.queens.or(older.queens),
        }
    }
}
