//! A list of solutions as a language prints it. This finds its rows of symbols, and [`boards`]
//! what they mean.
//!
//! [`boards`]: super::boards

use std::io::Read;

use super::boards::{Boards, Printed, Row, Symbol};
use super::each_line;
use crate::format::ReadError;
use crate::puzzle::{Kind, Puzzle};

const MOST_BYTES: usize = 64 << 20;
const DEEPEST: usize = 32;

/// What a language prints in place of what an array holds, and how to get at that.
const STAND_INS: [(&str, &str); 7] = [
    ("[Array]", "JSON.stringify(solutions)"),
    (" more item", "JSON.stringify(solutions)"),
    ("[I@", "Arrays.deepToString(board)"),
    ("[C@", "Arrays.deepToString(board)"),
    ("[Z@", "Arrays.deepToString(board)"),
    ("[Ljava.", "Arrays.deepToString(board)"),
    ("<generator object", "list(solutions)"),
];

/// What stands between two brackets, or on a line outside any.
#[derive(Default)]
struct Group {
    line: usize,
    symbols: Vec<Symbol>,
    /// Where in `symbols` each word ends.
    ends: Vec<usize>,
    rows: Vec<Row>,
    has_boards: bool,
    has_keys: bool,
    is_prose: bool,
}

struct Parser<'a> {
    puzzle: &'a Puzzle,
    open: Vec<Group>,
    /// The rows outside all brackets.
    loose: Vec<Row>,
    after_gap: bool,
    boards: Boards<'a>,
}

/// `base` is what a list of columns counts from, if the user has said.
pub fn read_list(
    source: impl Read,
    puzzle: &Puzzle,
    base: Option<u8>,
) -> Result<Vec<Printed>, ReadError> {
    let mut parser = Parser {
        puzzle,
        open: Vec::new(),
        loose: Vec::new(),
        after_gap: false,
        boards: Boards::new(puzzle),
    };
    let (mut length, mut steps) = (0, 0);
    each_line(source, |number, line, _| {
        length += line.len() + 1;
        steps += usize::from(line.starts_with("place ") || line.starts_with("{\"step\""));
        if length > MOST_BYTES {
            return Err("this list is larger than the limit of 64 MiB".into());
        }
        let is_suspect = line.bytes().any(|byte| matches!(byte, b'@' | b'A' | b'm' | b'<'));
        match STAND_INS.iter().find(|it| is_suspect && line.contains(it.0)) {
            Some((text, cure)) => Err(format!(
                "the program printed \"{}\" in place of the boards: print {cure}",
                text.trim()
            )),
            None if line.starts_with("{\"step\"") => Ok(()),
            None => parser.take_line(number, line),
        }
    })?;
    if let Some(group) = parser.open.first() {
        return Err(ReadError::at(
            group.line,
            "a bracket opens here and never closes: the list may be cut off",
        ));
    }
    // A list with nothing in it is no board.
    if !matches!(&parser.loose[..], [only] if only.symbols.is_empty()) {
        parser.boards.add(parser.loose, false);
    }
    let boards = parser.boards.finish(base);
    if boards.is_empty() && steps > 0 {
        return Err(ReadError::whole(
            "expected a list of solutions, found a log of steps: give it with --log",
        ));
    }
    Ok(boards)
}

fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '"' | '\'' | '|' | '!' | '/' | '=' | '>')
}

impl Parser<'_> {
    fn take_line(&mut self, number: usize, line: &str) -> Result<(), String> {
        let (mut from, mut has_lists) = (0, !self.open.is_empty());
        for (at, byte) in line.bytes().enumerate() {
            // A round bracket may be a remark's, which need not close.
            let opens = matches!(byte, b'[' | b'{')
                || byte == b'('
                    && line[at + 1..]
                        .starts_with(|c: char| c.is_ascii_digit() || "[('\"-)".contains(c));
            if opens || matches!(byte, b']' | b'}' | b')') && !self.open.is_empty() {
                if let Some(mut group) = self.open.pop() {
                    self.add_words(&mut group, &line[from..at]);
                    if opens { self.open.push(group) } else { self.close(group) }
                }
                self.open.extend(opens.then(|| Group { line: number, ..Group::default() }));
                (from, has_lists) = (at + 1, true);
            }
            if self.open.len() > DEEPEST {
                return Err("this list is nested deeper than the limit of 32 levels".into());
            }
        }
        if let Some(mut group) = self.open.pop() {
            self.add_words(&mut group, &line[from..]);
            self.open.push(group);
        } else if !has_lists {
            self.take_text(number, line);
        }
        Ok(())
    }

    /// A line outside all brackets is a row, a ruled line or words.
    fn take_text(&mut self, number: usize, line: &str) {
        let (size, is_queens) = (self.puzzle.size(), self.puzzle.kind() == Kind::Queens);
        let (label, text) = line.rsplit_once([':', ')']).unwrap_or(("", line));
        let numbered = text.trim_start().split_once(". ").filter(|it| {
            is_queens && it.0.parse::<u32>().is_ok() && it.1.contains(|c: char| c.is_ascii_digit())
        });
        let text = numbered.map_or(text, |it| it.1).trim();
        let mut group = Group { line: number, ..Group::default() };
        if text.matches('|').count() == size + 1
            && text.starts_with('|')
            && text.ends_with('|')
            && size > 1
        {
            let fields = text[1..text.len() - 1].split('|');
            fields.for_each(|field| {
                self.add_words(&mut group, if field.trim().is_empty() { "." } else { field })
            });
        } else {
            self.add_words(&mut group, text);
        }
        let length = group.symbols.len();
        let is_rule = text.chars().all(|c| "-+*_~#".contains(c) || is_separator(c))
            && (length != size || text.contains('+'));
        let is_figure = text.parse::<f64>().is_ok()
            && (length != size && length < size * size
                || text.contains('.') && is_queens
                || !label.is_empty() && size < 3);
        let is_row = !group.is_prose && !is_rule && !is_figure && (2 * length > size || length > 2);
        if is_row {
            let rows = self.rows_of(group);
            self.add_loose(rows);
        } else {
            self.after_gap |= is_queens && !text.contains('+') || group.is_prose;
        }
    }

    fn add_loose(&mut self, mut rows: Vec<Row>) {
        rows.iter_mut().take(1).for_each(|row| row.after_gap = std::mem::take(&mut self.after_gap));
        self.loose.extend(rows);
    }

    fn add_words(&self, group: &mut Group, text: &str) {
        group.has_keys |= text.contains(':');
        for word in text.split(|c| is_separator(c) || c == ':').filter(|word| !word.is_empty()) {
            group.is_prose |= Symbol::read(word, self.puzzle, &mut group.symbols).is_none();
            group.ends.push(group.symbols.len());
        }
        // A blank may be a space in quotes.
        if text.contains("' '") || text.contains("\" \"") {
            (group.symbols, group.ends) = Default::default();
            self.add_words(group, &text.replace("' '", ".").replace("\" \"", "."));
        }
    }

    /// Words as long as a row are a row each. Shorter ones are the parts of one.
    fn rows_of(&self, group: Group) -> Vec<Row> {
        let row = |symbols: &[Symbol]| Row {
            line: group.line,
            symbols: symbols.into(),
            after_gap: false,
        };
        let starts = [0].into_iter().chain(group.ends.iter().copied());
        let words = starts.zip(&group.ends).map(|(start, &end)| &group.symbols[start..end]);
        let shortest = self.puzzle.size().saturating_sub(1).max(2);
        match words.clone().all(|word| word.len() >= shortest) && !group.ends.is_empty() {
            true => words.map(row).collect(),
            false if group.has_keys => group.symbols.chunks(2).map(row).collect(),
            false => vec![row(&group.symbols)],
        }
    }

    fn close(&mut self, mut group: Group) {
        let is_innermost = group.rows.is_empty() && !group.has_boards;
        if is_innermost && group.is_prose {
            return;
        }
        let mut rows =
            if is_innermost { self.rows_of(group) } else { std::mem::take(&mut group.rows) };
        let is_one_row = is_innermost && rows.len() == 1;
        match self.open.last_mut() {
            Some(outer) if is_one_row => outer.rows.append(&mut rows),
            None if is_one_row => self.add_loose(rows),
            outer => {
                outer.into_iter().for_each(|outer| outer.has_boards = true);
                self.boards.add(std::mem::take(&mut self.loose), false);
                self.boards.add(rows, true);
            }
        }
    }
}
