//! A table with a puzzle in each record, under a header that names its columns.

use super::ReadText;
use super::names::{Holds, holds};
use crate::format::read::cells::queens::overlay;
use crate::format::read::entry::{Entry, Item, Wanted};
use crate::format::read::fields::{self, Splitter};
use crate::format::read::{ReadError, variant};
use crate::format::text::excerpt;

/// A field shorter than this is no puzzle.
const SHORTEST_BOARD: usize = 9;
/// A quoted field holds at most a drawing of the largest board.
const LONGEST_RECORD: usize = 1 << 16;

#[derive(Default)]
pub struct Records {
    header: Option<Header>,
    /// A record whose quotes are still open, and its first line.
    open: Option<(usize, String)>,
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
        self.open.is_none() && self.header.as_ref().is_none_or(|header| header.is_plain)
    }

    pub fn is_idle(&self) -> bool {
        self.open.is_none() && self.header.is_none()
    }

    pub fn is_in_quotes(&self) -> bool {
        self.open.is_some()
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
            ["true", "killer"].iter().any(|value| variant::of_field(name, value, wanted).is_some())
        };
        let is_plain =
            columns[0].1 == Holds::Puzzle && !columns.iter().any(|column| names_rules(&column.0));
        if columns.iter().any(|column| column.1 != Holds::Other) {
            self.header = Some(Header { delimiter, columns, is_plain });
        }
    }

    /// The puzzles of a record, or none while it is open. `None` if the line is no record.
    pub fn take(
        &mut self,
        number: usize,
        line: &str,
        wanted: Wanted,
        read: ReadText,
    ) -> Option<Vec<Item>> {
        let is_open = |text: &str| text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
        let (number, record) = match self.open.take() {
            Some((first, start)) if !is_open(line) && start.len() < LONGEST_RECORD => {
                self.open = Some((first, start + "\n" + line));
                return Some(Vec::new());
            }
            Some((first, start)) => (first, std::borrow::Cow::Owned(start + "\n" + line)),
            None if self.opens_field(line) && is_open(line) => {
                self.open = Some((number, line.into()));
                return Some(Vec::new());
            }
            None => (number, line.into()),
        };
        let is_long = record.contains('\n');
        let delimiter = self
            .header
            .as_ref()
            .map(|it| it.delimiter)
            .or_else(|| is_long.then(|| fields::delimiter(record.lines().next()?))?)?;
        let fields: Vec<_> = self.splitter.split(&record, delimiter).collect();
        let fits = |header: &&Header| {
            is_long || fields.len() > 1 && fields.len().abs_diff(header.columns.len()) <= 1
        };
        match self.header.as_ref().filter(fits) {
            Some(header) => header.read(&fields, number, wanted, read),
            None => Some(read(fields.iter().find(|it| it.contains('\n'))?, number, wanted)),
        }
    }

    /// Whether the last quote of the line starts a field.
    fn opens_field(&self, line: &str) -> bool {
        let Some((before, after)) = line.rsplit_once('"') else { return false };
        let is_row = after.len() > 3
            && !after.contains(|c: char| c.is_ascii_lowercase() || "[{(".contains(c));
        match &self.header {
            Some(header) => before.is_empty() || before.ends_with(header.delimiter),
            None => before.ends_with(fields::DELIMITERS) && is_row,
        }
    }

    pub fn finish(&mut self) -> Option<ReadError> {
        Some(ReadError::at(self.open.take()?.0, "a quoted field starts here and never ends"))
    }
}

impl Header {
    fn read(
        &self,
        fields: &[&str],
        line: usize,
        wanted: Wanted,
        read: ReadText,
    ) -> Option<Vec<Item>> {
        let columns = || self.columns.iter().zip(fields);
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
                    .then(|| read(&cells.join(","), line, wanted))?
            } else if !boards.is_empty() {
                boards.into_iter().flat_map(|board| read(board, line, wanted)).collect()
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
        let others =
            columns().filter(|it| it.0.1 == Holds::Other && !it.1.is_empty() && !self.is_plain);
        let remark =
            others.filter_map(|(column, value)| variant::of_field(&column.0, value, wanted)).max();
        let title =
            columns().find(|it| matches!(&*it.0.0, "title" | "name")).map(|it| excerpt(it.1, 80));
        let (has_more, remark) =
            (items.len() > 1, remark.transpose().map_err(|refusal| ReadError::at(line, refusal)));
        let more =
            has_more.then_some("this record holds several puzzles, and only the first was read");
        let first = items.into_iter().next()?;
        Some(vec![remark.and_then(|note| Ok(Entry { title, ..first? }.noting(note).noting(more)))])
    }
}
