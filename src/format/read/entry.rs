//! What a reader is asked for, and what it gives.

use super::ReadError;
use crate::puzzle::{Alphabet, BoxShape, Kind, Puzzle};

/// What settles an input that could be read in several ways.
/// Start from the default, and set the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The shape of a sudoku's boxes, which also fixes the size.
    pub shape: Option<BoxShape>,
    /// The symbols of a sudoku's values.
    pub alphabet: Option<Alphabet>,
    /// Which to take, from 1, of the readings that a refusal has listed.
    pub reading: Option<usize>,
}

/// One puzzle of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub puzzle: Puzzle,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The heading above it, safe to print.
    pub title: Option<String>,
    /// What the user should know about this reading, such as what was left out.
    pub note: Option<String>,
    /// Whether it was given as a grid of candidates.
    pub(super) is_pencilled: bool,
}

pub type Item = Result<Entry, ReadError>;
/// A board, or what is wrong with it, before its line is known.
pub type Parsed = Result<Entry, String>;

impl Entry {
    #[inline]
    pub(super) fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self { puzzle: puzzle.into(), line: 0, title: None, note: None, is_pencilled: false }
    }

    pub(super) fn add_note(&mut self, note: &str) {
        match &mut self.note {
            Some(notes) if notes.contains(note) => {}
            Some(notes) => notes.extend(["; ", note]),
            None => self.note = Some(note.into()),
        }
    }

    pub(super) fn noting(mut self, note: Option<impl AsRef<str>>) -> Self {
        note.into_iter().for_each(|note| self.add_note(note.as_ref()));
        self
    }
}

pub fn at(line: usize, parsed: Parsed) -> Item {
    parsed.map(|entry| Entry { line, ..entry }).map_err(|problem| ReadError::at(line, problem))
}

/// What a reader is looking for.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub kind: Kind,
    pub options: ReadOptions,
    /// An answer rather than a puzzle: of a puzzle and its solution, the solution.
    pub answer: bool,
}

impl Wanted {
    /// Takes from `stated` what the user has left open.
    pub fn or(mut self, stated: ReadOptions) -> Self {
        self.options.shape = self.options.shape.or(stated.shape);
        self.options.alphabet = self.options.alphabet.or(stated.alphabet);
        self
    }

    pub fn is_sudoku(self) -> bool {
        self.kind == Kind::Sudoku
    }

    pub fn size(self) -> Option<usize> {
        self.options.shape.filter(|_| self.is_sudoku()).map(BoxShape::size)
    }
}
