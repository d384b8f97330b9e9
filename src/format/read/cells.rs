//! Cutting a line into cells, in each of the styles in which grids are written.

use super::tidy::{BAR, HEAVY_BAR};

pub const BARS: [char; 2] = [BAR, HEAVY_BAR];
pub const DELIMITERS: [char; 3] = [';', '\t', ','];
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// A line that may be a row of a grid.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub text: String,
    /// The text without the quotes, brackets, comment and label that source code puts round it.
    pub bare: String,
    pub after_gap: bool,
    pub after_rule: bool,
}

impl Row {
    pub fn new(line: usize, text: &str) -> Self {
        let cells = without_syntax(without_label(without_comment(text)));
        let bare = without_brackets(cells).replace(['"', '\'', '`'], "");
        Self { line, text: text.to_owned(), bare, after_gap: false, after_rule: false }
    }

    pub fn has_bars(&self) -> bool {
        self.bare.contains(BARS)
    }

    /// Whether the two have their separators in the same places, or are framed alike.
    pub fn is_like(&self, other: &Self) -> bool {
        let outline =
            |row: &Self| row.bare.trim_end().chars().map(is_separator).collect::<Vec<_>>();
        let bars = |row: &Self| row.bare.matches(BARS).count();
        outline(self) == outline(other) && self.bare.len() > 1
            || bars(self) > 1 && bars(self) == bars(other)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `5,3,,`: the delimiter keeps the place of an empty cell.
    Delimited(char),
    /// `| 5 | 3 |   |`
    Barred,
    /// `5 3 . | . 12 .`
    Words,
    /// `53.|.7.`
    Packed,
}

impl Style {
    pub fn split(self, text: &str) -> Vec<&str> {
        match self {
            Self::Delimited(delimiter) => {
                let fields = text.split(delimiter).map(str::trim);
                fields.filter(|field| !field.starts_with(BARS)).collect()
            }
            Self::Barred => {
                let text = text.trim();
                let text = text.strip_prefix(BARS).unwrap_or(text);
                let fields = text.strip_suffix(BARS).unwrap_or(text).split(BARS);
                // Markdown sets clues in bold.
                fields
                    .map(|field| field.trim().trim_start_matches("**").trim_end_matches("**"))
                    .collect()
            }
            Self::Words => words(text).collect(),
            Self::Packed => words(text).flat_map(characters).collect(),
        }
    }
}

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | ':' | '/' | '&' | '\\' | BAR | HEAVY_BAR)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split_inclusive(|_| true)
}

/// Whether it can only be a ruled line, such as `+---+---+`, `.-----.` or `|:-:|`.
pub fn is_rule(text: &str) -> bool {
    let marks = || text.chars().filter(|&c| !is_separator(c));
    marks().all(|c| "-=+*_~.'`".contains(c))
        && (text.contains(['=', '~', '`'])
            || text.contains(":-")
            || text.contains('-') && marks().any(|c| c != '-'))
}

/// The mark of a line such as `---------`, which is a ruled line unless that mark is the blank.
pub fn rule_mark(row: &Row) -> Option<char> {
    let mut marks = row.bare.chars().filter(|&c| !is_separator(c));
    marks.next().filter(|&first| "-+*_".contains(first) && marks.all(|c| c == first))
}

pub fn is_empty_or_rule(row: &Row) -> bool {
    rule_mark(row).is_some() || !row.bare.contains("| ") && words(&row.bare).next().is_none()
}

/// Whether it is a date such as `2024-01-15` or `15.1.2024`.
pub fn is_date(text: &str) -> bool {
    let parts: Vec<_> = text.trim().split(['-', '/', '.']).collect();
    parts.iter().all(|part| is_number(part))
        && matches!(
            parts.iter().map(|part| part.len()).collect::<Vec<_>>()[..],
            [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]
        )
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn without_comment(text: &str) -> &str {
    let is_comment = |&at: &usize| !text[at..].chars().all(|c| "#.Q| \t".contains(c));
    let start = [" #", "\t#", " //", " /*"]
        .iter()
        .filter_map(|mark| text.find(mark))
        .filter(is_comment)
        .min();
    &text[..start.unwrap_or(text.len())]
}

/// Drops `board =`, `Output:`, `Row 1:`, `r1` or `1)` from the start.
fn without_label(text: &str) -> &str {
    if let Some((_, value)) = text.split_once('=').filter(|(_, value)| value.contains(OPENERS)) {
        return value;
    }
    if let Some((_, value)) = text.split_once(": ").filter(|(_, value)| value.starts_with('[')) {
        return value;
    }
    let start = text.trim_start();
    let name =
        ["Row ", "row ", "Row", "row", "R", "r"].iter().find_map(|name| start.strip_prefix(name));
    let numbered = name.unwrap_or(start);
    let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    match rest.strip_prefix([':', ')']).or(name.and(Some(rest))) {
        Some(cells)
            if (1..=2).contains(&(numbered.len() - rest.len()))
                && cells.starts_with(|c| is_separator(c) && c != '/') =>
        {
            cells.strip_prefix(DELIMITERS).unwrap_or(cells)
        }
        _ => text,
    }
}

/// The row in an item of a YAML list, a string that is joined to the next, or a line of LaTeX.
fn without_syntax(text: &str) -> &str {
    let trimmed = text.trim();
    let item = trimmed.strip_prefix("- ").filter(|item| item.len() > 3 && !item.contains(' '));
    let string = trimmed.trim_matches(['+', '\\', ' ']).strip_prefix('"');
    let string = string.and_then(|rest| rest.trim_end_matches(';').strip_suffix('"'));
    let string = string.filter(|inside| !inside.contains('"'));
    let latex = (trimmed.starts_with(BAR) && trimmed.ends_with("|."))
        .then(|| &trimmed[..trimmed.len() - 1]);
    item.or(string.map(|inside| inside.trim_end_matches("\\n"))).or(latex).unwrap_or(text)
}

fn without_brackets(text: &str) -> String {
    // The comma or semicolon after a closing bracket parts no cells.
    if text.trim().strip_prefix(CLOSERS).is_some_and(|rest| matches!(rest, "," | ";")) {
        return String::new();
    }
    let inner = text.rsplit_once(OPENERS).and_then(|(before, rest)| {
        let (inside, after) = rest.split_once(CLOSERS)?;
        let is_code =
            |outside: &str| !outside.contains(|c: char| c.is_ascii_digit() || BARS.contains(&c));
        let is_only_pair = !before.contains(CLOSERS) && is_code(before) && is_code(after);
        let is_remark = before.ends_with(' ') && before.contains(char::is_alphanumeric);
        (is_only_pair && !is_remark).then_some(inside)
    });
    match inner {
        Some(inside) => inside.to_owned(),
        None => text.replace("][", "|").replace(OPENERS, " ").replace(CLOSERS, " "),
    }
}
