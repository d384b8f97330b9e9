//! The first pass, which cuts lines into items. At most one item is open at a time, and each line
//! joins it or ends it. No line is passed over: one that is nothing else is an item of words.

use super::cells::usual_line;
use super::entry::{Entry, Found, at};
use super::lines::{LINE_TOO_LONG, LONGEST_LINE};
use super::loose::{Loose, Taken};
use super::named::{self, Document, Notation, Parameters, Part, Records, iss};
use super::puzzles::Puzzles;
use super::sequel::Form;
use super::wrapped::Wrapped;
use super::{ReadError, heading};
use crate::format::tidy;

/// Some lines that belong together.
pub enum Item<'a> {
    /// A line or a grid, which could be told from words only by reading it.
    Board(Found, Form),
    /// A list in a program's text, which counts as a board only if the input has no other.
    Aside(Found),
    Document(Document),
    /// One puzzle in ISS notation.
    Notation(iss::Text),
    Parameters(Parameters),
    /// A line of a title, of prose or of code.
    Words(usize, &'a str),
    Comment(&'a str),
    /// Words on a line of a grid, which are no title but may name its rules.
    Remark(&'a str),
    /// Words among the rules of the puzzle just read.
    Appendix(&'a str),
    /// The start of a part of a SadMan file, such as `[State]`.
    Section(&'a str),
}

/// An item that may go on in the next line. The rows of a grid wait in [`Loose`] instead.
enum Open {
    Document(Document),
    /// A record of a table, up to the middle of a quoted field.
    Record(usize, String),
    Notation(Notation),
    Parameters(Parameters),
    Wrapped(Wrapped),
    /// The pencil marks or colours of a SadMan file.
    Notes,
}

#[derive(Default)]
pub struct Cutter {
    open: Option<Open>,
    loose: Loose,
    records: Records,
    /// Whether the last puzzle was a link, and the links without one since then. Among links that
    /// hold puzzles, those keep their rows. Elsewhere they say where a puzzle is from.
    is_among_links: bool,
    barren_links: Vec<ReadError>,
}

impl Cutter {
    pub fn is_in_document(&self) -> bool {
        matches!(self.open, Some(Open::Document(_)))
    }

    /// Takes a line that is the usual one of a large file, and says whether it was.
    #[inline]
    pub fn take_quickly(&mut self, number: usize, line: &[u8], out: &mut Puzzles) -> bool {
        let is_idle = self.open.is_none() && self.loose.is_idle() && self.records.is_plain();
        let Some(puzzle) = is_idle.then(|| usual_line(line, out.wanted())).flatten() else {
            return false;
        };
        out.add_entry(Entry { line: number, ..Entry::new(puzzle) }, Form::Line);
        true
    }

    /// An error is for a document past its limits.
    pub fn take(&mut self, number: usize, line: &str, out: &mut Puzzles) -> Result<(), ReadError> {
        // Mail quotes with these marks.
        let line = if line == ">" { "" } else { line.trim_start_matches("> ") };
        if matches!(&self.open, Some(Open::Document(document)) if document.is_cut_short_by(line)) {
            self.close(out);
        }
        if self.offer(number, line, out) {
            return Ok(());
        }
        if self.open.is_none() && !self.loose.is_in_brackets() {
            self.open = Document::opened_by(number, line).map(Open::Document);
        }
        match &mut self.open {
            Some(Open::Document(document)) => {
                if document.add(line)? && out.count(number) {
                    self.close(out);
                }
            }
            _ => self.take_text(number, line, true, out),
        }
        Ok(())
    }

    /// Takes a line that is no part of a document. `may_wrap` is whether a line that cannot be read
    /// may yet go on in the next.
    pub fn take_text(&mut self, number: usize, line: &str, may_wrap: bool, out: &mut Puzzles) {
        if line.len() > LONGEST_LINE {
            return self.fail(ReadError::at(number, LINE_TOO_LONG), out);
        }
        let is_taken = out.has_given_up()
            || self.offer(number, line, out)
            || self.records.is_idle() && self.loose.take_plain(number, line, out);
        if !is_taken {
            self.start(number, tidy::untagged(&tidy::tidy(line)), may_wrap, out);
        }
    }

    /// Adds the line to the open item, or else closes that. A document stays open.
    fn offer(&mut self, number: usize, line: &str, out: &mut Puzzles) -> bool {
        let Some(open) = self.open.as_mut().filter(|it| !matches!(it, Open::Document(_))) else {
            return false;
        };
        let tidied = tidy::tidy(line);
        let text = tidy::untagged(&tidied);
        let is_taken = match open {
            Open::Document(_) => false,
            Open::Record(_, record) => {
                record.extend(["\n", text]);
                if Records::is_closed_by(record, text) {
                    self.close(out);
                }
                true
            }
            Open::Notation(notation) => notation.take(number, text, out.wanted()),
            Open::Parameters(parameters) => parameters.take(text),
            Open::Wrapped(wrapped) => wrapped.take(text, out.wanted()),
            Open::Notes => !text.trim().is_empty() && heading::section(text).is_none(),
        };
        is_taken || {
            self.close(out);
            self.offer(number, line, out)
        }
    }

    /// Takes a line when no item is open.
    fn start(&mut self, number: usize, line: &str, may_wrap: bool, out: &mut Puzzles) {
        let wanted = out.wanted();
        let is_fence = |rest: &str| rest.chars().all(char::is_alphabetic);
        if self.records.opens_field(line) {
            self.open(Open::Record(number, line.into()), out);
        } else if let Some(found) = self.records.read(number, line, wanted) {
            self.add_line(found, out);
        } else if line == "\u{c}" || line.trim().strip_prefix("```").is_some_and(is_fence) {
            self.loose.end(out);
        } else if let Some(name) = heading::section(line) {
            self.loose.end(out);
            out.read(Item::Section(&name));
            self.open = (heading::is_notes(&name) && out.holds_one()).then_some(Open::Notes);
        } else if line.trim_matches(' ').is_empty() {
            self.loose.add_gap(out);
        } else if let Some(parameters) =
            Parameters::opened_by(number, line, out.holds_parameters(), wanted)
                .filter(|_| !self.loose.is_in_brackets())
        {
            self.open(Open::Parameters(parameters), out);
        } else if let Some(text) = heading::comment(line) {
            self.loose.add_gap(out);
            out.read(Item::Comment(text));
        } else if let Some(notation) = Notation::opened_by(number, line, wanted) {
            self.open(Open::Notation(notation), out);
        } else if out.count(number) {
            let named =
                named::one_line(line, wanted).map(|parsed| Taken::Whole(at(number, parsed)));
            let found = match named.unwrap_or_else(|| self.loose.take(number, line, out)) {
                Taken::Rows => return,
                Taken::Whole(found) => found,
                Taken::Labels => return self.records.take_header(line, wanted),
                Taken::Words if heading::may_be_puzzle(line) => {
                    Err(ReadError::at(number, wanted.but_found(line)))
                }
                Taken::Words if line.contains("://") && !line.trim().contains(' ') => {
                    let error = ReadError::at(number, wanted.but_found(line));
                    if self.is_among_links || out.is_due(number) {
                        Err(error)
                    } else {
                        self.barren_links.retain(|_| wanted.last_size.is_none());
                        self.barren_links.push(error);
                        return out.read(Item::Words(number, line));
                    }
                }
                Taken::Words => {
                    self.records.take_header(line, wanted);
                    return out.read(Item::Words(number, line));
                }
            };
            self.is_among_links = line.contains("://");
            for error in self.barren_links.drain(..).filter(|_| self.is_among_links) {
                out.add(Err(error), Form::Line);
            }
            if may_wrap && Wrapped::may_start(line, &found) {
                self.open(Open::Wrapped(Wrapped::new(number, line, found)), out);
            } else {
                self.add_line(found, out);
            }
        }
    }

    fn open(&mut self, open: Open, out: &mut Puzzles) {
        self.loose.end(out);
        self.open = Some(open);
    }

    fn add_line(&mut self, found: Found, out: &mut Puzzles) {
        self.loose.end(out);
        out.read(Item::Board(found, Form::Line));
    }

    /// Hands on the open item.
    fn close(&mut self, out: &mut Puzzles) {
        match self.open.take() {
            None | Some(Open::Notes) => {}
            // What only looked like a document, such as an array in source code, is text.
            Some(Open::Document(document)) if !document.is_own(out.wanted()) => {
                document.lines().for_each(|(number, line)| self.take_text(number, line, true, out))
            }
            Some(Open::Document(document)) => {
                self.loose.end(out);
                out.read(Item::Document(document));
            }
            Some(Open::Record(line, record)) => {
                let found = self.records.read_quoted(line, &record, out.wanted());
                self.add_line(found, out)
            }
            Some(Open::Notation(notation)) => {
                for part in notation.cut(out.wanted()) {
                    match part {
                        Part::Puzzle(text) => out.read(Item::Notation(text)),
                        Part::Outside(number, line) => self.take_text(number, &line, false, out),
                        Part::Inside(line) if heading::comment(&line).is_some() => {}
                        Part::Inside(line) => out.read(Item::Appendix(&line)),
                    }
                }
            }
            Some(Open::Parameters(parameters)) => out.read(Item::Parameters(parameters)),
            Some(Open::Wrapped(wrapped)) => {
                let (found, others) = wrapped.finish(out.wanted());
                self.add_line(found, out);
                others.iter().for_each(|(number, line)| self.take_text(*number, line, false, out));
            }
        }
    }

    /// Ends what is likely to be whole, when the input pauses. Says whether all has been handed on.
    pub fn pause(&mut self, out: &mut Puzzles) -> bool {
        match &self.open {
            Some(Open::Notation(notation)) if notation.looks_whole() => self.close(out),
            Some(Open::Wrapped(wrapped)) if !wrapped.is_open_link() => self.close(out),
            _ => {}
        }
        self.open.is_none() && self.loose.is_idle()
    }

    /// Adds a fault of the input that is no fault of a board.
    pub fn fail(&mut self, error: ReadError, out: &mut Puzzles) {
        self.open.take_if(|open| matches!(open, Open::Document(_)));
        self.finish(out);
        out.add(Err(error), Form::Other);
    }

    pub fn finish(&mut self, out: &mut Puzzles) {
        while self.open.is_some() {
            self.close(out);
        }
        self.loose.end(out);
    }
}
