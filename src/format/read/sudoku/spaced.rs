//! Grids whose blanks are spaces, so that only its position says which cell a value is in.

use super::super::cells::{BARS, Row, Style};
use super::super::table::Sheet;

/// The distance between two cells, and the margin between a bar and the first.
const SPACINGS: [(usize, usize); 7] = [(2, 1), (2, 0), (3, 1), (3, 2), (4, 2), (1, 0), (1, 1)];

/// The cells by position, if there is a spacing that makes the rows into squares with blanks.
pub fn sheet<'a>(rows: &[&'a Row]) -> Option<Sheet<'a>> {
    let bars = |row: &Row| row.bare.match_indices(BARS).map(|(at, _)| at).collect::<Vec<_>>();
    let positions = bars(rows.last()?);
    // Labels above the frame have no bars.
    let rows = &rows[usize::from(!positions.is_empty() && !rows[0].has_bars())..];
    let is_text = |row: &&Row| {
        row.bare.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ' || BARS.contains(&c))
    };
    let has_room = rows.iter().any(|row| {
        row.bare.trim_end().contains("  ") || row.bare.starts_with(' ') || row.has_bars()
    });
    if !has_room || !rows.iter().all(|row| is_text(row) && bars(row) == positions) {
        return None;
    }
    let (boxes, from) = boxes(rows, &positions)?;
    SPACINGS.into_iter().find_map(|(pitch, margin)| {
        let columns = boxes.iter().flat_map(|&(start, end)| {
            let last = end - if pitch == 1 { margin as isize } else { 0 };
            (start + margin as isize..last).step_by(pitch)
        });
        let columns: Vec<_> = columns.map(|at| usize::try_from(at).ok()).collect::<Option<_>>()?;
        let cells = |row: &&'a Row| {
            let is_placed = |(at, c): (usize, char)| {
                at < from || c == ' ' || BARS.contains(&c) || columns.contains(&at)
            };
            let cell = |&at: &usize| {
                row.bare.get(at..=at).map_or(".", |cell| if cell == " " { "." } else { cell })
            };
            row.bare
                .char_indices()
                .all(is_placed)
                .then(|| (*row, columns.iter().map(cell).collect::<Vec<_>>()))
        };
        let is_square = columns.len() >= 4 && rows.len().is_multiple_of(columns.len());
        let cut: Vec<_> = is_square.then(|| rows.iter().map(cells).collect::<Option<_>>())??;
        cut.iter()
            .any(|(_, cells)| cells.contains(&"."))
            .then(|| Sheet::of_cells(Style::Packed, cut))
    })
}

/// Where each box starts and ends in a line, and where the grid starts after any labels.
fn boxes(rows: &[&Row], bars: &[usize]) -> Option<(Vec<(isize, isize)>, usize)> {
    let mut edges: Vec<_> = bars.iter().map(|&bar| bar as isize).collect();
    let mut from = 0;
    match *bars {
        [] => edges = vec![-1, rows.iter().map(|row| row.bare.len()).max()? as isize],
        [first, .., last] if rows.iter().all(|row| row.bare[last + 1..].trim().is_empty()) => {
            from = first
        }
        [first, second, ..] => {
            let stride = (second - first) as isize;
            edges.insert(0, first as isize - stride);
            edges.push(edges[edges.len() - 1] + stride);
        }
        [_] => return None,
    }
    Some((edges.windows(2).map(|pair| (pair[0] + 1, pair[1])).collect(), from))
}
