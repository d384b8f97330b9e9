//! The bindings, as text.

use ratatui::text::Span;

use super::sheet::Sheet;
use super::theme;
use crate::puzzle::Puzzle;
use crate::tui::keymap::{self, Binding, Command, Context, Key, Offer};

/// Longer labels take a line of their own.
const LABEL_WIDTH: usize = 16;

fn list(sheet: &mut Sheet, label: &str, help: &str, label_width: usize) {
    let is_long = label.chars().count() >= label_width;
    if is_long {
        sheet.text(label, theme::ACCENT);
    }
    let lead = format!("{:label_width$}", if is_long { "" } else { label });
    sheet.hanging(Span::styled(lead, theme::ACCENT), help, theme::PLAIN);
}

/// Every binding, those of `first` at the top.
pub fn manual(sheet: &mut Sheet, first: &[Context]) {
    let rest = keymap::all_contexts().into_iter().filter(|context| !first.contains(context));
    for (title, bindings) in
        keymap::sections(&first.iter().copied().chain(rest).collect::<Vec<_>>())
    {
        sheet.heading(title);
        bindings.into_iter().for_each(|binding| {
            list(sheet, &binding.label(), binding.help, LABEL_WIDTH.min(sheet.width() / 3))
        });
    }
}

/// As many whole sections of `contexts` as bring the sheet to no more than `height`. Returns
/// how many that is.
pub fn crib(sheet: &mut Sheet, puzzle: &Puzzle, contexts: &[Context], height: usize) -> usize {
    let sections = keymap::sections(contexts);
    for (shown, (title, bindings)) in sections.iter().enumerate() {
        let before = sheet.height();
        let labelled: Vec<_> = bindings
            .iter()
            .filter_map(|binding| Some((label_on(puzzle, binding)?, binding.help)))
            .collect();
        let widest = labelled.iter().map(|(label, _)| label.chars().count() + 1).max();
        let label_width =
            if sheet.width() > 50 { LABEL_WIDTH } else { widest.unwrap_or(0).min(10) };
        sheet.heading(title);
        labelled.iter().for_each(|(label, help)| list(sheet, label, help, label_width));
        if sheet.height() > height {
            sheet.truncate(before);
            return shown;
        }
    }
    sections.len()
}

/// As many of `offers` as bring the sheet to no more than `height`, a line each.
pub fn offers(sheet: &mut Sheet, offers: &[Offer], contexts: &[Context], height: usize) {
    sheet.heading("Also");
    for &(commands, word) in offers.iter().take(height.saturating_sub(sheet.height())) {
        if let Some(key) = keymap::key_for(commands[0], contexts) {
            list(sheet, &key.to_string(), word, 4);
        }
    }
}

/// The keys of a binding as they are for this puzzle, whose alphabet decides what types a value.
fn label_on(puzzle: &Puzzle, binding: &Binding) -> Option<String> {
    let Puzzle::Sudoku(grid) = puzzle else { return Some(binding.label()) };
    match binding.keys[0] {
        (Key::Range(..), _) => {
            Some(Key::Range(puzzle.symbol(1), puzzle.symbol(puzzle.max_value())).to_string())
        }
        (_, Command::BoxShape) => grid.reshapings().next().map(|_| binding.label()),
        _ if puzzle.symbol(1) == '0' => Some(binding.label().trim_start_matches("0 ").into()),
        _ => Some(binding.label()),
    }
}
