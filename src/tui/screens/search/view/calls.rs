//! The call stack, a frame a line, with what became of each option.

use super::panel::PanelView;
use crate::search::{Action, Standing};
use crate::tui::keymap::Panel;
use crate::tui::screens::prelude::*;
use crate::tui::screens::search::{SearchScreen, Snapshot};

pub const PANEL: PanelView = PanelView {
    id: Panel::Calls,
    is_offered: |moment| moment.search.properties().backtracks,
    least_rows: [5, 7],
    most_rows: |_, search| (search.full_depth() + 1).min(11),
    draw,
    choices,
};

/// The options that have been placed.
pub fn choices(_: &SearchScreen, snapshot: &Snapshot) -> Vec<Command> {
    let mut choices = Vec::new();
    for (depth, call) in snapshot.moment.calls.iter().enumerate() {
        for (index, option) in call.options.iter().enumerate() {
            if matches!(option.1, Standing::Failed | Standing::Solved | Standing::Current) {
                choices.push(Command::SeekOption(depth, index));
            }
        }
    }
    choices
}

fn draw(canvas: &mut Canvas, screen: &SearchScreen, shown: &Snapshot, area: Rect) -> Line<'static> {
    let moment = &shown.moment;
    let (puzzle, is_wide) = (moment.search.puzzle(), area.width >= 60);
    let calls: Vec<_> = moment.calls.iter().chain(&moment.returned).chain(&moment.next).collect();
    let is_solved = moment.action() == Some(Action::Solution);
    let focus =
        if let Some(Command::SeekOption(depth, _)) = screen.chosen { depth } else { usize::MAX };
    let first = window_start(focus, calls.len() + usize::from(is_solved), area.height.into());
    let shown = || calls.iter().enumerate().skip(first).take(area.height.into());
    let label = |depth: usize| {
        let label = calls[depth].focus.label(puzzle);
        if is_wide { format!("solve({label})") } else { label }
    };
    let indent = shown().map(|(depth, _)| label(depth).len()).max().unwrap_or(0)
        + if is_wide { 3 } else { 1 };
    let at_work = moment.calls.len().wrapping_sub(1);
    for (line, (depth, call)) in shown().enumerate() {
        let is_dead = depth + 1 == calls.len() && moment.dead_end().is_some();
        let style = match depth {
            _ if is_dead => theme::bold(theme::BAD),
            _ if depth == at_work && !is_solved => theme::bold(theme::TRIED),
            _ if depth >= moment.calls.len() => theme::FAINT,
            _ => theme::MUTED,
        };
        canvas.text(area, line, &label(depth), style);
        let area = skip_columns(row(area, line), indent);
        if call.options.is_empty() {
            canvas.text(area, 0, "× no option left", theme::BAD);
        }
        let names: Vec<_> = call.options.iter().map(|option| call.name(puzzle, option.0)).collect();
        let least = names.iter().map(String::len).max().unwrap_or(1) + 2;
        let pitch = (usize::from(area.width) / names.len().max(1)).clamp(least, least + 2);
        let room = usize::from(area.width) / pitch;
        let centre = match screen.chosen {
            Some(Command::SeekOption(chosen, index)) if chosen == depth => index,
            _ => names.len() - call.waiting().count(),
        };
        for (place, index) in visible(centre, names.len(), room).enumerate() {
            let (command, standing) = (Command::SeekOption(depth, index), call.options[index].1);
            let (text, style) = option(&names[index], standing, canvas.theme.has_tints());
            let style = if screen.chosen == Some(command) { theme::CHOSEN } else { style };
            let is_cut =
                (place == 0 && index > 0) || (place + 1 == room && index + 1 < names.len());
            let span =
                if is_cut { Span::styled(" …", theme::FAINT) } else { Span::styled(text, style) };
            let written = canvas.write(skip_columns(area, place * pitch), 0, span);
            if depth < moment.calls.len() {
                canvas.on_click(written, command);
            }
        }
    }
    if is_solved {
        canvas.text(area, calls.len() - first, "◆ the board is full", theme::bold(theme::GOOD));
    }
    let depth = format!("depth {} of {}", moment.search.depth(), moment.search.full_depth());
    if !is_wide {
        return Line::styled(depth, theme::FAINT);
    }
    let signs = [
        ("×", theme::BAD, " rejected  "),
        ("↩", theme::MUTED, " led nowhere  "),
        ("◆", theme::GOOD, " solved"),
    ];
    let legend = signs
        .into_iter()
        .flat_map(|(sign, ink, word)| [Span::styled(sign, ink), Span::styled(word, theme::FAINT)]);
    legend.chain([Span::styled(format!(" · {depth}"), theme::FAINT)]).collect()
}

fn option(name: &str, standing: Standing, has_tints: bool) -> (String, Style) {
    match standing {
        Standing::Rejected => (format!("×{name}"), theme::BAD),
        Standing::Failed => (format!("↩{name}"), theme::MUTED),
        Standing::Solved => (format!("◆{name}"), theme::GOOD),
        Standing::Current if has_tints => (format!(" {name} "), Tone::Placed.chip()),
        Standing::Current => (format!("[{name}]"), Tone::Placed.chip()),
        Standing::Waiting { .. } => (format!(" {name}"), theme::FAINT),
    }
}
