//! A sudoku written a row to a line.

use super::super::block::{Ending, Found};
use super::super::cells::{self, BARS, DELIMITERS, Row, Style, words};
use super::super::table::{Dialect, Misfit, Sheet, Table};
use super::super::tidy::HEAVY_BAR;
use super::super::{Entry, ReadError, Wanted};
use super::symbols::{self, BLANKS, is_blank, is_plain_cell};
use super::{line, shapes, spaced};
use crate::puzzle::{BoxShape, Cell, Sudoku};

const LONGEST_ROW: usize = 1000;

/// Whether a line could be a row, rather than words.
pub fn is_row(bare: &str) -> bool {
    if bare.len() > LONGEST_ROW {
        return false;
    }
    let words: Vec<_> = words(bare).map(|word| word.trim_matches('*')).collect();
    let odd = words.iter().filter(|word| !is_cell(word)).count();
    let is_framed = bare.matches(|c| BARS.contains(&c) || DELIMITERS.contains(&c)).count() >= 3;
    let cells: String = cells::words(bare).collect();
    let letters = || cells.bytes().filter(|c| c.is_ascii_alphabetic() && !b"xX".contains(c));
    let is_packed = cells.chars().all(|c| c.is_ascii_alphanumeric() || BLANKS.contains(&c))
        && (letters().all(|c| c.is_ascii_lowercase()) || letters().all(|c| c.is_ascii_uppercase()))
        && letters()
            .all(|c| cells.len() >= 4 && usize::from(c.to_ascii_uppercase() - b'A') <= cells.len())
        && (letters().next().is_none()
            || cells.len() <= 30
                && words[1..].windows(2).all(|pair| pair[0].len() == pair[1].len()));
    let has_numbers = cells.contains(|c: char| c.is_ascii_digit());
    is_packed
        || odd == 0 && (words.len() >= 4 || is_framed)
        || odd == 1 && words.len() >= 6 && has_numbers
}

/// Whether what could be a row could as well be a word, a date, a size or a number in a list.
pub fn is_wordlike(bare: &str) -> bool {
    let cells: String = words(bare).collect();
    !bare.contains(BARS)
        && (cells.len() < 4
            || cells.len() <= 5 && cells.chars().all(|c| c.is_ascii_digit() || c == 'x')
            || cells::is_date(bare)
            || !cells.contains(|c: char| c.is_ascii_digit() || c == '.'))
}

fn is_cell(cell: &str) -> bool {
    is_plain_cell(cell) || symbols::candidates(cell).is_some()
}

/// The grids that these rows make, if they make whole ones.
pub fn grids(all: &[Row], ending: Ending, wanted: Wanted) -> Result<Vec<Found>, Misfit> {
    let is_size =
        |size| wanted.size().map_or_else(|| !shapes(size).is_empty(), |given| size == given);
    let dialect =
        Dialect { is_cell, is_wordlike, is_size: &is_size, smallest: wanted.size().unwrap_or(4) };
    let rows: Vec<_> = all.iter().filter(|row| cells::rule_mark(row).is_none()).collect();
    // A line of dashes is a row of blanks if it is as long as the rows that use them so.
    let is_blanks = |line: &Row, mark| {
        let is_alike = |row: &&Row| {
            row.bare.contains(mark)
                && Style::Packed.split(&row.bare).len() == Style::Packed.split(&line.bare).len()
        };
        rows.is_empty()
            || rows.iter().any(is_alike)
            || words(&line.bare).all(|word| word.len() == 1) && words(&line.bare).count() > 3
    };
    let with_blanks: Vec<_> = all
        .iter()
        .filter(|row| cells::rule_mark(row).is_none_or(|mark| is_blanks(row, mark)))
        .collect();
    let read = |rows: &[&Row]| read_rows(rows, all, ending, &dialect, wanted);
    if with_blanks.len() == rows.len() {
        read(&rows)
    } else {
        read(&with_blanks).or_else(|_| read(&rows))
    }
}

fn read_rows(
    rows: &[&Row],
    all: &[Row],
    ending: Ending,
    dialect: &Dialect,
    wanted: Wanted,
) -> Result<Vec<Found>, Misfit> {
    let sheet = Sheet::new(rows, dialect);
    let has_blanks = sheet.rows.iter().flat_map(|(_, cells)| cells).any(|cell| is_blank(cell));
    let sheet = if has_blanks { None } else { spaced::sheet(rows) }.unwrap_or(sheet);
    if let Some(lines) = as_lines(&sheet, ending, wanted) {
        return Ok(lines);
    }
    let widths = || sheet.rows.iter().map(|(_, cells)| cells.len());
    let is_collapsed = !has_blanks
        && sheet.rows.len() > 3
        && 3 * widths().filter(|&width| width != sheet.width).count() > sheet.rows.len();
    let is_collapsed =
        is_collapsed && sheet.rows.iter().any(|(row, _)| row.bare.trim().contains(' '));
    // An empty first row and column make a spreadsheet's 9×9 grid as large as a 10×10.
    let is_usual = |size| (dialect.is_size)(size) && BoxShape::usual(size).is_some();
    let usual = matches!(sheet.style, Style::Delimited(_))
        .then(|| sheet.tables(&Dialect { is_size: &is_usual, ..*dialect }).ok());
    let tables = usual
        .flatten()
        .or_else(|| sheet.tables(dialect).ok())
        .filter(|tables| !is_collapsed || tables.iter().any(Result::is_ok));
    let Some(tables) = tables else { return Err(misfit(&sheet, dialect, is_collapsed, wanted)) };
    let read = |table: Result<Table, ReadError>| match table {
        Err(error) => Found::Error(error),
        Ok(table) => {
            let drawn = drawn_shape(&table, all).or_else(|| stated_shape(&table, all));
            match symbols::read(&table.cells, false, drawn, wanted.options) {
                Ok(entry) => Found::at(table.rows[0].line, Ok(noting_labels(entry))),
                Err((row, problem)) => Found::at(table.rows[row].line, Err(problem)),
            }
        }
    };
    Ok(tables.into_iter().map(read).collect())
}

/// Labels make up the number of a grid that lacks a row or a column.
fn noting_labels(mut entry: Entry) -> Entry {
    let puzzle = &entry.puzzle;
    let counts_up = |cell: fn(usize) -> Cell| {
        (0..puzzle.size()).all(|at| puzzle.given(cell(at)) == Some(at as u8 + 1))
    };
    let row = counts_up(|col| Cell::new(0, col)).then_some("row");
    let line = row.or_else(|| counts_up(|row| Cell::new(row, 0)).then_some("column"));
    if let Some(line) = line.filter(|_| puzzle.first_clash().is_some()) {
        let note =
            format!("the first {line} counts up and clashes: if it is labels, a {line} is missing");
        entry.note.get_or_insert(note);
    }
    entry
}

fn misfit(sheet: &Sheet, dialect: &Dialect, is_collapsed: bool, wanted: Wanted) -> Misfit {
    let (width, height) = (sheet.width, sheet.rows.len());
    let problem = match wanted.size() {
        _ if is_collapsed => Some(
            "the rows differ in length and no blank is marked: if spaces were collapsed, as web \
             pages do, the positions are lost; write each blank as a dot"
                .to_owned(),
        ),
        Some(size) if width == height => {
            Some(format!("expected a grid of {size}x{size}, found one of {width}x{width}"))
        }
        None if width == height && width > 3 || width > Sudoku::MAX_SIZE && height > 3 => {
            Some(symbols::no_shape(width))
        }
        _ => None,
    };
    match (sheet.tables(dialect), problem, sheet.rows.first()) {
        (Err(misfit), None, _) | (Err(misfit), _, None) => misfit,
        (_, problem, first) => {
            let error =
                ReadError::at(first.map_or(1, |(row, _)| row.line), problem.unwrap_or_default());
            Misfit { error, width: if is_collapsed { height.max(9) } else { width } }
        }
    }
}

/// Rows of about sixteen cells that are 4×4 puzzles, a line each.
fn as_lines(sheet: &Sheet, ending: Ending, wanted: Wanted) -> Option<Vec<Found>> {
    let (rows, height) = (&sheet.rows, sheet.rows.len());
    let is_drawn =
        rows.iter().any(|(row, cells)| row.has_bars() && height > 1 || cells.contains(&""));
    let is_long = (13..=19).contains(&sheet.width) || height == 1 && sheet.width > 19;
    if is_drawn || !is_long || wanted.size() == Some(sheet.width) {
        return None;
    }
    let small = rows.iter().filter(|(_, cells)| line::is_small(cells)).count();
    if height % sheet.width == 0 {
        let problem = "these lines could be sixteen 4x4 puzzles or one 16x16 grid: give --box 2x2 or --box 4x4";
        let is_doubtful = small == height && sheet.width == 16 && wanted.size().is_none();
        return is_doubtful.then(|| vec![Found::at(rows[0].0.line, Err(problem.into()))]);
    }
    let are_lines =
        ending != Ending::Gap && (height <= 2 || sheet.width == 16 && 4 * small > 3 * height);
    let read = |(row, cells): &(&Row, Vec<&str>)| {
        Found::at(row.line, line::whole(cells, sheet.style != Style::Packed, wanted))
    };
    let is_cells = |(row, _): &&(&Row, Vec<&str>)| !is_wordlike(&row.bare);
    (are_lines && rows.iter().any(|row| is_cells(&row)))
        .then(|| rows.iter().filter(is_cells).map(read).collect())
}

/// The shape that the bars or the ruled lines show.
fn drawn_shape(table: &Table, all: &[Row]) -> Option<BoxShape> {
    let size = table.rows.len();
    let fitting = |rows: usize| {
        BoxShape::new(rows, size / rows.max(1)).ok().filter(|shape| shape.size() == size)
    };
    let first = table.rows[0].bare.trim();
    let across = |bars: &[char]| {
        let inner = first
            .split_once(bars)
            .filter(|_| first.ends_with(bars))
            .map_or(first, |(_, rest)| rest);
        fitting(inner.split(bars).filter(|part| !part.is_empty()).count())
    };
    let lines = table.rows[0].line..=table.rows[size - 1].line;
    let is_ruled = |row: &&Row| {
        row.line != *lines.start()
            && lines.contains(&row.line)
            && (row.after_rule
                || cells::rule_mark(row).is_some()
                    && !table.rows.iter().any(|kept| kept.line == row.line))
    };
    let bands = all.iter().filter(is_ruled).count() + 1;
    // A box is as high as there are boxes across, and as wide as there are bands.
    across(&BARS)
        .or_else(|| across(&[HEAVY_BAR]))
        .or_else(|| fitting(size / bands).filter(|shape| shape.cols() == bands))
}

/// The shape in a header of two numbers, on one line or two.
fn stated_shape(table: &Table, all: &[Row]) -> Option<BoxShape> {
    let above = all.iter().take_while(|row| row.line < table.rows[0].line).take(3);
    let numbers = above.flat_map(|row| words(&row.bare).flat_map(|word| word.split('x')));
    match numbers.map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
        [rows, cols] | [_, rows, cols] => {
            BoxShape::new(rows, cols).ok().filter(|shape| shape.size() == table.rows.len())
        }
        _ => None,
    }
}
