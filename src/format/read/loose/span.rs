//! Where in a table a grid may lie, among labels, margins and spacers.

use super::looks::are_labels;

/// What a row or a column of a table might be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRole {
    Cells,
    Empty,
    /// It counts up, though it may be cells all the same.
    Labels,
}

pub fn role<'a>(cells: impl Iterator<Item = &'a str>) -> LineRole {
    let filled: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
    match filled.split_first() {
        None => LineRole::Empty,
        // The corner may hold anything.
        Some((_, rest)) if are_labels(&filled) || are_labels(rest) => LineRole::Labels,
        Some(_) => LineRole::Cells,
    }
}

/// Some rows, or columns, that make whole grids.
#[derive(Clone, Debug, Default)]
pub struct Span {
    pub lines: Vec<usize>,
    /// Those at its ends that are taken for labels.
    pub labels: Vec<usize>,
}

/// Every span of `size` lines, or with `stacks` a multiple of it, that leaves out only labels at
/// the ends, empty margins, and empty spacers at even steps.
pub fn spans(roles: &[LineRole], size: usize, stacks: bool) -> Vec<Span> {
    let is_filled = |at: &usize| roles[*at] != LineRole::Empty;
    let label = |at: Option<usize>| at.filter(|&at| roles[at] == LineRole::Labels);
    let (head, tail) =
        (label((0..roles.len()).find(is_filled)), label((0..roles.len()).rfind(is_filled)));
    let mut ends = vec![(None, None), (head, None), (None, tail), (head, tail)];
    ends.sort_unstable();
    ends.dedup();
    let has_spacers = roles.iter().any(|&role| role != LineRole::Cells);
    let is_step = |&step: &usize| {
        has_spacers && size.is_multiple_of(step) && (stacks || step > 1 && step < size)
    };

    let mut spans = Vec::new();
    for (head, tail) in ends {
        let body = head.map_or(0, |at| at + 1)..tail.unwrap_or(roles.len());
        let labels: Vec<_> = head.into_iter().chain(tail).collect();
        let filled = body.clone().find(is_filled).zip(body.clone().rfind(is_filled));
        let Some((first, last)) = filled else {
            // Nothing shows where an empty grid lies, so it must fill the table.
            spans.extend((body.len() == size).then(|| Span { lines: body.collect(), labels }));
            continue;
        };
        for step in [usize::MAX].into_iter().chain((1..=size).filter(is_step)) {
            let place = |index: usize| index + index / step;
            for start in body.start.max(first.saturating_sub(place(size - 1)))..=first {
                let end = |grids: usize| start + place(grids * size - 1);
                let grids = (1..).find(|&grids| end(grids) >= last).unwrap_or(1);
                let is_spacer = |index: usize| match roles[start + place(index) - 1] {
                    LineRole::Labels => index.is_multiple_of(size),
                    role => role == LineRole::Empty,
                };
                let fits = end(grids) < body.end && if grids > 1 { stacks } else { step != size };
                if fits && (0..grids * size).step_by(step).skip(1).all(is_spacer) {
                    let lines = (0..grids * size).map(|index| start + place(index)).collect();
                    spans.push(Span { lines, labels: labels.clone() });
                }
            }
        }
    }
    spans
}
