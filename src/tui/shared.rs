//! All that a screen may touch beyond its own state.

use super::dialog::{Dialog, Picked};
use super::document::Document;
use super::keymap::Way;
use super::registry::ScreenId;
use super::widgets::chrome::Notice;
use crate::puzzle::Solution;
use crate::store::Saved;

/// Something that only the runtime can do.
pub enum Effect {
    Save(Box<Saved>),
    Copy(String),
    /// Change how boards are drawn.
    Graphics,
    Suspend,
    Quit,
}

pub struct Shared {
    pub document: Document,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// The screen to go to once this event is handled, and a solution for it to find.
    pub next: Option<(ScreenId, Option<Solution>)>,
    /// A puzzle for the app to put on the board of its kind.
    pub picked: Option<Picked>,
    pub effects: Vec<Effect>,
}

impl Shared {
    pub fn go(&mut self, screen: ScreenId) {
        self.next = Some((screen, None));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_problem: false });
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_problem: true });
    }

    /// Replaces the notice on show, unless either is a problem: then both are shown.
    pub fn add_notice(&mut self, text: String, is_problem: bool) {
        self.notice = Some(match self.notice.take() {
            Some(old) if !old.text.is_empty() && (is_problem || old.is_problem) => {
                Notice { text: format!("{} {text}", old.text), is_problem: true }
            }
            _ => Notice { text, is_problem },
        });
    }

    pub fn undo_or_redo(&mut self, way: Way) {
        self.document.undo_or_redo(way).unwrap_or_else(|refusal| self.say(refusal));
    }
}
