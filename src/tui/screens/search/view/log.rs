//! The latest steps.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::format::grouped;
use crate::puzzle::Kind;
use crate::search::Action;
use crate::tui::keymap::{Command, Panel};
use crate::tui::screens::search::state::SearchScreen;
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, row, window_start};

pub fn draw(
    canvas: &mut Canvas,
    screen: &SearchScreen,
    snapshot: &Snapshot,
    area: Rect,
) -> Line<'static> {
    let (puzzle, steps) = (snapshot.search().puzzle(), screen.log().collect::<Vec<_>>());
    let Some(latest) = steps.last() else {
        canvas.text(area, 0, "No steps yet.", theme::FAINT);
        return Line::default();
    };
    let chosen = steps.iter().position(|step| screen.chosen == Some(Command::Seek(step.number)));
    let chosen = chosen.filter(|_| screen.panel == Panel::Log);
    let first = window_start(chosen.unwrap_or(steps.len()), steps.len(), area.height.into());
    let cell_width = if puzzle.size() > 9 { 6 } else { 4 };
    let what_width = cell_width + if puzzle.kind() == Kind::Sudoku { 2 } else { 0 };
    // Long numbers give up their leading digits, which the status line has, before the rest is cut.
    let digits = grouped(latest.number).len().max(3);
    let room = usize::from(area.width).saturating_sub(what_width + cell_width + 16).max(4);
    for (line, step) in steps.iter().skip(first).take(area.height.into()).enumerate() {
        let mut number = format!("{:>digits$}", grouped(step.number));
        if digits > room {
            number = format!("…{}", &number[digits + 1 - room..]);
        }
        let what = step.action.placement().map_or(String::new(), |at| puzzle.name(at));
        let (style, by) = match step.action {
            Action::Place(_) => (theme::PLACED, String::new()),
            Action::Move(_, from) => (theme::TRIED, format!(" ← {from}")),
            Action::Backtrack(_) if step.is_jump() => (theme::MUTED, " jump".into()),
            Action::Reject(_, by) | Action::Prune(_, by) => (theme::BAD, format!(" by {by}")),
            Action::Backtrack(_) => (theme::MUTED, String::new()),
            Action::Solution => (theme::bold(theme::GOOD), String::new()),
        };
        let probes = if area.width >= 60 {
            format!("{:>9} probe{}", grouped(step.probes), if step.probes == 1 { "" } else { "s" })
        } else {
            String::new()
        };
        let mut text = vec![
            Span::styled(format!("{number}  "), theme::FAINT),
            Span::styled(format!("{:10}", step.action.name()), style),
            Span::styled(
                format!("{what:what_width$}"),
                if step.number == latest.number { theme::STRONG } else { theme::MUTED },
            ),
            Span::styled(format!("{by:0$}", cell_width + 4), theme::FAINT),
            Span::styled(if step.probes > 0 { probes } else { String::new() }, theme::FAINT),
        ];
        // Half of a cell's name would be another cell's.
        while text.iter().map(Span::width).sum::<usize>() > area.width.into() {
            text.pop();
        }
        canvas.write(area, line, text);
        if chosen == Some(first + line) {
            canvas.buffer.set_style(row(area, line), theme::CHOSEN);
        }
        canvas.on_click(row(area, line), Command::Seek(step.number));
    }
    Line::default()
}
