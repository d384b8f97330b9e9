//! What a reader is asked for, and what it gives.

use super::ReadError;
use crate::puzzle::{Alphabet, BoxShape, Kind, Puzzle, Sort};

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
    /// Whether to give variant sudoku and Star Battle. Without it they are refused, so that a program
    /// never gets a puzzle with rules that it does not expect.
    pub variants: bool,
    /// The queens in each row, column and region, where the input does not say.
    pub stars: Option<u8>,
    /// Whether the candidates in the input are part of the puzzle.
    pub candidates: bool,
    /// The rules to add, as bits for places in [`RULE_FLAGS`].
    pub(crate) rules: u8,
}

/// The rules that can be added by name.
pub const RULE_FLAGS: [(&str, &[Sort]); 6] = [
    ("diagonal", &[Sort::RisingDiagonal, Sort::FallingDiagonal]),
    ("antiknight", &[Sort::AntiKnight]),
    ("antiking", &[Sort::AntiKing]),
    ("nonconsecutive", &[Sort::NonConsecutive]),
    ("disjoint", &[Sort::Disjoint]),
    ("windoku", &[Sort::Windoku]),
];

impl ReadOptions {
    /// For the app and the commands, which know every rule.
    pub(crate) fn with_variants() -> Self {
        Self { variants: true, ..Self::default() }
    }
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
    /// Its rules in its setter's words, safe to print. They may say more than was read.
    pub(crate) prose: Option<String>,
}

pub type Item = Result<Entry, ReadError>;
/// A board, or what is wrong with it, before its line is known.
pub type Parsed = Result<Entry, String>;

impl Entry {
    #[inline]
    pub(super) fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.into(),
            line: 0,
            title: None,
            note: None,
            is_pencilled: false,
            prose: None,
        }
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
        self.options.stars = stated.stars.or(self.options.stars);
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
