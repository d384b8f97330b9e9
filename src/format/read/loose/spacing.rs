//! Grids whose blanks are spaces, so that only its position says which cell a value is in.

use super::row::{BARS, Row};

/// The cells of each row, for every even spacing that has a place for all their values.
pub fn tables<'a>(rows: &[&'a Row]) -> Vec<Vec<(&'a Row, Vec<&'a str>)>> {
    let bars =
        |row: &Row| row.text.match_indices(BARS).map(|(at, _)| at as isize).collect::<Vec<_>>();
    let Some(places) = rows.last().map(|row| bars(row)) else { return Vec::new() };
    // Labels above the frame have no bars.
    let rows = &rows[usize::from(!places.is_empty() && !rows[0].has_bars())..];
    let is_text = |row: &&Row| {
        row.text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() && c != '0' || c == ' ' || BARS.contains(&c))
    };
    // An empty line may have been a row of blanks.
    let is_whole =
        |row: &&Row| is_text(row) && bars(row) == places && (row.has_bars() || !row.after_gap);
    if !rows.iter().all(is_whole) || !rows.iter().any(|row| row.text.contains(' ')) {
        return Vec::new();
    }
    let Some((edges, from)) = edges(rows, places) else { return Vec::new() };

    let spacings = (1..=4).flat_map(|pitch| (0..=2).map(move |margin| (pitch, margin)));
    let table = |(pitch, margin): (isize, isize)| {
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
        let cells = |row: &&'a Row| {
            let is_placed = |(at, c): (usize, char)| {
                at < from || c == ' ' || BARS.contains(&c) || columns.contains(&(at as isize))
            };
            let cell = |&at: &isize| {
                row.text
                    .get(at as usize..)
                    .and_then(|rest| rest.get(..1))
                    .unwrap_or_default()
                    .trim()
            };
            row.text
                .char_indices()
                .all(is_placed)
                .then(|| (*row, columns.iter().map(cell).collect()))
        };
        (columns.len() >= 4 && rows.len().is_multiple_of(columns.len()))
            .then(|| rows.iter().map(cells).collect())?
    };
    spacings.filter_map(table).collect()
}

/// The places between which each box lies, and where the grid starts after any labels.
fn edges(rows: &[&Row], mut bars: Vec<isize>) -> Option<(Vec<isize>, usize)> {
    match bars[..] {
        [] => Some((vec![-1, rows.iter().map(|row| row.text.len()).max()? as isize], 0)),
        [first, .., last]
            if rows.iter().all(|row| row.text[last as usize + 1..].trim().is_empty())
                && bars.len() > 2 =>
        {
            Some((bars, first as usize))
        }
        [first, second, ..] => {
            bars.insert(0, 2 * first - second);
            bars.push(bars[bars.len() - 1] + second - first);
            Some((bars, 0))
        }
        [only] => Some((vec![-1, only, 2 * only + 1], 0)),
    }
}
