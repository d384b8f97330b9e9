//! The bindings, as text.

use ratatui::text::Span;

use super::sheet::Sheet;
use super::theme;
use crate::tui::keymap::{self, Binding, Context};

/// Longer labels take a line of their own.
const LABEL_WIDTH: usize = 16;

fn list(sheet: &mut Sheet, binding: &Binding, label_width: usize) {
    let label = binding.label();
    let is_long = label.chars().count() >= label_width;
    if is_long {
        sheet.text(&label, theme::ACCENT);
    }
    let lead = format!("{:label_width$}", if is_long { "" } else { &label });
    sheet.hanging(Span::styled(lead, theme::ACCENT), binding.help, theme::PLAIN);
}

/// Every binding, those of `first` at the top.
pub fn manual(sheet: &mut Sheet, first: &[Context]) {
    let rest = keymap::all_contexts().into_iter().filter(|context| !first.contains(context));
    for (title, bindings) in
        keymap::sections(&first.iter().copied().chain(rest).collect::<Vec<_>>())
    {
        sheet.heading(title);
        bindings
            .into_iter()
            .for_each(|binding| list(sheet, binding, LABEL_WIDTH.min(sheet.width() / 3)));
    }
}

/// As many whole sections of `contexts` as bring the sheet to no more than `height`.
pub fn crib(sheet: &mut Sheet, contexts: &[Context], height: usize) {
    for (title, bindings) in keymap::sections(contexts) {
        let before = sheet.height();
        let widest = bindings.iter().map(|binding| binding.label().chars().count() + 1).max();
        let label_width =
            if sheet.width() > 50 { LABEL_WIDTH } else { widest.unwrap_or(0).min(10) };
        sheet.heading(title);
        bindings.into_iter().for_each(|binding| list(sheet, binding, label_width));
        if sheet.height() > height {
            return sheet.truncate(before);
        }
    }
}
