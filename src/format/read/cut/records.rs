//! A table with a puzzle in each record, under a header that names its columns.

use crate::format::read::cells::queens::overlay;
use crate::format::read::entry::{Found, ReadError, Wanted, at};
use crate::format::read::fields::{self, Holds, Splitter, about, holds};
use crate::format::read::naming::Naming;

/// Reads the text of one field. It is passed in, because the cutter both uses this and reads fields.
type ReadField = fn(&str, usize, Wanted) -> Vec<Found>;

/// A quoted field holds at most a drawing of the largest board.
const LONGEST_RECORD: usize = 1 << 16;

#[derive(Default)]
pub struct Records {
    header: Option<TableHeader>,
    splitter: Splitter,
}

struct TableHeader {
    delimiter: char,
    columns: Vec<(String, Holds)>,
    /// Whether the first column is the puzzle, and none can name a rule.
    is_plain: bool,
}

impl Records {
    /// Whether there is no header, or the puzzle is the first column and no column names a rule.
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
        let names = self.splitter.split(line, delimiter).map(|it| it.trim().to_ascii_lowercase());
        let mut columns: Vec<_> = names.map(|name| (name.clone(), holds(&name))).collect();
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
            self.header = Some(TableHeader { delimiter, columns, is_plain });
        }
    }

    /// The puzzle of a record, or `None` if the line is no record.
    pub fn read(
        &mut self,
        line: usize,
        text: &str,
        wanted: Wanted,
        read: ReadField,
    ) -> Option<Found> {
        let header = self.header.as_ref()?;
        let fields: Vec<_> = self.splitter.split(text, header.delimiter).collect();
        let fits = fields.len() > 1 && fields.len().abs_diff(header.columns.len()) <= 1;
        (fits || text.contains('\n')).then(|| header.read(&fields, line, wanted, read))?
    }

    /// The puzzle of a record that has a quoted field of several lines.
    pub fn read_quoted(
        &mut self,
        line: usize,
        text: &str,
        wanted: Wanted,
        read: ReadField,
    ) -> Found {
        if has_open_quote(text) {
            return Err(ReadError::at(line, "a quoted field starts here and never ends"));
        }
        self.read(line, text, wanted, read).unwrap_or_else(|| {
            let delimiter = text.lines().next().and_then(fields::delimiter).unwrap_or(',');
            let board = self.splitter.split(text, delimiter).find(|it| it.contains('\n'));
            read(board.unwrap_or(text), line, wanted).swap_remove(0)
        })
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

/// Whether `line`, the last of `record`, ends its quoted field.
pub fn is_closed_by(record: &str, line: &str) -> bool {
    has_open_quote(line) || record.len() > LONGEST_RECORD
}

/// Whether a field is too long for a name or a number, or has the signs of several rows.
fn may_be_board(field: &&str) -> bool {
    field.len() > 30
        || field.len() > 8 && field.contains(['/', '\n', '['])
        || field.len() > 15 && !field.chars().all(char::is_alphabetic) && !field.contains(' ')
}

fn has_open_quote(text: &str) -> bool {
    text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

impl TableHeader {
    fn read(&self, fields: &[&str], line: usize, wanted: Wanted, read: ReadField) -> Option<Found> {
        let columns = || self.columns.iter().zip(fields);
        let others =
            columns().filter(|it| it.0.1 == Holds::Other && !it.1.is_empty() && !self.is_plain);
        let about = about(others.map(|(column, value)| (&*column.0, value)), wanted.kind);
        let wanted = about.as_ref().map_or(wanted, |it| wanted.or(it.1));
        let holding = |holds| columns().filter(move |it| it.0.1 == holds).map(|it| *it.1);
        let has_answer = wanted.answer && holding(Holds::Solution).any(|it| may_be_board(&it));
        let boards = holding(if has_answer { Holds::Solution } else { Holds::Puzzle });
        let mut items: Vec<_> =
            boards.filter(may_be_board).flat_map(|it| read(it, line, wanted)).collect();
        if items.is_empty() && fields.len() > 16 && fields.iter().any(|it| it.len() < 2) {
            // A field for each cell.
            let is_cell = |at: &usize| self.columns.get(*at).is_none_or(|it| it.1 != Holds::Id);
            let cells: Vec<_> = (0..fields.len()).filter(is_cell).map(|at| fields[at]).collect();
            if (32..fields.len()).contains(&cells.len()) {
                items = read(&cells.join(","), line, wanted);
            }
        } else if items.is_empty()
            && holding(Holds::Puzzle).count() > 0
            && fields.iter().any(may_be_board)
        {
            let problem =
                format!("expected a {} puzzle, found none in the puzzle's column", wanted.kind);
            items.push(at(line, Err(problem)));
        }
        if let [Ok(regions), Ok(marks)] = &mut items[..]
            && overlay(regions, marks)
        {
            items.pop();
        }
        let more = (items.len() > 1)
            .then_some("this record holds several puzzles, and only the first was read");
        let first = items.into_iter().next()?;
        Some(about.map_err(|refusal| ReadError::at(line, refusal)).and_then(|(caption, stated)| {
            Ok(first?.captioned(caption).stating(stated).noting(more))
        }))
    }
}
