//! Reading puzzles.

use std::io::{BufRead, BufReader, Read};

use crate::puzzle::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub shape: Option<BoxShape>,
    pub alphabet: Option<Alphabet>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub line: usize,
    pub title: Option<String>,
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

pub struct Reader<R> {
    lines: BufReader<R>,
    kind: Kind,
    line: usize,
}

pub fn read<R: Read>(source: R, kind: Kind, _: Options) -> Reader<R> {
    Reader { lines: BufReader::new(source), kind, line: 0 }
}

pub fn read_any(text: &str, preferred: Kind) -> Vec<Result<Entry, ReadError>> {
    read(text.as_bytes(), preferred, Options::default()).collect()
}

pub fn read_answer(source: impl Read, puzzle: &Puzzle) -> Result<Puzzle, ReadError> {
    let entry = read(source, puzzle.kind(), Options::default()).next();
    Ok(entry.ok_or(ReadError("the input is empty".into()))??.puzzle)
}

pub fn box_shape(text: &str) -> Result<BoxShape, String> {
    let sides = text.split_once('x').and_then(|(a, b)| Some((a.parse().ok()?, b.parse().ok()?)));
    let (rows, cols) = sides.ok_or("expected rows and columns, such as 2x3")?;
    BoxShape::new(rows, cols).map_err(|error| error.to_string())
}

impl<R: Read> Reader<R> {
    pub fn is_ready(&mut self) -> bool {
        !self.lines.buffer().is_empty()
    }

    pub fn has_more(&mut self) -> bool {
        self.lines.fill_buf().is_ok_and(|bytes| !bytes.is_empty())
    }

    pub fn share_done(&self, _: Option<u64>) -> Option<f64> {
        None
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.lines.by_ref().lines().next()?.ok()?;
        self.line += 1;
        let entry = |puzzle| Entry { puzzle, line: self.line, title: None, note: None };
        let error = || ReadError(format!("line {}: expected a puzzle on one line", self.line));
        Some(one_line(text.trim(), self.kind).map(entry).ok_or_else(error))
    }
}

fn one_line(text: &str, kind: Kind) -> Option<Puzzle> {
    if kind == Kind::Sudoku {
        let text = text.split([' ', ':', ',']).next()?;
        let size = text.len().isqrt();
        let shape = BoxShape::usual(size)?;
        let values = text.chars().map(|c| Alphabet::FromOne.value(c, size).unwrap_or(0));
        return Some(Sudoku::from_values(shape, values.collect()).ok()?.into());
    }
    if let Ok(size) = text.parse() {
        return Some(Queens::empty(size).ok()?.into());
    }
    let (regions, marks) = match text.split_once(' ') {
        Some(both) => both,
        None if text.chars().all(|c| ".Qx/".contains(c)) => ("", text),
        None => (text, ""),
    };
    let size = text.find(['/', ' ']).unwrap_or(text.len());
    let mut board = Queens::empty(size).ok()?;
    for (cell, label) in Cell::all(size).zip(regions.replace('/', "").chars()) {
        board.set_region(cell, Region::new(label));
    }
    for (cell, mark) in Cell::all(size).zip(marks.replace('/', "").chars()) {
        match mark {
            'Q' => board.set_mark(cell, Mark::Queen),
            'x' => board.set_mark(cell, Mark::Blocked),
            _ => {}
        }
    }
    Some(board.into())
}
