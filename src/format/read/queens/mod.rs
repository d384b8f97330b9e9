//! What lines and cells mean as a queens board.

mod parameters;
mod squares;

pub use parameters::Parameters;
pub use squares::{looks_painted, overlay};

use super::block::{Ending, Found};
use super::cells::{self, BARS, DELIMITERS, Row, Style, characters, is_number, words};
use super::table::{Dialect, Misfit, Sheet, Table};
use super::{Entry, ReadError, Wanted};
use crate::format::text::{counted, quoted};
use crate::puzzle::{Cell, Mark, Queens};

type Reading = Result<Entry, String>;

const LONGEST_ROW: usize = 2000;

/// The board on this line: its rows joined by `/` or `|`, or listed, and then any marks.
pub fn one_line(row: &Row) -> Option<Reading> {
    let mut text = row.bare.replace(" / ", "/");
    if !text.trim_start().starts_with(BARS) && words(&text).all(|word| word.len() > 3) {
        text = text.replace("| ", "|").replace(" |", "|");
    }
    let fields = text.split([' ', '\t', ',', ';', ':', '=', '?']).filter(|field| !field.is_empty());
    let mut layers = fields.filter_map(joined_rows);
    let Some(rows) = layers.next().or_else(|| listed_rows(&text)) else {
        let length = words(&text).map(|word| word.chars().count()).max()?;
        let is_too_wide =
            length > Queens::MAX_SIZE && !text.contains("://") && words(&text).count() == 1;
        return is_too_wide.then(|| unbroken(text.trim()).unwrap_or_else(|| sized(length)));
    };
    let read = |rows: &[&str], has_marks| {
        squares::read(&square_of(rows)?, has_marks).map_err(|(_, problem)| problem)
    };
    Some(match layers.next() {
        None => read(&rows, false),
        Some(marks) => read(&rows, true).and_then(|regions| {
            let both = overlay(&regions.puzzle, &read(&marks, false)?.puzzle);
            let puzzle = both.ok_or("expected the regions, then marks (. Q x) of the same size")?;
            Ok(Entry { puzzle, ..regions })
        }),
    })
}

fn joined_rows(field: &str) -> Option<Vec<&str>> {
    let rows: Vec<_> = field.trim_matches(['/', '|']).split(['/', '|']).collect();
    let width = rows[rows.len() / 2].chars().count();
    let even = rows.iter().filter(|row| row.chars().count() == width).count();
    let is_marks = field.contains('/') && field.chars().all(|c| "./Qx".contains(c));
    // Bars may also stand between the squares of a single row.
    let is_square = if field.contains('/') {
        2 * even > rows.len()
    } else {
        even + 1 >= rows.len() && rows.len().abs_diff(width) <= usize::from(width > 3)
    };
    (rows.len() > 1
        && (is_marks
            || is_square && width > 1 && !cells::is_date(field) && !field.starts_with('/')))
    .then_some(rows)
}

/// `.Q.., ...Q, Q..., ..Q.`
fn listed_rows(text: &str) -> Option<Vec<&str>> {
    let rows: Vec<_> = words(text).collect();
    let is_square = rows.len() > 3 && rows.iter().all(|row| row.len() == rows.len());
    let is_board =
        || squares::read(&square_of(&rows).ok()?, false).ok().filter(|entry| entry.note.is_none());
    (is_square && is_board().is_some()).then_some(rows)
}

/// A region board with nothing between its rows.
fn unbroken(text: &str) -> Option<Reading> {
    painted(&characters(text).collect::<Vec<_>>())
}

/// The region board that has these squares in reading order, if they plainly make one.
fn painted(cells: &[&str]) -> Option<Reading> {
    let is_square = cells.len() >= 16 && cells.len().isqrt().pow(2) == cells.len();
    let entry = is_square.then(|| squares::read(cells, false).ok())??;
    matches!(&entry.puzzle, crate::puzzle::Puzzle::Queens(board) if looks_painted(board))
        .then_some(Ok(entry))
}

fn square_of<'a>(rows: &[&'a str]) -> Result<Vec<&'a str>, String> {
    let width = |row: &str| row.chars().count();
    match rows.iter().position(|row| width(row) != rows.len()) {
        None => Ok(rows.iter().flat_map(|row| characters(row)).collect()),
        Some(index) => Err(format!(
            "expected a square board, found {} with {} in row {}",
            counted(rows.len(), "row"),
            counted(width(rows[index]), "square"),
            index + 1
        )),
    }
}

fn sized(size: usize) -> Reading {
    Queens::empty(size).map(|board| Entry::new(board, None)).map_err(|error| match size {
        0 => error.to_string(),
        usize::MAX => "this queens board is over the limit of 64".to_owned(),
        _ => format!("a queens board of {size} is over the limit of 64 (solve alone gives one solution up to 1,000,000)"),
    })
}

/// Whether a line could be a row, rather than words.
pub fn is_row(bare: &str) -> bool {
    let words: Vec<_> = words(bare).collect();
    let is_symbols = |word: &&str| {
        word.chars().all(|c| !c.is_ascii() || c.is_ascii_alphanumeric() || "._-*#+".contains(c))
    };
    let is_framed = bare.contains(BARS) || bare.contains(DELIMITERS);
    bare.len() <= LONGEST_ROW
        && !bare.contains(':')
        && words.iter().all(is_symbols)
        && match words[..] {
            [] => true,
            [word] => !is_name(word),
            [label, _] if is_number(label) && !is_framed => !is_name(words[1]),
            // Names of colours repeat along a row.
            _ => {
                words.iter().all(|word| word.chars().count() <= 2)
                    || words.len() > 3 && words.windows(2).any(|pair| pair[0] == pair[1])
            }
        }
}

/// Whether it is written like `Puzzle` or `Level12`.
fn is_name(word: &str) -> bool {
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
    letters.starts_with(char::is_uppercase)
        && letters.len() > 2
        && letters.chars().skip(1).all(char::is_lowercase)
        && letters.contains(['a', 'e', 'i', 'o', 'u'])
}

/// Whether what could be a row could as well be a word, a date or a number.
pub fn is_wordlike(bare: &str) -> bool {
    let text = bare.trim().trim_end_matches(DELIMITERS);
    let has_runs = text.as_bytes().windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
    let is_word = text.chars().all(char::is_alphabetic)
        && !has_runs
        && text.to_lowercase().contains(['e', 'i', 'o', 'u', 'a']);
    let is_two_sides =
        text.split_once(' ').is_some_and(|(rows, cols)| rows == cols && is_number(rows));
    is_word
        || is_two_sides
        || size_in(text).is_some()
        || cells::is_date(text)
        || is_number(text.trim_end_matches('.'))
}

/// `8`, `8x8` or `8 queens`.
fn size_in(text: &str) -> Option<usize> {
    let text = text.trim().trim_end_matches("queens").trim_end_matches([' ', '-']);
    let number =
        text.split_once('x').filter(|(rows, cols)| rows == cols).map_or(text, |(rows, _)| rows);
    is_number(number).then(|| number.parse().unwrap_or(usize::MAX))
}

/// The boards that these rows make, if they make whole ones.
pub fn grids(all: &[Row], ending: Ending, wanted: Wanted) -> Result<Vec<Found>, Misfit> {
    let dialect = Dialect {
        is_cell: squares::is_square,
        is_wordlike,
        is_size: &|size| size > 1,
        smallest: 2,
    };
    let uses_dashes = all
        .iter()
        .any(|row| row.bare.contains(['-', '_']) && row.bare.contains(['Q', 'q', '♛', 'x']));
    // Between two rows of regions, a line of bars alone is their walls.
    let is_label = |c: char| c == '.' || c.is_alphanumeric() && !"QqxX".contains(c);
    let has_walls = all.iter().any(|row| row.bare.starts_with(BARS) && row.bare.contains(is_label));
    let is_wall = |row: &Row| has_walls && row.has_bars() && words(&row.bare).next().is_none();
    let is_rule = |row: &Row| !uses_dashes && cells::rule_mark(row).is_some();
    let rows: Vec<_> = all.iter().filter(|row| !is_rule(row) && !is_wall(row)).collect();
    let sheet = Sheet::new(&rows, &dialect);
    let are_sizes =
        rows.iter().all(|row| size_in(&row.bare).is_some_and(|size| size < 100 || rows.len() == 1));
    let are_solutions = sheet.style != Style::Packed
        && sheet.rows.iter().all(|(row, cells)| !row.has_bars() && is_solution(cells));
    let by_line = || {
        let read = |row: &&Row| Some(Found::at(row.line, single_row(row, wanted)?));
        rows.iter().map(read).collect::<Option<Vec<_>>>().filter(|found| !found.is_empty())
    };
    let tables = match sheet.tables(&dialect) {
        _ if are_sizes || are_solutions => None,
        Ok(tables) => Some(tables),
        Err(misfit) if ending == Ending::Gap || rows.len() > 1 && sheet.width > 1 => {
            return Err(too_large(misfit));
        }
        Err(misfit) => return by_line().ok_or(too_large(misfit)),
    };
    let Some(tables) = tables else {
        // A size may yet turn out to be the title of a grid.
        let waiting =
            Misfit { error: ReadError::whole("expected a queens board"), width: Queens::MAX_SIZE };
        return by_line().filter(|_| are_solutions || ending != Ending::Gap).ok_or(waiting);
    };
    let is_bare = matches!(sheet.style, Style::Packed | Style::Words)
        && !rows.iter().any(|row| row.has_bars());
    let found: Vec<_> = tables.into_iter().map(|table| board(table, is_bare)).collect();
    // Twice as many rows as columns are two boards only if each makes sense.
    let is_doubtful = |found: &Found| matches!(found, Found::Layer(entry) | Found::Board(entry) if entry.note.is_some());
    if found.len() > 1 && found.iter().all(is_doubtful) {
        let shape = format!("{} of {}", counted(rows.len(), "row"), counted(sheet.width, "cell"));
        let error = ReadError::at(rows[0].line, format!("expected a square grid, found {shape}"));
        return Err(Misfit { error, width: sheet.width });
    }
    Ok(found)
}

fn too_large(mut misfit: Misfit) -> Misfit {
    if let Some(problem) = sized(misfit.width.max(1)).err() {
        misfit.error.problem = problem;
    }
    misfit
}

fn board(table: Result<Table, ReadError>, is_bare: bool) -> Found {
    let table = match table {
        Ok(table) => table,
        Err(error) => return Found::Error(error),
    };
    match squares::read(&table.cells, false) {
        Ok(entry) if is_bare => Found::Layer(Entry { line: table.rows[0].line, ..entry }),
        Ok(entry) => Found::at(table.rows[0].line, Ok(entry)),
        Err((row, problem)) => Found::at(table.rows[row].line, Err(problem)),
    }
}

/// A line that is no row after all: a size, each row's column, or a board of one square.
fn single_row(row: &Row, wanted: Wanted) -> Option<Reading> {
    let cells: Vec<_> = words(&row.bare).collect();
    let is_text = !row.has_bars() && !row.bare.contains(DELIMITERS);
    let read =
        |cells: &[&str], has_marks| squares::read(cells, has_marks).map_err(|(_, problem)| problem);
    match (size_in(&row.bare), &cells[..]) {
        (Some(size), _) if !wanted.answer => Some(sized(size)),
        (Some(_), [digits]) => columns(&characters(digits).collect::<Vec<_>>()),
        (_, [square]) if square.chars().count() <= 1 + usize::from(!is_text) => {
            Some(read(&cells, false))
        }
        (_, [label, mark @ ("." | "Q" | "x")]) if label.len() == 1 => {
            Some(read(&[&format!("{label}{mark}")], true))
        }
        (_, [text]) => unbroken(text),
        _ if row.text.matches('(').count() > 1 => {
            Some(Err("expected each row's column, as in 2 4 1 3, found pairs in brackets".into()))
        }
        _ => painted(&cells).or_else(|| columns(&cells)),
    }
}

/// Whether the cells are each row's column in a solution, under either rules.
fn is_solution(cells: &[&str]) -> bool {
    let Some(mut columns) =
        cells.iter().map(|cell| cell.parse().ok()).collect::<Option<Vec<usize>>>()
    else {
        return false;
    };
    let are_apart = columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1);
    columns.sort_unstable();
    are_apart && columns.into_iter().eq(1..=cells.len())
}

/// `2 4 1 3`, with a dot or 0 for a row without a queen. A full list may count from 0.
fn columns(cells: &[&str]) -> Option<Reading> {
    let number =
        |cell: &&str| if matches!(*cell, "." | "-" | "_") { Some(0) } else { cell.parse().ok() };
    let numbers: Vec<usize> = cells.iter().map(number).collect::<Option<_>>()?;
    let size = numbers.len();
    let is_from_zero =
        size > 1 && cells.contains(&"0") && (0..size).all(|column| numbers.contains(&column));
    let Ok(mut board) = Queens::empty(size) else { return (size > 0).then(|| sized(size)) };
    for (row, &number) in numbers.iter().enumerate() {
        match number.saturating_add(is_from_zero.into()) {
            0 => {}
            column if column <= size => board.set_mark(Cell::new(row, column - 1), Mark::Queen),
            _ => {
                return Some(Err(format!(
                    "expected a column from 1 to {size} for row {}, found {}",
                    row + 1,
                    quoted(cells[row])
                )));
            }
        }
    }
    let note = is_from_zero.then(|| "read the columns as counted from 0".to_owned());
    cells.iter().any(|cell| is_number(cell)).then(|| Ok(Entry::new(board, note)))
}
