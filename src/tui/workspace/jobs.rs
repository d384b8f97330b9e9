//! Reading and writing, which a dialog waits for, and what comes of it.

use tui_input::InputRequest;

use super::Workspace;
use crate::budget::Budget;
use crate::format::{grouped, printable};
use crate::tui::dialog::{Dialog, Done, Menu, Picked, menus};
use crate::tui::files::{Opened, Written};
use crate::tui::keymap::ScreenId;
use crate::tui::paste::{self, Expect};

impl Workspace {
    pub(super) fn start(
        &mut self,
        description: &str,
        work: impl FnOnce(&Budget) -> Done + Send + 'static,
    ) {
        let job =
            self.shared.document.workers.start(work, |work, link| link.report(work(&link.budget)));
        self.shared.dialog = Some(Dialog::Busy(description.into(), job));
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.shared.dialog, Some(Dialog::Busy(..)))
    }

    pub fn paste(&mut self, text: String) {
        self.shared.notice = None;
        let expect = match &mut self.shared.dialog {
            Some(Dialog::Prompt(prompt)) => {
                let typed = text.chars().filter(|symbol| !symbol.is_control()).take(4096);
                return typed
                    .for_each(|symbol| _ = prompt.input.handle(InputRequest::InsertChar(symbol)));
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
            Done::Answers(Ok(answers)) => {
                self.go(ScreenId::Answer, None);
                self.screens[self.open as usize].take_answers(&mut self.shared.document, answers);
            }
            Done::Answers(Err(why)) => {
                shared.complain(format!("That is not an answer to this puzzle: {why}"))
            }
            Done::Written(Written::Done(path)) => {
                shared.say(format!("Written to {}.", printable(&path.to_string_lossy())))
            }
            Done::Written(Written::Exists(path, text)) => {
                shared.dialog = Some(Dialog::Overwrite(path, text))
            }
            Done::Written(Written::Failed(why)) | Done::Generated(Err(why)) => {
                shared.complain(printable(&why))
            }
            Done::Completed(prompt) => shared.dialog = Some(Dialog::Prompt(prompt)),
            Done::Generated(Ok(puzzle)) => {
                let remark = "A fresh puzzle. p plays it; u brings the last board back.".into();
                self.picked = Some(Picked { puzzle, words: Default::default(), remark })
            }
        }
    }

    /// Picks the one puzzle that was read, or lists several to choose from.
    pub fn offer(&mut self, Opened { name, mut entries, fault, is_cut, readings }: Opened) {
        self.shared.dialog = None;
        let count = grouped(entries.len() as u64);
        let title = match (entries.len(), fault.as_deref()) {
            (0, _) if !readings.is_empty() => {
                return self.shared.dialog = Some(menus::readings(&name, readings));
            }
            (0, fault) => {
                let fault = fault.unwrap_or("it holds no puzzle");
                return self.shared.complain(format!("Can't read {name}: {fault}"));
            }
            (1, None) => return self.take(menus::entry(&name, 0, entries.remove(0)).pick),
            _ if is_cut => format!("The first {count} puzzles in {name}"),
            (1, _) => format!("1 puzzle in {name}"),
            _ => format!("{count} puzzles in {name}"),
        };
        let items = (0..).zip(entries).map(|(at, entry)| menus::entry(&name, at, entry)).collect();
        let note = fault.map(|fault| format!("Left out: {fault}"));
        self.shared.dialog = Some(Dialog::Menu(Menu { title, items, at: 0, note }));
    }
}
