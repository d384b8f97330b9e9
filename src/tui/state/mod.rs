//! Everything that the app knows. `update` changes it and `view` reads it.

mod answers;
mod consultation;
mod desk;
mod dialog;
mod history;
mod jobs;
mod play;
mod typing;
mod watching;

pub use answers::Answering;
pub use consultation::{Consultation, Topic};
pub use desk::{Browsing, Desk, Revision, Screen};
pub use dialog::{Ask, Dialog, Item, Menu, Pick, Prompt};
pub use jobs::Lane;
pub use play::{Advice, Playing, Stage};
pub use typing::{Caret, value_typed};
pub use watching::{Choice, Panel, Watching};

use super::builtin;
use super::keymap::Context;
use crate::puzzle::Kind;
use crate::store::{Pile, Saved};

/// The two boards, and which one is on show.
#[derive(Debug)]
pub struct App {
    pub(super) desks: [Desk; 2],
    pub(super) kind: Kind,
    /// The boards as last saved, to tell what has changed.
    pub(super) saved: Saved,
}

impl App {
    /// The app on the boards last used, or on the opening puzzles.
    pub fn new(saved: Saved) -> Self {
        let pile =
            |saved: Option<Pile>, kind| saved.unwrap_or_else(|| builtin::opening(kind).into());
        let (sudoku, queens) = (pile(saved.sudoku, Kind::Sudoku), pile(saved.queens, Kind::Queens));
        let kind = saved.active.unwrap_or(Kind::Sudoku);
        Self {
            desks: [Desk::new(sudoku.clone()), Desk::new(queens.clone())],
            kind,
            saved: Saved { active: Some(kind), sudoku: Some(sudoku), queens: Some(queens) },
        }
    }

    pub(super) fn desk(&self) -> &Desk {
        &self.desks[self.kind as usize]
    }

    pub(super) fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.kind as usize]
    }

    /// The bindings in force, the most particular first.
    pub(super) fn contexts(&self) -> Vec<Context> {
        match self.desk().dialog {
            Some(Dialog::Help { .. } | Dialog::Menu(_) | Dialog::Busy(_)) => {
                vec![Context::List, Context::Always]
            }
            Some(Dialog::Prompt(_)) => vec![Context::Prompt, Context::Always],
            Some(Dialog::Overwrite { .. }) => vec![Context::Question, Context::Always],
            None => self.screen_contexts(),
        }
    }

    /// The bindings of the screen, whatever is open over it.
    pub(super) fn screen_contexts(&self) -> Vec<Context> {
        let by_kind = |sudoku, queens| if self.kind == Kind::Sudoku { sudoku } else { queens };
        let typing = by_kind(Context::EditSudoku, Context::EditQueens);
        let mut contexts = match self.desk().screen {
            Screen::Edit => vec![Context::Edit, typing],
            Screen::Diagnosis => vec![Context::Diagnosis],
            Screen::Answer => vec![Context::Answer, typing],
            Screen::Search if self.desk().is_picking => vec![Context::Picking],
            Screen::Search => vec![Context::Search],
            Screen::Race => vec![Context::Race],
            Screen::Solutions if self.kind == Kind::Sudoku => vec![Context::Solutions],
            Screen::Solutions => vec![Context::Solutions, Context::SolutionsQueens],
            Screen::Play => vec![Context::Play, by_kind(Context::PlaySudoku, Context::PlayQueens)],
        };
        contexts.extend([Context::Everywhere, Context::Always]);
        contexts
    }
}
