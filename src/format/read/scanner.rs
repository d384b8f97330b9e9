//! Sorts lines of text into headings, one-line puzzles and the rows of grids.

use std::collections::VecDeque;

use super::block::{Block, Ending, Found};
use super::cells::{self, Row};
use super::header::Header;
use super::heading::{self, Heading};
use super::lines::{LINE_TOO_LONG, LONGEST_LINE};
use super::queens::{self, Parameters};
use super::sudoku::{self, Previous, variant};
use super::{Entry, Item, ReadError, Wanted, tidy};
use crate::format::text::quoted;
use crate::puzzle::{Kind, Puzzle};

/// A line that ends any grid, and is no title.
pub const PAGE_BREAK: &str = "\u{c}";

/// Reads a value out of a document, all of which is put down to `line`.
pub fn scan(text: &str, line: usize, wanted: Wanted) -> Vec<Item> {
    let mut scanner = Scanner::new(wanted);
    for text in text.lines() {
        if !scanner.take_quickly(line, text.as_bytes()) {
            scanner.take(line, text);
        }
    }
    scanner.finish();
    scanner.items.into()
}

pub struct Scanner {
    /// What has been read and not yet handed out.
    pub items: VecDeque<Item>,
    found: usize,
    wanted: Wanted,
    heading: Heading,
    header: Option<Header>,
    block: Block,
    parameters: Option<Parameters>,
    /// A region grid, kept until it is known whether a grid of marks follows.
    regions: Option<Entry>,
    previous: Previous,
    /// The line just after the last one-line puzzle.
    next_in_list: Option<usize>,
    /// Whether puzzles have had titles here. Until then, words in a list are a mistake.
    has_titles: bool,
    /// The last line that was neither a puzzle nor a comment.
    prose: Option<Row>,
    first_skipped: Option<Row>,
    in_other_section: bool,
    /// Whether these lines are the names that a script imports.
    in_import: bool,
}

impl Scanner {
    pub fn new(wanted: Wanted) -> Self {
        Self {
            items: VecDeque::new(),
            found: 0,
            wanted,
            heading: Heading::default(),
            header: None,
            block: Block::default(),
            parameters: None,
            regions: None,
            previous: Previous::default(),
            next_in_list: None,
            has_titles: false,
            prose: None,
            first_skipped: None,
            in_other_section: false,
            in_import: false,
        }
    }

    pub fn found(&self) -> usize {
        self.found
    }

    /// What is wanted, given the heading in force.
    pub fn wanted(&self) -> Wanted {
        self.wanted.or(self.heading.stated)
    }

    pub fn is_in_grid(&self) -> bool {
        !self.block.is_empty()
    }

    pub fn is_in_parameters(&self) -> bool {
        self.parameters.as_ref().is_some_and(Parameters::is_open)
    }

    /// Takes the line if it is the usual line of a large sudoku file.
    #[inline]
    pub fn take_quickly(&mut self, number: usize, line: &[u8]) -> bool {
        let is_idle = self.block.is_empty() && !self.in_other_section;
        let Some(grid) = is_idle.then(|| sudoku::classic_line(line, self.wanted())).flatten()
        else {
            return false;
        };
        self.next_in_list = Some(number + 1);
        self.accept(Entry { line: number, ..Entry::new(grid, None) });
        true
    }

    pub fn take(&mut self, number: usize, line: &str) {
        if line.len() > LONGEST_LINE {
            return self.fail(ReadError::at(number, LINE_TOO_LONG));
        }
        let line = tidy::tidy(line);
        let line = tidy::unquoted(&line);
        let is_fence =
            line.strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphabetic));
        if line == PAGE_BREAK || is_fence {
            self.end_board();
        } else if self.in_import || line.starts_with("import ") {
            self.in_import = (self.in_import || line.contains('{')) && !line.contains('}');
        } else if let Some(name) = heading::section(line) {
            self.start_section(number, &name);
        } else if line.trim_matches(' ').is_empty() || self.in_other_section {
            self.end_block(Ending::Gap);
        } else if self.take_parameters(number, line) {
        } else if let Some(text) = heading::comment(line) {
            self.end_block(Ending::Gap);
            self.add_heading(number, text);
        } else {
            self.take_content(Row::new(number, line));
        }
    }

    fn take_content(&mut self, row: Row) {
        let wanted = self.wanted();
        if cells::is_rule(&row.text) {
            if self.block.add_rule(&row.text) {
                self.end_block(Ending::Gap);
            }
            return;
        }
        let (whole, is_row) = match wanted.kind {
            Kind::Sudoku if sudoku::is_aside(&row) => {
                self.header = Header::of(&row.text, wanted.answer);
                return self.end_board();
            }
            Kind::Sudoku => (self.one_line_sudoku(&row), sudoku::is_row(&row.bare)),
            Kind::Queens => (queens::one_line(&row), queens::is_row(&row.bare)),
        };
        if let Some(read) = whole {
            self.end_parameters(true);
            self.end_board();
            self.next_in_list = Some(row.line + 1);
            let placed = read.map(|entry| Entry { line: row.line, ..entry });
            match placed {
                Ok(entry) => self.accept(entry),
                Err(problem) => self.reject(ReadError::at(row.line, problem)),
            }
        } else if is_row || self.block.lacks(&row, wanted) {
            self.end_parameters(false);
            if self.block.add(row, self.prose.take()) {
                self.end_block(Ending::Overflow);
            }
        } else {
            self.end_board();
            self.skip(row.clone());
            self.prose = Some(row);
        }
    }

    fn one_line_sudoku(&self, row: &Row) -> Option<Result<Entry, String>> {
        let last_size = self.next_in_list.and(self.previous.size());
        let read = |row| sudoku::one_line(row, self.wanted(), last_size);
        let Some(trimmed) = self.header.as_ref().and_then(|header| header.trim(row)) else {
            return read(row);
        };
        let missing = "expected a sudoku puzzle, found none in the puzzle's column";
        read(&trimmed).or_else(|| read(row).map(|_| Err(missing.into())))
    }

    /// SadMan's files follow `[Puzzle]` with grids that are the state of play.
    fn start_section(&mut self, number: usize, name: &str) {
        self.end_board();
        self.in_other_section = match name {
            "state" | "solution" => self.found > 0 && !self.wanted.answer,
            _ => ["pencil", "colo", "candidates", "notes"]
                .iter()
                .any(|start| name.starts_with(start)),
        };
        self.refuse_last_if_caged(number, name);
    }

    fn take_parameters(&mut self, number: usize, line: &str) -> bool {
        // A sudoku may be given with `n = 9` too, but never with a list of blocks.
        let may_start = self.wanted.kind == Kind::Queens || line.contains("blocks");
        if !(self.is_in_parameters() || may_start && Parameters::start(line)) {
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
        let parameters = self.parameters.take();
        match parameters.filter(|read| even_a_size || read.has_blocks()).map(Parameters::finish) {
            Some(_) if self.wanted.kind == Kind::Sudoku => self.reject(ReadError::whole(
                "expected a sudoku puzzle, found the blocked squares of a queens board",
            )),
            Some(Ok(entry)) => self.accept(entry),
            Some(Err(error)) => self.reject(error),
            None => {}
        }
    }

    /// Passes over a line of words, unless it stands where a puzzle was due.
    fn skip(&mut self, row: Row) {
        let is_due = self.next_in_list == Some(row.line) && !self.has_titles;
        let has_words = row.text.contains(char::is_alphanumeric);
        let is_header =
            row.text.to_ascii_lowercase().contains("solution") && !row.text.contains("no s");
        if is_due && has_words && !is_header && !heading::is_report(&row.text) {
            self.next_in_list = Some(row.line + 1);
            return self.reject(self.no_puzzle(&row));
        }
        self.has_titles |= has_words && !row.text.contains([',', ';', '\t']);
        self.header = Header::of(&row.text, self.wanted.answer);
        self.add_heading(row.line, &row.text);
        self.first_skipped.get_or_insert(row);
    }

    fn add_heading(&mut self, number: usize, text: &str) {
        if !self.refuse_last_if_caged(number, text) {
            self.heading.add(text);
        }
    }

    fn refuse_last_if_caged(&mut self, number: usize, text: &str) -> bool {
        let name = variant::appended(text).filter(|_| self.wanted.kind == Kind::Sudoku);
        name.is_some_and(|name| self.refuse_last(number, name))
    }

    /// Takes back the last grid, which what follows has shown to be part of a variant.
    fn refuse_last(&mut self, number: usize, name: &str) -> bool {
        if !self.previous.forget() {
            return false;
        }
        let refusal = Err(ReadError::at(number, variant::refusal(name)));
        match self.items.back_mut() {
            Some(last) => *last = refusal,
            None => self.push(refusal),
        }
        true
    }

    fn no_puzzle(&self, row: &Row) -> ReadError {
        let kind = self.wanted.kind;
        let problem = match self.heading.variant.or_else(|| variant::named_in(&row.text)) {
            Some(name) if kind == Kind::Sudoku => variant::refusal(name),
            _ if row.text.contains("://") => {
                format!(
                    "expected a {kind} puzzle, found a link without one (links are never fetched)"
                )
            }
            _ => format!("expected a {kind} puzzle, found {}", quoted(&row.text)),
        };
        ReadError::at(row.line, problem)
    }

    fn end_block(&mut self, ending: Ending) {
        for found in self.block.end(ending, self.wanted()) {
            match found {
                Found::Words(row) => self.skip(row),
                Found::Error(error) => self.reject(error),
                Found::Board(entry) => self.accept(entry),
                Found::Layer(entry) => self.accept_layer(entry),
            }
        }
    }

    /// Ends whatever board is still open to more lines.
    fn end_board(&mut self) {
        self.end_block(Ending::Last);
        self.release_regions();
    }

    fn release_regions(&mut self) {
        if let Some(entry) = self.regions.take() {
            self.push(Ok(entry));
        }
    }

    fn accept_layer(&mut self, entry: Entry) {
        if let Some(regions) = &mut self.regions
            && let Some(both) = queens::overlay(&regions.puzzle, &entry.puzzle)
        {
            regions.puzzle = both;
            self.release_regions();
        } else if matches!(&entry.puzzle, Puzzle::Queens(board) if board.has_regions()) {
            self.release_regions();
            self.regions = Some(Entry { title: self.heading.spend(), ..entry });
        } else {
            self.accept(entry);
        }
    }

    #[inline]
    fn accept(&mut self, mut entry: Entry) {
        if self.regions.is_some() {
            self.release_regions();
        }
        entry.title = self.heading.spend();
        if let Puzzle::Sudoku(grid) = &entry.puzzle {
            if let Some(name) = self.heading.variant {
                return self.reject(ReadError::at(entry.line, variant::refusal(name)));
            }
            if variant::is_region_map(grid.values())
                && self.refuse_last(entry.line, variant::JIGSAW)
            {
                return;
            }
            if !self.wanted.answer && self.previous.is_answered_by(grid) {
                self.previous.forget();
                return;
            }
            self.previous.remember(grid);
        }
        self.push(Ok(entry));
    }

    fn reject(&mut self, mut error: ReadError) {
        self.release_regions();
        self.heading.spend();
        self.previous.forget();
        if let Some(name) = self.heading.variant.filter(|_| self.wanted.kind == Kind::Sudoku) {
            error.problem = variant::refusal(name);
        }
        self.push(Err(error));
    }

    fn push(&mut self, item: Item) {
        self.found += 1;
        self.items.push_back(item);
    }

    /// Adds what a document held.
    pub fn add(&mut self, items: Vec<Item>) {
        self.end_parameters(true);
        self.end_board();
        self.previous.forget();
        let refused = self.heading.variant.filter(|_| self.wanted.kind == Kind::Sudoku);
        self.heading.spend();
        for item in items {
            self.push(match (item, refused) {
                (Ok(entry), Some(name)) => Err(ReadError::at(entry.line, variant::refusal(name))),
                (item, _) => item,
            });
        }
    }

    /// Adds a fault of the input that is no fault of a board.
    pub fn fail(&mut self, error: ReadError) {
        self.add(vec![Err(error)]);
    }

    pub fn finish(&mut self) {
        self.end_parameters(true);
        self.end_board();
        // A heading with no puzzle under it is about the one above.
        if let (Some(name), Some(row), 1) = (self.heading.variant, &self.prose, self.found) {
            self.refuse_last(row.line, name);
        }
        if self.found == 0 {
            let kind = self.wanted.kind;
            self.push(Err(match (&self.first_skipped, &self.heading.title) {
                (Some(row), _) => self.no_puzzle(row),
                (None, Some(_)) => {
                    ReadError::whole(format!("expected a {kind} puzzle, found only comments"))
                }
                (None, None) => {
                    ReadError::whole(format!("expected a {kind} puzzle, but the input is empty"))
                }
            }));
        }
    }
}
