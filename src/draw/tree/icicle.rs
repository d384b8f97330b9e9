//! A large tree as an icicle. Across is time and down is depth, so each node is a bar as wide as
//! the steps spent under it.

use crate::draw::page::{Pen, Point};
use crate::draw::tone::Tone;
use crate::search::{Sample, Search, Tree};

/// What its colours mean.
pub const KEY: [(Tone, &str); 4] = [
    (Tone::Placed, "now"),
    (Tone::Past, "done"),
    (Tone::Future, "to come"),
    (Tone::Solved, "solved"),
];

/// The depth of its top level, and how many levels it has.
pub fn levels(tree: &Tree, now: &Sample) -> (usize, usize) {
    let top = tree.root.len().saturating_sub(1);
    let deepest = tree.samples.iter().map(|it| it.path.len()).fold(now.path.len(), usize::max);
    (top, deepest.saturating_sub(top).max(1))
}

/// Draws the tree as an icicle chart. The tree must have samples.
pub fn draw(pen: &mut Pen, tree: &Tree, search: &Search, (width, height): Point) {
    let now = Sample::of(search);
    let columns = columns(tree, &now, (width as usize / 3).clamp(1, 200));
    let (top, levels) = levels(tree, &now);
    let rows = levels.min(height as usize).max(1);
    let (wide, tall) = (width / columns.len() as f32, (height / rows as f32).min(60.0));
    let gap = if tall >= 5.0 { 1.0 } else { 0.0 };
    for row in 0..rows {
        let (mut x, y) = (0.0, row as f32 * tall);
        let tones = level(tree, &columns, &now, top + row * levels / rows, tall >= 5.0);
        for run in tones.chunk_by(|a, b| a == b) {
            let end = x + run.len() as f32 * wide;
            run[0].into_iter().for_each(|it| pen.block((x, y), (end, y + tall - gap), it.into()));
            x = end;
        }
    }
}

/// The sample for each column: the present step, or else a solution, or else the first that lies in it.
pub fn columns<'a>(tree: &'a Tree, now: &'a Sample, width: usize) -> Vec<&'a Sample> {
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
pub fn level(
    tree: &Tree,
    columns: &[&Sample],
    now: &Sample,
    depth: usize,
    gaps: bool,
) -> Vec<Option<Tone>> {
    // Most samples have no column, but they too show which nodes led to a solution.
    let has_solution = |run: &&[Sample]| {
        run[run.len() - 1].solutions > run[0].solutions || run.iter().any(|it| it.is_solution)
    };
    let nodes = tree.samples.chunk_by(|a, b| a.path.get(depth) == b.path.get(depth));
    let solved = Vec::from_iter(nodes.filter(has_solution).map(|run| run[0].path.get(depth)));
    let mut tones = Vec::with_capacity(columns.len());
    for run in columns.chunk_by(|a, b| a.path.get(depth) == b.path.get(depth)) {
        let (last, node) = (run[run.len() - 1], run[0].path.get(depth));
        let is_solved = solved.contains(&node);
        let (is_on_path, is_wide) =
            (node == now.path.get(depth), !gaps && 2 * run.len() > columns.len());
        // Neighbours in two shades can be told apart without a gap.
        let is_alternate = matches!(tones.last(), Some(Some(Tone::Past | Tone::Future)));
        let tone = |column: &Sample| match (column.step > now.step, is_solved) {
            // Wide bars of the path get a tone of their own, so that the present step stands out.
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
