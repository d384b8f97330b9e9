//! The icicle of a large tree, and its key.

use crate::draw::tree::icicle::{self, KEY, columns, level, levels};
use crate::search::{Sample, Search, Tree};
use crate::tui::screens::prelude::*;

pub fn draw(canvas: &mut Canvas, tree: &Tree, search: &Search, mut area: Rect) {
    if area.is_empty() || tree.samples.is_empty() {
        return;
    }
    let key = key(canvas, area.width.into());
    if usize::from(area.height) > key.len() + 2 {
        area.height -= key.len() as u16;
        for (y, line) in (area.bottom()..).zip(key) {
            canvas.write(Rect { y, ..area }, 0, line);
        }
    }
    let now = Sample::of(search);
    let columns = columns(tree, &now, area.width.into());
    if canvas.picture(area, |pen, room| icicle::draw(pen, tree, search, room)).is_none() {
        bars(canvas, tree, &columns, &now, area);
    }
    for (x, column) in (area.x..).zip(&columns) {
        canvas.on_click(Rect { x, width: 1, ..area }, Command::Seek(column.step));
    }
}

fn key(canvas: &Canvas, width: usize) -> Vec<Line<'static>> {
    let what = Line::styled("A bar is a placement. → time ↓ depth  ", theme::FAINT);
    let sample = |(tone, name): (Tone, &str)| {
        let symbol = if canvas.theme.has_blocks() { '█' } else { plain(tone) };
        [
            Span::styled(symbol.to_string(), tone.ink()),
            Span::styled(format!(" {name} "), theme::FAINT),
        ]
    };
    let colours = Line::from_iter(KEY.into_iter().flat_map(sample));
    match what.width() + colours.width() <= width {
        true => vec![Line::from([what.spans, colours.spans].concat()).style(theme::FAINT)],
        false if what.width() - 2 <= width => vec![what, colours],
        false => vec![Line::styled("Bars: placements. →time ↓depth", theme::FAINT), colours],
    }
}

/// The character that stands for `tone` in a theme without tints.
fn plain(tone: Tone) -> char {
    match tone {
        Tone::Placed => '█',
        Tone::Solved | Tone::FutureSolved => '◆',
        Tone::Future | Tone::OtherFuture => '░',
        _ => '▒',
    }
}

fn bars(canvas: &mut Canvas, tree: &Tree, columns: &[&Sample], now: &Sample, area: Rect) {
    let (rows, (top, levels)) = (usize::from(area.height), levels(tree, now));
    let has_tints = canvas.theme.has_blocks();
    if levels <= rows || !has_tints {
        let tall = (rows / levels).clamp(1, 4);
        for y in 0..rows.min(levels * tall) {
            let depth = match levels <= rows {
                true => y / tall,
                false => (y * (levels - 1)).div_ceil((rows - 1).max(1)),
            };
            for (x, tone) in level(tree, columns, now, top + depth, true).into_iter().enumerate() {
                let Some(tone) = tone else { continue };
                let symbol = match tone {
                    _ if has_tints && y % tall == 0 => '▆',
                    _ if has_tints => '█',
                    _ => plain(tone),
                };
                canvas.put_in(area, x, y, symbol, tone.ink());
            }
        }
    } else {
        // Two levels to a row, in half blocks.
        let half = |at: usize| {
            level(tree, columns, now, top + ((at + 1) * levels - 1) / (2 * rows), false)
        };
        for y in 0..rows {
            for (x, tones) in half(2 * y).into_iter().zip(half(2 * y + 1)).enumerate() {
                let (symbol, style) = match tones {
                    (Some(upper), Some(lower)) => ('▀', upper.ink().patch(lower.ground())),
                    (Some(upper), None) => ('▀', upper.ink()),
                    (None, Some(lower)) => ('▄', lower.ink()),
                    (None, None) => continue,
                };
                canvas.put_in(area, x, y, symbol, style);
            }
        }
    }
}
