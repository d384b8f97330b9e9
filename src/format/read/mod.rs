//! Reading puzzles by their content.
//!
//! Bytes become [`lines`]. The [`router`] gives each to a [`named`] format if it is in one, and
//! otherwise to the reader of [`loose`] grids. Both end in [`cells`], which knows what a cell means,
//! and put their boards in [`results`].

mod answer;
mod cells;
mod entry;
mod error;
mod fields;
mod heading;
mod lines;
mod loose;
mod named;
mod output;
mod results;
mod router;
mod tidy;
mod variant;

use std::io::Read;

pub use answer::read_answer;
pub use cells::sudoku::box_shape;
pub use entry::{Entry, RULE_FLAGS, ReadOptions};
pub use error::ReadError;
pub use output::{Printed, read_list, read_log};

use self::entry::Wanted;
use self::lines::{Lines, Next};
use self::router::Router;
use crate::puzzle::{Kind, Puzzle};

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

    let read_as = |kind| read(text.as_bytes(), kind, ReadOptions::with_variants());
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

/// The puzzles of an input, in order. See [`read`].
pub struct Reader<R> {
    lines: Lines<R>,
    router: Router,
    finished: bool,
}

impl<R: Read> Reader<R> {
    fn new(source: R, wanted: Wanted) -> Self {
        Self { lines: Lines::new(source), router: Router::new(wanted), finished: false }
    }

    /// Whether the next item is known without waiting for the source.
    pub(crate) fn is_ready(&mut self) -> bool {
        // One item is kept in hand, as the lines after a grid may show it to be a variant.
        while self.router.results.items.len() < 2 && !self.finished && self.take_line() {}
        self.router.results.items.len() > usize::from(self.router.is_in_grid())
    }

    /// Whether there is another item, which may mean waiting for it.
    pub(crate) fn has_more(&mut self) -> bool {
        while !self.is_ready() && !self.finished {
            if let Err(error) = self.lines.fill() {
                self.give_up(error);
            }
        }
        !self.router.results.items.is_empty()
    }

    /// About how much of an input of `length` bytes has been handed out, from 0 to 1.
    pub(crate) fn share_done(&self, length: Option<u64>) -> Option<f64> {
        let (found, waiting) = (self.router.results.found, self.router.results.items.len());
        let handed_out = (found - waiting) as f64 / found as f64;
        Some(self.lines.position() as f64 / length? as f64 * handed_out)
    }

    /// Deals with one line, if one has arrived.
    fn take_line(&mut self) -> bool {
        match self.lines.next(self.router.document.is_some()) {
            Next::Pending => return false,
            Next::Line(number, bytes) => {
                if !self.router.take_quickly(number, bytes) {
                    let taken =
                        lines::decode(bytes).map_err(|problem| ReadError::at(number, problem));
                    let taken = taken.and_then(|text| self.router.take(number, &text));
                    taken.unwrap_or_else(|error| self.refuse(error));
                }
            }
            Next::TooLong(error) if self.router.document.is_some() => self.give_up(error),
            Next::TooLong(error) => self.router.fail(error),
            Next::End => {
                self.router.finish();
                self.finished = true;
            }
        }
        self.finished |= self.router.results.has_given_up();
        true
    }

    /// After a bad line, the rest is worth reading only in a batch of lines.
    fn refuse(&mut self, error: ReadError) {
        if self.router.document.is_some() || self.router.results.found == 0 {
            self.give_up(error);
        } else {
            self.router.fail(error);
        }
    }

    fn give_up(&mut self, error: ReadError) {
        self.router.fail(error);
        self.finished = true;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.has_more();
        self.router.results.items.pop_front()
    }
}
