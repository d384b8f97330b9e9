//! What a reader is asked for, and what it gives.

use std::fmt;

use super::naming::Naming;
use crate::format::caption::Caption;
use crate::format::text::quoted;
use crate::puzzle::words::grouped;
use crate::puzzle::{
    Alphabet, BoxShape, Cell, Constraint, Kind, Placement, Progress, Puzzle, ValueSet,
};

pub const SEVERAL_ON_A_LINE: &str = "this line holds several puzzles, and only the first was read";

/// Choices for an input that could be read in several ways. An input that contradicts them is
/// refused. Start from the default, and set the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The shape of a sudoku's boxes, which also fixes the size.
    pub shape: Option<BoxShape>,
    /// The symbols of a sudoku's values.
    pub alphabet: Option<Alphabet>,
    /// Which to take, from 1, of the readings that a refusal has listed.
    pub reading: Option<usize>,
    /// The queens in each row, column and region.
    pub stars: Option<u8>,
    /// Whether the candidates in the input are part of the puzzle.
    pub candidates: bool,
    /// The rules to add, as bits for places in `RULE_FLAGS`.
    pub(crate) rules: u8,
}

/// One puzzle of an input. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub puzzle: Puzzle,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its own title, or the heading above it.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Its rules in its setter's words, on one line or several. They may say more than was read.
    pub prose: Option<String>,
    /// What the user should know about this reading, such as what was left out.
    pub note: Option<String>,
    /// A player's entries and crosses, if the input tells them from the clues.
    pub(crate) progress: Option<Box<Progress>>,
    /// Whether it was given as a grid of candidates.
    pub(super) is_pencilled: bool,
    /// What the input says of it, besides the board itself.
    pub(super) stated: Stated,
}

/// What a heading, a field or a notation says about a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub shape: Option<BoxShape>,
    pub alphabet: Option<Alphabet>,
    pub stars: Option<u8>,
    pub naming: Naming,
}

impl Stated {
    /// Fills the unset fields from `other`, and combines the variants that both name.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self {
            shape: self.shape.or(other.shape),
            alphabet: self.alphabet.or(other.alphabet),
            stars: self.stars.or(other.stars),
            naming: self.naming.and(other.naming),
        }
    }
}

/// Why a puzzle could not be read. It displays as one plain line that is safe to print:
/// `line 3: expected 81 cells, found 80`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    pub(super) problem: String,
    /// The ways in which the input could be read, each with its name, if that is why it was refused.
    pub(crate) readings: Vec<(String, Entry)>,
}

impl ReadError {
    /// The line at fault, from 1, unless it is the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn at(line: usize, problem: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::whole(problem) }
    }

    pub(crate) fn whole(problem: impl Into<String>) -> Self {
        Self { line: None, problem: problem.into(), readings: Vec::new() }
    }

    pub(super) fn among(readings: Vec<(String, Entry)>, line: usize, problem: String) -> Self {
        Self { line: Some(line), problem, readings }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => f.write_str(&self.problem),
        }
    }
}

impl std::error::Error for ReadError {}

/// A puzzle, or why it could not be read.
pub type Found = Result<Entry, ReadError>;
/// A puzzle, or what is wrong with it, before its line is known.
pub type Parsed = Result<Entry, String>;

impl Entry {
    #[inline]
    pub(super) fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.into(),
            line: 0,
            title: None,
            author: None,
            prose: None,
            note: None,
            progress: None,
            is_pencilled: false,
            stated: Stated::default(),
        }
    }

    pub(crate) fn caption(&self) -> Caption {
        let Self { title, author, prose, .. } = self;
        Caption { title: title.clone(), author: author.clone(), prose: prose.clone() }
    }

    /// A sudoku with these rules after its own.
    pub(super) fn with_rules(self, more: impl IntoIterator<Item = Constraint>) -> Self {
        let rules = self.puzzle.constraints().iter().cloned().chain(more).collect();
        Self { puzzle: self.puzzle.with_constraints(rules), ..self }
    }

    /// With these as a player's entries, and on a queens board these crosses. Clues are left out.
    pub(crate) fn played(
        mut self,
        entries: impl IntoIterator<Item = Placement>,
        crosses: impl IntoIterator<Item = Cell>,
    ) -> Self {
        let (puzzle, mut progress) = (&self.puzzle, Progress::default());
        progress
            .entries
            .extend(entries.into_iter().filter(|it| (1..=puzzle.max_value()).contains(&it.value)));
        crosses.into_iter().for_each(|cell| progress.set_marks(cell, ValueSet::only(1)));
        progress.fit_to(puzzle);
        self.progress = (progress != Progress::default()).then(|| progress.into());
        self
    }

    /// With the `values` of a sudoku's cells, 0 for none, as a player's entries, and a note that says so.
    pub(super) fn played_to(self, values: impl IntoIterator<Item = u8>) -> Self {
        let entries =
            self.puzzle.cells().zip(values).map(|(cell, value)| Placement::new(cell, value));
        let entries: Vec<_> = entries.collect();
        let entry = self.played(entries, []);
        let note = entry.progress.as_ref().map(|it| match it.entries.len() {
            1 => "1 value is a player's entry, and no clue".into(),
            count => {
                format!("{} values are a player's entries, and no clues", grouped(count as u64))
            }
        });
        entry.noting(note)
    }

    /// The puzzle with the entries as further givens.
    pub(crate) fn position(&self) -> Puzzle {
        self.progress.as_ref().map_or_else(|| self.puzzle.clone(), |it| it.position(&self.puzzle))
    }

    /// Takes any missing title, author or prose from `caption`.
    #[inline]
    pub(super) fn captioned(mut self, caption: Caption) -> Self {
        self.title = self.title.or(caption.title);
        self.author = self.author.or(caption.author);
        self.prose = self.prose.or(caption.prose);
        self
    }

    #[inline]
    pub(super) fn stating(self, stated: Stated) -> Self {
        Self { stated: self.stated.or(stated), ..self }
    }

    pub(super) fn add_note(&mut self, note: &str) {
        match &mut self.note {
            Some(notes) if notes.contains(note) => {}
            Some(notes) => notes.extend(["; ", note]),
            None => self.note = Some(note.into()),
        }
    }

    pub(super) fn noting(mut self, notes: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        notes.into_iter().for_each(|note| self.add_note(note.as_ref()));
        self
    }
}

pub fn at(line: usize, parsed: Parsed) -> Found {
    parsed.map(|entry| Entry { line, ..entry }).map_err(|problem| ReadError::at(line, problem))
}

/// Sets the line number of a puzzle or its error.
pub fn moved_to(line: usize, found: Found) -> Found {
    found.map(|it| Entry { line, ..it }).map_err(|it| ReadError { line: Some(line), ..it })
}

/// What a reader is looking for.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub kind: Kind,
    pub options: ReadOptions,
    /// An answer rather than a puzzle: of a puzzle and its solution, the solution.
    pub answer: bool,
    /// The size of the puzzle before this one.
    pub last_size: Option<usize>,
}

impl Wanted {
    /// Takes from `stated` what the user has left open.
    #[inline]
    pub fn or(mut self, stated: Stated) -> Self {
        self.options.shape = self.options.shape.or(stated.shape);
        self.options.stars = self.options.stars.or(stated.stars);
        self.options.alphabet = self.options.alphabet.or(stated.alphabet);
        self
    }

    pub fn is_sudoku(self) -> bool {
        self.kind == Kind::Sudoku
    }

    pub fn size(self) -> Option<usize> {
        self.options.shape.filter(|_| self.is_sudoku()).map(BoxShape::size)
    }

    /// The complaint about `text`, which stands where a puzzle should.
    pub fn but_found(self, text: &str) -> String {
        let has = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
        let found = match () {
            () if !text.contains("://") => quoted(text),
            () if has(&["m=solve&", "m=edit&", "penpa-edit"]) => {
                "a Penpa+ link, which holds a drawing and is not read: give a link of f-puzzles or SudokuMaker".into()
            }
            () if has(&["tinyurl.com/", "bit.ly/", "://t.co/", "://is.gd/", "git.io/", "/en/s/"]) => {
                "a short link, and nothing is ever fetched: open it, and copy the long link or the code".into()
            }
            () => "a link in no notation that is known (links are never fetched)".into(),
        };
        format!("expected a {} puzzle, found {found}", self.kind)
    }
}

/// By cell, with 0 for a blank.
pub(super) fn values(grid: &Puzzle) -> Vec<u8> {
    grid.cells().map(|cell| grid.given(cell).unwrap_or(0)).collect()
}
