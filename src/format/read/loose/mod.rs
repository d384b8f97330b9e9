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
use self::row::Row;
use super::fields::Splitter;
use super::results::{Form, Results};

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

    /// Takes a line, and says whether it was only words.
    pub fn take(&mut self, number: usize, line: &str, results: &mut Results) -> bool {
        let (kind, text) = (results.wanted().kind, row::without_syntax(line));
        if self.arrays.wants(&text, kind) {
            let pieces = self.arrays.take(number, &text, kind);
            self.take_pieces(pieces, results);
            return false;
        }
        self.take_line(number, &text, line, results)
    }

    /// Takes the line if it is empty, or a row that needs no closer look.
    pub fn take_plain(&mut self, number: usize, line: &str, results: &mut Results) -> bool {
        if line.is_empty() {
            self.add_gap(results);
            return true;
        }
        let row = (!self.arrays.is_open())
            .then(|| plain::row(number, line, results.wanted().kind))
            .flatten();
        row.map(|row| results.count(number).then(|| self.block.add(row, results))).is_some()
    }

    /// Takes a row whose cells are known.
    pub fn take_cells(&mut self, line: usize, cells: &[Cow<str>], results: &mut Results) {
        let row = Row::of_fields(line, cells.iter().map(|cell| &**cell));
        if !self.take_whole(&row, Form::Other, results) {
            self.block.add(row, results);
        }
    }

    fn take_pieces(&mut self, pieces: Vec<Piece>, results: &mut Results) {
        for piece in pieces {
            match piece {
                Piece::List(Row { line, .. }) | Piece::Code(line, _) if !results.count(line) => {
                    return;
                }
                Piece::Line(_, text) if text.trim().is_empty() => self.block.add_gap(results),
                Piece::Line(number, text) => _ = self.take_line(number, &text, &text, results),
                Piece::Code(number, text) => {
                    if !self.take_whole(&Row::of_text(number, &text), Form::Other, results) {
                        results.add_remark(number, &text);
                    }
                }
                Piece::List(row) if self.take_whole(&row, Form::Other, results) => {}
                Piece::List(row) if self.is_row(&row, results) => self.block.add(row, results),
                Piece::List(row) => {
                    results.add_if_alone(Err(looks::no_puzzle(&row, results.wanted())))
                }
                Piece::End => self.block.end(results),
            }
        }
    }

    fn take_line(
        &mut self,
        number: usize,
        text: &str,
        source: &str,
        results: &mut Results,
    ) -> bool {
        if looks::is_rule(text) {
            self.block.add_rule(text, results);
            return false;
        }
        let (cells, remark) = looks::split_remark(text, self.block.last());
        let row =
            Row { is_code: self.arrays.is_code, ..Row::new(number, cells, &mut self.splitter) };
        let is_aside = results.wanted().is_sudoku() && looks::is_aside(&row);
        if !is_aside {
            let form = if self.arrays.is_open() { Form::Other } else { Form::Line };
            if let Some(items) = line::read(&row, source, results.wanted(), results.last_size) {
                self.add_whole(items, form, results);
                return false;
            }
            if self.is_row(&row, results) {
                results.add_remark(number, remark);
                self.block.add(row, results);
                return false;
            }
        }
        self.block.end(results);
        results.release();
        if !is_aside {
            results.add_words(number, source);
        }
        true
    }

    /// A line that reads as words is still a row if it is like those of an unfinished grid.
    fn is_row(&self, row: &Row, results: &Results) -> bool {
        looks::is_row(&row.text, results.wanted().kind) || self.block.lacks(row, results.wanted())
    }

    fn take_whole(&mut self, row: &Row, form: Form, results: &mut Results) -> bool {
        let items = line::read(row, "", results.wanted(), results.last_size);
        items.map(|items| self.add_whole(items, form, results)).is_some()
    }

    fn add_whole(&mut self, items: Vec<super::entry::Item>, form: Form, results: &mut Results) {
        self.block.end(results);
        items.into_iter().for_each(|item| results.add(item, form));
    }

    pub fn add_gap(&mut self, results: &mut Results) {
        if !self.arrays.hold_gap() {
            self.block.add_gap(results);
        }
    }

    /// No more lines belong to the board that is being read.
    pub fn end(&mut self, results: &mut Results) {
        let pieces = self.arrays.flush();
        self.take_pieces(pieces, results);
        self.block.end(results);
        results.release();
    }
}
