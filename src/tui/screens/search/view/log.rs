//! The latest steps.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Span;

use crate::format::grouped;
use crate::puzzle::Kind;
use crate::search::Action;
use crate::tui::keymap::Command;
use crate::tui::screens::search::state::{Panel, SearchScreen};
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, row, window_start};

pub fn draw(canvas: &mut Canvas, screen: &SearchScreen, snapshot: &Snapshot, area: Rect) {
    let puzzle = snapshot.search.puzzle();
    let steps: Vec<_> = screen.log().collect();
    let Some(latest) = steps.last() else {
        canvas.text(area, 0, "No steps yet.", theme::MUTED);
        return;
    };
    let chosen = steps.iter().position(|step| screen.chosen == Some(Command::Seek(step.number)));
    let chosen = chosen.filter(|_| screen.panel == Panel::Log);
    let first = window_start(chosen.unwrap_or(steps.len()), steps.len(), area.height.into());

    let cell_width = if puzzle.size() > 9 { 6 } else { 4 };
    let equals = if usize::from(area.width) >= 2 * cell_width + 23 { " = " } else { "=" };
    let what_width = cell_width + if puzzle.kind() == Kind::Sudoku { equals.len() + 1 } else { 0 };
    // Long numbers give up their leading digits, which the status line has, before the rest is cut.
    let digits = grouped(latest.number).len().max(3);
    let room = usize::from(area.width).saturating_sub(what_width + cell_width + 14).max(3);
    for (line, step) in steps.iter().skip(first).take(area.height.into()).enumerate() {
        let mut number = format!("{:>digits$}", grouped(step.number));
        if digits > room {
            number = format!("…{}", &number[digits + 1 - room..]);
        }
        let what = step
            .action
            .placement()
            .map_or(String::new(), |at| puzzle.name(at).replace('=', equals));
        let (style, kind_width, by) = match step.action {
            Action::Place(_) => (theme::PLACED, 8, String::new()),
            Action::Reject(_, by) => (theme::BAD, 8, format!(" by {by}")),
            Action::Backtrack(_) => (theme::PLAIN.fg(theme::VIOLET), 10, String::new()),
            Action::Solution => (theme::bold(theme::GOOD), 8, String::new()),
        };
        let kind_width = if digits + 2 <= room { 10 } else { kind_width };
        let mut text = vec![
            Span::styled(format!("{number}  "), theme::MUTED),
            Span::styled(format!("{:kind_width$}", step.action.name()), style),
            Span::raw(format!("{what:what_width$}")),
            Span::styled(by, theme::MUTED),
        ];
        // Half of a cell's name would be another cell's.
        while text.iter().map(Span::width).sum::<usize>() > area.width.into() {
            text.pop();
        }
        canvas.write(area, line, text);
        if chosen == Some(first + line) {
            canvas.buffer.set_style(row(area, line), theme::CHOSEN);
        } else if step.number == latest.number {
            canvas.buffer.set_style(row(area, line), theme::PLAIN.add_modifier(Modifier::BOLD));
        }
        canvas.on_click(row(area, line), Command::Seek(step.number));
    }
}
