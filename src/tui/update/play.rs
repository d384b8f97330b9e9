//! The Play screen.

use crate::advice::coach::{Counsel, Mistakes};
use crate::puzzle::{Placement, Progress, Puzzle, ValueSet};
use crate::tui::keymap::{Command, Way};
use crate::tui::state::{Advice, Desk, Lane, Stage, value_typed};
use crate::tui::workers::Task;

impl Desk {
    pub(super) fn obey_in_play(&mut self, command: Command) {
        match command {
            Command::Hint | Command::Check => self.advise(command),
            Command::Rewind => match self.play.advice.clone() {
                Advice::Given(Counsel::Mistakes(mistakes), _) => self.rewind(&mistakes),
                _ => self.say("c checks the board. If it finds mistakes, r then rewinds them."),
            },
            Command::Undo => self.retrace(Way::Back),
            Command::Redo => self.retrace(Way::On),
            Command::Pencil => self.play.is_pencil ^= true,
            Command::FillMarks => self.make_move(|puzzle, progress| progress.fill_marks(puzzle)),
            Command::Answer => self.open_answer(),
            Command::New => self.offer_new_puzzles(),
            Command::Type(_) | Command::Clear | Command::Queen | Command::Block => {
                if let Err(refusal) = self.write_in_cell(command) {
                    self.complain(refusal);
                }
            }
            _ => self.caret.steer(command, self.puzzle().size()),
        }
    }

    fn write_in_cell(&mut self, command: Command) -> Result<(), String> {
        let cell = self.caret.cell;
        if self.puzzle().given(cell).is_some() || self.puzzle().is_blocked(cell) {
            return Err(format!("{cell} is part of the puzzle. Esc goes to Edit, to change it."));
        }
        let has_entry = self.board.progress.entry(cell).is_some();
        let (value, is_mark) = match (command, self.puzzle()) {
            (Command::Type(symbol), Puzzle::Sudoku(sudoku)) => {
                (value_typed(sudoku, symbol)?, self.play.is_pencil)
            }
            (Command::Queen, _) if !has_entry => (Some(1), false),
            (Command::Block, _) => (Some(1), true),
            _ => (None, false),
        };
        self.make_move(|puzzle, progress| match value {
            Some(value) if is_mark => {
                let marks = ValueSet(progress.marks_in(cell).0 ^ ValueSet::only(value).0);
                progress.take_back(cell);
                progress.set_marks(cell, marks);
            }
            Some(value) => progress.enter(puzzle, Placement::new(cell, value)),
            None => progress.clear(cell),
        });
        Ok(())
    }

    /// Changes the progress in a way that can be undone.
    fn make_move(&mut self, change: impl FnOnce(&Puzzle, &mut Progress)) {
        let before = self.board.progress.clone();
        change(&self.board.puzzle, &mut self.board.progress);
        if self.board.progress != before {
            self.play.history.record((before, self.caret));
            self.dismiss_advice();
        }
    }

    fn retrace(&mut self, way: Way) {
        self.dismiss_advice();
        let is_untouched = self.play.is_newly_opened && self.play.history.peek(Way::On).is_none();
        match self.play.history.travel(way, (self.board.progress.clone(), self.caret)) {
            Ok(restored) => (self.board.progress, self.caret) = restored,
            Err(_) if way == Way::Back && is_untouched => self.undo_or_redo(way),
            Err(refusal) => self.say(refusal),
        }
    }

    pub(super) fn dismiss_advice(&mut self) {
        self.jobs.cancel(Lane::Counsel);
        self.play.advice = Advice::None;
        self.play.queued.clear();
    }

    /// Reveals one stage more, or asks for something to reveal.
    fn advise(&mut self, command: Command) {
        let is_hint = command == Command::Hint;
        match self.play.advice.clone() {
            Advice::Awaited(_) => self.play.queued.push(command),
            Advice::Given(counsel @ Counsel::Mistakes(_), Stage::Clue) => {
                self.play.advice = Advice::Given(counsel, Stage::Shown);
            }
            Advice::Given(counsel @ Counsel::Step(_), Stage::Clue) if is_hint => {
                self.play.advice = Advice::Given(counsel, Stage::Shown);
            }
            Advice::Given(Counsel::Mistakes(_), _) if !is_hint => {}
            Advice::Given(
                counsel @ (Counsel::Mistakes(_) | Counsel::Step(_) | Counsel::Choice(_)),
                _,
            ) if is_hint => {
                self.follow(counsel);
            }
            _ if self.solution_shown().is_some() => {}
            _ => {
                let (task, stage) = if is_hint {
                    (Task::Hint as fn(_) -> _, Stage::Shown)
                } else {
                    (Task::Check as _, Stage::Clue)
                };
                self.play.advice = Advice::Awaited(stage);
                self.jobs.start(Lane::Counsel, task(self.board.clone()));
            }
        }
    }

    pub(super) fn hear_counsel(&mut self, counsel: Counsel) {
        let Advice::Awaited(for_mistakes) = self.play.advice else { return };
        let stage =
            if matches!(counsel, Counsel::Mistakes(_)) { for_mistakes } else { Stage::Clue };
        self.play.advice = Advice::Given(counsel, stage);
        let queued = std::mem::take(&mut self.play.queued);
        queued.into_iter().for_each(|command| self.advise(command));
    }

    /// The last stage of a hint: makes the move.
    fn follow(&mut self, counsel: Counsel) {
        let (place, remove) = match counsel {
            Counsel::Step(deduction) => (deduction.place, deduction.remove),
            Counsel::Choice(placement) => (vec![placement], Vec::new()),
            Counsel::Mistakes(Mistakes { entries, crosses, .. }) => {
                let cells = entries.into_iter().map(|entry| entry.cell).chain(crosses);
                return self.make_move(|_, progress| cells.for_each(|cell| progress.clear(cell)));
            }
            Counsel::AllRight | Counsel::Hopeless => return,
        };
        self.make_move(|puzzle, progress| {
            place.iter().for_each(|&placement| progress.enter(puzzle, placement));
            progress.rule_out(puzzle, &remove);
        });
        self.dismiss_advice();
        let names = |list: &[Placement]| {
            list.iter().map(|&p| self.puzzle().name(p)).collect::<Vec<_>>().join(", ")
        };
        let (verb, moved) =
            if place.is_empty() { ("Ruled out", &remove) } else { ("Placed", &place) };
        let text = format!("{verb} {}.", names(moved));
        self.caret = moved.first().map_or(self.caret, |first| first.cell.into());
        if self.solution_shown().is_none() {
            self.say(text);
        }
    }

    fn rewind(&mut self, mistakes: &Mistakes) {
        self.make_move(|_, progress| {
            for entry in progress.entries.clone().into_iter().skip(mistakes.sound_entries) {
                progress.take_back(entry.cell);
            }
            mistakes.crosses.iter().for_each(|&cell| progress.clear(cell));
        });
        self.say("Rewound to the last position that can be solved. u undoes this.");
    }
}
