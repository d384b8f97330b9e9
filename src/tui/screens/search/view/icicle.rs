//! A large tree as an icicle. Across is time and down is depth, so each node is a bar as wide as
//! the steps spent under it.

use crate::search::{Sample, Search, Tree};
use crate::tui::screens::prelude::*;

pub fn draw(canvas: &mut Canvas, tree: &Tree, search: &Search, area: Rect) {
    if area.is_empty() || tree.samples.is_empty() {
        return;
    }
    let now = Sample::of(search);
    let columns = columns(tree, &now, area.width.into());
    let (top, rows) = (tree.root.len().saturating_sub(1), usize::from(area.height));
    let deepest = tree.samples.iter().map(|it| it.path.len()).fold(now.path.len(), usize::max);
    let levels = deepest.saturating_sub(top).max(1);
    let has_tints = canvas.theme.has_tints() && !canvas.theme.is_ascii;
    if levels <= rows || !has_tints {
        let tall = (rows / levels).clamp(1, 4);
        for y in 0..rows.min(levels * tall) {
            let depth = match levels <= rows {
                true => y / tall,
                false => (y * (levels - 1)).div_ceil((rows - 1).max(1)),
            };
            for (x, tone) in level(&columns, &now, top + depth, true).into_iter().enumerate() {
                let Some(tone) = tone else { continue };
                let symbol = match tone {
                    _ if has_tints && y % tall == 0 => '▆',
                    _ if has_tints => '█',
                    Tone::Placed => '█',
                    Tone::Solved | Tone::FutureSolved => '◆',
                    Tone::Future | Tone::OtherFuture => '░',
                    _ => '▒',
                };
                canvas.put_in(area, x, y, symbol, tone.ink());
            }
        }
    } else {
        // Two levels to a row, in half blocks.
        let half =
            |at: usize| level(&columns, &now, top + ((at + 1) * levels - 1) / (2 * rows), false);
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
    for (x, column) in (area.x..).zip(&columns) {
        canvas.on_click(Rect { x, width: 1, ..area }, Command::Seek(column.step));
    }
}

/// The sample for each column: the present step, or else a solution, or else the first that lies in it.
fn columns<'a>(tree: &'a Tree, now: &'a Sample, width: usize) -> Vec<&'a Sample> {
    let ((first, last), samples) = (tree.steps, &tree.samples);
    let border = |column: usize| {
        first + (u128::from(last + 1 - first) * column as u128 / width as u128) as u64
    };
    // Where most columns have a solution, showing those would hide how rare they are.
    let are_few = |until: u64| {
        samples.iter().filter(|it| it.is_solution && it.step <= until).count() <= width / 4
    };
    let shown_until = [last, now.step].into_iter().find(|&until| are_few(until)).unwrap_or(0);
    let column = |column: usize| {
        let steps = border(column)..border(column + 1).max(border(column) + 1);
        let from =
            samples.partition_point(|sample| sample.step < steps.start).min(samples.len() - 1);
        let mut within = samples[from..].iter().take_while(|sample| sample.step < steps.end);
        if steps.contains(&now.step) {
            return now;
        }
        let solution = within.clone().find(|it| it.is_solution && it.step <= shown_until);
        solution.or(within.find(|it| !it.is_solution)).unwrap_or(&samples[from])
    };
    (0..width).map(column).collect()
}

/// The tone of each column at one depth. With `gaps`, a wide node leaves its last column clear.
fn level(columns: &[&Sample], now: &Sample, depth: usize, gaps: bool) -> Vec<Option<Tone>> {
    let mut tones = Vec::with_capacity(columns.len());
    for run in columns.chunk_by(|a, b| a.path.get(depth) == b.path.get(depth)) {
        let (first, last, node) = (run[0], run[run.len() - 1], run[0].path.get(depth));
        let is_solved = last.solutions > first.solutions || run.iter().any(|it| it.is_solution);
        let (is_on_path, is_wide) =
            (node == now.path.get(depth), !gaps && 2 * run.len() > columns.len());
        // Neighbours in two shades can be told apart without a gap.
        let is_alternate = matches!(tones.last(), Some(Some(Tone::Past | Tone::Future)));
        let tone = |column: &Sample| match (column.step > now.step, is_solved) {
            // Many levels of one wide bar would be a wall of blue.
            _ if is_on_path && is_wide && column.step != now.step => Tone::WidePath,
            _ if is_on_path => Tone::Placed,
            (true, _) if column.is_solution => Tone::FutureSolved,
            (true, _) if is_alternate => Tone::OtherFuture,
            (true, _) => Tone::Future,
            (false, true) => Tone::Solved,
            (false, false) if is_alternate => Tone::OtherPast,
            (false, false) => Tone::Past,
        };
        let is_gap = |index: usize| {
            gaps && run.len() > 2
                && index + 1 == run.len()
                && last.step != now.step
                && !last.is_solution
        };
        let shown =
            |(index, it): (_, &&Sample)| (node.is_some() && !is_gap(index)).then(|| tone(it));
        tones.extend(run.iter().enumerate().map(shown));
    }
    tones
}
