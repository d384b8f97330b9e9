//! Feeds each line of a source to the open document, or else to the cutter.

use std::io::Read;

use super::cut::Cutter;
use super::documents::DataDocument;
use super::entry::{Entry, ReadError, Wanted};
use super::lines::{self, Lines, Next};
use super::puzzles::Puzzles;
use super::sequel::Syntax;

/// The puzzles of an input, in order. See [`read`](crate::read).
pub struct Reader<R> {
    source: R,
    lines: Lines,
    passes: Passes,
}

#[derive(Default)]
struct Passes {
    document: Option<DataDocument>,
    cutter: Cutter,
    puzzles: Puzzles,
    is_finished: bool,
}

impl<R: Read> Reader<R> {
    pub(super) fn new(source: R, wanted: Wanted) -> Self {
        let passes = Passes { puzzles: Puzzles::new(wanted), ..Passes::default() };
        Self { source, lines: Lines::default(), passes }
    }

    /// Whether the next item is known without waiting for the source.
    pub(crate) fn is_ready(&mut self) -> bool {
        self.passes.advance(&mut self.lines);
        !self.passes.puzzles.ready.is_empty()
    }

    /// Whether there is another item, which may mean waiting for it.
    pub(crate) fn has_more(&mut self) -> bool {
        while !self.is_ready() && !self.passes.is_finished {
            if let Err(error) = self.lines.fill(&mut self.source) {
                self.passes.refuse(error, true);
            }
        }
        !self.passes.puzzles.ready.is_empty()
    }

    /// About how much of an input of `length` bytes has been handed out, from 0 to 1.
    pub(crate) fn share_done(&self, length: Option<u64>) -> Option<f64> {
        let Puzzles { count, ready, .. } = &self.passes.puzzles;
        let handed_out = (count - ready.len()) as f64 / *count as f64;
        Some(self.lines.position() as f64 / length? as f64 * handed_out)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.has_more();
        self.passes.puzzles.ready.pop_front()
    }
}

impl Passes {
    /// Takes the lines that have arrived, until a puzzle is ready.
    fn advance(&mut self, lines: &mut Lines) {
        while self.puzzles.ready.is_empty() && !self.is_finished {
            let (is_in_document, out) = (self.document.is_some(), &mut self.puzzles);
            match lines.next(is_in_document) {
                Next::Pending => {
                    if lines.has_paused() && !is_in_document {
                        self.cutter.pause(out);
                    }
                    return;
                }
                Next::Line(number, bytes)
                    if !is_in_document && self.cutter.take_usual(number, bytes, out) => {}
                Next::Line(number, bytes) => match lines::decode(bytes) {
                    Ok(line) => self.take(number, &line),
                    // After a bad line, the rest is worth reading only in a batch of lines.
                    Err(problem) => {
                        let is_fatal = is_in_document || out.wanted().last_size.is_none();
                        self.refuse(ReadError::at(number, problem), is_fatal)
                    }
                },
                Next::TooLong(error) => self.refuse(error, is_in_document),
                Next::End => {
                    self.close_document();
                    self.cutter.finish(&mut self.puzzles);
                    self.puzzles.finish();
                    self.is_finished = true;
                }
            }
            self.is_finished |= self.puzzles.has_given_up();
        }
    }

    fn take(&mut self, number: usize, line: &str) {
        // Mail quotes with these marks.
        let line = if line == ">" { "" } else { line.trim_start_matches("> ") };
        if self.document.as_ref().is_some_and(|document| document.is_cut_short_by(line)) {
            self.close_document();
        }
        if self.cutter.offer(number, line, &mut self.puzzles) {
            return;
        }
        if self.document.is_none() && !self.cutter.is_in_brackets() {
            self.document = DataDocument::opened_by(number, line);
        }
        match self.document.as_mut().map(|document| document.add(line)) {
            None => self.cutter.take(number, line, true, &mut self.puzzles),
            Some(Ok(true)) if self.puzzles.count_attempt(number) => self.close_document(),
            Some(Ok(_)) => {}
            Some(Err(error)) => self.refuse(error, true),
        }
    }

    fn close_document(&mut self) {
        let (Some(document), out) = (self.document.take(), &mut self.puzzles) else { return };
        // What only looked like a document, such as an array in source code, is text.
        if !document.is_own(out.wanted()) {
            return document.lines().for_each(|(at, line)| self.cutter.take(at, line, true, out));
        }
        self.cutter.finish(out);
        document.read(out.wanted()).into_iter().for_each(|found| out.add(found, Syntax::Other));
    }

    fn refuse(&mut self, error: ReadError, is_fatal: bool) {
        self.document = None;
        self.cutter.fail(error, &mut self.puzzles);
        self.is_finished |= is_fatal;
    }
}
