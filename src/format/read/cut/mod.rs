//! The first pass, which cuts lines into items and gives each to [`Puzzles`].
//!
//! At most one item is open at a time, and each line joins it or ends it. No line is passed over:
//! one that is nothing else is an item of words.

mod iss_lines;
mod records;
mod wrapped;

use self::iss_lines::{IssItem, IssLines};
use self::records::Records;
use self::wrapped::Wrapped;
use super::cells::usual_line;
use super::entry::{Entry, Found, ReadError, Wanted, at, moved_to};
use super::heading;
use super::lines::{LINE_TOO_LONG, LONGEST_LINE};
use super::loose::{Loose, Taken};
use super::named::{self, Parameters, iss};
use super::puzzles::Puzzles;
use super::sequel::Syntax;
use crate::format::tidy::{tidy, untagged};

/// Reads a field or a string. It gives at least one item, and all have the number `line`.
pub fn read_field(text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    read_lines(text, line, wanted).into_iter().map(|found| moved_to(line, found)).collect()
}

/// The same for a record's field, which holds no records: one could be that field again, without end.
fn read_in_record(text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    let cutter = Cutter { is_in_record: true, ..Cutter::default() };
    read_with(cutter, text, line, wanted).into_iter().map(|found| moved_to(line, found)).collect()
}

/// Reads text that holds no document, from `line` on.
pub fn read_lines(text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    read_with(Cutter::default(), text, line, wanted)
}

fn read_with(mut cutter: Cutter, text: &str, line: usize, wanted: Wanted) -> Vec<Found> {
    let mut puzzles = Puzzles::nested(wanted);
    let may_wrap = text.contains('\n');
    for (number, text) in (line..).zip(text.lines()) {
        if !cutter.take_usual(number, text.as_bytes(), &mut puzzles) {
            cutter.take(number, text, may_wrap, &mut puzzles);
        }
    }
    cutter.finish(&mut puzzles);
    puzzles.finish();
    puzzles.ready.into()
}

/// An item that may go on in the next line. The rows of a grid wait in [`Loose`] instead.
enum OpenItem {
    /// A record of a table, up to the middle of a quoted field.
    Record(usize, String),
    Iss(IssLines),
    Parameters(Parameters),
    Wrapped(Wrapped),
    /// The pencil marks or colours of a SadMan file.
    Notes,
}

#[derive(Default)]
pub struct Cutter {
    open: Option<OpenItem>,
    loose: Loose,
    records: Records,
    is_in_record: bool,
    /// Whether the last puzzle was a link.
    is_among_links: bool,
    /// The links that held no puzzle, before the first puzzle. If that is a link too, each is an
    /// error that keeps its row. Otherwise they only said where the puzzle is from.
    barren_links: Vec<Found>,
}

impl Cutter {
    pub fn is_in_brackets(&self) -> bool {
        self.loose.is_in_brackets()
    }

    /// Takes a line that is the usual one of a large file, and says whether it was.
    #[inline]
    pub fn take_usual(&mut self, number: usize, line: &[u8], out: &mut Puzzles) -> bool {
        let is_idle = self.open.is_none() && self.loose.is_idle() && self.records.is_plain();
        let Some(puzzle) = is_idle.then(|| usual_line(line, out.wanted())).flatten() else {
            return false;
        };
        out.add_entry(Entry { line: number, ..Entry::new(puzzle) }, Syntax::Line);
        true
    }

    /// `may_wrap` is whether a line that cannot be read may yet go on in the next.
    pub fn take(&mut self, number: usize, line: &str, may_wrap: bool, out: &mut Puzzles) {
        if line.len() > LONGEST_LINE {
            return self.fail(ReadError::at(number, LINE_TOO_LONG), out);
        }
        let is_taken = out.has_given_up()
            || self.offer(number, line, out)
            || self.records.is_idle() && self.loose.take_plain(number, line, out);
        if !is_taken {
            self.start(number, untagged(&tidy(line)), may_wrap, out);
        }
    }

    /// Adds the line to the open item, or else closes that. Says whether the line was taken.
    pub fn offer(&mut self, number: usize, line: &str, out: &mut Puzzles) -> bool {
        while let Some(open) = &mut self.open {
            let tidied = tidy(line);
            let text = untagged(&tidied);
            let is_taken = match open {
                OpenItem::Record(_, record) => {
                    record.extend(["\n", text]);
                    if records::is_closed_by(record, text) {
                        self.close(out);
                    }
                    true
                }
                OpenItem::Iss(lines) => lines.take(number, text, out.wanted()),
                OpenItem::Parameters(parameters) => parameters.take(text),
                OpenItem::Wrapped(wrapped) => wrapped.take(text, out.wanted()),
                OpenItem::Notes => !text.trim().is_empty() && heading::section(text).is_none(),
            };
            if is_taken {
                return true;
            }
            self.close(out);
        }
        false
    }

    /// Takes a line when no item is open.
    fn start(&mut self, number: usize, line: &str, may_wrap: bool, out: &mut Puzzles) {
        let wanted = out.wanted();
        let is_fence = |rest: &str| rest.chars().all(char::is_alphabetic);
        if !self.is_in_record && self.records.opens_field(line) {
            self.open(OpenItem::Record(number, line.into()), out);
        } else if !self.is_in_record
            && let Some(found) = self.records.read(number, line, wanted, read_in_record)
        {
            self.add_line(found, out);
        } else if line == "\u{c}" || line.trim().strip_prefix("```").is_some_and(is_fence) {
            self.loose.end(out);
        } else if let Some(name) = heading::section(line) {
            self.loose.end(out);
            self.open = out.add_section(&name).then_some(OpenItem::Notes);
        } else if line.trim_matches(' ').is_empty() {
            self.loose.add_gap(out);
        } else if !self.is_in_brackets()
            && Parameters::start_on(line, out.holds_parameters(), wanted)
        {
            self.open(OpenItem::Parameters(Parameters::new(number, line)), out);
        } else if let Some(text) = heading::comment(line) {
            self.loose.add_gap(out);
            out.add_comment(text);
        } else if iss::is_own(line, wanted) {
            self.open(OpenItem::Iss(IssLines::new(number, line)), out);
        } else if out.count_attempt(number)
            && let Some(found) = self.whole_board(number, line, out)
        {
            self.is_among_links = line.contains("://");
            for error in self.barren_links.drain(..).filter(|_| self.is_among_links) {
                out.add(error, Syntax::Line);
            }
            match may_wrap && Wrapped::may_start(line, &found) {
                true => self.open(OpenItem::Wrapped(Wrapped::new(number, line, found)), out),
                false => self.add_line(found, out),
            }
        }
    }

    /// The board that a line is, or should be. A row or a line of words is taken instead.
    fn whole_board(&mut self, number: usize, line: &str, out: &mut Puzzles) -> Option<Found> {
        let wanted = out.wanted();
        if let Some(parsed) = named::one_line(line, wanted) {
            return Some(at(number, parsed));
        }
        let no_puzzle = || at(number, Err(wanted.but_found(line)));
        match self.loose.take(number, line, out) {
            Taken::Rows => {}
            Taken::Whole(found) => return Some(found),
            Taken::Labels => self.records.take_header(line, wanted),
            Taken::Words if line.contains("://") && !line.trim().contains(' ') => {
                if self.is_among_links || out.is_due(number) {
                    return Some(no_puzzle());
                }
                self.barren_links.retain(|_| wanted.last_size.is_none());
                self.barren_links.push(no_puzzle());
                out.add_words(number, line);
            }
            Taken::Words => {
                self.records.take_header(line, wanted);
                out.add_words(number, line);
            }
        }
        None
    }

    fn open(&mut self, open: OpenItem, out: &mut Puzzles) {
        self.loose.end(out);
        self.open = Some(open);
    }

    fn add_line(&mut self, found: Found, out: &mut Puzzles) {
        self.loose.end(out);
        out.add(found, Syntax::Line);
    }

    /// Hands on the open item.
    fn close(&mut self, out: &mut Puzzles) {
        match self.open.take() {
            None | Some(OpenItem::Notes) => {}
            Some(OpenItem::Record(line, record)) => {
                let found = self.records.read_quoted(line, &record, out.wanted(), read_in_record);
                self.add_line(found, out)
            }
            Some(OpenItem::Iss(lines)) => {
                for item in lines.cut(out.wanted()) {
                    match item {
                        IssItem::Puzzle(text) => out.add_iss(text),
                        IssItem::Outside(number, line) => self.take(number, &line, false, out),
                        IssItem::Inside(line) if heading::comment(&line).is_some() => {}
                        IssItem::Inside(line) => _ = out.add_appendix(&line),
                    }
                }
            }
            Some(OpenItem::Parameters(parameters)) => out.add_parameters(parameters),
            Some(OpenItem::Wrapped(wrapped)) => {
                let (found, others) = wrapped.finish(out.wanted());
                self.add_line(found, out);
                others.iter().for_each(|(number, line)| self.take(*number, line, false, out));
            }
        }
    }

    /// Hands on what is likely to be whole, when the input pauses.
    pub fn pause(&mut self, out: &mut Puzzles) {
        match &self.open {
            Some(OpenItem::Iss(lines)) if lines.looks_whole() => self.close(out),
            Some(OpenItem::Wrapped(wrapped)) if !wrapped.is_open_link() => self.close(out),
            _ => {}
        }
        if self.open.is_none() && self.loose.is_idle() {
            out.pause();
        }
    }

    /// Adds an error that belongs to no board, such as a line that is too long.
    pub fn fail(&mut self, error: ReadError, out: &mut Puzzles) {
        self.finish(out);
        out.add(Err(error), Syntax::Other);
    }

    pub fn finish(&mut self, out: &mut Puzzles) {
        while self.open.is_some() {
            self.close(out);
        }
        self.loose.end(out);
    }
}
