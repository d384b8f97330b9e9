//! The bindings, as text.

use ratatui::text::Span;

use super::text::TextBlock;
use crate::puzzle::Puzzle;
use crate::tui::keymap::{self, Binding, Command, Context, Key, Offer};
use crate::tui::theme;

/// Longer labels take a line of their own.
const LABEL_WIDTH: usize = 16;

fn list(block: &mut TextBlock, label: &str, help: &str, label_width: usize) {
    let is_long = label.chars().count() >= label_width;
    if is_long {
        block.text(label, theme::ACCENT);
    }
    let lead = format!("{:label_width$}", if is_long { "" } else { label });
    block.hanging(Span::styled(lead, theme::ACCENT), help, theme::PLAIN);
}

/// Every binding, those of `first` at the top.
pub fn manual(block: &mut TextBlock, first: &[Context]) {
    let rest = keymap::all_contexts().into_iter().filter(|context| !first.contains(context));
    for (title, bindings) in
        keymap::sections(&first.iter().copied().chain(rest).collect::<Vec<_>>())
    {
        block.heading(title);
        bindings.into_iter().for_each(|binding| {
            list(block, &binding.label(), binding.help, LABEL_WIDTH.min(block.width() / 3))
        });
    }
}

/// As many whole sections of `contexts` as bring the block to no more than `height`. Returns
/// how many that is.
pub fn crib(block: &mut TextBlock, puzzle: &Puzzle, contexts: &[Context], height: usize) -> usize {
    let sections = keymap::sections(contexts);
    for (shown, (title, bindings)) in sections.iter().enumerate() {
        let before = block.height();
        let labelled: Vec<_> = bindings
            .iter()
            .filter_map(|binding| Some((label_on(puzzle, binding)?, binding.help)))
            .collect();
        let widest = labelled.iter().map(|(label, _)| label.chars().count() + 1).max();
        let label_width =
            if block.width() > 50 { LABEL_WIDTH } else { widest.unwrap_or(0).min(10) };
        block.heading(title);
        labelled.iter().for_each(|(label, help)| list(block, label, help, label_width));
        if block.height() > height {
            block.truncate(before);
            return shown;
        }
    }
    sections.len()
}

/// As many of `offers` as bring the block to no more than `height`, a line each.
pub fn offers(block: &mut TextBlock, offers: &[Offer], contexts: &[Context], height: usize) {
    block.heading("Also");
    for &(commands, word) in offers.iter().take(height.saturating_sub(block.height())) {
        if let Some(key) = keymap::key_for(commands[0], contexts) {
            list(block, &key.to_string(), word, 4);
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
