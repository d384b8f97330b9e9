//! Changing the puzzle, which outdates everything worked out from it.

use crate::puzzle::{BoxShape, Cell, Puzzle, Queens, Sudoku};
use crate::store::Board;
use crate::tui::keymap::Way;
use crate::tui::state::{Answering, Caret, Consultation, Desk, Lane, Playing, Revision, Screen};
use crate::tui::workers::{Task, Verdict};

impl Desk {
    /// Changes some clues, keeping what progress still fits. `caret` is where undo returns to.
    pub(super) fn amend(&mut self, puzzle: Puzzle, caret: Caret) {
        if puzzle != self.board.puzzle {
            let mut progress = self.board.progress.clone();
            progress.fit_to(&puzzle);
            self.change(
                Board { puzzle, progress, answers: self.board.answers.clone() },
                caret,
                true,
            );
        }
    }

    /// Puts another puzzle on the board, in a way that can be undone.
    pub(super) fn load(&mut self, puzzle: Puzzle) {
        let plays_on = self.screen == Screen::Play && puzzle != puzzle.emptied();
        self.go_to(if plays_on { Screen::Play } else { Screen::Edit });
        let caret = std::mem::take(&mut self.caret);
        // Opening the puzzle that is being played must not wipe the progress on it.
        if puzzle != self.board.puzzle {
            self.change(puzzle.into(), caret, false);
            self.play.is_newly_opened = plays_on;
        }
    }

    pub(super) fn resize(&mut self, way: Way) {
        let origin = self.before_resizing.clone().unwrap_or_else(|| self.board.clone());
        let Some(puzzle) = resized(&origin.puzzle, self.puzzle().size(), way) else {
            let limit = if way == Way::On { "largest" } else { "smallest" };
            return self.complain(format!("This is the {limit} board."));
        };
        if puzzle.size() == origin.puzzle.size() {
            return self.change(origin, self.caret, false);
        }
        if puzzle.givens().count() < origin.puzzle.givens().count() {
            let size = origin.puzzle.size();
            self.say(format!("Your {size}×{size} puzzle comes back with its size, or with u."));
        }
        self.change(puzzle.into(), self.caret, false);
        self.before_resizing = Some(origin);
    }

    /// Keeps the clues, in the next shape of box that this size allows.
    pub(super) fn reshape(&mut self) {
        let Puzzle::Sudoku(grid) = self.puzzle() else { return };
        let reshaped = grid.reshapings().next();
        match reshaped {
            Some(reshaped) => {
                let text = format!(
                    "Boxes of {} rows by {} columns.",
                    reshaped.shape().rows(),
                    reshaped.shape().cols()
                );
                self.amend(reshaped.into(), self.caret);
                self.say(text);
            }
            None => self.say("A grid of this size has only one shape of box."),
        }
    }

    pub(super) fn undo_or_redo(&mut self, way: Way) {
        let is_amendment = self.history.peek(way).is_some_and(|other| other.is_amendment);
        let present = Revision { board: self.board.clone(), caret: self.caret, is_amendment };
        let Revision { mut board, caret, .. } = match self.history.travel(way, present) {
            Ok(revision) => revision,
            Err(refusal) => return self.say(refusal),
        };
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
    }

    pub(super) fn seek_verdict(&mut self) {
        self.verdict = Verdict::PENDING;
        self.jobs.start(Lane::Verdict, Task::Verdict(self.puzzle().clone()));
    }

    fn change(&mut self, board: Board, caret: Caret, is_amendment: bool) {
        let board = std::mem::replace(&mut self.board, board);
        self.history.record(Revision { board, caret, is_amendment });
        self.start_afresh();
    }

    /// Cancels the work on the old puzzle, and forgets its results.
    fn start_afresh(&mut self) {
        use Lane::{Counsel, Diagnosis, Judgement, Possibilities, Race, Search, Solutions};
        for lane in [Search, Race, Solutions, Possibilities, Diagnosis, Judgement, Counsel] {
            self.jobs.cancel(lane);
        }
        (self.search, self.race, self.solutions) = (None, None, None);
        (self.watched, self.before_resizing) = (None, None);
        (self.consultation, self.play) = (Consultation::default(), Playing::default());
        self.answering = Answering::default();
        if !self.caret.cell.is_within(self.puzzle().size()) {
            self.caret = Caret::default();
        }
        self.seek_verdict();
    }
}

/// The board one size on from `size`: for queens with as much of `origin` as fits, for sudoku empty.
fn resized(origin: &Puzzle, size: usize, way: Way) -> Option<Puzzle> {
    match origin {
        Puzzle::Sudoku(_) => {
            let mut shapes = BoxShape::USUAL.into_iter();
            let shape = match way {
                Way::On => shapes.find(|shape| shape.size() > size),
                Way::Back => shapes.rfind(|shape| shape.size() < size),
            };
            Some(Sudoku::empty(shape?).into())
        }
        Puzzle::Queens(origin) => {
            let mut queens =
                Queens::empty(if way == Way::On { size + 1 } else { size - 1 }).ok()?;
            for cell in Cell::all(origin.size().min(queens.size())) {
                queens.set_mark(cell, origin.mark(cell));
                queens.set_region(cell, origin.region(cell));
            }
            Some(queens.into())
        }
    }
}
