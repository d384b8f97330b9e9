//! The second pass, which makes puzzles of items. Each `add` method takes one kind of item.
//!
//! A puzzle may take several: a heading, a board, and then its solution, regions or rules. So it is
//! held until the next one starts, and nothing that has been handed on is changed.

use std::collections::VecDeque;

use super::entry::{Entry, Found, ReadError, Stated, Wanted, at};
use super::flags;
use super::heading::{self, Heading};
use super::named::{IssText, Parameters};
use super::naming::Naming;
use super::sequel::{self, Syntax};
use crate::format::caption::Caption;
use crate::puzzle::{Puzzle, Sudoku};

const MOST_FRUITLESS: usize = 4000;
const TOO_LATE: &str = "more of this puzzle came after it had been answered: give it with no pause";

#[derive(Default)]
pub struct Puzzles {
    /// The finished puzzles and errors that the caller has not yet taken.
    pub ready: VecDeque<Found>,
    /// How many have been made ready.
    pub count: usize,
    /// What the user asked for, without what the heading adds.
    asked: Wanted,
    /// Whether this is the text of a field. The flags are then applied by the reader of the whole.
    is_nested: bool,
    heading: Heading,
    held: Option<(Entry, Syntax)>,
    /// What the held puzzle was, if it had to be handed on when the input paused.
    early: Option<Found>,
    /// Whether a section's name has said that the next board is more of the held puzzle.
    expects_sequel: bool,
    /// Whether that is the board as a player left it.
    expects_state: bool,
    /// The line on which a list of one-line puzzles should have its next. A list with titles has none.
    due_at: Option<usize>,
    has_titles: bool,
    /// What to give if nothing else is found. The flag is true for a list, which outranks a line of words.
    fallback: Option<(Found, bool)>,
    /// The lines and lists that have been looked at since the last board that could be read.
    fruitless: usize,
    /// The latest sudoku with rules, whose compiled rules the next shares if they are the same.
    last_variant: Option<Sudoku>,
}

impl Puzzles {
    pub fn new(asked: Wanted) -> Self {
        Self { asked, ..Self::default() }
    }

    pub fn nested(asked: Wanted) -> Self {
        Self { is_nested: true, ..Self::new(asked) }
    }

    /// What is wanted, given the heading in force.
    #[inline]
    pub fn wanted(&self) -> Wanted {
        self.asked.or(self.heading.stated)
    }

    /// A list in a program's text, which counts as a board only if the input has no other.
    pub fn add_aside(&mut self, found: Found) {
        let is_better = |kept: &(Found, bool)| !kept.1 || kept.0.is_err() && found.is_ok();
        if self.fallback.as_ref().is_none_or(is_better) {
            self.fallback = Some((found, true));
        }
    }

    /// Parameters without a size are more of the board above them.
    pub fn add_parameters(&mut self, parameters: Parameters) {
        let syntax = if parameters.is_only_size() { Syntax::Size } else { Syntax::Parameters };
        let above = self.held.take_if(|held| held.1.is_parameters() && !parameters.has_size());
        self.add(parameters.read(above.map(|held| held.0), self.wanted()), syntax);
    }

    pub fn add_comment(&mut self, text: &str) {
        self.heading.add(text, self.asked.kind);
    }

    /// Words on a line of a grid, which are no title but may name its rules.
    pub fn add_remark(&mut self, text: &str) {
        if !self.add_appendix(text) {
            self.heading.stated = heading::stated_by(text, self.asked.kind).or(self.heading.stated);
        }
    }

    /// The start of a part of a SadMan file, such as `[State]`. Says whether to skip its lines.
    pub fn add_section(&mut self, name: &str) -> bool {
        self.expects_sequel = ["state", "solution"].contains(&name) && !self.asked.answer;
        self.expects_state = name == "state";
        match &mut self.held {
            Some((entry, _)) if heading::is_notes(name) => entry.add_note(sequel::NOTES),
            _ => self.add_remark(name),
        }
        heading::is_notes(name) && self.held.is_some()
    }

    /// A board, or the reason why some lines are none.
    pub fn add(&mut self, found: Found, syntax: Syntax) {
        match found {
            Ok(entry) => self.add_entry(entry, syntax),
            Err(error) => {
                self.start(error.line(), syntax);
                self.release();
                self.push(Err(error));
            }
        }
    }

    /// Takes a board, as more of the held puzzle or else as the start of the next.
    #[inline]
    pub fn add_entry(&mut self, mut entry: Entry, syntax: Syntax) {
        let is_sequel = self.expects_sequel;
        entry.stated = entry.stated.or(self.heading.stated);
        if let Some(caption) = self.start(Some(entry.line), syntax) {
            entry = entry.captioned(caption);
        }
        if !self.has_given_up() {
            self.fruitless = 0;
        }
        self.asked.last_size = Some(entry.puzzle.size());
        if let Some((held, above)) = &mut self.held
            && (is_sequel || sequel::join(held, &entry, [*above, syntax], self.asked))
        {
            held.stated = held.stated.or(entry.stated);
            if is_sequel && self.expects_state && held.puzzle.size() == entry.puzzle.size() {
                *held = held.clone().played_to(super::entry::values(&entry.puzzle));
            }
            return;
        }
        self.release();
        self.held = Some((entry, syntax));
    }

    /// Notes that a board starts on `line`, which ends the heading. Returns the heading's words.
    #[inline]
    fn start(&mut self, line: Option<usize>, syntax: Syntax) -> Option<Caption> {
        self.due_at = line.filter(|_| syntax == Syntax::Line && !self.has_titles).map(|it| it + 1);
        self.expects_sequel = false;
        // A size above a board was only a part of its heading.
        let size = self.held.take_if(|held| held.1 == Syntax::Size && !syntax.is_parameters());
        self.heading.spend().or(size.map(|size| size.0.caption()))
    }

    pub fn holds_parameters(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.1.is_parameters())
    }

    /// ISS notation. Rules without clues, under clues without rules, may be the rest of that puzzle.
    pub fn add_iss(&mut self, text: IssText) {
        const APART: &str = "read these rules as a puzzle of their own; if they belong to the grid above, give --reading 2";

        let (found, reading) = (text.read(), self.asked.options.reading);
        let has_clues = found.as_ref().is_ok_and(|it| it.puzzle.givens().next().is_some());
        let may_join =
            |held: &Entry| !has_clues && reading != Some(1) && sequel::is_bare(&held.puzzle);
        let above = self.held.as_mut().filter(|held| may_join(&held.0));
        match above.and_then(|held| Some((text.add_to(&held.0.puzzle)?, held))) {
            Some((both, (entry, syntax)))
                if reading == Some(2) || *syntax != Syntax::Line && !text.has_shape() =>
            {
                entry.puzzle = both;
                entry.add_note(&format!("read the rules from line {} as this grid's; if they are a puzzle of their own, give --reading 1", text.line));
                self.heading.spend();
            }
            Some(_) => self.add(found.map(|entry| entry.noting([APART])), Syntax::Other),
            None => self.add(found, if has_clues { Syntax::Other } else { Syntax::Rules }),
        }
    }

    /// Whether a list of puzzles has its next one due on this line.
    pub fn is_due(&self, line: usize) -> bool {
        self.due_at == Some(line)
    }

    /// A line of a title, of prose or of code. Where a list's next puzzle is due, it is an error.
    pub fn add_words(&mut self, line: usize, text: &str) {
        if self.add_appendix(text) {
            return;
        }
        let has_words = text.contains(char::is_alphanumeric);
        self.expects_sequel &= !has_words;

        let is_header = || text.to_ascii_lowercase().contains("solution") && !text.contains("no s");
        let no_puzzle = || Err(ReadError::at(line, self.asked.but_found(text)));
        if self.is_due(line) && has_words && !is_header() && !heading::is_report(text) {
            return self.add(no_puzzle(), Syntax::Line);
        }
        self.fallback.get_or_insert_with(|| (no_puzzle(), false));
        self.has_titles |= has_words && !text.contains([',', ';', '\t']);
        // After words, a grid of marks no longer belongs to the regions above.
        if let Some((_, syntax @ Syntax::Bare)) = &mut self.held {
            *syntax = Syntax::Other;
        }
        self.heading.add(text, self.asked.kind);
    }

    /// Takes the line if it gives rules in words, for the held puzzle or else for the first.
    pub fn add_appendix(&mut self, text: &str) -> bool {
        let naming = Naming::of_appendix(text, self.asked.kind);
        let stated = self.held.as_mut().map_or(&mut self.heading.stated, |held| &mut held.0.stated);
        stated.naming = stated.naming.and(naming);
        naming.is_outright()
    }

    /// Hands on the held puzzle.
    #[inline]
    pub fn release(&mut self) {
        let Some((entry, _)) = self.held.take() else { return };
        if self.early.is_none()
            && (self.is_nested || !flags::are_needed(&entry, self.asked.options))
        {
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
        let Some((entry, syntax)) = self.held.as_ref().filter(|_| self.early.is_none()) else {
            return;
        };
        // If no puzzle follows these words, they are about the held one, so it must wait.
        let Caption { author, prose, .. } = &self.heading.caption;
        let has_postscript = !self.heading.is_spent
            && (self.heading.stated != Stated::default() || author.is_some() || prose.is_some());
        if !syntax.is_parameters() && !has_postscript {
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
    pub fn count_attempt(&mut self, line: usize) -> bool {
        if self.fruitless == MOST_FRUITLESS {
            let problem = format!(
                "stopped reading at the limit of 4,000 lines or lists in a row without a {} puzzle",
                self.asked.kind
            );
            self.add(at(line, Err(problem)), Syntax::Other);
        }
        self.fruitless += 1;
        !self.has_given_up()
    }

    /// Ends the input. One that has no puzzle gets an error.
    pub fn finish(&mut self) {
        if self.count == 0 && self.held.is_none() {
            let what = match self.heading.caption.title {
                Some(_) => "found only comments",
                None => "but the input is empty",
            };
            let problem = format!("expected a {} puzzle, {what}", self.asked.kind);
            let found = self.fallback.take().map_or(Err(ReadError::whole(problem)), |kept| kept.0);
            self.add(found, Syntax::Other);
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
