//! The second pass, which reads each item. A puzzle may take several: a heading, a board, and then
//! its solution, regions or rules. It is held until the next one starts, and handed on when whole.

use std::collections::VecDeque;

use super::cut::Item;
use super::entry::{Entry, Found, Stated, Wanted, at};
use super::heading::{self, Heading};
use super::named::iss;
use super::naming::Naming;
use super::sequel::{self, Form};
use super::{ReadError, flags};
use crate::format::Caption;
use crate::puzzle::{Puzzle, Sudoku};

const MOST_FRUITLESS: usize = 4000;
const TOO_LATE: &str = "more of this puzzle came after it had been answered: give it with no pause";

pub struct Puzzles {
    /// Those that are whole, and not yet taken.
    pub ready: VecDeque<Found>,
    /// How many have been made ready.
    pub count: usize,
    /// What the user asked for, without what the heading adds.
    asked: Wanted,
    /// Whether this is the text of a field. The flags are then applied by the reader of the whole.
    is_nested: bool,
    heading: Heading,
    held: Option<(Entry, Form)>,
    /// What the held puzzle was, if it had to be handed on when the input paused.
    early: Option<Found>,
    /// Whether a section's name has said that the next board is more of the held puzzle.
    expects_sequel: bool,
    /// The line just after the last one-line puzzle, unless puzzles have had titles here.
    due_at: Option<usize>,
    has_titles: bool,
    /// What to give if nothing else is found, and whether it is more than a line of words.
    fallback: Option<(Found, bool)>,
    /// The lines and lists that have been looked at since the last board that could be read.
    fruitless: usize,
    /// The next may have the same rules.
    last_variant: Option<Sudoku>,
}

impl Puzzles {
    pub fn new(asked: Wanted) -> Self {
        Self {
            ready: VecDeque::new(),
            count: 0,
            asked,
            is_nested: false,
            heading: Heading::default(),
            held: None,
            early: None,
            expects_sequel: false,
            due_at: None,
            has_titles: false,
            fallback: None,
            fruitless: 0,
            last_variant: None,
        }
    }

    pub fn nested(asked: Wanted) -> Self {
        Self { is_nested: true, ..Self::new(asked) }
    }

    /// What is wanted, given the heading in force.
    #[inline]
    pub fn wanted(&self) -> Wanted {
        self.asked.or(self.heading.stated)
    }

    pub fn read(&mut self, item: Item) {
        let (wanted, kind) = (self.wanted(), self.asked.kind);
        match item {
            Item::Board(found, form) => self.add(found, form),
            Item::Aside(found) => {
                let is_better = |kept: &(Found, bool)| !kept.1 || kept.0.is_err() && found.is_ok();
                if self.fallback.as_ref().is_none_or(is_better) {
                    self.fallback = Some((found, true));
                }
            }
            Item::Document(document) => {
                document.read(wanted).into_iter().for_each(|found| self.add(found, Form::Other))
            }
            Item::Notation(text) => self.read_notation(text),
            Item::Parameters(parameters) => {
                let form = parameters.form();
                let above =
                    self.held.take_if(|held| held.1.is_parameters() && !parameters.has_size());
                self.add(parameters.read(above.map(|held| held.0), wanted), form);
            }
            Item::Words(line, text) => self.read_words(line, text),
            Item::Comment(text) => self.heading.add(text, kind),
            Item::Remark(text) => {
                if !self.read_appendix(text) {
                    self.heading.stated = heading::stated_by(text, kind).or(self.heading.stated);
                }
            }
            Item::Appendix(text) => _ = self.read_appendix(text),
            Item::Section(name) => {
                self.expects_sequel = ["state", "solution"].contains(&name) && !wanted.answer;
                let is_left_out = heading::is_notes(name) || self.expects_sequel && name == "state";
                match &mut self.held {
                    Some((entry, _)) if is_left_out => entry.add_note(sequel::ENTRIES),
                    _ => self.read(Item::Remark(name)),
                }
            }
        }
    }

    pub fn add(&mut self, found: Found, form: Form) {
        match found {
            Ok(entry) => self.add_entry(entry, form),
            Err(error) => {
                self.start(error.line(), form);
                self.release();
                self.push(Err(error));
            }
        }
    }

    /// Takes a board, as more of the held puzzle or else as the start of the next.
    #[inline]
    pub fn add_entry(&mut self, mut entry: Entry, form: Form) {
        let is_sequel = self.expects_sequel;
        entry.stated = entry.stated.or(self.heading.stated);
        if let Some(caption) = self.start(Some(entry.line), form) {
            entry = entry.captioned(caption);
        }
        if !self.has_given_up() {
            self.fruitless = 0;
        }
        self.asked.last_size = Some(entry.puzzle.size());
        if let Some((held, above)) = &mut self.held
            && (is_sequel || sequel::join(held, &entry, [*above, form], self.asked))
        {
            held.stated = held.stated.or(entry.stated);
            return;
        }
        self.release();
        self.held = Some((entry, form));
    }

    /// Notes that a board starts on `line`, which ends the heading. Returns the heading's words.
    #[inline]
    fn start(&mut self, line: Option<usize>, form: Form) -> Option<Caption> {
        self.due_at = line.filter(|_| form == Form::Line && !self.has_titles).map(|it| it + 1);
        self.expects_sequel = false;
        // A size above a board was only a part of its heading.
        let size = self.held.take_if(|held| held.1 == Form::Size && !form.is_parameters());
        self.heading.spend().or(size.map(|size| size.0.caption()))
    }

    pub fn holds_one(&self) -> bool {
        self.held.is_some()
    }

    pub fn holds_parameters(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.1.is_parameters())
    }

    /// Rules without clues, under clues without rules, may be the rest of that puzzle.
    fn read_notation(&mut self, text: iss::Text) {
        let (found, reading) = (text.read(), self.asked.options.reading);
        let is_bare =
            |entry: &Entry| !entry.puzzle.is_variant() && entry.puzzle.as_solution().is_none();
        let has_clues = found.as_ref().is_ok_and(|it| it.puzzle.givens().next().is_some());
        let both =
            self.held.as_mut().filter(|held| !has_clues && is_bare(&held.0) && reading != Some(1));
        match both.and_then(|held| Some((text.add_to(&held.0.puzzle)?, held))) {
            Some((both, (entry, form)))
                if reading == Some(2) || *form != Form::Line && !text.has_shape() =>
            {
                entry.puzzle = both;
                entry.add_note(&format!("read the rules from line {} as this grid's; if they are a puzzle of their own, give --reading 1", text.line));
                self.heading.spend();
            }
            Some(_) => {
                let doubt = "read these rules as a puzzle of their own; if they belong to the grid above, give --reading 2";
                self.add(found.map(|entry| entry.noting([doubt])), Form::Other)
            }
            None => self.add(found, if has_clues { Form::Other } else { Form::Rules }),
        }
    }

    /// Whether a list of puzzles has its next one due on this line.
    pub fn is_due(&self, line: usize) -> bool {
        self.due_at == Some(line)
    }

    /// Takes a line of words as a heading, unless it stands where a puzzle was due.
    fn read_words(&mut self, line: usize, text: &str) {
        if self.read_appendix(text) {
            return;
        }
        let has_words = text.contains(char::is_alphanumeric);
        self.expects_sequel &= !has_words;

        let is_header = || text.to_ascii_lowercase().contains("solution") && !text.contains("no s");
        let no_puzzle = || Err(ReadError::at(line, self.asked.but_found(text)));
        if self.is_due(line) && has_words && !is_header() && !heading::is_report(text) {
            return self.add(no_puzzle(), Form::Line);
        }
        self.fallback.get_or_insert_with(|| (no_puzzle(), false));
        self.has_titles |= has_words && !text.contains([',', ';', '\t']);
        // Words part a grid of regions from one of marks.
        if let Some((_, form @ Form::Bare)) = &mut self.held {
            *form = Form::Other;
        }
        self.heading.add(text, self.asked.kind);
    }

    /// Takes the line if it gives rules in words, for the held puzzle or else for the first.
    fn read_appendix(&mut self, text: &str) -> bool {
        let naming = Naming::of_appendix(text, self.asked.kind);
        let stated = self.held.as_mut().map_or(&mut self.heading.stated, |held| &mut held.0.stated);
        stated.naming = stated.naming.and(naming);
        naming.is_outright()
    }

    /// Hands on the held puzzle.
    #[inline]
    fn release(&mut self) {
        let Some((entry, _)) = self.held.take() else { return };
        if self.early.is_none() && (self.is_nested || !flags::apply_to(&entry, self.asked)) {
            return self.push(Ok(entry));
        }
        let (line, whole) = (entry.line, flags::apply(entry, self.asked));
        let puzzle = |found: &Found| found.as_ref().ok().map(|entry| entry.puzzle.clone());
        match self.early.take() {
            None => self.push(whole),
            Some(early) if puzzle(&early) == puzzle(&whole) => {}
            Some(_) => self.push(Err(ReadError::at(line, TOO_LATE))),
        }
    }

    /// Hands on a copy of the held puzzle, since whoever sends the input may be waiting for it.
    pub fn pause(&mut self) {
        let Some((entry, form)) = self.held.as_ref().filter(|_| self.early.is_none()) else {
            return;
        };
        // Words after it may be about it, if they turn out to be the last.
        let Caption { author, prose, .. } = &self.heading.caption;
        let has_postscript = !self.heading.is_spent
            && (self.heading.stated != Stated::default() || author.is_some() || prose.is_some());
        if !form.is_parameters() && !has_postscript {
            let whole = flags::apply(entry.clone(), self.asked);
            self.early = Some(whole.clone());
            self.push(whole);
        }
    }

    #[inline]
    fn push(&mut self, mut found: Found) {
        if let Ok(Entry { puzzle: Puzzle::Sudoku(grid), .. }) = &mut found
            && !grid.constraints().is_empty()
        {
            self.last_variant.iter().for_each(|last| grid.share_rules(last));
            self.last_variant = Some(grid.clone());
        }

        if !self.has_given_up() {
            self.count += 1;
            self.ready.push_back(found);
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
            let kind = self.asked.kind;
            self.add(at(line, Err(format!("stopped reading at the limit of 4,000 lines or lists in a row without a {kind} puzzle"))), Form::Other);
        }
        self.fruitless += 1;
        !self.has_given_up()
    }

    /// Ends the input. One that must hold a puzzle, and has none, gets an error.
    pub fn finish(&mut self, must_hold_one: bool) {
        if self.count == 0 && self.held.is_none() && must_hold_one {
            let what = match self.heading.caption.title {
                Some(_) => "found only comments",
                None => "but the input is empty",
            };
            let nothing =
                ReadError::whole(format!("expected a {} puzzle, {what}", self.asked.kind));
            let found = self.fallback.take().map_or(Err(nothing), |kept| kept.0);
            self.add(found, Form::Other);
        }
        // A heading with no puzzle under it is about the one above.
        if let Some((entry, _)) = self.held.as_mut().filter(|_| !self.heading.is_spent) {
            entry.stated.naming = entry.stated.naming.and(self.heading.stated.naming);
            entry.stated.stars = entry.stated.stars.or(self.heading.stated.stars);
            entry.prose = entry.prose.take().or(self.heading.caption.prose.take());
            entry.author = entry.author.take().or(self.heading.caption.author.take());
        }
        self.release();
    }
}
