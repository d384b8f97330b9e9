//! The puzzles found so far, and what their neighbours and headings say about them.

use std::collections::VecDeque;

use super::ReadError;
use super::cells::queens::overlay;
use super::entry::{Entry, Item, Parsed, RULE_FLAGS, Wanted};
use super::heading::{self, Heading};
use super::named::{groups, with_stars};
use super::variant::{self, Naming};
use crate::format::text::quoted;
use crate::puzzle::{BoxShape, Puzzle, Solution, Sort, Sudoku, Variant, ones};

const MOST_FRUITLESS: usize = 4000;

/// How a board was written, which says what may belong with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Other,
    /// One line of a list, in which the next line should be a puzzle too.
    Line,
    /// Bare rows. A queens board may have one such grid of regions, and then one of marks.
    Bare,
    /// In Simple Sudoku's frame, which its clipboard repeats for the entries and the candidates.
    Starred,
}

/// The grid read last. It keeps its buffer, since a large file replaces it a million times.
#[derive(Default)]
struct Previous {
    shape: Option<BoxShape>,
    clues: Vec<u8>,
    form: Form,
    is_pencilled: bool,
}

pub struct Results {
    /// What has been read and not yet handed out.
    pub items: VecDeque<Item>,
    pub found: usize,
    wanted: Wanted,
    heading: Heading,
    previous: Previous,
    /// A region grid, kept until it is known whether a grid of marks follows.
    regions: Option<Entry>,
    /// The size of the last board.
    pub last_size: Option<usize>,
    /// The line just after the last one-line puzzle.
    pub next_in_list: Option<usize>,
    /// Whether puzzles have had titles here. Until then, words in a list are a mistake.
    has_titles: bool,
    /// The last line of words, if no puzzle has followed it.
    last_words: Option<usize>,
    /// What to give if nothing else is found, and whether it is more than a line of words.
    fallback: Option<(Item, bool)>,
    /// The lines and lists that have been looked at since the last board that could be read.
    fruitless: usize,
}

impl Results {
    pub fn new(wanted: Wanted) -> Self {
        Self {
            items: VecDeque::new(),
            found: 0,
            wanted,
            heading: Heading::default(),
            previous: Previous::default(),
            regions: None,
            last_size: None,
            next_in_list: None,
            has_titles: false,
            last_words: None,
            fallback: None,
            fruitless: 0,
        }
    }

    /// What is wanted, given the heading in force.
    #[inline]
    pub fn wanted(&self) -> Wanted {
        self.wanted.or(self.heading.stated)
    }

    #[inline]
    pub fn add(&mut self, item: Item, form: Form) {
        let line = item.as_ref().map_or_else(ReadError::line, |entry| Some(entry.line));
        (self.next_in_list, self.last_words) =
            (line.filter(|_| form == Form::Line).map(|it| it + 1), None);
        let title = self.heading.spend();
        let item = item.and_then(|entry| {
            let line = entry.line;
            self.with_options(entry).map_err(|problem| ReadError::at(line, problem))
        });
        // A title says nothing new of a puzzle that has its rules.
        let naming =
            self.heading.variant.filter(|_| !item.as_ref().is_ok_and(|it| it.puzzle.is_variant()));
        let mut entry = match (item, naming.map(Naming::verdict).transpose()) {
            (Ok(entry), Ok(note)) => entry.noting(note),
            (Err(error), Ok(_)) => return self.fail(error),
            (_, Err(refusal)) => return self.fail(ReadError::at(line.unwrap_or(1), refusal)),
        };
        self.fruitless *= usize::from(self.has_given_up());
        (entry.title, self.last_size) = (entry.title.or(title), Some(entry.puzzle.size()));
        match &entry.puzzle {
            Puzzle::Sudoku(grid)
                if (self.wanted.options.rules != 0 || grid.variants().is_empty())
                    && self.is_part_of_previous(grid, &entry, form) => {}
            Puzzle::Sudoku(grid) => {
                let previous = &mut self.previous;
                (previous.shape, previous.form, previous.is_pencilled) =
                    (Some(grid.shape()), form, entry.is_pencilled);
                previous.clues.clear();
                previous.clues.extend_from_slice(grid.values());
                self.push(Ok(entry));
            }
            Puzzle::Queens(board) => {
                let both = self.regions.as_ref().and_then(|it| overlay(&it.puzzle, &entry.puzzle));
                if let (Some(puzzle), Some(regions), Form::Bare) = (both, &mut self.regions, form) {
                    regions.puzzle = puzzle;
                    return self.release();
                }
                self.release();
                if form == Form::Bare && board.has_regions() {
                    self.regions = Some(entry)
                } else {
                    self.push(Ok(entry))
                }
            }
        }
    }

    /// Adds the rules that the user or a heading gives.
    #[inline]
    fn with_options(&self, mut entry: Entry) -> Parsed {
        let options = self.wanted().options;
        if let (Puzzle::Sudoku(grid), 1..) = (&entry.puzzle, options.rules) {
            let flagged = ones(options.rules.into())
                .flat_map(|flag| RULE_FLAGS[flag].1)
                .map(|&sort| Variant::whole(sort));
            let rules = grid.variants().iter().cloned().chain(flagged).collect();
            entry.puzzle = grid.clone().with_variants(rules)?.into();
        }
        if let Some(stars) =
            options.stars.filter(|_| !self.wanted.is_sudoku() && !entry.puzzle.is_variant())
        {
            // A grid of marks has no regions of its own, but may belong to those before it.
            if self.regions.is_none() && !self.wanted.answer
                || matches!(&entry.puzzle, Puzzle::Queens(board) if board.has_regions())
            {
                entry = with_stars(entry, stars.into())?;
            }
        }
        match entry.puzzle.variants().first() {
            _ if options.variants || !entry.puzzle.is_variant() => Ok(entry),
            Some(rule) => {
                Err(format!("this is a variant, with {rule}, and variants were not asked for"))
            }
            None => {
                Err("this is a Star Battle with several stars, and variants were not asked for"
                    .into())
            }
        }
    }

    /// Deals with a grid that is the solution, the regions or a later stage of the one before.
    #[inline]
    fn is_part_of_previous(&mut self, grid: &Sudoku, entry: &Entry, form: Form) -> bool {
        let (previous, values) = (&self.previous, grid.values());
        let is_full = values.iter().fold(u8::MAX, |least, &value| least.min(value)) > 0;
        let is_stage = !previous.is_pencilled
            && (entry.is_pencilled || [form, previous.form] == [Form::Starred; 2]);
        let Some(shape) = previous.shape.filter(|_| is_full || is_stage) else { return false };
        if variant::is_region_map(values) {
            let regions = groups(values, grid.size()).into_iter().map(|cells| Variant {
                sort: Sort::Region,
                cells,
                numbers: Vec::new(),
            });
            return match self.items.back_mut() {
                Some(Ok(last))
                    if self.wanted.options.variants
                        && shape == grid.shape()
                        && self.previous.shape.take().is_some() =>
                {
                    last.puzzle = last.puzzle.with_variants(
                        last.puzzle
                            .variants()
                            .iter()
                            .cloned()
                            .chain(regions)
                            .chain([Variant::whole(Sort::NoBoxes)])
                            .collect(),
                    );
                    true
                }
                _ => self.refuse_last(entry.line, variant::JIGSAW),
            };
        }
        let mut pairs = previous.clues.iter().zip(values);
        let follows =
            shape == grid.shape() && pairs.all(|(&clue, &value)| clue == 0 || clue == value);
        // A full grid after an empty or a full one is a new puzzle.
        if self.wanted.answer
            || !follows
            || !previous.clues.contains(&0)
            || previous.clues.iter().all(|&clue| clue == 0)
        {
            return false;
        }
        if is_full && Puzzle::from(Sudoku::empty(shape)).is_solved_by(&Solution::sudoku(values)) {
            self.previous.shape = None;
            return true;
        }
        if let (true, Some(Ok(last))) = (is_stage, self.items.back_mut()) {
            last.add_note("left out the entries and candidates that follow the clues");
        }
        self.previous.is_pencilled |= is_stage && entry.is_pencilled;
        is_stage
    }

    pub fn fail(&mut self, error: ReadError) {
        self.release();
        self.previous.shape = None;
        self.push(Err(error));
    }

    /// Keeps something from a program's text that may be no board at all.
    pub fn add_if_alone(&mut self, item: Item) {
        if self.fallback.as_ref().is_none_or(|kept| !kept.1 || kept.0.is_err() && item.is_ok()) {
            self.fallback = Some((item, true));
        }
    }

    /// Lets go of a region grid that no marks have followed.
    pub fn release(&mut self) {
        if let Some(entry) = self.regions.take() {
            self.push(Ok(entry));
        }
    }

    fn push(&mut self, item: Item) {
        if !self.has_given_up() {
            self.found += 1;
            self.items.push_back(item);
        }
    }

    #[inline]
    pub fn has_given_up(&self) -> bool {
        self.fruitless > MOST_FRUITLESS
    }

    /// Counts a line or a list, and says whether to go on. Text that holds no puzzles is slow to
    /// read, since every reading of it is tried.
    pub fn count(&mut self, line: usize) -> bool {
        if self.fruitless == MOST_FRUITLESS {
            let kind = self.wanted.kind;
            self.fail(ReadError::at(line, format!("stopped reading at the limit of 4,000 lines or lists in a row without a {kind} puzzle")));
        }
        self.fruitless += 1;
        !self.has_given_up()
    }

    /// Takes a line of words as a heading, unless it stands where a puzzle was due.
    pub fn add_words(&mut self, line: usize, text: &str) {
        let has_words = text.contains(char::is_alphanumeric);
        let is_header = || text.to_ascii_lowercase().contains("solution") && !text.contains("no s");
        let is_due = self.next_in_list == Some(line) && !self.has_titles && has_words;
        let kind = self.wanted.kind;
        let no_puzzle = || match text.contains("://") {
            true => format!(
                "expected a {kind} puzzle, found a link without one (links are never fetched)"
            ),
            false => format!("expected a {kind} puzzle, found {}", quoted(text)),
        };
        if is_due && !is_header() && !heading::is_report(text) && variant::appended(text).is_none()
        {
            return self.add(Err(ReadError::at(line, no_puzzle())), Form::Line);
        }
        self.fallback.get_or_insert_with(|| (Err(ReadError::at(line, no_puzzle())), false));
        self.has_titles |= has_words && !text.contains([',', ';', '\t']);
        self.last_words = Some(line);
        self.add_comment(line, text);
    }

    pub fn add_comment(&mut self, line: usize, text: &str) {
        let appended = variant::appended(text).filter(|_| self.wanted.is_sudoku());
        if !appended.is_some_and(|name| self.refuse_last(line, name)) {
            self.heading.add(text, self.wanted.kind);
        }
    }

    /// Takes words beside a grid, which are no title but may name its rules.
    pub fn add_remark(&mut self, line: usize, text: &str) {
        let appended = variant::appended(text).filter(|_| self.wanted.is_sudoku());
        if !appended.is_some_and(|name| self.refuse_last(line, name)) {
            self.heading.variant =
                variant::named_in(text, self.wanted.kind).or(self.heading.variant);
        }
    }

    /// Takes back the last grid, which what follows has shown to be part of a variant.
    fn refuse_last(&mut self, line: usize, name: &str) -> bool {
        let has_rules = self
            .items
            .back()
            .is_some_and(|last| last.as_ref().is_ok_and(|it| it.puzzle.is_variant()));
        if self.previous.shape.take().is_none() && self.wanted.is_sudoku() || has_rules {
            return false;
        }
        let refusal = Err(ReadError::at(line, variant::refusal(name)));
        match self.items.back_mut() {
            Some(last) => *last = refusal,
            None => self.push(refusal),
        }
        true
    }

    pub fn finish(&mut self) {
        self.release();
        // A heading with no puzzle under it is about the one above.
        match (self.heading.variant, self.last_words, self.found, self.items.back_mut()) {
            (Some(Naming::Outright(name)), Some(line), 1, _) => _ = self.refuse_last(line, name),
            (Some(doubt), Some(_), 1, Some(Ok(last))) => {
                doubt.verdict().iter().for_each(|note| last.add_note(note))
            }
            _ => {}
        }
        if self.found == 0 {
            let what = if self.heading.title.is_some() {
                "found only comments"
            } else {
                "but the input is empty"
            };
            let nothing =
                || Err(ReadError::whole(format!("expected a {} puzzle, {what}", self.wanted.kind)));
            let item = self.fallback.take().map_or_else(nothing, |kept| kept.0);
            self.add(item, Form::Other);
        }
    }
}
