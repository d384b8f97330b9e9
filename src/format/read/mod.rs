//! Reading puzzles by their content.
//!
//! Bytes become [`lines`]. One pass, [`cut`], cuts those into items, and another, [`puzzles`], reads
//! each. A [`named`] format has an exact parser, and all else goes to the reader of [`loose`] grids.
//! Both end in [`cells`], which knows what a cell means.

mod answer;
mod cells;
mod cut;
mod entry;
mod error;
mod fields;
mod flags;
mod heading;
mod lines;
mod loose;
mod named;
mod naming;

mod puzzles;
mod sequel;

mod wrapped;

use std::io::Read;

pub use answer::read_answer;
pub use cells::sudoku::box_shape;
pub use entry::{Entry, RULE_FLAGS, ReadOptions};
pub use error::ReadError;

use self::cut::Cutter;
use self::entry::{Found, Wanted};
use self::lines::{Lines, Next};
use self::puzzles::Puzzles;
use crate::puzzle::{Kind, Puzzle};

/// Reads every puzzle of `kind` in `source`, whatever its format and encoding.
///
/// Line-based input streams in bounded memory. A puzzle that cannot be read gives an error in its
/// place, and the rest follow. There is always at least one item: input without a puzzle is an
/// error too.
pub fn read<R: Read>(source: R, kind: Kind, options: ReadOptions) -> Reader<R> {
    Reader::new(source, Wanted { kind, options, answer: false, last_size: None })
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
        _ if puzzle.is_variant() => true,
        Puzzle::Sudoku(_) => puzzle.givens().next().is_some() && puzzle.first_clash().is_none(),
        Puzzle::Queens(board) if board.has_regions() => cells::queens::looks_painted(board),
        Puzzle::Queens(board) => !board.is_plain(),
    }
}

/// Reads a string out of a document, all of which is put down to `line`. It gives at least one item.
fn read_text(text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    let placed = |found: Found| {
        found.map(|entry| Entry { line, ..entry }).map_err(|error| error.moved_to(line))
    };
    read_lines(text, line, wanted).into_iter().map(placed).collect()
}

/// Reads text that holds no document, from `line` on.
fn read_lines(text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    let (mut cutter, mut puzzles) = (Cutter::default(), Puzzles::nested(wanted));
    let may_wrap = text.contains('\n');
    for (number, text) in (line..).zip(text.lines()) {
        if !cutter.take_quickly(number, text.as_bytes(), &mut puzzles) {
            cutter.take_text(number, text, may_wrap, &mut puzzles);
        }
    }
    cutter.finish(&mut puzzles);
    puzzles.finish(true);
    puzzles.ready.into()
}

/// The puzzles of an input, in order. See [`read`].
pub struct Reader<R> {
    lines: Lines<R>,
    cutter: Cutter,
    puzzles: Puzzles,
    finished: bool,
}

impl<R: Read> Reader<R> {
    fn new(source: R, wanted: Wanted) -> Self {
        let (lines, puzzles) = (Lines::new(source), Puzzles::new(wanted));
        Self { lines, cutter: Cutter::default(), puzzles, finished: false }
    }

    /// Whether the next item is known without waiting for the source.
    pub(crate) fn is_ready(&mut self) -> bool {
        while self.puzzles.ready.is_empty() && !self.finished && self.take_line() {}
        !self.puzzles.ready.is_empty()
    }

    /// Whether there is another item, which may mean waiting for it.
    pub(crate) fn has_more(&mut self) -> bool {
        while !self.is_ready() && !self.finished {
            if let Err(error) = self.lines.fill() {
                self.refuse(error, true);
            }
        }
        !self.puzzles.ready.is_empty()
    }

    /// About how much of an input of `length` bytes has been handed out, from 0 to 1.
    pub(crate) fn share_done(&self, length: Option<u64>) -> Option<f64> {
        let (found, waiting) = (self.puzzles.count, self.puzzles.ready.len());
        let handed_out = (found - waiting) as f64 / found as f64;
        Some(self.lines.position() as f64 / length? as f64 * handed_out)
    }

    /// Deals with one line, if one has arrived.
    fn take_line(&mut self) -> bool {
        let (cutter, puzzles) = (&mut self.cutter, &mut self.puzzles);
        let is_in_document = cutter.is_in_document();
        match self.lines.next(is_in_document) {
            Next::Pending => {
                if self.lines.has_paused() && cutter.pause(puzzles) {
                    puzzles.pause();
                }
                return false;
            }
            Next::Line(number, bytes) if cutter.take_quickly(number, bytes, puzzles) => {}
            Next::Line(number, bytes) => match lines::decode(bytes) {
                Ok(text) => {
                    _ = cutter.take(number, &text, puzzles).map_err(|it| self.refuse(it, true))
                }
                // After a bad line, the rest is worth reading only in a batch of lines.
                Err(problem) => {
                    let is_fatal = is_in_document || puzzles.wanted().last_size.is_none();
                    self.refuse(ReadError::at(number, problem), is_fatal)
                }
            },
            Next::TooLong(error) => self.refuse(error, is_in_document),
            Next::End => {
                cutter.finish(puzzles);
                puzzles.finish(true);
                self.finished = true;
            }
        }
        self.finished |= self.puzzles.has_given_up();
        true
    }

    fn refuse(&mut self, error: ReadError, is_fatal: bool) {
        self.cutter.fail(error, &mut self.puzzles);
        self.finished |= is_fatal;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.has_more();
        self.puzzles.ready.pop_front()
    }
}
