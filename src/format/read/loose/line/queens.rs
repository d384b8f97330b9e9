//! A queens board on one line.

use crate::format::read::cells::queens::{self, Asterisk};
use crate::format::read::entry::{Parsed, SEVERAL_ON_A_LINE, Wanted, at};
use crate::format::read::heading;
use crate::format::read::loose::choice::Reading;
use crate::format::read::loose::looks::{are_cells, is_date};
use crate::format::read::loose::row::{BARS, FIELD, Row, is_separator, words};
use crate::format::read::sequel::Syntax;
use crate::format::text::{characters, is_number};
use crate::puzzle::Queens;
use crate::puzzle::words::counted;

/// A board's rows joined by `/` or `|`, or listed, and then any marks; or all its squares in a list.
pub fn readings(row: &Row, wanted: Wanted) -> Vec<(&'static str, Parsed)> {
    if row.text.len() < 3 || row.text.len() <= Queens::MAX_SIZE && !row.text.contains(is_separator)
    {
        return Vec::new();
    }
    let mut text = row.text.replace(" / ", "/");
    if !text.trim_start().starts_with(BARS) && words(&text).all(|word| word.len() > 3) {
        text = text.replace("| ", "|").replace(" |", "|");
    }
    let mut fields = text.split([' ', FIELD, ';', ':', '=', '?']).filter(|it| !it.is_empty());
    let (mut layers, all) = (fields.clone().filter_map(joined_rows), Vec::from_iter(words(&text)));
    let Some(rows) = layers.next().or_else(|| are_listed_rows(&all).then(|| all.clone())) else {
        return Vec::from_iter(long_list(&text, all, wanted).map(|parsed| ("a list", parsed)));
    };
    let is_stray =
        |it: &&str| heading::may_be_puzzle(it) && joined_rows(it).is_none() && !rows.contains(it);
    if let Some(stray) = fields.find(is_stray) {
        return vec![("rows", Err(wanted.but_found(stray)))];
    }
    let Some(marks) = layers.next() else {
        let asterisks = queens::asterisks(rows.iter().flat_map(|row| characters(row)), wanted);
        let reading = |&it: &Asterisk| (it.map_or("rows", |it| it.0), board(&rows, it));
        return asterisks.iter().map(reading).collect();
    };
    let both = square_of(&rows).and_then(|labels| queens::layered(&labels, &square_of(&marks)?));
    vec![("rows", both.map(|entry| entry.noting(layers.next().map(|_| SEVERAL_ON_A_LINE))))]
}

/// The squares of a line that has too many for one row.
fn long_list(text: &str, words: Vec<&str>, wanted: Wanted) -> Option<Parsed> {
    let (is_packed, spare) = (words.len() == 1, if words.len() > 1 { 8 } else { 0 });
    let cells = if is_packed { characters(words[0]).collect() } else { words };
    let is_long = cells.len() > Queens::MAX_SIZE + spare && !text.contains("://");
    (is_long && (is_packed || are_cells(text, wanted.kind)))
        .then(|| queens::flat(&cells).unwrap_or_else(|| queens::sized(cells.len())))
}

fn joined_rows(field: &str) -> Option<Vec<&str>> {
    let rows: Vec<_> = field.trim_matches(['/', '|']).split(['/', '|']).collect();
    let width = rows[rows.len() / 2].chars().count();
    let even = rows.iter().filter(|row| row.chars().count() == width).count();
    let is_marks = field.contains('/') && field.chars().all(|c| "./Qx".contains(c));
    // Bars may also stand between the squares of a single row.
    let is_square = match field.contains('/') {
        true => 2 * even > rows.len() && !field.starts_with('/'),
        false => even + 1 >= rows.len() && rows.len().abs_diff(width) <= usize::from(width > 3),
    };
    (rows.len() > 1 && (is_marks || is_square && width > 1 && !is_date(field))).then_some(rows)
}

/// `.Q.., ...Q, Q..., ..Q.`, with at most a slip. The names of colours would repeat.
fn are_listed_rows(rows: &[&str]) -> bool {
    let width = rows.get(rows.len() / 2).map_or(0, |row| row.len());
    let uneven = rows.iter().filter(|row| row.len() != width).count();
    if rows.len() < 3 || width < 3 || rows.len().abs_diff(width) > 1 || uneven > 1 {
        return false;
    }
    let has_run = |row: &&str| row.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
    width > 5 && rows.iter().all(has_run)
        || rows[0].contains('.') && !is_number(&rows[0].replace('.', ""))
        || board(rows, None).is_ok_and(|entry| entry.note.is_none())
}

fn board(rows: &[&str], asterisk: Asterisk) -> Parsed {
    Ok(queens::read(&square_of(rows)?, asterisk)?)
}

fn square_of<'a>(rows: &[&'a str]) -> Result<Vec<&'a str>, String> {
    let mut widths = (1..).zip(rows.iter().map(|row| row.chars().count()));
    if let Some((row, width)) = widths.find(|it| it.1 != rows.len()) {
        let (rows, squares) = (counted(rows.len(), "row"), counted(width, "square"));
        return Err(format!("expected a square board, found {rows} with {squares} in row {row}"));
    }
    Ok(rows.iter().flat_map(|row| characters(row)).collect())
}

/// If every row is a size, a solution or a list of squares, that reading replaces any `grids`.
pub fn each_a_board(rows: &[&Row], is_last: bool, wanted: Wanted, grids: &mut Vec<Reading>) {
    let (height, is_last_resort) = (rows.len(), is_last && grids.is_empty());
    let is_size = |row: &&Row| queens::size_in(&row.text).is_some_and(|it| it < 100 || height == 1);
    let is_board = |row: &&Row| {
        !row.has_bars() && queens::is_solution(words(&row.text))
            || is_last_resort && queens::flat(&Vec::from_iter(words(&row.text))).is_some()
    };
    let are_sizes = rows.iter().all(is_size);
    let are_boards = !are_sizes && rows.iter().all(is_board);
    // A size may yet turn out to be the title of a grid.
    if height > 0 && (are_boards || is_last && are_sizes || is_last_resort && height == 1) {
        let items: Option<_> =
            rows.iter().map(|it| Some(at(it.line, one_row(it, wanted)?))).collect();
        let syntax = if are_boards { Syntax::Other } else { Syntax::Line };
        *grids = Vec::from_iter(items.map(|items| Reading::of(syntax, items)));
    }
}

/// A line that is no row after all: a size, each row's column, or a board of one square.
fn one_row(row: &Row, wanted: Wanted) -> Option<Parsed> {
    let (cells, is_framed) =
        (Vec::from_iter(words(&row.text)), row.text.contains([BARS[0], FIELD]));
    match (queens::size_in(&row.text), &cells[..]) {
        (Some(size), _) if !wanted.answer => Some(queens::sized(size)),
        (Some(_), [digits]) => queens::columns(&Vec::from_iter(characters(digits))),
        (_, [square]) if square.chars().count() <= 1 + usize::from(is_framed) => {
            Some(queens::read(&cells, None).map_err(String::from))
        }
        (_, [label, mark @ ("." | "Q" | "x")]) if label.len() == 1 => {
            Some(queens::layered(&[&format!("{label}{mark}")], &[]))
        }
        (_, [text]) => queens::flat(&Vec::from_iter(characters(text))),
        _ => queens::flat(&cells).or_else(|| queens::columns(&cells)),
    }
}
