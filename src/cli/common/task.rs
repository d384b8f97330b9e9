//! What a command may do while it works on one puzzle of a batch.

use std::fmt::Display;
use std::io::{self, Write};

use super::sink::{Printout, Sink};
use crate::budget::Budget;
use crate::cli::outcome::told;
use crate::engine::Count;
use crate::format::Caption;
use crate::puzzle::Progress;

/// Output goes out in pieces of about this many bytes.
const PIECE: usize = 64 << 10;
/// A puzzle whose turn has not come waits for it after this many pieces.
const PIECES_AHEAD: usize = 16;

/// Where one puzzle's result is written. It may be of any length: writing waits when it is too far
/// ahead of the puzzles before it, and fails once the output has closed.
pub struct Task<'a> {
    pub(super) sink: &'a Sink,
    pub(super) ticket: u64,
    pub(super) printout: Printout,
    /// The name of the input and the puzzle's line, if there are other puzzles to tell it from.
    pub(super) place: Option<(&'a str, usize)>,
    /// All the threads if no other puzzle is being worked on, and otherwise `None`.
    pub(super) alone_with: Option<usize>,
    /// The words that came with the puzzle.
    pub caption: Caption,
    /// A player's entries, if the input has any.
    pub game: Option<Box<Progress>>,
    /// Whether the input is a picture in which entries could not be told from clues.
    pub is_split_unsure: bool,
    /// What the command has found of the number of solutions.
    pub(super) count: Count,
}

impl<'a> Task<'a> {
    /// Records the count of solutions, so that the warning about rules in prose need not count again.
    #[inline]
    pub fn counted(&mut self, count: Count) {
        self.count = count;
    }

    /// Spent only when the output has closed. `?` on the resulting `Stopped` ends quietly.
    pub fn budget(&self) -> &'a Budget {
        &self.sink.budget
    }

    /// How many threads this puzzle may use.
    pub fn threads(&self) -> usize {
        self.alone_with.unwrap_or(1)
    }

    /// A callback for the share of this puzzle that is done, from 0 to 1. Among several puzzles
    /// it does nothing, as the batch shows its own share.
    pub fn progress(&self) -> impl Fn(f64) + Copy + Send + Sync + use<'a> {
        let progress = self.alone_with.map(|_| &self.sink.progress);
        move |share| progress.into_iter().for_each(|progress| progress.set_share(share))
    }

    /// Whether no other puzzle is being worked on.
    pub fn is_alone(&self) -> bool {
        self.alone_with.is_some()
    }

    /// Lets `add` write straight to the end of the output, which saves a copy.
    #[inline]
    pub fn append<T>(&mut self, add: impl FnOnce(&mut Vec<u8>) -> T) -> io::Result<T> {
        let before = self.printout.text.len() / PIECE;
        let result = add(&mut self.printout.text);
        let pieces = self.printout.text.len() / PIECE;
        if pieces > before {
            self.print_early(pieces >= PIECES_AHEAD)?;
        }
        Ok(result)
    }

    /// Starts a report for people with a line that tells this puzzle from the others, if any.
    pub fn write_heading(&mut self) -> io::Result<()> {
        match self.place {
            Some((_, line)) => writeln!(self, "== The puzzle at line {line} =="),
            None => Ok(()),
        }
    }

    /// Says something about this puzzle on standard error.
    pub fn note(&mut self, message: impl Display) {
        match self.place {
            Some((name, line)) => self.tell(format_args!("{name}: line {line}: {message}")),
            None => self.tell(message),
        }
    }

    pub(super) fn tell(&mut self, message: impl Display) {
        self.printout.notes.push((self.printout.text.len(), told(message)));
    }

    fn print_early(&mut self, wait: bool) -> io::Result<()> {
        self.sink.print_early(self.ticket, &mut self.printout, wait);
        if self.budget().is_cancelled() { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
    }
}

impl Write for Task<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.append(|text| text.extend_from_slice(bytes))
    }

    /// Prints what is written so far, if every earlier puzzle is done.
    fn flush(&mut self) -> io::Result<()> {
        self.print_early(false)
    }
}
