//! What is saved.

use crate::advice::scan::Doubts;
use crate::format::Caption;
use crate::puzzle::{Kind, MoveLog, Placement, Progress, Puzzle};

/// A puzzle, and what has been done with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub puzzle: Puzzle,
    pub words: Words,
    pub work: Work,
    pub origin: Option<Origin>,
    /// Tells apart boards on the shelf that have the same puzzle and different work.
    pub copy: u32,
}

/// What was written with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub caption: Caption,
    /// The colour of each region in the picture that it was read from.
    pub colours: Vec<[u8; 3]>,
}

impl Words {
    /// These, with anything that they lack taken from `others`.
    #[must_use]
    pub fn or(self, others: Self) -> Self {
        self.merged(&Self::default(), others)
    }

    /// These, with anything that is unchanged since `base` taken from `others`.
    #[must_use]
    pub(super) fn merged(self, base: &Self, others: Self) -> Self {
        let (ours, old, theirs) = (self.caption, &base.caption, others.caption);
        let caption = Caption {
            title: merged(ours.title, &old.title, theirs.title),
            author: merged(ours.author, &old.author, theirs.author),
            prose: merged(ours.prose, &old.prose, theirs.prose),
        };
        Self { caption, colours: merged(self.colours, &base.colours, others.colours) }
    }
}

/// Ours if we have changed it since `base`, and otherwise theirs.
pub(super) fn merged<T: PartialEq>(ours: T, base: &T, theirs: T) -> T {
    if ours == *base { theirs } else { ours }
}

/// What is kept of the picture that a puzzle was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The fingerprint of the puzzle as it was read, before any correction.
    pub reading: u64,
    /// The cells that may have been misread, until the user settles them.
    pub doubts: Doubts,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub progress: Progress,
    pub moves: MoveLog,
    /// The user's and the book's, each in reading order.
    pub answers: [Vec<Placement>; 2],
    /// The time played while the timer was on.
    pub seconds: u32,
    pub is_timed: bool,
    /// How many were asked for.
    pub hints: u32,
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, words: Words::default(), work: Work::default(), origin: None, copy: 0 }
    }
}

impl Board {
    pub fn has_work(&self) -> bool {
        self.work != Work::default()
    }

    /// Whether nothing was ever put on it.
    pub fn is_blank(&self) -> bool {
        !self.has_work() && self.puzzle == self.puzzle.emptied()
    }
}

/// A board as the shelf keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelved {
    pub board: Board,
    /// In tenths, once it is known.
    pub rating: Option<u8>,
    /// What the puzzle was before its latest edits, the latest last.
    pub edits: Vec<Puzzle>,
    /// In milliseconds since 1970.
    pub changed_at: u64,
    /// Whether a correction of it has taken its place in the list.
    pub is_superseded: bool,
}

impl<B: Into<Board>> From<B> for Shelved {
    fn from(board: B) -> Self {
        Self {
            board: board.into(),
            rating: None,
            edits: Vec::new(),
            changed_at: 0,
            is_superseded: false,
        }
    }
}

/// The board in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenBoard {
    pub shelved: Shelved,
    /// The name of the screen on which it was left.
    pub screen: Option<String>,
    /// Where its search was left, as the text of a lesson.
    pub place: Option<String>,
}

impl<S: Into<Shelved>> From<S> for OpenBoard {
    fn from(shelved: S) -> Self {
        Self { shelved: shelved.into(), screen: None, place: None }
    }
}

/// What comes back on the next start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub active: Option<Kind>,
    pub sudoku: Option<OpenBoard>,
    pub queens: Option<OpenBoard>,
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
