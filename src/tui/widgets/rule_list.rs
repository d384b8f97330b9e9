//! A variant's rules in words.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, row, visible};
use super::figures::shortened;
use super::text::TextBlock;
use crate::format::printable;
use crate::puzzle::words::counted;
use crate::puzzle::{Cell, Constraint, Form, Puzzle, words};
use crate::tui::document::Document;
use crate::tui::keymap::Command;
use crate::tui::theme;

/// The places in the list of the rules that `cell` is in.
pub fn at(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = usize> {
    (0..puzzle.constraints().len())
        .filter(move |&index| puzzle.constraints()[index].cells.contains(&cell))
}

/// `Cage: its values differ and add up to 15.`
pub fn sentences(puzzle: &Puzzle, indexes: impl IntoIterator<Item = usize>) -> Option<String> {
    let rules = indexes.into_iter().map(|index| &puzzle.constraints()[index]);
    let all =
        rules.map(|rule| words::sentence(&format!("{}: {}", rule.kind.name(), rule.meaning())));
    Some(all.collect::<Vec<_>>().join(" ")).filter(|it| !it.is_empty())
}

/// The name of each kind of further rule, if there are any.
pub fn names(puzzle: &Puzzle) -> Option<String> {
    let mut names = Vec::new();
    for name in puzzle.constraints().iter().map(|rule| rule.kind.name()) {
        names.extend((!names.contains(&name)).then_some(name));
    }
    (!names.is_empty()).then(|| format!("Further rules: {}.", names.join(", ")))
}

/// Adds every rule, and then the setter's prose, as fully as fits in so many `rows`. Each kind of
/// rule is at least named.
pub fn state(block: &mut TextBlock, document: &Document, rows: usize) {
    let (puzzle, start) = (document.puzzle(), block.height());
    let prose = &document.board.words.caption.prose;
    let overflows =
        |block: &TextBlock| block.height() - start + usize::from(prose.is_some()) > rows;
    block.text(&puzzle.basic_rules(), theme::MUTED);
    let plain = block.height();
    for (kind, meaning) in Constraint::legends(puzzle.constraints()) {
        block.text(&words::sentence(&format!("{}: {meaning}", kind.name())), theme::PLAIN);
    }
    if let Some(names) = names(puzzle).filter(|_| overflows(block)) {
        for kept in [plain, start] {
            if overflows(block) {
                block.truncate(kept);
                block.text(&format!("{names} ? then ← explains."), theme::PLAIN);
            }
        }
    }
    quote_prose(block, document);
}

pub fn quote_prose(block: &mut TextBlock, document: &Document) {
    if let Some(prose) = &document.board.words.caption.prose {
        for line in format!("“{prose}”").lines().filter(|line| !line.is_empty()) {
            block.text(&printable(line), theme::FAINT);
        }
    }
}

/// A line for each rule, with the chosen one in view.
pub fn draw(canvas: &mut Canvas, puzzle: &Puzzle, chosen: Option<usize>, area: Rect) {
    let rules = puzzle.constraints();
    let list = canvas.section(area, "Further rules", &counted(rules.len(), "rule"));
    let shown = visible(chosen.unwrap_or(0), rules.len(), list.height.into());
    let list = canvas.scroll_bar(list, shown.clone(), rules.len());
    for (line, index) in shown.enumerate() {
        let rule = &rules[index];
        let (sign, style) =
            if chosen == Some(index) { ('▸', theme::ACCENT) } else { (' ', theme::PLAIN) };
        let place = match rule.cells[..] {
            [] => "whole grid".into(),
            [only] => only.to_string(),
            [first, .., last] if rule.kind.definition().form != Form::Area => {
                format!("{first}–{last}")
            }
            [first, ..] => format!("{} from {first}", counted(rule.cells.len(), "cell")),
        };
        let label = shortened(&rule.label(), usize::from(list.width).saturating_sub(2));
        let written = canvas.write(list, line, Span::styled(format!("{sign} {label}"), style));
        if usize::from(list.width - written.width) > place.chars().count() {
            canvas.write_right(list, line, Span::styled(place, theme::FAINT));
        }
        canvas.on_click(row(list, line), Command::Item(index));
    }
}
