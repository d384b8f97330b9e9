//! The screen that checks an answer, or two.

use crate::format;
use crate::puzzle::{Kind, Puzzle};
use crate::tui::keymap::{Command, Way};
use crate::tui::state::{Answers, Caret, Desk, Lane, Screen};
use crate::tui::workers::Task;

impl Desk {
    pub(super) fn open_answer(&mut self) {
        self.go_to(Screen::Answer);
        // Answers outlive a corrected clue, as that is when they are worth checking again.
        if self.answers.sheets.boards[0].emptied() != self.puzzle().emptied() {
            self.answers = Answers::to(self.puzzle());
        }
        self.answers.judgements = [None, None];
        self.judge();
    }

    pub(super) fn obey_in_answer(&mut self, command: Command) {
        let before = self.answers.sheets.clone();
        let sheets = &mut self.answers.sheets;
        let board = &mut sheets.boards[sheets.at];
        match command {
            Command::Undo | Command::Redo => {
                let way = if command == Command::Undo { Way::Back } else { Way::On };
                match self.answers.history.travel(way, before) {
                    Ok(restored) => *sheets = restored,
                    Err(refusal) => self.say(refusal),
                }
                return self.judge();
            }
            Command::Answer => (sheets.at, sheets.caret) = (1 - sheets.at, Caret::default()),
            Command::New => (*board, sheets.caret) = (board.emptied(), Caret::default()),
            // Regions and blocks belong to the puzzle.
            Command::Type(_) | Command::Block if board.kind() == Kind::Queens => {}
            _ => {
                if let Err(refusal) = sheets.caret.type_on(board, command) {
                    self.complain(refusal);
                }
            }
        }
        if self.answers.sheets.boards != before.boards {
            self.answers.history.record(before);
            self.judge();
        }
    }

    /// Takes one answer, or two. One that follows a whole answer is taken for the other.
    pub(super) fn paste_answers(&mut self, text: &str) {
        let puzzle = self.puzzle();
        let read = |text: &str| {
            format::read_answer(text.as_bytes(), puzzle)
                .map(|read| puzzle.emptied().with(read.givens()))
        };
        let pair = |separator: &str| {
            let parts: Vec<_> =
                text.split(separator).filter(|part| !part.trim().is_empty()).collect();
            let [first, second] = parts[..] else { return None };
            Some([read(first).ok()?, read(second).ok()?])
        };
        let mut sheets = self.answers.sheets.clone();
        let is_whole =
            |board: &Puzzle| puzzle.with(board.givens()).givens().count() >= puzzle.full_count();
        let is_blank = |board: &Puzzle| board.givens().next().is_none();
        match pair("\n\n").or_else(|| pair("\n")).ok_or(()).map_err(|()| read(text)) {
            Ok(both) => sheets.boards = both,
            Err(Ok(one)) => {
                if is_whole(&sheets.boards[sheets.at]) && is_blank(&sheets.boards[1 - sheets.at]) {
                    sheets.at = 1 - sheets.at;
                }
                sheets.boards[sheets.at] = one;
            }
            Err(Err(error)) => {
                return self.complain(format!("That is not an answer to this puzzle: {error}"));
            }
        }
        self.answers.history.record(std::mem::replace(&mut self.answers.sheets, sheets));
        self.judge();
    }

    fn judge(&mut self) {
        let answers = Box::new(self.answers.sheets.boards.clone());
        self.jobs.start(Lane::Judgement, Task::Judge { puzzle: self.puzzle().clone(), answers });
    }
}
