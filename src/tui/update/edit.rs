//! The Edit screen.

use crate::tui::keymap::{Command, Way};
use crate::tui::state::Desk;

impl Desk {
    pub(super) fn obey_in_edit(&mut self, command: Command) {
        match command {
            Command::Undo => self.undo_or_redo(Way::Back),
            Command::Redo => self.undo_or_redo(Way::On),
            Command::Size(way) => self.resize(way),
            Command::BoxShape => self.reshape(),
            Command::New => self.offer_new_puzzles(),
            Command::Answer => self.open_answer(),
            _ => {
                let (mut puzzle, caret) = (self.puzzle().clone(), self.caret);
                match self.caret.type_on(&mut puzzle, command) {
                    Ok(()) => self.amend(puzzle, caret),
                    Err(refusal) => self.complain(refusal),
                }
            }
        }
    }
}
