//! The latest steps.

use super::panel::PanelView;
use crate::puzzle::words::grouped;
use crate::puzzle::{Cell, Placement};
use crate::search::Action;
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Log,
    is_offered: |_| true,
    least_rows: [4, 4],
    most_rows: |_, _| usize::MAX,
    draw,
    choices: |screen, _| screen.log().map(|step| Command::Seek(step.number)).collect(),
};

fn draw(canvas: &mut Canvas, screen: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let (puzzle, steps) = (shown.search().puzzle(), screen.log().collect::<Vec<_>>());
    let Some(latest) = steps.last() else {
        canvas.text(area, 0, "No steps yet.", theme::FAINT);
        return Line::default();
    };
    let chosen = steps.iter().position(|step| screen.chosen == Some(Command::Seek(step.number)));
    let chosen = chosen.filter(|_| screen.panel() == Panel::Log);
    let first = window_start(chosen.unwrap_or(steps.len()), steps.len(), area.height.into());
    let last = Cell::new(puzzle.size() - 1, puzzle.size() - 1);
    let (cell_width, what_width) =
        (last.to_string().len(), puzzle.name(Placement::new(last, 1)).len());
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
            Action::Reject(at, by) if at.cell == by => (theme::BAD, String::new()),
            Action::Reject(_, by) | Action::Prune(_, by) => (theme::BAD, format!(" by {by}")),
            Action::Backtrack(_) => (theme::MUTED, String::new()),
            Action::Learn | Action::Restart => (theme::bold(theme::TRIED), String::new()),
            Action::Solution => (theme::bold(theme::GOOD), String::new()),
        };
        let probes = match step.probes {
            count @ 1.. if area.width >= 60 => {
                format!("{:>9} probe{}", grouped(count), if count == 1 { "" } else { "s" })
            }
            _ => String::new(),
        };
        let emphasis = if step.number == latest.number { theme::STRONG } else { theme::MUTED };
        let mut text = vec![
            Span::styled(format!("{number}  "), theme::FAINT),
            Span::styled(format!("{:10}", step.action.name()), style),
            Span::styled(format!("{what:what_width$}"), emphasis),
            Span::styled(format!("{by:0$}", cell_width + 4), theme::FAINT),
            Span::styled(probes, theme::FAINT),
        ];
        // Whole parts are dropped, since `r1c12` cut short names another cell.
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
