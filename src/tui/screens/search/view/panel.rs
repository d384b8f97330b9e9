//! What a panel is.

use crate::search::{Moment, Search};
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub struct PanelView {
    pub id: Panel,
    /// Whether a search offers anything for it to draw. If not, it is passed over.
    pub is_offered: fn(&Moment) -> bool,
    /// The rows that it is worth showing in, in a short window and in a tall one.
    pub least_rows: [usize; 2],
    pub most_rows: fn(&SearchScreen, &Search) -> usize,
    /// Returns the note for its heading.
    pub draw: fn(&mut Canvas, &SearchScreen, &Snapshot, Rect) -> Line<'static>,
    /// What the arrows move through, from the top.
    pub choices: fn(&SearchScreen, &Snapshot) -> Vec<Command>,
}

/// ASCII has no one sign for `≠`.
pub fn spelt(canvas: &Canvas, text: &str) -> String {
    text.replace('≠', if canvas.theme.is_ascii { "!=" } else { "≠" })
}
