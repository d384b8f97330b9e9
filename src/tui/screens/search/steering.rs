//! Taking over from the strategy, and predicting it.

use std::time::Duration;

use super::state::{Mode, Quiz, SearchScreen};
use crate::puzzle::{Placement, Puzzle, words};
use crate::search::{
    Answer, Asks, Chosen, Goal, Measure, Moment, Motion, Question, Search, Unavailable,
};
use crate::tui::caret::value_typed;
use crate::tui::lesson::Part;
use crate::tui::screens::prelude::*;

/// How far each of the two searches is run to cost a choice.
const COSTING: Duration = Duration::from_millis(600);

/// `search` at step 0, with its choices.
fn start_of(search: &Search) -> Search {
    let part = Part::of(search, &Default::default());
    part.and_then(|it| it.start()).expect("only a strategy's search has choices")
}

impl SearchScreen {
    /// Goes into steering or the quiz, or out of it.
    pub(super) fn change_mode(&mut self, shared: &mut Shared, is_quiz: bool) {
        let Some(search) = self.search().cloned() else { return };
        let was_in_it =
            matches!((&self.mode, is_quiz), (Mode::Steering, false) | (Mode::Quiz(_), true));
        if was_in_it {
            return self.watch_again(shared);
        } else if !search.properties().backtracks || search.strategy().is_none() {
            return shared.say(format!(
                "That needs a strategy that backtracks, and {} is none.",
                search.name()
            ));
        }
        self.go_to_step(search.steps());
        let next = search
            .calls()
            .last()
            .and_then(|call| call.waiting().next())
            .or(search.placements().pop());
        // In the quiz, a cursor on the next cell would give the answer away.
        self.cursor = next.filter(|_| !is_quiz).map(|it| it.cell).unwrap_or_default().into();
        (self.is_zoomed, self.is_picking, self.mode) = (false, false, Mode::Steering);
        if is_quiz {
            self.ask(Quiz::default(), &search);
        }
    }

    fn watch_again(&mut self, shared: &mut Shared) {
        match std::mem::take(&mut self.mode) {
            Mode::Quiz(quiz) => {
                shared.say(format!("You had {} of {} right.", quiz.right, quiz.asked))
            }
            _ => shared.say("The strategy has it back. Space runs it."),
        }
        self.pause();
    }

    /// Returns whether the command was for the mode.
    pub(super) fn obey_in_mode(&mut self, shared: &mut Shared, command: Command) -> bool {
        let Some(search) = self.search().cloned() else { return false };
        let (puzzle, before) = (search.puzzle(), self.cursor.cell);
        let is_click = matches!(command, Command::Cell(_));
        match command {
            _ if matches!(self.mode, Mode::Watching) => return false,
            Command::Cell(cell) if !cell.is_within(puzzle.size()) => return true,
            Command::Cell(_) | Command::Row(_) | Command::Column(_) => {
                self.cursor.steer(command, puzzle.size())
            }
            _ => {}
        }
        let (cell, is_quiz) = (self.cursor.cell, self.quiz().is_some());
        match (command, puzzle) {
            (Command::Row(_) | Command::Column(_) | Command::RightClick(_), _) => {}
            // The first click on a sudoku's cell leaves room to type a value.
            (Command::Cell(_), Puzzle::Sudoku(_)) if !is_quiz && cell != before => {}
            (Command::Accept | Command::Cell(_), _) if is_quiz => {
                self.answer(Answer::Cell(cell), is_click, shared)
            }
            (Command::Reply(fits), _) => self.answer(Answer::Fits(fits), false, shared),
            // Anything else would show what is to come.
            _ if is_quiz => {
                return !matches!(command, Command::Panel | Command::ShowPanel(_) | Command::Quiz);
            }
            (Command::Accept | Command::Cell(_), _) => {
                self.take(shared, search.about_to_fill(cell))
            }
            (Command::Type(symbol), Puzzle::Sudoku(grid)) => match value_typed(grid, symbol) {
                Ok(value) => {
                    value.map(|it| Placement::new(cell, it)).into_iter().for_each(|option| {
                        self.take(shared, search.about_to_try(option).map_err(|why| (why, option)))
                    })
                }
                Err(why) => shared.complain(why),
            },
            (Command::Blank, _) => self.go(Motion::Next(Measure::Moves)),
            (Command::Backspace, _) => self.take_back(shared, &search),
            _ => return false,
        }
        true
    }

    /// Applies the user's choice, or says why it is unavailable. `chosen` is the search just before
    /// the chosen step.
    fn take(&mut self, shared: &mut Shared, chosen: Result<Search, (Unavailable, Placement)>) {
        let before = match chosen {
            Ok(search) => search,
            Err((why, option)) => {
                let puzzle = self.puzzle(&shared.document);
                let tip = if why == Unavailable::Busy { " Space lets it go on." } else { "" };
                return shared.complain(words::sentence(&why.explain(&puzzle, option)) + tip);
            }
        };
        let (&choice, earlier) = before.choices().split_last().expect("it has just been chosen");
        let mut own = before.clone();
        own.set_choices(earlier.into());
        self.resume_at(shared, Moment::after(before.clone()), choice.step);
        self.costing = shared.document.workers.compute(move |budget| {
            Some((choice, [before, own].map(|search| search.outlook(&budget.within(COSTING)))))
        });
    }

    fn take_back(&mut self, shared: &mut Shared, search: &Search) {
        let Some((Chosen { step, option }, earlier)) = search.choices().split_last() else {
            return shared.say("You have made no choice to take back.");
        };
        let mut start = start_of(search);
        start.set_choices(earlier.into());
        self.resume_at(shared, Moment::start(start), *step);
        self.travel(Goal::step(step - 1));
        shared.say(format!("Your choice of {} is taken back.", search.puzzle().name(*option)));
    }

    /// Shows `here`, whose search differs from the one on show from step `parting` on. Later
    /// bookmarks would point at other steps, so they are set aside with their search.
    fn resume_at(&mut self, shared: &mut Shared, here: Moment, parting: u64) {
        if self.bookmarks.range(parting..).next().is_some() {
            self.put_aside();
            shared.say(
                "Later bookmarks are set aside. Backspace takes the choice back, and they return.",
            );
        }
        let mut bookmarks = std::mem::take(&mut self.bookmarks);
        bookmarks.split_off(&parting);
        let new = Part::of(&here.search, &bookmarks);
        let old = self
            .set_aside
            .iter()
            .position(|it| new.as_ref().is_some_and(|new| new.is_same_search(it)));
        let later = old.into_iter().flat_map(|at| self.set_aside.remove(at).bookmarks);
        bookmarks.extend(later.filter(|it| it.0 >= parting));
        self.show_from(&shared.document, start_of(&here.search), here);
        self.bookmarks = bookmarks;
    }

    fn answer(&mut self, answer: Answer, is_click: bool, shared: &mut Shared) {
        let Mode::Quiz(quiz) = &mut self.mode else { return };
        let Some(question) = &quiz.question else { return };
        match (question.asks, answer) {
            (Asks::Fits(_), Answer::Cell(_)) if is_click => return,
            (Asks::Fits(_), Answer::Cell(_)) => {
                return shared.say(format!("{} Press y or n.", question.text()));
            }
            (Asks::Where | Asks::BackTo, Answer::Fits(_)) => {
                return shared.say(format!("{} Move there and press Enter.", question.text()));
            }
            _ => {}
        }
        let (is_right, sequel) = (answer == question.answer, question.sequel.clone());
        let last = Some((is_right, question.explanation()));
        let (right, asked) = (quiz.right + u32::from(is_right), quiz.asked + 1);
        self.ask(Quiz { question: None, right, asked, last }, &sequel);
    }

    fn ask(&mut self, quiz: Quiz, from: &Search) {
        let question = Question::first_from(from);
        let here = question.as_ref().map_or(from, |it| &it.here).steps();
        self.mode = Mode::Quiz(Quiz { question, ..quiz }.into());
        self.go_to_step(here);
        self.snapshot.iter_mut().for_each(|shown| shown.hide_future());
    }
}
