//! Reading puzzles by their content.
//!
//! Bytes become [`lines`]. A JSON or XML [`document`] is gathered whole, and all else goes to the
//! [`scanner`], which tells headings from one-line puzzles and from the rows of grids. Rows are
//! cut into [`cells`] and squared off into a [`table`] in the same way for both puzzles; only what
//! a cell means is left to [`sudoku`] and [`queens`].

mod answer;
mod block;
mod cells;
mod document;
mod error;
mod header;
mod heading;
mod json;
mod lines;
mod queens;
mod scanner;
mod sudoku;
mod table;
mod tidy;
mod xml;

use std::io::Read;

pub use answer::read_answer;
pub use error::ReadError;
pub use sudoku::box_shape;

use crate::puzzle::{Alphabet, BoxShape, Kind, Puzzle};
use document::Document;
use lines::{Lines, Next};
use scanner::Scanner;

/// What settles a sudoku that could be read in two ways. Queens boards ignore it.
/// Start from the default, and set the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The shape of the boxes, which also fixes the size.
    pub shape: Option<BoxShape>,
    /// The symbols of the values.
    pub alphabet: Option<Alphabet>,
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
    /// What the user should know about this reading, such as a box shape that fits better.
    pub note: Option<String>,
}

type Item = Result<Entry, ReadError>;

impl Entry {
    /// The scanner fills in the line and the title.
    fn new(puzzle: impl Into<Puzzle>, note: Option<String>) -> Self {
        Self { puzzle: puzzle.into(), line: 0, title: None, note }
    }
}

/// What a reader is looking for.
#[derive(Clone, Copy)]
struct Wanted {
    kind: Kind,
    options: ReadOptions,
    /// An answer rather than a puzzle: of a puzzle and its solution, the solution.
    answer: bool,
}

impl Wanted {
    /// Takes from `stated` what the user has left open.
    fn or(mut self, stated: ReadOptions) -> Self {
        self.options.shape = self.options.shape.or(stated.shape);
        self.options.alphabet = self.options.alphabet.or(stated.alphabet);
        self
    }

    fn size(self) -> Option<usize> {
        self.options.shape.filter(|_| self.kind == Kind::Sudoku).map(BoxShape::size)
    }
}

/// Reads every puzzle of `kind` in `source`, whatever its format and encoding.
///
/// Line-based input streams in bounded memory. A puzzle that cannot be read gives an error in its
/// place, and the rest follow. There is always at least one item: input without a puzzle is an
/// error too.
pub fn read<R: Read>(source: R, kind: Kind, options: ReadOptions) -> Reader<R> {
    Reader::new(source, Wanted { kind, options, answer: false })
}

/// Reads `text` as `preferred`, unless that gives nothing and it plainly is the other kind.
pub fn read_any(text: &str, preferred: Kind) -> Reader<&[u8]> {
    /// Enough to judge by, however many follow.
    const SAMPLE: usize = 100;

    let read_as = |kind| read(text.as_bytes(), kind, ReadOptions::default());
    let boards =
        |kind| read_as(kind).take(SAMPLE).flatten().map(|entry| entry.puzzle).collect::<Vec<_>>();
    let are_plain = |boards: &[Puzzle]| !boards.is_empty() && boards.iter().all(is_plainly);
    let other = if preferred == Kind::Sudoku { Kind::Queens } else { Kind::Sudoku };
    let found = boards(preferred);
    let will_do = are_plain(&found) || preferred == Kind::Sudoku && !found.is_empty();
    read_as(if will_do || !are_plain(&boards(other)) { preferred } else { other })
}

/// Whether the text of this board could hardly have been meant as the other kind. Any square of
/// symbols makes some region board, so that needs a region for each row, with squares that adjoin.
fn is_plainly(puzzle: &Puzzle) -> bool {
    match puzzle {
        Puzzle::Sudoku(_) => puzzle.givens().next().is_some() && puzzle.first_clash().is_none(),
        Puzzle::Queens(board) if board.has_regions() => queens::looks_painted(board),
        Puzzle::Queens(board) => !board.is_plain(),
    }
}

/// The puzzles of an input, in order. See [`read`].
pub struct Reader<R> {
    lines: Lines<R>,
    document: Option<Document>,
    scanner: Scanner,
    finished: bool,
}

impl<R: Read> Reader<R> {
    fn new(source: R, wanted: Wanted) -> Self {
        let scanner = Scanner::new(wanted);
        Self { lines: Lines::new(source), document: None, scanner, finished: false }
    }

    /// Whether the next item is known without waiting for the source.
    pub(crate) fn is_ready(&mut self) -> bool {
        // One item is kept in hand, as the lines after a grid may show it to be a variant.
        while self.scanner.items.len() < 2 && !self.finished && self.take_line() {}
        self.scanner.items.len() > usize::from(self.scanner.is_in_grid())
    }

    /// Whether there is another item, which may mean waiting for it.
    pub(crate) fn has_more(&mut self) -> bool {
        while !self.is_ready() && !self.finished {
            if let Err(error) = self.lines.fill() {
                self.give_up(error);
            }
        }
        !self.scanner.items.is_empty()
    }

    /// About how much of an input of `length` bytes has been handed out, from 0 to 1.
    pub(crate) fn share_done(&self, length: Option<u64>) -> Option<f64> {
        let (found, waiting) = (self.scanner.found(), self.scanner.items.len());
        let handed_out = (found - waiting) as f64 / found as f64;
        Some(self.lines.position() as f64 / length? as f64 * handed_out)
    }

    /// Deals with one line, if one has arrived.
    fn take_line(&mut self) -> bool {
        match self.lines.next(self.document.is_some()) {
            Next::Pending => return false,
            Next::Line(number, bytes) => {
                if self.document.is_some() || !self.scanner.take_quickly(number, bytes) {
                    let taken =
                        lines::decode(bytes).map_err(|problem| ReadError::at(number, problem));
                    let taken = taken.and_then(|text| {
                        document::take(&mut self.document, &mut self.scanner, number, &text)
                    });
                    taken.unwrap_or_else(|error| self.refuse(error));
                }
            }
            Next::TooLong(error) if self.document.is_some() => self.give_up(error),
            Next::TooLong(error) => self.scanner.fail(error),
            Next::End => {
                if let Some(document) = self.document.take() {
                    document.close(&mut self.scanner);
                }
                self.scanner.finish();
                self.finished = true;
            }
        }
        true
    }

    /// After a bad line, the rest is worth reading only in a batch of lines.
    fn refuse(&mut self, error: ReadError) {
        if self.document.is_some() || self.scanner.found() == 0 {
            self.give_up(error);
        } else {
            self.scanner.fail(error);
        }
    }

    fn give_up(&mut self, error: ReadError) {
        self.scanner.fail(error);
        self.finished = true;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.has_more();
        self.scanner.items.pop_front()
    }
}
