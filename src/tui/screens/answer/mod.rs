//! Checking an answer, or two.

mod keys;
mod view;

use crate::advice::doctor::{self, Judgement};
use crate::puzzle::{Kind, Placement, Puzzle, Solution};
use crate::tui::caret::Caret;
use crate::tui::history::History;
use crate::tui::keymap::general::{TYPING_QUEENS, TYPING_SUDOKU};
use crate::tui::paste::Expect;
use crate::tui::screens::prelude::*;

/// The answers themselves are saved with the board.
#[derive(Default)]
pub struct AnswerScreen {
    /// Which of the two answers is on show.
    at: usize,
    caret: Caret,
    history: History<([Vec<Placement>; 2], usize, Caret)>,
    /// `None` for an answer that is still blank.
    judgements: [Option<Judgement>; 2],
    job: Job<[Option<Judgement>; 2]>,
}

impl Screen for AnswerScreen {
    fn keys(&self) -> Vec<&'static Context> {
        vec![&keys::ANSWER, &TYPING_SUDOKU, &TYPING_QUEENS]
    }

    fn handle(&mut self, shared: &mut Shared, command: Command) {
        let mut answer = shared.document.answers()[self.at].clone();
        let (command, caret) = (self.caret.click(command, &answer), self.caret);
        match command {
            Command::History(way) => {
                let answers = &mut shared.document.board.work.answers;
                match self.history.travel(way, (answers.clone(), self.at, caret)) {
                    Ok(restored) => (*answers, self.at, self.caret) = restored,
                    Err(refusal) => shared.say(refusal),
                }
                return self.judge(&shared.document);
            }
            Command::OtherAnswer => return (self.at, self.caret) = (1 - self.at, Caret::default()),
            Command::New => (answer, self.caret) = (answer.emptied(), Caret::default()),
            // Regions and blocks belong to the puzzle.
            Command::Type(_) | Command::Block if answer.kind() == Kind::Queens => {}
            _ => {
                self.caret.type_on(&mut answer, command).unwrap_or_else(|why| shared.complain(why))
            }
        }
        self.give(&mut shared.document, &answer, caret);
    }

    fn draw(&self, canvas: &mut Canvas, document: &Document, areas: &Areas) {
        view::draw(canvas, self, document, areas);
    }

    fn reset(&mut self) {
        *self = Self::default();
    }

    /// From Play, the entries made there become the user's answer.
    fn open(&mut self, Shared { document, .. }: &mut Shared, handover: Handover) {
        let entries = document.board.work.progress.entries.clone();
        if handover.from == ScreenId::Play && !entries.is_empty() {
            self.at = 0;
            self.give(document, &document.puzzle().emptied().with(entries), Caret::default());
        }
        self.judge(document);
    }

    fn receive(&mut self, _: &mut Shared) {
        self.job.latest().into_iter().for_each(|judgements| self.judgements = judgements);
    }

    fn expects(&self) -> Expect {
        Expect::Answer
    }

    /// A single answer that follows a whole one is taken for the other.
    fn take_answers(&mut self, document: &mut Document, given: Vec<Puzzle>) {
        let (at, puzzle, answers) = (self.at, document.puzzle(), &document.board.work.answers);
        let is_whole = puzzle.with(answers[at].clone()).missing_count() == 0;
        let place = if is_whole && answers[1 - at].is_empty() { 1 - at } else { at };
        for (at, answer) in (if given.len() == 1 { place } else { 0 }..).zip(&given) {
            self.at = at;
            self.give(document, answer, self.caret);
        }
    }

    fn solution(&self, document: &Document) -> Option<Solution> {
        let answer = document.puzzle().with(document.board.work.answers[self.at].clone());
        answer.as_solution().filter(|it| document.puzzle().is_solved_by(it))
    }
}

impl AnswerScreen {
    /// Makes the givens of `answer` the answer on show. `caret` is where undo returns to.
    fn give(&mut self, document: &mut Document, answer: &Puzzle, caret: Caret) {
        let (answers, answer) =
            (&mut document.board.work.answers, answer.givens().collect::<Vec<_>>());
        if answer != answers[self.at] {
            self.history.record((answers.clone(), self.at, caret));
            answers[self.at] = answer;
            self.judge(document);
        }
    }

    fn judge(&mut self, document: &Document) {
        let (puzzle, answers) = (document.puzzle().clone(), document.answers());
        self.job = document.workers.compute(move |budget| {
            let judge =
                |it: &Puzzle| it.givens().next().map(|_| doctor::judge(&puzzle, it, budget));
            Some(answers.each_ref().map(judge))
        });
    }
}
