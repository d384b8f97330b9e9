//! Reading and writing, which a dialog waits for, and what comes of it.

use tui_input::InputRequest;

use super::Workspace;
use crate::budget::Budget;
use crate::format::printable;
use crate::puzzle::words;
use crate::store::Shelved;
use crate::tui::dialog::{Dialog, Done, OutputFile, Picked, menus};
use crate::tui::files::Opened;
use crate::tui::keymap::Command;
use crate::tui::paste::{self, Expect};
use crate::tui::registry::ScreenId;

impl Workspace {
    pub(super) fn start(
        &mut self,
        description: &str,
        work: impl FnOnce(&Budget) -> Done + Send + 'static,
    ) {
        let job = self.shared.document.workers.compute(|budget| Some(work(budget)));
        self.shared.dialog = Some(Dialog::Busy(description.into(), job));
    }

    /// Whether a job is under way that typed keys must wait for.
    pub fn is_busy(&self) -> bool {
        matches!(self.shared.dialog, Some(Dialog::Busy(..)))
            || self.shared.document.shelving.is_waiting()
    }

    pub fn paste(&mut self, text: String) {
        self.shared.notice = None;
        let expect = match &mut self.shared.dialog {
            Some(Dialog::Prompt(prompt)) => {
                let typed = text.chars().filter(|symbol| !symbol.is_control()).take(4096);
                return typed
                    .for_each(|symbol| _ = prompt.input.handle(InputRequest::InsertChar(symbol)));
            }
            Some(Dialog::Commands(palette)) => {
                return text.trim().chars().for_each(|it| _ = palette.handle(Command::Type(it)));
            }
            None => self.screen().expects(),
            Some(Dialog::Help(..) | Dialog::Menu(_)) => Expect::Puzzle,
            _ => return,
        };
        let puzzle = self.shared.document.puzzle().clone();
        self.start("Reading…", move |budget| paste::read(&text, &puzzle, expect, budget));
    }

    pub(super) fn receive_for_dialog(&mut self) {
        let Some(Dialog::Waiting(_, job) | Dialog::Busy(_, job)) = &self.shared.dialog else {
            return;
        };
        let Some(done) = job.latest() else { return };
        let shared = &mut self.shared;
        shared.dialog = None;
        match done {
            Done::Opened(opened) => self.offer(opened),
            Done::Lesson(lesson) => self.begin_lesson(lesson),
            Done::Answers(answers) => {
                self.go(ScreenId::Answer, None);
                self.screens[self.open as usize].take_answers(&mut self.shared.document, answers);
            }
            Done::Written(OutputFile { path, warning, .. }) => {
                shared.say(format!("Written to {}.", printable(&path.to_string_lossy())));
                warning.into_iter().for_each(|it| shared.add_notice(words::sentence(it), true));
            }
            Done::Exists(output) => shared.dialog = Some(Dialog::Overwrite(output)),
            Done::Failed(why) => shared.complain(printable(&why)),
            Done::Finished(puzzle) => {
                shared.document.amend(puzzle, shared.document.caret);
                shared.say("Finished: it has one solution. u takes that back, and g then tries another way.")
            }
            Done::Completed(prompt) => shared.dialog = Some(Dialog::Prompt(prompt)),
            Done::Picked(picked) => shared.picked = Some(*picked),
        }
    }

    /// Picks the one puzzle that was read, or lists several to choose from.
    pub fn offer(&mut self, mut opened: Opened) {
        self.shared.dialog = None;
        let name = &opened.name;
        match (opened.entries.len(), opened.fault.as_deref()) {
            (0, Some(why)) if !opened.readings.is_empty() => {
                self.shared.dialog = Some(menus::readings(name, why, opened.readings))
            }
            (0, fault) => {
                let why = fault.unwrap_or("it holds no puzzle");
                self.shared.complain(format!("Can't read {name}: {why}"))
            }
            (1, None) => {
                let mut picked = Picked::of_entry(name, None, opened.entries.remove(0));
                picked.shelved.board.words.colours = opened.colours;
                (picked.shelved.board.origin, picked.photo) = (opened.origin, opened.photo);
                match picked.shelved.board.origin {
                    Some(_) => self.recognise(picked, opened.name),
                    None => self.shared.picked = Some(picked),
                }
            }
            _ => {
                self.go(ScreenId::Shelf, None);
                self.screens[self.open as usize].take_file(&self.shared.document, opened);
            }
        }
    }

    /// Picks a picture's puzzle as the user left it, if the shelf has that.
    fn recognise(&mut self, mut picked: Picked, name: String) {
        let (shelf, stars) =
            (self.shared.document.shelving.shelf.clone(), self.last_opened.1.stars);
        self.start("Reading…", move |budget| {
            let reading = |it: &Shelved| it.board.origin.as_ref().map(|origin| origin.reading);
            let stars = stars.filter(|&it| usize::from(it) == picked.shelved.board.puzzle.stars());
            let is_its = |it: &Shelved| {
                reading(it) == reading(&picked.shelved)
                    && stars.is_none_or(|stars| usize::from(stars) == it.board.puzzle.stars())
            };
            if let Some(earlier) = shelf.list_if(is_its, budget).boards.into_iter().next() {
                if earlier.board.puzzle != picked.shelved.board.puzzle {
                    picked.remark = format!("Opened {name}, as you corrected it.");
                }
                // A later screenshot of the same game has the later entries.
                let mut seen = std::mem::take(&mut picked.shelved.board.work.progress);
                picked.shelved = earlier;
                let board = &mut picked.shelved.board;
                seen.fit_to(&board.puzzle);
                if seen.entries.iter().any(|it| !board.work.progress.entries.contains(it)) {
                    (board.work.progress, board.work.moves) = (seen, Default::default());
                }
            }
            Done::Picked(picked.into())
        });
    }
}
