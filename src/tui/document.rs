//! What the screens of one board share: the puzzle, its undo history and its verdict.

use super::caret::Caret;
use super::history::History;
use super::job::{Job, Link, Workers};
use super::keymap::Way;
use crate::advice::generate;
use crate::advice::logic::Difficulty;
use crate::engine::{self, Count};
use crate::puzzle::Puzzle;
use crate::store::{Board, RecentBoards};

/// Rising limits, so that a board with very many solutions says so long before the time is up.
const VERDICT_LIMITS: [Option<u64>; 3] = [Some(2), Some(1000), None];

/// How many solutions the board has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub count: Count,
    pub difficulty: Option<Difficulty>,
    pub is_final: bool,
}

impl Verdict {
    pub const PENDING: Self = Self::so_far(Count { found: 0, exact: false });

    const fn so_far(count: Count) -> Self {
        Self { count, difficulty: None, is_final: false }
    }

    pub fn is_unsolvable(self) -> bool {
        self.count == Count::exactly(0)
    }
}

/// What its setter wrote with a puzzle.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Words {
    pub title: Option<String>,
    /// Its rules, which may say more than was read.
    pub prose: Option<String>,
}

/// The board on the other side of a change.
struct Revision {
    board: Board,
    caret: Caret,
    /// Whether the change was to some clues, rather than to another puzzle.
    is_amendment: bool,
}

pub struct Document {
    pub board: Board,
    pub caret: Caret,
    pub verdict: Verdict,
    /// The puzzle last opened with any words, and those.
    pub worded: Option<(Puzzle, Words)>,
    /// Whether the puzzle has changed since the screens were last told.
    pub has_changed: bool,
    pub workers: Workers,
    history: History<Revision>,
    counting: Job<Verdict>,
}

impl Document {
    pub fn new(RecentBoards { top: board, below, .. }: RecentBoards, workers: Workers) -> Self {
        let (mut history, caret, verdict) =
            (History::default(), Caret::default(), Verdict::PENDING);
        for board in below {
            history.record(Revision { board, caret, is_amendment: false });
        }
        let counting = workers.start(board.puzzle.clone(), find_verdict);
        Self { board, caret, verdict, worded: None, has_changed: false, workers, history, counting }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.board.puzzle
    }

    pub fn words(&self) -> Option<&Words> {
        self.worded.as_ref().filter(|(puzzle, _)| puzzle == self.puzzle()).map(|(_, words)| words)
    }

    /// The board, with the latest other puzzles that undo or redo could bring back.
    pub fn recent(&self) -> RecentBoards {
        let mut below = Vec::new();
        let others = self.history.states().rev().filter(|revision| !revision.is_amendment);
        for Revision { board, .. } in others {
            if below.len() == RecentBoards::MOST_BELOW {
                break;
            }
            if !board.is_blank() && *board != self.board && !below.contains(board) {
                below.insert(0, board.clone());
            }
        }
        RecentBoards { top: self.board.clone(), below, screen: None }
    }

    /// The board as it was when it last held `puzzle` with some work on it.
    pub fn recall(&self, puzzle: &Puzzle) -> Option<Board> {
        let (fresh, mut boards) =
            (Board::from(puzzle.clone()), self.history.states().rev().map(|it| &it.board));
        boards.find(|board| board.puzzle == *puzzle && **board != fresh).cloned()
    }

    /// The puzzle with the player's entries.
    pub fn position(&self) -> Puzzle {
        self.board.progress.position(self.puzzle())
    }

    /// The two answers, as boards that hold nothing else.
    pub fn answers(&self) -> [Puzzle; 2] {
        self.board.answers.clone().map(|answer| self.puzzle().emptied().with(answer))
    }

    pub fn receive(&mut self) {
        self.verdict = self.counting.latest().unwrap_or(self.verdict);
    }

    /// Changes some clues, keeping what progress still fits. `caret` is where undo returns to.
    pub fn amend(&mut self, puzzle: Puzzle, caret: Caret) {
        if puzzle != self.board.puzzle {
            let mut board = Board { puzzle, ..self.board.clone() };
            board.progress.fit_to(&board.puzzle);
            self.change(Revision { board, caret, is_amendment: true });
        }
    }

    /// Puts another board in this one's place, in a way that can be undone.
    pub fn replace(&mut self, board: Board, caret: Caret) {
        self.change(Revision { board, caret, is_amendment: false });
    }

    pub fn undo_or_redo(&mut self, way: Way) -> Result<(), &'static str> {
        let is_amendment = self.history.peek(way).is_some_and(|other| other.is_amendment);
        let present = Revision { board: self.board.clone(), caret: self.caret, is_amendment };
        let Revision { mut board, caret, .. } = self.history.travel(way, present)?;
        let mut unplayed = board.progress.clone();
        unplayed.fit_to(self.puzzle());
        // Moves and answers given since a clue was changed are not part of that change.
        if is_amendment && self.board.progress != unplayed {
            board.progress = self.board.progress.clone();
            board.progress.fit_to(&board.puzzle);
        }
        if is_amendment {
            board.answers = self.board.answers.clone();
        }
        (self.board, self.caret) = (board, caret);
        self.start_afresh();
        Ok(())
    }

    fn change(&mut self, mut revision: Revision) {
        std::mem::swap(&mut self.board, &mut revision.board);
        self.history.record(revision);
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        if !self.caret.cell.is_within(self.puzzle().size()) {
            self.caret = Caret::default();
        }
        (self.verdict, self.has_changed) = (Verdict::PENDING, true);
        self.counting = self.workers.start(self.puzzle().clone(), find_verdict);
    }
}

fn find_verdict(puzzle: Puzzle, link: &mut Link<Verdict>) {
    let (budget, mut count) = (link.quick_look(), Count::at_least(0));
    for limit in VERDICT_LIMITS {
        if !count.exact {
            count = count.or(engine::count(&puzzle, limit, &budget));
            link.report(Verdict::so_far(count));
        }
    }
    let is_unique = count == Count::exactly(1);
    let difficulty = is_unique.then(|| generate::rate(&puzzle, &budget).ok()?).flatten();
    link.report(Verdict { count, difficulty, is_final: true });
}
