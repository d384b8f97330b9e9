//! A variant's rules in words.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, row, skip_rows, window_start};
use super::figures::shortened;
use crate::format::counted;
use crate::puzzle::{Cell, Form, Puzzle};
use crate::tui::keymap::Command;
use crate::tui::theme;

/// The places in the list of the rules that `cell` is in.
pub fn at(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = usize> {
    (0..puzzle.variants().len())
        .filter(move |&index| puzzle.variants()[index].cells.contains(&cell))
}

/// `Cage: its values differ and add up to 15.`
pub fn sentences(puzzle: &Puzzle, indexes: impl IntoIterator<Item = usize>) -> Option<String> {
    let sentence = |index: usize| {
        let rule = &puzzle.variants()[index];
        let (initial, rest) = rule.sort.about().name.split_at(1);
        format!("{}{rest}: {}.", initial.to_uppercase(), rule.meaning())
    };
    Some(indexes.into_iter().map(sentence).collect::<Vec<_>>().join(" "))
        .filter(|it| !it.is_empty())
}

/// A line for each rule, with the chosen one in view.
pub fn draw(canvas: &mut Canvas, puzzle: &Puzzle, chosen: Option<usize>, area: Rect) {
    let (rules, list) = (puzzle.variants(), skip_rows(area, 1));
    let note = Line::styled(counted(rules.len(), "rule"), theme::FAINT);
    canvas.heading(area, Span::styled("Further rules", theme::STRONG), note);
    let first = window_start(chosen.unwrap_or(0), rules.len(), list.height.into());
    for (line, (index, rule)) in
        rules.iter().enumerate().skip(first).take(list.height.into()).enumerate()
    {
        let (sign, style) =
            if chosen == Some(index) { ('▸', theme::ACCENT) } else { (' ', theme::PLAIN) };
        let place = match rule.cells[..] {
            [] => "whole grid".into(),
            [only] => only.to_string(),
            [first, .., last] if rule.sort.about().form != Form::Area => format!("{first}–{last}"),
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
