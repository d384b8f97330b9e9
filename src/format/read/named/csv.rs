//! A table with a puzzle in each record, under a header that names its columns.

use super::names::{Holds, about, holds};
use crate::format::read::cells::queens::overlay;
use crate::format::read::entry::{Entry, Found, Wanted};
use crate::format::read::fields::{self, Splitter};
use crate::format::read::naming::Naming;
use crate::format::read::{ReadError, read_text};

/// A field shorter than this is no puzzle.
const SHORTEST_BOARD: usize = 9;
/// A quoted field holds at most a drawing of the largest board.
const LONGEST_RECORD: usize = 1 << 16;

#[derive(Default)]
pub struct Records {
    header: Option<Header>,
    splitter: Splitter,
}

struct Header {
    delimiter: char,
    columns: Vec<(String, Holds)>,
    /// Whether the first column is the puzzle, and none can name a rule.
    is_plain: bool,
}

impl Records {
    /// Whether a line that starts with a puzzle needs nothing from here.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.header.as_ref().is_none_or(|header| header.is_plain)
    }

    pub fn is_idle(&self) -> bool {
        self.header.is_none()
    }

    /// Takes a line of words as the header, if it names a column that we know.
    pub fn take_header(&mut self, line: &str, wanted: Wanted) {
        let Some(delimiter) = fields::delimiter(line) else { return };
        let names =
            self.splitter.split(line, delimiter).map(|name| name.trim().to_ascii_lowercase());
        let mut columns: Vec<_> =
            names.map(|name| (holds(&name), name)).map(|(holds, name)| (name, holds)).collect();
        // A data frame's index has no name.
        if columns.len() > 2 && columns[0].0.is_empty() && !columns[1].0.is_empty() {
            columns[0].1 = Holds::Id;
        }
        let names_rules = |name: &str| {
            let says = |value| Naming::of_field(name, value, wanted.kind) != Ok(Naming::NONE);
            says("true") || says("killer") || ["author", "box", "prose"].contains(&name)
        };
        let is_plain =
            columns[0].1 == Holds::Puzzle && !columns.iter().any(|column| names_rules(&column.0));
        if columns.iter().any(|column| column.1 != Holds::Other) {
            self.header = Some(Header { delimiter, columns, is_plain });
        }
    }

    /// The puzzle of a record, or `None` if the line is no record.
    pub fn read(&mut self, number: usize, record: &str, wanted: Wanted) -> Option<Found> {
        let header = self.header.as_ref()?;
        let fields: Vec<_> = self.splitter.split(record, header.delimiter).collect();
        let fits = fields.len() > 1 && fields.len().abs_diff(header.columns.len()) <= 1;
        (fits || record.contains('\n')).then(|| header.read(&fields, number, wanted))?
    }

    /// The puzzle of a record that has a quoted field of several lines.
    pub fn read_quoted(&mut self, number: usize, record: &str, wanted: Wanted) -> Found {
        if has_open_quote(record) {
            return Err(ReadError::at(number, "a quoted field starts here and never ends"));
        }
        self.read(number, record, wanted).unwrap_or_else(|| {
            let delimiter = record.lines().next().and_then(fields::delimiter).unwrap_or(',');
            let board = self.splitter.split(record, delimiter).find(|it| it.contains('\n'));
            read_text(board.unwrap_or(record), number, wanted).swap_remove(0)
        })
    }

    /// Whether `line`, the last of `record`, ends its quoted field.
    pub fn is_closed_by(record: &str, line: &str) -> bool {
        has_open_quote(line) || record.len() > LONGEST_RECORD
    }

    /// Whether the line ends within a quoted field.
    pub fn opens_field(&self, line: &str) -> bool {
        let Some((before, after)) = line.rsplit_once('"').filter(|_| has_open_quote(line)) else {
            return false;
        };
        let is_row = after.len() > 3
            && !after.contains(|c: char| c.is_ascii_lowercase() || "[{(".contains(c));
        match &self.header {
            Some(header) => before.is_empty() || before.ends_with(header.delimiter),
            None => before.ends_with(fields::DELIMITERS) && is_row,
        }
    }
}

fn has_open_quote(text: &str) -> bool {
    text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

impl Header {
    fn read(&self, fields: &[&str], line: usize, wanted: Wanted) -> Option<Found> {
        let columns = || self.columns.iter().zip(fields);
        let others =
            columns().filter(|it| it.0.1 == Holds::Other && !it.1.is_empty() && !self.is_plain);
        let about = about(others.map(|(column, value)| (&*column.0, value)), wanted.kind);
        let wanted = about.as_ref().map_or(wanted, |it| wanted.or(it.1));
        let holding = |holds| columns().filter(move |it| it.0.1 == holds).map(|it| *it.1);
        let is_board = |field: &&str| field.len() >= SHORTEST_BOARD && fields::may_be_board(field);
        let sought = if wanted.answer && holding(Holds::Solution).any(|it| is_board(&it)) {
            Holds::Solution
        } else {
            Holds::Puzzle
        };
        let boards: Vec<_> = holding(sought).filter(is_board).collect();
        let mut items: Vec<_> =
            if fields.len() > 16 && boards.is_empty() && fields.iter().any(|it| it.len() < 2) {
                // A field for each cell.
                let is_cell =
                    |at: &usize| self.columns.get(*at).is_none_or(|column| column.1 != Holds::Id);
                let cells: Vec<_> =
                    (0..fields.len()).filter(is_cell).map(|at| fields[at]).collect();
                (cells.len() > 31 && cells.len() < fields.len())
                    .then(|| read_text(&cells.join(","), line, wanted))?
            } else if !boards.is_empty() {
                boards.into_iter().flat_map(|board| read_text(board, line, wanted)).collect()
            } else if holding(Holds::Puzzle).next().is_some() && fields.iter().any(is_board) {
                let problem =
                    format!("expected a {} puzzle, found none in the puzzle's column", wanted.kind);
                vec![Err(ReadError::at(line, problem))]
            } else {
                return None;
            };

        if let [Ok(first), Ok(second)] = &items[..]
            && let Some(puzzle) = overlay(&first.puzzle, &second.puzzle)
        {
            items = vec![Ok(Entry { puzzle, ..first.clone() })];
        }
        let more = (items.len() > 1)
            .then_some("this record holds several puzzles, and only the first was read");
        let first = items.into_iter().next()?;
        Some(about.map_err(|refusal| ReadError::at(line, refusal)).and_then(|(caption, stated)| {
            Ok(first?.captioned(caption).stating(stated).noting(more))
        }))
    }
}
