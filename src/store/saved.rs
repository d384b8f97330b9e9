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
    /// The name of the screen on which it was left.
    pub screen: Option<String>,
}

impl RecentBoards {
    pub const MOST_BELOW: usize = 8;

    fn all(&self) -> impl Iterator<Item = &Board> {
        self.below.iter().chain([&self.top])
    }

    /// These, which came of `base`, with whatever other running copies have added in `stored`.
    fn merge(mut self, base: Option<&Self>, stored: Option<Self>) -> Self {
        let Some(stored) = stored else { return self };
        if base.is_some_and(|base| base.top == self.top) && stored.top != self.top {
            return stored;
        }
        let is_ours = |board: &Board| {
            self.all().chain(base.into_iter().flat_map(Self::all)).any(|it| it == board)
        };
        let theirs: Vec<_> =
            stored.all().filter(|it| !is_ours(it) && !it.is_blank()).cloned().collect();
        self.below.extend(theirs);
        self.below.drain(..self.below.len().saturating_sub(4 * Self::MOST_BELOW));
        self
    }
}

impl<B: Into<Board>> From<B> for RecentBoards {
    fn from(top: B) -> Self {
        Self { top: top.into(), below: Vec::new(), screen: None }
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

    /// These changes to `base`, made to what is `stored` now.
    pub(super) fn merge(self, base: &Self, stored: Self) -> Self {
        let merge = |ours: Option<RecentBoards>, base: &Option<_>, stored| match ours {
            Some(ours) => Some(ours.merge(base.as_ref(), stored)),
            None => stored,
        };
        Self {
            active: self.active.or(stored.active),
            sudoku: merge(self.sudoku, &base.sudoku, stored.sudoku),
            queens: merge(self.queens, &base.queens, stored.queens),
        }
    }
}
