//! The state of the screen that checks an answer.

use super::Caret;
use super::history::History;
use crate::advice::doctor::Judgement;
use crate::puzzle::Puzzle;

/// The user's answer and the book's, as typed: boards that hold nothing else.
#[derive(Clone, Debug)]
pub struct Sheets {
    pub boards: [Puzzle; 2],
    /// Which of the two is on show.
    pub at: usize,
    pub caret: Caret,
}

#[derive(Debug)]
pub struct Answers {
    pub sheets: Sheets,
    pub history: History<Sheets>,
    /// `None` for an answer that is still blank.
    pub judgements: [Option<Judgement>; 2],
}

impl Answers {
    pub const NAMES: [&str; 2] = ["Your answer", "The book's answer"];

    /// Blanks both answers, in a way that can be undone.
    pub fn start_again(&mut self) {
        let blank = Self::to(&self.sheets.boards[0]).sheets;
        if self.sheets.boards != blank.boards {
            self.history.record(std::mem::replace(&mut self.sheets, blank));
        }
    }

    /// Two blank answers to `puzzle`.
    pub fn to(puzzle: &Puzzle) -> Self {
        let boards = [puzzle.emptied(), puzzle.emptied()];
        let sheets = Sheets { boards, at: 0, caret: Caret::default() };
        Self { sheets, history: History::default(), judgements: [None, None] }
    }
}
