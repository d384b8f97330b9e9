//! The reader of loose grids: plain text, forum posts, sheets, and arrays in any language.
//!
//! It works in three stages. [`arrays`] and [`row`] make rows, which wait in a [`buffer`]. [`line`]
//! and [`grid`] find every reading that accounts for all their text. [`choice`] takes the one
//! reading, or refuses.

mod arrays;
mod buffer;
mod choice;
mod grid;
mod line;
mod looks;
mod plain;
mod row;
mod spacing;
mod span;
mod table;

use std::borrow::Cow;

use self::arrays::{ArrayItem, Arrays};
use self::buffer::RowBuffer;
use self::row::Row;
use super::entry::{Found, Wanted, at};
use super::fields::Splitter;
use super::heading;
use super::puzzles::Puzzles;
use super::sequel::Syntax;

/// What a line gives if nothing comes before or after it.
pub fn read_line(number: usize, line: &str, wanted: Wanted) -> Found {
    let (mut loose, mut out) = (Loose::default(), Puzzles::nested(wanted));
    if let Taken::Whole(found) = loose.take(number, line, &mut out) {
        return found;
    }
    loose.end(&mut out);
    out.finish();
    out.ready.remove(0).expect("there is always an item")
}

/// Rows whose cells are known, as those of a JSON array are.
pub struct CellRows {
    loose: Loose,
    out: Puzzles,
}

impl CellRows {
    pub fn new(wanted: Wanted) -> Self {
        Self { loose: Loose::default(), out: Puzzles::nested(wanted) }
    }

    pub fn add(&mut self, line: usize, cells: &[Cow<str>]) {
        let row = Row::of_fields(line, cells.iter().map(|cell| &**cell));
        if !self.loose.take_whole(&row, &mut self.out) {
            self.loose.buffer.add(row, &mut self.out);
        }
    }

    /// The boards of the rows that have been added since the last call.
    pub fn take_boards(&mut self) -> Vec<Found> {
        self.loose.end(&mut self.out);
        self.out.release();
        std::mem::take(&mut self.out.ready).into()
    }
}

/// What a line turned out to be.
pub enum Taken {
    /// Part of a grid or of an array, which is kept until that is whole.
    Rows,
    Whole(Found),
    /// Column labels or a saved move, which only look like cells.
    Labels,
    Words,
}

#[derive(Default)]
pub struct Loose {
    arrays: Arrays,
    buffer: RowBuffer,
    splitter: Splitter,
}

impl Loose {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.buffer.is_empty() && !self.arrays.is_waiting()
    }

    pub fn is_in_brackets(&self) -> bool {
        self.arrays.is_open()
    }

    pub fn take(&mut self, number: usize, line: &str, out: &mut Puzzles) -> Taken {
        let (kind, text) = (out.wanted().kind, row::without_syntax(line));
        if self.arrays.wants(&text, kind) {
            let items = self.arrays.take(number, &text, kind);
            self.take_items(items, out);
        } else if self.arrays.is_open() {
            self.take_bracketed(number, &text, line, out);
        } else {
            return self.take_line(number, &text, line, out);
        }
        Taken::Rows
    }

    /// Takes the line if it is empty, or a row that needs no closer look.
    pub fn take_plain(&mut self, number: usize, line: &str, out: &mut Puzzles) -> bool {
        if line.is_empty() {
            self.add_gap(out);
            return true;
        }
        let row = plain::row(number, line, out.wanted().kind).filter(|_| !self.arrays.is_open());
        row.map(|row| out.count_attempt(number).then(|| self.buffer.add(row, out))).is_some()
    }

    fn take_items(&mut self, items: Vec<ArrayItem>, out: &mut Puzzles) {
        for item in items {
            match item {
                ArrayItem::List(Row { line, .. }) | ArrayItem::Code(line, _)
                    if !out.count_attempt(line) =>
                {
                    return;
                }
                ArrayItem::Line(_, text) if text.trim().is_empty() => self.buffer.add_gap(out),
                ArrayItem::Line(line, text) => self.take_bracketed(line, &text, &text, out),
                ArrayItem::Code(line, text) => {
                    if !self.take_whole(&Row::of_text(line, &text), out) {
                        out.add_remark(&text);
                    }
                }
                ArrayItem::List(row) if self.take_whole(&row, out) => {}
                ArrayItem::List(row) if self.buffer.accepts(&row, out.wanted()) => {
                    self.buffer.add(row, out)
                }
                ArrayItem::List(row) => {
                    out.add_aside(at(row.line, Err(out.wanted().but_found(&row.shown()))))
                }
                ArrayItem::End => self.buffer.end(out),
            }
        }
    }

    /// `text` is what is left of the line `source` without a language's syntax.
    fn take_line(&mut self, number: usize, text: &str, source: &str, out: &mut Puzzles) -> Taken {
        if looks::is_ruled_line(text) {
            self.buffer.add_ruled_line(text, out);
            return Taken::Rows;
        }
        let (cells, remark) = looks::split_remark(text, self.buffer.last());
        let mut row = Row::new(number, cells, &mut self.splitter);
        row.is_code = self.arrays.is_code;
        let wanted = out.wanted();
        let taken = if wanted.is_sudoku() && looks::is_aside(&row) {
            Taken::Labels
        } else if let Some(found) = line::read(&row, wanted) {
            let has_words = source.contains(|c: char| c.is_ascii_lowercase() || c == '★');
            let stated = has_words.then(|| heading::stated_by(source, wanted.kind));
            Taken::Whole(found.map(|entry| entry.stating(stated.unwrap_or_default())))
        } else if self.buffer.accepts(&row, wanted) {
            if !remark.is_empty() {
                out.add_remark(remark);
            }
            self.buffer.add(row, out);
            return Taken::Rows;
        } else if heading::may_be_puzzle(source) {
            Taken::Whole(at(number, Err(wanted.but_found(source))))
        } else {
            Taken::Words
        };
        self.buffer.end(out);
        taken
    }

    /// A line inside brackets is no part of a list of one-line puzzles, so it is handed on here.
    fn take_bracketed(&mut self, number: usize, text: &str, source: &str, out: &mut Puzzles) {
        match self.take_line(number, text, source, out) {
            Taken::Whole(found) => out.add(found, Syntax::Other),
            Taken::Words => out.add_words(number, source),
            Taken::Rows | Taken::Labels => {}
        }
    }

    fn take_whole(&mut self, row: &Row, out: &mut Puzzles) -> bool {
        let Some(found) = line::read(row, out.wanted()) else { return false };
        self.buffer.end(out);
        out.add(found, Syntax::Other);
        true
    }

    pub fn add_gap(&mut self, out: &mut Puzzles) {
        if !self.arrays.hold_gap() {
            self.buffer.add_gap(out);
        }
    }

    /// No more lines belong to the board that is being read.
    pub fn end(&mut self, out: &mut Puzzles) {
        let items = self.arrays.flush();
        self.take_items(items, out);
        self.buffer.end(out);
    }
}
