//! The fast path, for grids that are nothing but a character for each cell. It agrees with the
//! general reader wherever it gives anything.

use super::choice::Reading;
use super::looks::are_labels;
use super::row::{FIELD, Row};
use crate::format::read::cells::{queens, sudoku};
use crate::format::read::entry::{Entry, Wanted};
use crate::format::read::sequel::Form;
use crate::puzzle::Kind;

/// The number of cells in a row such as `53..7....`, `5 3 . .` or `5,3,0,0`, and their distance.
fn measure(text: &str, kind: Kind) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    let is_cell = |byte: &u8| {
        byte.is_ascii_digit() || *byte == b'.' || kind == Kind::Queens && byte.is_ascii_uppercase()
    };
    let between = *bytes.get(1)?;
    let pitch = if is_cell(&between) { 1 } else { 2 };
    let width = bytes.len().div_ceil(pitch);
    let is_spread = || {
        matches!(char::from(between), ' ' | ',' | FIELD)
            && bytes.len() % 2 == 1
            && bytes.iter().skip(1).step_by(2).all(|&byte| byte == between)
    };
    let is_plain = (5..=12).contains(&width) && bytes.iter().step_by(pitch).all(is_cell);
    (is_plain && (pitch == 1 || is_spread())).then_some((width, pitch))
}

pub fn row(line: usize, text: &str, kind: Kind) -> Option<Row> {
    measure(text, kind)?;
    let text = text.chars().map(|c| if c == ',' { FIELD } else { c }).collect();
    Some(Row { line, text, ..Row::default() })
}

/// The grids that the rows make, unless an edge may be labels or anything is amiss.
pub fn reading(rows: &[Row], wanted: Wanted) -> Option<Reading> {
    let (size, pitch) = measure(&rows[0].text, wanted.kind)?;
    let is_size =
        if wanted.is_sudoku() { size == 9 && wanted.size().is_none_or(|it| it == 9) } else { true };
    if !is_size || !rows.len().is_multiple_of(size) {
        return None;
    }
    let grid = |own: &[Row]| {
        let mut cells = Vec::with_capacity(size * size);
        for row in own {
            let is_like = measure(&row.text, wanted.kind) == Some((size, pitch))
                && (pitch == 1 || row.text[1..2] == rows[0].text[1..2]);
            is_like.then(|| cells.extend((0..size).map(|col| &row.text[col * pitch..][..1])))?;
        }
        let edges = [(0, 1), (0, size), (size * (size - 1), 1), (size - 1, size)];
        let may_be_labels = |(from, step): (usize, usize)| {
            let edge: [_; 4] = std::array::from_fn(|at| cells[from + at * step]);
            let end: [_; 3] = std::array::from_fn(|at| cells[from + (size - 3 + at) * step]);
            are_labels(&edge[..3]) || are_labels(&edge[1..]) || are_labels(&end)
        };
        let read = match wanted.kind {
            _ if edges.into_iter().any(may_be_labels) => return None,
            Kind::Sudoku => sudoku::read(&cells, false, None, wanted.options),
            Kind::Queens if queens::is_solution(cells[..size].iter().copied()) => return None,
            Kind::Queens => queens::read(&cells, queens::Star::Unused),
        };
        let entry = read.ok().filter(|entry| entry.note.is_none())?;
        Some(Ok(Entry { line: own[0].line, ..entry }))
    };
    let form = if rows[0].text.contains(FIELD) { Form::Other } else { Form::Bare };
    Some(Reading { form, ..Reading::of("", rows.chunks(size).map(grid).collect::<Option<_>>()?) })
}
