//! The fast path, for grids that are nothing but a character for each cell. It agrees with the
//! general reader wherever it gives anything.

use super::choice::Reading;
use super::looks::are_labels;
use super::row::{FIELD, Row};
use crate::format::read::cells::{queens, sudoku};
use crate::format::read::entry::{Entry, Wanted, at};
use crate::format::read::sequel::Syntax;
use crate::puzzle::Kind;

/// The number of cells in a row such as `53..7....`, `5 3 . .` or `5,3,0,0`, and their distance.
fn measure(text: &str, kind: Kind) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    let is_cell = |byte: &u8| {
        byte.is_ascii_digit() || *byte == b'.' || kind == Kind::Queens && byte.is_ascii_uppercase()
    };
    let between = *bytes.get(1).or(bytes.first())?;
    let pitch = if is_cell(&between) { 1 } else { 2 };
    let width = bytes.len().div_ceil(pitch);
    let is_spread = || {
        matches!(char::from(between), ' ' | ',' | FIELD)
            && bytes.len() % 2 == 1
            && bytes.iter().skip(1).step_by(2).all(|&byte| byte == between)
    };
    let least = if kind == Kind::Sudoku { 5 } else { 1 };
    let is_plain = (least..=12).contains(&width) && bytes.iter().step_by(pitch).all(is_cell);
    (is_plain && (pitch == 1 || is_spread())).then_some((width, pitch))
}

pub fn row(line: usize, text: &str, kind: Kind) -> Option<Row> {
    measure(text, kind)?;
    let text = text.chars().map(|c| if c == ',' { FIELD } else { c }).collect();
    Some(Row { line, text, ..Row::default() })
}

/// The boards of rows that are each a size, or each a solution's columns.
pub fn boards(rows: &[Row], is_last: bool) -> Option<Reading> {
    let size = |row: &Row| row.text.parse().ok().filter(|_| is_last && row.text.len() < 3);
    let is_solution = |row: &Row| queens::is_solution(row.text.split(' '));
    let (syntax, read): (_, &dyn Fn(&Row) -> _) = if rows.iter().all(|it| size(it).is_some()) {
        (Syntax::Line, &|row| size(row).map(queens::sized))
    } else if rows.iter().all(is_solution) {
        (Syntax::Other, &|row| queens::columns(&Vec::from_iter(row.text.split(' '))))
    } else {
        return None;
    };
    let items = rows.iter().map(|row| Some(at(row.line, read(row)?)));
    Some(Reading::of(syntax, items.collect::<Option<_>>()?))
}

/// The grids that the rows make, unless an edge may be labels or anything is amiss.
pub fn reading(rows: &[Row], wanted: Wanted) -> Option<Reading> {
    let (size, pitch) = measure(&rows[0].text, wanted.kind)?;
    // Boards of one or two squares across are read only one at a time.
    let is_size = match wanted.kind {
        Kind::Sudoku => size == 9 && wanted.size().is_none_or(|it| it == 9),
        Kind::Queens => size > 2 || rows.len() == size,
    };
    if !is_size || !rows.len().is_multiple_of(size) {
        return None;
    }
    let grid = |own: &[Row]| {
        let is_like = |row: &Row| {
            measure(&row.text, wanted.kind) == Some((size, pitch))
                && (pitch == 1 || row.text[1..2] == rows[0].text[1..2])
        };
        own.iter().all(is_like).then_some(())?;
        let cell = |at: usize| &own[at / size].text[at % size * pitch..][..1];
        let edges = [(0, 1), (0, size), (size * (size - 1), 1), (size - 1, size)];
        let may_be_labels = |(from, step): (usize, usize)| {
            let three =
                |start| std::array::from_fn::<_, 3, _>(|at| cell(from + (start + at) * step));
            [0, 1, size - 3].into_iter().any(|start| start + 3 <= size && are_labels(&three(start)))
        };
        let cells = || (0..size * size).map(cell).collect::<Vec<_>>();
        let bytes = own.iter().flat_map(|row| row.text.bytes().step_by(pitch));
        // A small square of digits may be a list of sizes or solutions, so the general reader decides.
        let may_be_other =
            || size < 4 || size == 4 && pitch == 1 || queens::is_solution((0..size).map(cell));
        let read = match wanted.kind {
            _ if size > 2 && edges.into_iter().any(may_be_labels) => return None,
            Kind::Sudoku => sudoku::read(&cells(), false, None, wanted.options),
            Kind::Queens => match queens::plain(bytes, size) {
                Some(board) => Ok(Entry::new(board)),
                None if may_be_other() => return None,
                None => queens::read(&cells(), None),
            },
        };
        let entry = read.ok().filter(|entry| entry.note.is_none())?;
        Some(Ok(Entry { line: own[0].line, ..entry }))
    };
    let syntax = if rows[0].text.contains(FIELD) { Syntax::Other } else { Syntax::Bare };
    Some(Reading::of(syntax, rows.chunks(size).map(grid).collect::<Option<_>>()?))
}
