//! Gives each line to the named format that it belongs to, or else to the reader of loose grids.

use super::cells::classic_line;
use super::entry::{Entry, Item, Wanted, at};
use super::lines::{LINE_TOO_LONG, LONGEST_LINE};
use super::loose::Loose;
use super::named::{self, Document, Parameters, Records, iss};
use super::results::{Form, Results};
use super::{ReadError, heading, tidy};

/// Reads a string out of a document, all of which is put down to `line`.
pub fn read_text(text: &str, line: usize, wanted: Wanted) -> Vec<Item> {
    if let Some(grid) = classic_line(text.as_bytes(), wanted) {
        return vec![at(line, Ok(Entry::new(grid)))];
    }
    let mut router = Router::new(wanted);
    for (number, text) in (line..).zip(text.lines()) {
        if !router.take_quickly(number, text.as_bytes()) {
            router.take_text(number, text);
        }
    }
    router.finish();
    let placed = |item: Item| {
        item.map(|entry| Entry { line, ..entry }).map_err(|error| error.moved_to(line))
    };
    router.results.items.into_iter().map(placed).collect()
}

pub struct Router {
    pub results: Results,
    loose: Loose,
    records: Records,
    iss: iss::Lines,
    pub document: Option<Document>,
    parameters: Option<Parameters>,
    /// Whether this part of a SadMan file is the state of play, and not the puzzle.
    in_other_section: bool,
}

impl Router {
    pub fn new(wanted: Wanted) -> Self {
        Self {
            results: Results::new(wanted),
            loose: Loose::default(),
            records: Records::default(),
            iss: iss::Lines::default(),
            document: None,
            parameters: None,
            in_other_section: false,
        }
    }

    pub fn is_in_grid(&self) -> bool {
        !self.loose.is_idle()
    }

    /// Takes the line if it is the usual line of a large sudoku file.
    #[inline]
    pub fn take_quickly(&mut self, number: usize, line: &[u8]) -> bool {
        let is_idle = self.document.is_none()
            && self.loose.is_idle()
            && self.iss.is_empty()
            && self.records.is_plain()
            && !self.in_other_section;
        let grid = is_idle.then(|| classic_line(line, self.results.wanted())).flatten();
        grid.map(|grid| {
            self.results.add(Ok(Entry { line: number, ..Entry::new(grid) }), Form::Line)
        })
        .is_some()
    }

    /// An error is for a document past its limits.
    pub fn take(&mut self, number: usize, line: &str) -> Result<(), ReadError> {
        if self.document.as_ref().is_some_and(|document| document.is_cut_short_by(line)) {
            self.close_document();
        }
        let is_in_statement = self.parameters.as_ref().is_some_and(Parameters::is_open)
            || self.loose.is_in_brackets()
            || self.records.is_in_quotes();
        if self.document.is_none() && !is_in_statement {
            self.document = Document::opened_by(number, line);
        }
        match self.document.as_mut().map(|document| document.add(line)).transpose()? {
            Some(true) if self.results.count(number) => self.close_document(),
            Some(_) => {}
            None => self.take_text(number, line),
        }
        Ok(())
    }

    /// What only looked like a document, such as an array in source code, is text.
    fn close_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        match document.read(self.results.wanted(), read_text) {
            Some(items) => self.add(items, Form::Other),
            None => document.lines().for_each(|(number, line)| self.take_text(number, &line)),
        }
    }

    fn take_text(&mut self, number: usize, line: &str) {
        if line.len() > LONGEST_LINE {
            return self.fail(ReadError::at(number, LINE_TOO_LONG));
        }
        if self.results.wanted().is_sudoku() && (iss::is_start(line) || !self.iss.is_empty()) {
            if self.iss.is_empty() {
                self.end_board();
            }
            if self.iss.take(number, line) {
                return;
            }
            self.end_notation();
            if self.iss.take(number, line) {
                return;
            }
        }
        let is_undisturbed =
            self.records.is_idle() && self.parameters.is_none() && !self.in_other_section;
        if self.results.has_given_up()
            || is_undisturbed && self.loose.take_plain(number, line, &mut self.results)
        {
            return;
        }
        let line = tidy::tidy(line);
        let (line, wanted) = (tidy::unquoted(&line), self.results.wanted());
        if let Some(items) = self.records.take(number, line, wanted, read_text) {
            if !items.is_empty() && self.results.count(number) {
                self.add(items, Form::Line);
            }
        } else if line == "\u{c}"
            || line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic))
        {
            self.end_board();
        } else if let Some(name) = heading::section(line) {
            self.start_section(number, &name);
        } else if line.trim_matches(' ').is_empty() || self.in_other_section {
            self.loose.add_gap(&mut self.results);
        } else if self.take_parameters(number, line) {
        } else if let Some(text) = heading::comment(line) {
            self.loose.add_gap(&mut self.results);
            self.results.add_comment(number, text);
        } else if !self.results.count(number) {
        } else if let Some(parsed) = named::one_line(line, wanted) {
            self.add(vec![at(number, parsed)], Form::Line);
        } else {
            let before = self.results.found;
            if self.loose.take(number, line, &mut self.results) {
                self.records.take_header(line, wanted);
            } else if self.results.found > before || !self.loose.is_idle() {
                self.end_parameters(false);
            }
        }
    }

    fn add(&mut self, items: Vec<Item>, form: Form) {
        self.end_board();
        self.end_parameters(false);
        items.into_iter().for_each(|item| self.results.add(item, form));
    }

    /// Adds a fault of the input that is no fault of a board.
    pub fn fail(&mut self, error: ReadError) {
        self.end_board();
        self.results.fail(error);
    }

    fn end_board(&mut self) {
        self.end_notation();
        self.loose.end(&mut self.results);
    }

    fn end_notation(&mut self) {
        self.iss
            .finish(self.results.wanted())
            .into_iter()
            .for_each(|item| self.results.add(item, Form::Other));
    }

    fn start_section(&mut self, number: usize, name: &str) {
        self.end_board();
        self.in_other_section = match name {
            "state" | "solution" => self.results.found > 0 && !self.results.wanted().answer,
            _ => ["pencil", "colo", "candidates", "notes"]
                .iter()
                .any(|start| name.starts_with(start)),
        };
        match self.results.items.back_mut() {
            Some(Ok(last)) if self.in_other_section && name != "solution" => {
                last.add_note("left out the entries and candidates that follow the clues")
            }
            _ => self.results.add_remark(number, name),
        }
    }

    fn take_parameters(&mut self, number: usize, line: &str) -> bool {
        // A sudoku may be given with `n = 9` too, but never with a list of blocks.
        let may_start = !self.results.wanted().is_sudoku() || line.contains("blocks");
        let is_open = self.parameters.as_ref().is_some_and(Parameters::is_open);
        if !(is_open
            || may_start
                && !self.loose.is_in_brackets()
                && Parameters::start(line, self.parameters.is_some()))
        {
            return false;
        }
        self.end_board();
        if self.parameters.as_ref().is_some_and(|parameters| parameters.is_followed_by(line)) {
            self.end_parameters(true);
        }
        self.parameters.get_or_insert_with(|| Parameters::new(number)).add(line);
        true
    }

    /// A size alone is a board, unless it was the title of a grid.
    fn end_parameters(&mut self, even_a_size: bool) {
        match self.parameters.take().filter(|read| even_a_size || !read.is_only_a_size()) {
            Some(_) if self.results.wanted().is_sudoku() => self.results.fail(ReadError::whole(
                "expected a sudoku puzzle, found the blocked squares of a queens board",
            )),
            Some(parameters) => self.results.add(parameters.finish(), Form::Other),
            None => {}
        }
    }

    pub fn finish(&mut self) {
        self.close_document();
        if let Some(error) = self.records.finish() {
            self.fail(error);
        }
        self.end_board();
        // A program may name its size after its board.
        let size = self.parameters.as_ref().and_then(Parameters::size);
        self.end_parameters(size != self.results.last_size || self.results.found > 1);
        self.results.finish();
    }
}
