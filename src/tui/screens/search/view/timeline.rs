//! Depth over the whole search so far.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use crate::format::grouped;
use crate::search::Stretch;
use crate::tui::keymap::Command;
use crate::tui::screens::search::worker::Snapshot;
use crate::tui::theme;
use crate::tui::widgets::Canvas;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Clone, Copy, Default)]
struct Column {
    depth: f64,
    has_solution: bool,
}

/// Maps steps to columns and back. The first column is step 0 and the last is the frontier.
#[derive(Clone, Copy)]
struct Scale {
    steps: u64,
    last_column: u64,
}

impl Scale {
    fn column(self, step: u64) -> usize {
        (u128::from(step) * u128::from(self.last_column)).div_ceil(self.steps.max(1).into())
            as usize
    }

    fn step(self, column: usize) -> u64 {
        (column as u128 * u128::from(self.steps) / u128::from(self.last_column.max(1))) as u64
    }
}

pub fn draw(canvas: &mut Canvas, snapshot: &Snapshot, area: Rect) {
    if area.is_empty() || snapshot.stretches.is_empty() {
        return;
    }
    let scale = Scale { steps: snapshot.frontier.steps, last_column: u64::from(area.width) - 1 };
    let columns = columns(&snapshot.stretches, scale);
    let here = scale.column(snapshot.search.steps());
    let deepest = columns.iter().map(|column| column.depth).fold(1.0, f64::max);
    // With room, the marks have a row of their own, and the ends are labelled under it.
    let extra = (area.height - 1).min(1 + u16::from(area.height > 3));
    let chart = Rect { height: area.height - extra, ..area };
    let marks_y = if extra > 0 { chart.bottom() } else { chart.y };
    // So many diamonds on a single row would hide the depth, so it is underlined instead.
    let is_dense = extra == 0
        && columns.iter().filter(|column| column.has_solution).count() * 4 > columns.len();

    for (index, (x, column)) in (area.x..).zip(&columns).enumerate() {
        let eighths =
            ((column.depth / deepest * f64::from(8 * chart.height - 1)).round() as usize).max(1);
        let mut ink = match index.cmp(&here) {
            std::cmp::Ordering::Less => theme::PLACED,
            std::cmp::Ordering::Equal => theme::ACCENT,
            std::cmp::Ordering::Greater => theme::FAINT,
        };
        if is_dense && column.has_solution {
            ink = ink.patch(theme::GOOD).add_modifier(Modifier::UNDERLINED);
        }
        for (level, y) in (chart.top()..chart.bottom()).rev().enumerate() {
            canvas.put(x, y, EIGHTHS[eighths.saturating_sub(8 * level).min(8)], ink);
        }
        let mark = match column.has_solution {
            _ if index == here => Some(('●', theme::ACCENT)),
            true if !is_dense => Some(('◆', theme::GOOD)),
            _ => (extra > 0).then_some(('─', theme::FAINT)),
        };
        mark.into_iter().for_each(|(symbol, style)| {
            canvas.put(x, marks_y, symbol, Style::reset().patch(style))
        });
        canvas.on_click(Rect { x, width: 1, ..area }, Command::Seek(scale.step(index)));
    }
    if extra > 1 {
        let (line, reach) =
            (usize::from(area.height) - 1, if snapshot.end.is_some() { "" } else { " so far" });
        canvas.text(
            area,
            line,
            "depth over time · ◆ solution · click or drag to seek",
            theme::MUTED,
        );
        canvas.write_right(
            area,
            line,
            Span::styled(format!(" {} steps{reach}", grouped(scale.steps)), theme::MUTED),
        );
    }
}

fn columns(stretches: &[Stretch], scale: Scale) -> Vec<Column> {
    let stretch_at = |step: u64| {
        stretches.partition_point(|stretch| stretch.end < step).min(stretches.len() - 1)
    };
    let column = |index: usize| {
        let last = stretch_at(scale.step(index));
        let first = stretch_at(scale.step(index.saturating_sub(1)) + 1).min(last);
        let depths = stretches[first..=last].iter().map(|stretch| stretch.mean_depth);
        Column { depth: depths.sum::<f64>() / (last - first + 1) as f64, has_solution: false }
    };
    let mut columns: Vec<_> = (0..=scale.last_column as usize).map(column).collect();
    for stretch in stretches.iter().filter(|stretch| stretch.solutions > 0) {
        columns[scale.column(stretch.end)].has_solution = true;
    }
    columns
}
