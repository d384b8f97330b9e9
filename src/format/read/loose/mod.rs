//! The reader of loose grids: plain text, forum posts, sheets, and arrays in any language.
//!
//! It works in three stages. [`arrays`] and [`row`] make rows of tokens. [`line`] and [`grid`] find
//! every reading that accounts for all of them. [`choice`] takes the one reading, or refuses.

mod arrays;
mod block;
mod choice;
mod frame;
mod grid;
mod line;
mod looks;
mod plain;
mod row;
mod spacing;

use std::borrow::Cow;

use self::arrays::{Arrays, Piece};
use self::block::Block;
pub use self::line::is_hash;
use self::row::Row;
use super::ReadError;
use super::cut::Item;
use super::entry::Found;
use super::fields::Splitter;
use super::heading;
use super::puzzles::Puzzles;
use super::sequel::Form;

/// What a line turned out to be.
pub enum Taken {
    /// Part of a grid or of an array, which is kept until that is whole.
    Rows,
    Whole(Found),
    /// It only looks like cells.
    Labels,
    Words,
}

#[derive(Default)]
pub struct Loose {
    arrays: Arrays,
    block: Block,
    splitter: Splitter,
}

impl Loose {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.block.is_empty() && !self.arrays.is_waiting()
    }

    pub fn is_in_brackets(&self) -> bool {
        self.arrays.is_open()
    }

    pub fn take(&mut self, number: usize, line: &str, out: &mut Puzzles) -> Taken {
        let (kind, text) = (out.wanted().kind, row::without_syntax(line));
        if self.arrays.wants(&text, kind) {
            let pieces = self.arrays.take(number, &text, kind);
            self.take_pieces(pieces, out);
            return Taken::Rows;
        }
        match self.take_line(number, &text, line, out) {
            taken if self.arrays.is_open() => self.settle(taken, number, line, out),
            taken => taken,
        }
    }

    /// Takes the line if it is empty, or a row that needs no closer look.
    pub fn take_plain(&mut self, number: usize, line: &str, out: &mut Puzzles) -> bool {
        if line.is_empty() {
            self.add_gap(out);
            return true;
        }
        let row =
            (!self.arrays.is_open()).then(|| plain::row(number, line, out.wanted().kind)).flatten();
        row.map(|row| out.count(number).then(|| self.block.add(row, out))).is_some()
    }

    /// Takes a row whose cells are known.
    pub fn take_cells(&mut self, line: usize, cells: &[Cow<str>], out: &mut Puzzles) {
        let row = Row::of_fields(line, cells.iter().map(|cell| &**cell));
        if !self.take_whole(&row, out) {
            self.block.add(row, out);
        }
    }

    fn take_pieces(&mut self, pieces: Vec<Piece>, out: &mut Puzzles) {
        for piece in pieces {
            match piece {
                Piece::List(Row { line, .. }) | Piece::Code(line, _) if !out.count(line) => {
                    return;
                }
                Piece::Line(_, text) if text.trim().is_empty() => self.block.add_gap(out),
                Piece::Line(number, text) => {
                    let taken = self.take_line(number, &text, &text, out);
                    self.settle(taken, number, &text, out);
                }
                Piece::Code(number, text) => {
                    if !self.take_whole(&Row::of_text(number, &text), out) {
                        out.read(Item::Remark(&text));
                    }
                }
                Piece::List(row) if self.take_whole(&row, out) => {}
                Piece::List(row) if self.is_row(&row, out) => self.block.add(row, out),
                Piece::List(row) => {
                    let problem = out.wanted().but_found(&row.shown());
                    out.read(Item::Aside(Err(ReadError::at(row.line, problem))))
                }
                Piece::End => self.block.end(out),
            }
        }
    }

    fn take_line(&mut self, number: usize, text: &str, source: &str, out: &mut Puzzles) -> Taken {
        if looks::is_rule(text) {
            self.block.add_rule(text, out);
            return Taken::Rows;
        }
        let (cells, remark) = looks::split_remark(text, self.block.last());
        let row =
            Row { is_code: self.arrays.is_code, ..Row::new(number, cells, &mut self.splitter) };
        let (wanted, mut taken) = (out.wanted(), Taken::Words);
        if wanted.is_sudoku() && looks::is_aside(&row) {
            taken = Taken::Labels;
        } else if let Some(found) = line::read(&row, wanted) {
            let has_words = source.contains(|c: char| c.is_ascii_lowercase() || c == '★');
            let stated = has_words.then(|| heading::stated_by(source, wanted.kind));
            taken = Taken::Whole(found.map(|entry| entry.stating(stated.unwrap_or_default())));
        } else if self.is_row(&row, out) {
            if !remark.is_empty() {
                out.read(Item::Remark(remark));
            }
            self.block.add(row, out);
            return Taken::Rows;
        }
        self.block.end(out);
        taken
    }

    /// Hands on a line that stands inside brackets, where it is no part of a list of lines.
    fn settle(&self, taken: Taken, number: usize, line: &str, out: &mut Puzzles) -> Taken {
        match taken {
            Taken::Whole(found) => out.add(found, Form::Other),
            Taken::Words if heading::may_be_puzzle(line) => {
                out.add(Err(ReadError::at(number, out.wanted().but_found(line))), Form::Other)
            }
            Taken::Words => out.read(Item::Words(number, line)),
            Taken::Rows | Taken::Labels => {}
        }
        Taken::Rows
    }

    /// A line that reads as words is still a row if it is like those of an unfinished grid.
    fn is_row(&self, row: &Row, out: &Puzzles) -> bool {
        looks::is_row(&row.text, out.wanted().kind) || self.block.lacks(row, out.wanted())
    }

    fn take_whole(&mut self, row: &Row, out: &mut Puzzles) -> bool {
        let Some(found) = line::read(row, out.wanted()) else { return false };
        self.block.end(out);
        out.add(found, Form::Other);
        true
    }

    pub fn add_gap(&mut self, out: &mut Puzzles) {
        if !self.arrays.hold_gap() {
            self.block.add_gap(out);
        }
    }

    /// No more lines belong to the board that is being read.
    pub fn end(&mut self, out: &mut Puzzles) {
        let pieces = self.arrays.flush();
        self.take_pieces(pieces, out);
        self.block.end(out);
    }
}
