//! A row of a grid, and the ways to cut it into cells.

use std::borrow::Cow;

use crate::format::read::fields::{self, Splitter};
use crate::format::text::{characters, has_digit};
use crate::format::tidy::{BAR, HEAVY_BAR};

pub const BARS: [char; 2] = [BAR, HEAVY_BAR];
/// Stands between two fields, whatever did so in the input.
pub const FIELD: char = '\u{1f}';

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];

#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    pub text: String,
    pub after_gap: bool,
    /// Whether a ruled line stands above it.
    pub after_ruling: bool,
    /// Whether it is a list among a program's words, which may have nothing to do with a board.
    pub is_code: bool,
}

impl Row {
    pub fn new(line: usize, text: &str, splitter: &mut Splitter) -> Self {
        let text = without_brackets(text);
        match fields::delimiter(&text) {
            Some(delimiter) => Self::of_fields(line, splitter.split(&text, delimiter)),
            None if text.matches('&').count() > 2 => Self::of_fields(line, text.split('&')),
            None => Self::of_text(line, &text),
        }
    }

    pub fn of_text(line: usize, text: &str) -> Self {
        Self { line, text: unquoted(text).collect(), ..Self::default() }
    }

    pub fn of_fields<'a>(line: usize, fields: impl Iterator<Item = &'a str>) -> Self {
        let mut text = String::new();
        fields.for_each(|field| text.extend(unquoted(field.trim()).chain([FIELD])));
        text.pop();
        Self { line, text, ..Self::default() }
    }

    pub fn has_bars(&self) -> bool {
        self.text.contains(BARS)
    }

    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    /// The mark of a line such as `---------`, which is a ruled line unless that mark is the blank.
    pub fn ruling(&self) -> Option<char> {
        let mut marks = self.text.chars().filter(|&c| !is_separator(c));
        marks.next().filter(|&first| "-+*_".contains(first) && marks.all(|c| c == first))
    }

    /// Whether it has cells, and could not be a ruled line.
    pub fn is_filled(&self) -> bool {
        !self.is_blank() && self.ruling().is_none()
    }

    /// The row's text for an error message, with commas between fields.
    pub fn shown(&self) -> String {
        self.text.replace(FIELD, ",")
    }
}

fn unquoted(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !matches!(*c, '"' | '\'' | '`' | FIELD))
}

/// A row, and its cells under one way to cut it.
pub type CutRow<'a> = (&'a Row, Vec<&'a str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// `5,3,,`: the delimiter keeps the place of an empty cell.
    Fields,
    /// `| 5 | 3 |   |`
    Bars,
    /// `5 3 . | . 12 .`
    Words,
    /// `53.|.7.`
    Characters,
}

impl Cut {
    /// The ways to cut these rows that are worth trying, given the separators in them.
    pub fn all_for(rows: &[&Row]) -> Vec<Self> {
        let most = |holds: &dyn Fn(&str) -> bool| {
            2 * rows.iter().filter(|row| holds(&row.text)).count() >= rows.len()
        };
        let has_fields = most(&|text| text.contains(FIELD));
        let any_field = |holds: fn(&str) -> bool| most(&|text| text.split(FIELD).any(holds));
        let cuts = [
            (Self::Fields, has_fields),
            (Self::Bars, most(&|text| text.contains(BARS))),
            (Self::Words, any_field(|field| words(field).nth(1).is_some())),
            (Self::Characters, !has_fields || any_field(|field| field.len() > 1)),
        ];
        cuts.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }

    pub fn split(self, text: &str) -> Vec<&str> {
        match self {
            Self::Fields => text.split(FIELD).filter(|field| !field.starts_with(BARS)).collect(),
            Self::Bars => {
                let text = text.trim();
                let text = text.strip_prefix(BARS).unwrap_or(text);
                let fields = text.strip_suffix(BARS).unwrap_or(text).split(BARS);
                // Markdown sets clues in bold.
                fields.map(|it| it.trim().trim_start_matches("**").trim_end_matches("**")).collect()
            }
            Self::Words => words(text).collect(),
            Self::Characters => {
                characters(text).filter(|it| !it.starts_with(is_separator)).collect()
            }
        }
    }
}

#[inline]
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '/' | '&' | '\\' | BAR | HEAVY_BAR | FIELD)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A line without what a language puts round a row: a comment, a label, commands, a string's quotes.
pub fn without_syntax(line: &str) -> Cow<'_, str> {
    let is_syntax = |byte| {
        matches!(byte, b'#' | b'/' | b'=' | b':' | b')' | b'\\' | b'"' | b'\'' | b'-' | b'r' | b'R')
    };
    if !line.bytes().any(is_syntax) && !line.trim_end().ends_with("|.") {
        return line.into();
    }
    let text = without_label(without_comment(line));
    let trimmed = text.trim();
    let item = trimmed
        .strip_prefix("- ")
        .filter(|item| item.len() > 3 && (item.starts_with('[') || !item.contains(' ')));
    let latex =
        trimmed.strip_suffix('.').filter(|row| row.ends_with(BAR) && row.matches(BAR).count() > 4);
    let text = item.or(only_string(trimmed)).or(latex).unwrap_or(text);
    let mut commands = text.split('\\');
    let first = commands.next().unwrap_or_default();
    commands.fold(first.into(), |kept, command| {
        let rest = command.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let rest = match &command[..command.len() - rest.len()] {
            "begin" if rest.starts_with("{tabular") || rest.starts_with("{array") => "",
            "begin" | "end" | "cline" => rest.split_once('}').map_or("", |(_, after)| after),
            name if name.starts_with('n') => &command[1..],
            _ => rest,
        };
        (if rest.trim().is_empty() { kept.into_owned() } else { format!("{kept} {rest}") }).into()
    })
}

/// What is between the quotes, on a line of code that has one string and no cell outside it.
fn only_string(text: &str) -> Option<&str> {
    let quote = text.chars().find(|c| ['"', '\''].contains(c))?;
    let [before, inside, after] = text.split(quote).collect::<Vec<_>>()[..] else { return None };
    let is_code = |part: &str| part.trim_matches([' ', '+', '\\', ',', ';']).is_empty();
    (is_code(after)
        && (is_code(before) && !before.contains(',') || before.ends_with("= "))
        && !after.contains(",,"))
    .then_some(inside)
}

fn without_comment(text: &str) -> &str {
    // A hash may be a blocked square, mark a candidate, or start the id before a puzzle.
    let is_comment = |(before, rest): &(&str, &str)| {
        let is_cells = rest.chars().all(|c| c.is_ascii_digit() || "#.Q|!*+- \t".contains(c))
            && (!has_digit(rest) || rest.contains(BARS) || words(rest).count() > 2);
        let has_puzzle = !before.contains(fields::DELIMITERS)
            && rest.split(fields::DELIMITERS).skip(1).any(|it| it.len() > 80);
        rest.contains(char::is_alphanumeric) && !is_cells && !has_puzzle
    };
    let is_mark =
        |at: &usize| ["#", "//", "/*", "-- "].iter().any(|it| text[at + 1..].starts_with(it));
    let starts = memchr::memchr2_iter(b' ', b'\t', text.as_bytes()).filter(is_mark).take(4);
    starts.map(|at| text.split_at(at)).find(is_comment).map_or(text, |(before, _)| before)
}

/// Drops `Row 1:`, `r1`, `1)` or `rows = """` from the start.
fn without_label(text: &str) -> &str {
    let value = text.split_once('=').map_or("", |(_, value)| value);
    if let Some(rest) = [" \"\"\"", " '''", " `"].iter().find_map(|it| value.strip_prefix(it)) {
        return rest;
    }
    let start = text.trim_start();
    let name =
        ["Row ", "row ", "Row", "row", "R", "r"].iter().find_map(|name| start.strip_prefix(name));
    let numbered = name.unwrap_or(start);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_number = (1..=2).contains(&(numbered.len() - rest.len()));
    match rest.strip_prefix([':', ')']).or(name.and(Some(rest))) {
        Some(cells) if has_number && cells.starts_with(|c| is_separator(c) && c != '/') => {
            cells.strip_prefix(fields::DELIMITERS).unwrap_or(cells)
        }
        _ => text,
    }
}

/// Brackets within a row enclose a cell, a box or some candidates.
fn without_brackets(text: &str) -> Cow<'_, str> {
    if !text.contains(OPENERS) {
        return text.into();
    }
    let joints = ["][", "] [", "}{", "} {", ")("];
    let barred = joints.iter().fold(text.to_owned(), |text, pair| text.replace(pair, "|"));
    let edge = if barred.len() < text.len() { "|" } else { " " };
    barred.replace(OPENERS, edge).replace(CLOSERS, edge).into()
}
