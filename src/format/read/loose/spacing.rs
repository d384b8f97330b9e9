//! Grids whose blanks are spaces, so that only its position says which cell a value is in.

use super::row::{BARS, CutRow, Row};

/// The cells of each row, for every even spacing that has a place for all their values.
pub fn cuts<'a>(rows: &[&'a Row]) -> Vec<Vec<CutRow<'a>>> {
    let bars = |row: &Row| Vec::from_iter(row.text.match_indices(BARS).map(|it| it.0 as isize));
    let Some(places) = rows.last().map(|row| bars(row)) else { return Vec::new() };
    // Labels above the frame have no bars.
    let rows = &rows[usize::from(!places.is_empty() && !rows[0].has_bars())..];
    let is_allowed = |c: char| c.is_ascii_alphanumeric() && c != '0' || is_filler(c);
    // An empty line may have been a row of blanks.
    let is_whole = |row: &&Row| {
        row.text.chars().all(is_allowed)
            && bars(row) == places
            && (row.has_bars() || !row.after_gap)
    };
    if !rows.iter().all(is_whole) || !rows.iter().any(|row| row.text.contains(' ')) {
        return Vec::new();
    }
    let (edges, from) = edges(rows, places);
    let spacings = (1..=4).flat_map(|pitch| (0..=2).map(move |margin| (pitch, margin)));
    spacings
        .filter_map(|(pitch, margin)| columns(&edges, pitch, margin))
        .filter(|columns| columns.len() >= 4 && rows.len().is_multiple_of(columns.len()))
        .filter_map(|columns| rows.iter().map(|row| cut(row, &columns, from)).collect())
        .collect()
}

fn is_filler(c: char) -> bool {
    c == ' ' || BARS.contains(&c)
}

/// The places between which each box lies, and where the grid starts after any labels.
fn edges(rows: &[&Row], bars: Vec<isize>) -> (Vec<isize>, usize) {
    let end_at = |bar: isize| rows.iter().all(|row| row.text[bar as usize + 1..].trim().is_empty());
    match bars[..] {
        [] => (vec![-1, rows.iter().map(|row| row.text.len()).max().unwrap_or(0) as isize], 0),
        [only] => (vec![-1, only, 2 * only + 1], 0),
        [first, _, .., last] if end_at(last) => (bars, first as usize),
        [first, second, ..] => {
            let (width, last) = (second - first, bars[bars.len() - 1]);
            ([vec![first - width], bars, vec![last + width]].concat(), 0)
        }
    }
}

/// The places of cells that are `pitch` apart, and `margin` from the left edge of their box.
fn columns(edges: &[isize], pitch: isize, margin: isize) -> Option<Vec<isize>> {
    let mut columns = Vec::new();
    for pair in edges.windows(2) {
        let room = pair[1] - pair[0] - 2 - margin;
        let (right, is_framed) = (room % pitch, edges.len() > 2);
        let last = room - if pitch == 1 && is_framed { margin } else { right };
        if last < 0 || is_framed && pitch > 1 && right.abs_diff(margin) > 1 {
            return None;
        }
        columns.extend((0..=last).step_by(pitch as usize).map(|at| pair[0] + 1 + margin + at));
    }
    Some(columns)
}

/// The cells at `columns`, unless a value stands anywhere else after `from`.
fn cut<'a>(row: &'a Row, columns: &[isize], from: usize) -> Option<CutRow<'a>> {
    let is_placed = |(at, c)| at < from || is_filler(c) || columns.contains(&(at as isize));
    let cell = |&at: &isize| row.text.get(at as usize..=at as usize).unwrap_or_default().trim();
    row.text.char_indices().all(is_placed).then(|| (row, columns.iter().map(cell).collect()))
}
