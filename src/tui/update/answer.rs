//! The screen that checks an answer, or two.

use crate::format;
use crate::puzzle::{Kind, Placement, Puzzle, Solution};
use crate::tui::keymap::{Command, Way};
use crate::tui::state::{Caret, Desk, Lane, Screen};
use crate::tui::workers::Task;

impl Desk {
    /// From Play, the entries made there become the user's answer.
    pub(super) fn open_answer(&mut self) {
        let is_played = self.screen == Screen::Play && !self.board.progress.entries.is_empty();
        self.go_to(Screen::Answer);
        if is_played {
            self.answering.at = 0;
            self.give_answer(
                &self.puzzle().emptied().with(self.board.progress.entries.clone()),
                Caret::default(),
            );
        }
        self.judge();
    }

    pub(super) fn obey_in_answer(&mut self, command: Command) {
        let (mut answer, caret) = (self.answers()[self.answering.at].clone(), self.answering.caret);
        let answering = &mut self.answering;
        match command {
            Command::Undo => return self.retrace_answers(Way::Back),
            Command::Redo => return self.retrace_answers(Way::On),
            Command::Answer => {
                return (answering.at, answering.caret) = (1 - answering.at, Caret::default());
            }
            Command::New => (answer, answering.caret) = (answer.emptied(), Caret::default()),
            // Regions and blocks belong to the puzzle.
            Command::Type(_) | Command::Block if answer.kind() == Kind::Queens => {}
            _ => {
                if let Err(refusal) = answering.caret.type_on(&mut answer, command) {
                    self.complain(refusal);
                }
            }
        }
        self.give_answer(&answer, caret);
    }

    /// Whether `text` is a solution of the puzzle, rather than another puzzle.
    pub(super) fn is_answered_by(&self, text: &str) -> bool {
        let answer = format::read_answer(text.as_bytes(), self.puzzle()).ok();
        let solution = answer.as_ref().and_then(Solution::of_filled);
        solution.is_some_and(|solution| self.puzzle().is_solved_by(&solution))
    }

    /// Takes one answer, or two. One that follows a whole answer is taken for the other.
    pub(super) fn paste_answers(&mut self, text: &str) {
        let puzzle = self.puzzle().clone();
        let read = |text: &str| format::read_answer(text.as_bytes(), &puzzle);
        let pair = |separator: &str| {
            let parts: Vec<_> =
                text.split(separator).filter(|part| !part.trim().is_empty()).collect();
            let [first, second] = parts[..] else { return None };
            Some([read(first).ok()?, read(second).ok()?])
        };
        if let Some(both) = pair("\n\n").or_else(|| pair("\n")) {
            for (at, answer) in both.iter().enumerate() {
                self.answering.at = at;
                self.give_answer(answer, self.answering.caret);
            }
            return;
        }
        let (at, answers) = (self.answering.at, &self.board.answers);
        let is_whole = puzzle.with(answers[at].clone()).givens().count() >= puzzle.full_count();
        match read(text) {
            Ok(answer) => {
                self.answering.at =
                    if is_whole && answers[1 - at].is_empty() { 1 - at } else { at };
                self.give_answer(&answer, self.answering.caret);
            }
            Err(error) => self.complain(format!("That is not an answer to this puzzle: {error}")),
        }
    }

    /// Makes the givens of `answer` the answer on show. `caret` is where undo returns to.
    fn give_answer(&mut self, answer: &Puzzle, caret: Caret) {
        let (at, answer): (_, Vec<Placement>) = (self.answering.at, answer.givens().collect());
        if answer != self.board.answers[at] {
            self.answering.history.record((self.board.answers.clone(), at, caret));
            self.board.answers[at] = answer;
            self.judge();
        }
    }

    fn retrace_answers(&mut self, way: Way) {
        let answering = &mut self.answering;
        match answering
            .history
            .travel(way, (self.board.answers.clone(), answering.at, answering.caret))
        {
            Ok(restored) => (self.board.answers, answering.at, answering.caret) = restored,
            Err(refusal) => self.say(refusal),
        }
        self.judge();
    }

    fn judge(&mut self) {
        let task = Task::Judge { puzzle: self.puzzle().clone(), answers: Box::new(self.answers()) };
        self.jobs.start(Lane::Judgement, task);
    }
}
