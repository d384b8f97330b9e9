//! From text to rows of symbols, by its brackets, separators and line breaks.

use std::mem::take;

use super::lines::{End, Fragment, Quote};
use super::phrase::{Phrase, RowBatch, RowKind};
use super::symbols::{BLANK, QUEEN, Symbol};
use crate::format::text::{has_digit, is_number};
use crate::puzzle::{Kind, Puzzle};

const DEEPEST: usize = 32;
/// A phrase with more symbols is read in parts if its words are rows, and else not at all.
const LONGEST_PHRASE: usize = 1 << 16;
/// No row of a board is this long, so more need not be kept.
const LONGEST_ROW: usize = 128;

/// What parts a row from the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Line,
    Ruling,
    BlankLine,
    Prose,
    /// The end of a list of rows.
    Bracket,
}

pub struct PrintedRow {
    pub source: Quote,
    pub kind: RowKind,
    pub symbols: Vec<Symbol>,
    pub gap: Gap,
    /// 0 for bare text, 1 for a list, 2 for a list in a list.
    pub depth: usize,
    /// A hash of the latest prose.
    pub heading: u64,
    /// The latest line whose prose has a number or names a solution.
    pub announced_at: usize,
    pub is_guess: bool,
}

/// An open bracket, or the line outside all brackets.
#[derive(Default)]
struct Group {
    bracket: u8,
    source: Quote,
    phrase: Phrase,
    rows: usize,
}

pub struct Rows<'a> {
    puzzle: &'a Puzzle,
    pub found: Vec<PrintedRow>,
    /// The innermost group, and those around it.
    group: Group,
    outer: Vec<Group>,
    source: Quote,
    gap: Gap,
    heading: u64,
    announced_at: usize,
    line: LineState,
}

/// What has been seen so far on the present line.
#[derive(Default)]
struct LineState {
    has_prose: bool,
    /// Whether its prose tells of a step of the search.
    is_step: bool,
    is_in_quotes: bool,
}

impl<'a> Rows<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (found, group, outer, source, line) = Default::default();
        let gap = Gap::Bracket;
        Self { puzzle, found, group, outer, source, gap, heading: 0, announced_at: 0, line }
    }

    pub fn take(&mut self, fragment: Fragment, source: Quote) {
        self.source = source;
        let mut text = std::borrow::Cow::from(fragment.text);
        for (sign, plain) in [("->", ":"), ("→", ":"), ("\\n", " ")] {
            if text.contains(sign) {
                text = text.replace(sign, plain).into();
            }
        }
        self.scan(&text);
        let groups = self.outer.iter().chain([&self.group]);
        if groups.map(|group| group.phrase.symbols.len()).sum::<usize>() > 2 * LONGEST_PHRASE {
            self.add(RowBatch::unread(), 0);
            self.flush();
        }
        if fragment.end != End::Not {
            self.end_line(text.trim().is_empty());
        }
    }

    /// Nothing that follows belongs with what has been taken.
    pub fn flush(&mut self) {
        if let Some(first) = self.outer.get(1).or(self.outer.first().and(Some(&self.group))) {
            // A bracket was never closed, so its contents are reported as unread.
            self.source = first.source.clone();
            self.add(RowBatch::unread(), 0);
        }
        (self.group, self.outer) = Default::default();
        self.gap = Gap::Bracket;
    }

    fn scan(&mut self, mut text: &str) {
        let is_separator = |byte: u8| b" \t,;/<>|!:=\"'()[]{}".contains(&byte);
        // The latest separator if only spaces have followed it, and how many.
        let (mut fence, mut spaces) = (0, 0);
        while let Some(&byte) = text.as_bytes().first() {
            let length = text.bytes().position(is_separator).unwrap_or(text.len());
            if length > 0 {
                self.add_word(&text[..length]);
                (text, fence) = (&text[length..], 0);
                continue;
            }
            text = &text[1..];
            let is_blank_cell = match (fence, byte) {
                (_, b' ' | b'\t') => {
                    spaces += 1;
                    continue;
                }
                (b'|' | b'!', b'|' | b'!') | (b'[', b']') => spaces > 0,
                (b'[' | b',', b',') => !self.outer.is_empty(),
                (b',', b']') => spaces > 1 && self.group.rows == 0,
                _ => false,
            };
            if is_blank_cell {
                self.group.phrase.add_cell(BLANK);
            }
            (fence, spaces) = (byte, 0);
            match byte {
                b'[' | b'{' | b'(' => self.open(byte),
                b']' | b'}' | b')' if !self.outer.is_empty() => self.close(),
                b':' | b'=' | b')' => self.group.phrase.is_parted = true,
                b'"' | b'\'' => text = self.pass_quote(byte, text),
                _ => {}
            }
        }
    }

    /// In a string that is one cell or one row, a space is a blank square. Returns what is left.
    fn pass_quote<'t>(&mut self, quote: u8, text: &'t str) -> &'t str {
        self.line.is_in_quotes = !self.line.is_in_quotes;
        let length = text.bytes().take_while(|byte| b" Q".contains(byte)).count();
        let is_closed = self.line.is_in_quotes && text.as_bytes().get(length) == Some(&quote);
        if !is_closed || length > 1 && length != self.puzzle.size() {
            return text;
        }
        self.line.is_in_quotes = false;
        self.add_word(&if length == 0 { ".".into() } else { text[..length].replace(' ', ".") });
        &text[length + 1..]
    }

    fn add_word(&mut self, word: &str) {
        let (is_in_list, is_queens) = (!self.outer.is_empty(), self.puzzle.kind() == Kind::Queens);

        if is_queens && word.contains('-') && word.split('-').all(is_number) {
            return word.split('-').for_each(|part| self.add_word(part));
        }
        // numpy leaves out the middle of a large array.
        if word == "..." && is_in_list && self.puzzle.size() != 3 && !self.line.is_in_quotes {
            return self.add(RowBatch::unread(), 0);
        }
        let phrase = &mut self.group.phrase;
        phrase.add(word, self.puzzle, is_in_list);
        let is_first = phrase.symbols.len() == 1 && !is_in_list;
        phrase.is_parted |= is_queens && is_first && word.strip_suffix('.').is_some_and(is_number);
        self.line.has_prose |= phrase.has_prose;
        self.line.is_step |= phrase.topic.is_step;
        if phrase.symbols.len() > LONGEST_PHRASE && word.len() >= self.puzzle.size() {
            self.read_phrase(false);
        }
    }

    fn open(&mut self, bracket: u8) {
        if self.outer.len() == DEEPEST {
            self.flush();
        }
        let group = Group { bracket, source: self.source.clone(), ..Group::default() };
        self.outer.push(std::mem::replace(&mut self.group, group));
        self.line.is_in_quotes = false;
    }

    fn close(&mut self) {
        let Some(parent) = self.outer.pop() else { return };
        let inner = std::mem::replace(&mut self.group, parent);
        let is_innermost = inner.rows == 0 && !inner.phrase.has_prose;
        let (is_round, is_nested) = (inner.bracket == b'(', !self.outer.is_empty());
        // Brackets round one symbol make a cell, unless they are a list within a list.
        let may_be_cell = self.puzzle.size() > 1 && (inner.bracket != b'[' || !is_nested);
        match inner.phrase.symbols[..] {
            [cell] if is_innermost && may_be_cell => {
                if is_round && is_nested {
                    self.group.phrase.forget_name();
                }
                return self.group.phrase.add_cell(cell);
            }
            [] if is_innermost && is_round && !is_nested => return,
            _ => {}
        }
        self.read_phrase(false);
        self.outer.push(std::mem::replace(&mut self.group, inner));
        if is_innermost && self.group.phrase.symbols.is_empty() {
            self.add(RowBatch { kind: RowKind::Cells, ..RowBatch::unread() }, self.outer.len());
        }
        self.read_phrase(self.group.rows == 0);
        let inner = std::mem::replace(&mut self.group, self.outer.pop().unwrap_or_default());
        self.group.rows += inner.rows.min(1);
        if inner.rows > 1 {
            self.gap = Gap::Bracket;
        }
    }

    fn end_line(&mut self, is_blank: bool) {
        // The round bracket of a remark need not close.
        let is_remark = |Group { bracket, phrase, rows, .. }: &Group| {
            *bracket == b'(' && phrase.has_prose && *rows == 0 && phrase.symbols.len() <= 2
        };
        if self.outer.len() == 1 && is_remark(&self.group) {
            self.close();
        }
        let mut gap = Gap::Line;
        if self.outer.is_empty() {
            let is_whole = self.group.rows == 0;
            if is_whole && self.is_ruling() {
                self.group.phrase = Phrase::default();
            }
            self.read_phrase(is_whole);
            gap = match take(&mut self.group.rows) {
                _ if is_blank => Gap::BlankLine,
                0 if self.line.has_prose => Gap::Prose,
                0 => Gap::Ruling,
                _ => Gap::Line,
            };
        }
        self.gap = self.gap.max(gap);
        self.line = LineState::default();
    }

    /// A ruled line may be as long as a row. Then it shows itself by a sign that the row above lacks.
    fn is_ruling(&self) -> bool {
        let (phrase, is_sudoku) = (&self.group.phrase, self.puzzle.kind() == Kind::Sudoku);
        let is_unlike = |PrintedRow { symbols, kind, .. }: &PrintedRow| {
            *kind != RowKind::Numbers
                && symbols.iter().any(|it| *it == QUEEN || it.number().is_some())
                && (is_sudoku || symbols.iter().any(|it| it.is_blank()))
                && phrase.symbols.iter().all(|it| it.is_ornament())
                && phrase.symbols.iter().any(|it| !symbols.contains(it))
        };
        let above = self.found.last().filter(|it| it.depth == 0 && self.gap <= Gap::Ruling);
        !phrase.has_prose && (phrase.is_ruling(self.puzzle.size()) || above.is_some_and(is_unlike))
    }

    fn read_phrase(&mut self, is_whole: bool) {
        let (phrase, depth) = (take(&mut self.group.phrase), self.outer.len());
        if phrase.topic.heading != 0 {
            self.heading = phrase.topic.heading;
            let Quote { line, text } = &self.source;
            if has_digit(text) || text.contains("olution") {
                self.announced_at = *line;
            }
        }
        let mut found = phrase.rows(self.puzzle, depth, is_whole);
        found.retain(|it| !(self.line.is_step && depth < 2 && it.symbols.len() <= 3));
        let count: usize = found.iter().map(|it| it.symbols.len() / it.width.max(1)).sum();
        for mut found in found {
            // Bare rows on one line may be of boards that stand side by side.
            found.is_guess |= depth == 0 && count > 1 && count != self.puzzle.size();
            self.add(found, if count > 1 && depth > 0 { depth + 1 } else { depth });
        }
        if depth == 0 && count == self.puzzle.size() {
            self.gap = Gap::Bracket;
        }
    }

    fn add(&mut self, RowBatch { kind, symbols, width, is_guess }: RowBatch, depth: usize) {
        let rows = symbols.chunks(width.max(1)).chain(symbols.is_empty().then_some(&[][..]));
        for row in rows {
            self.group.rows += 1;
            self.found.push(PrintedRow {
                source: self.source.clone(),
                kind,
                symbols: row[..row.len().min(LONGEST_ROW)].into(),
                gap: take(&mut self.gap),
                depth,
                heading: self.heading,
                announced_at: self.announced_at,
                is_guess,
            });
        }
    }
}
