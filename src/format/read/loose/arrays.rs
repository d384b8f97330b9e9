//! Arrays in any language. Each innermost list is a row, and the words round them are no cells.

use super::looks;
use super::row::{CLOSERS, OPENERS, Row, without_syntax, words};
use crate::puzzle::Kind;

/// A list with a cell on each line is no longer than this.
const MOST_LINES: usize = 64 * 64;

pub enum ArrayItem {
    List(Row),
    /// A line inside brackets that is to be read as any other.
    Line(usize, String),
    /// What stands outside the lists of a line.
    Code(usize, String),
    /// The end of a list of lists.
    End,
}

#[derive(Default)]
pub struct Arrays {
    /// For each open bracket, the lists that have closed within it.
    open: Vec<usize>,
    /// The lines of the innermost list, while all that it holds are cells.
    list: Option<Vec<(usize, String)>>,
    /// Whether there have been words outside the lists.
    pub is_code: bool,
}

/// The place of each bracket that is outside strings, and whether it opens.
fn brackets(text: &str) -> impl Iterator<Item = (usize, bool)> {
    let mut is_quoted = false;
    text.char_indices().filter_map(move |(at, c)| {
        is_quoted ^= c == '"';
        let opens = OPENERS.contains(&c);
        (!is_quoted && (opens || CLOSERS.contains(&c))).then_some((at, opens))
    })
}

impl Arrays {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    #[inline]
    pub fn is_waiting(&self) -> bool {
        self.list.is_some()
    }

    /// Whether the line's brackets are those of lists, rather than of a remark or of cells.
    pub fn wants(&self, text: &str, kind: Kind) -> bool {
        let all: Vec<_> = brackets(text).collect();
        if self.is_open() || all.is_empty() {
            return self.is_waiting() || !all.is_empty();
        }
        if !all.chunks(2).all(|pair| matches!(pair, [(_, true), (_, false)])) {
            return all[0].1;
        }
        let (first, last) = (all[0].0, all[all.len() - 1].0);
        let between = |pair: &[(usize, bool)]| &text[pair[0].0 + 1..pair[1].0];
        let is_list = |inside: &str| {
            words(inside).nth(1).is_some()
                && (inside.contains([',', ';']) || looks::is_row(inside, kind))
                || inside.len() > 15 && !inside.contains(' ')
        };
        // `[53.][.7.][...]` is one row, with brackets round its boxes.
        let touch =
            |pair: &[(usize, bool)]| pair[0].0 > first + 1 && between(pair).trim().is_empty();
        let is_one_row = all.len() < 12 && first < 3 && all[1..].chunks_exact(2).any(touch);
        let cells = |text: &str| text.matches(|c: char| c.is_ascii_digit() || c == '.').count();
        all.chunks(2).map(between).any(is_list)
            && !is_one_row
            && cells(&text[..first]) + cells(&text[last..]) < 7
    }

    pub fn take(&mut self, line: usize, text: &str, kind: Kind) -> Vec<ArrayItem> {
        let (mut items, mut from) = (Vec::new(), 0);
        for (at, opens) in brackets(text) {
            let (before, is_first) = (&text[from..at], from == 0);
            from = at + 1;
            if let Some(mut lines) = self.list.take_if(|_| !opens) {
                lines.push((line, before.into()));
                let rows = self.rows(lines, kind);
                self.open.pop();
                if let Some(lists) = self.open.last_mut() {
                    *lists += rows.len();
                }
                items.extend(rows);
                continue;
            }
            let lines = self.list.take().into_iter().flatten().filter(|it| it.1.len() > 3);
            items.extend(lines.map(|(line, text)| ArrayItem::Line(line, text)));
            // The last line of a list of whole lines may end in its bracket.
            let item = if is_first && !opens { ArrayItem::Line } else { ArrayItem::Code };
            items.extend(self.code(before).map(|text| item(line, text)));
            if opens {
                self.open.push(0);
                self.list = Some(Vec::new());
            } else if self.open.pop().is_some_and(|lists| lists != 1) {
                items.push(ArrayItem::End);
            }
        }
        let rest = &text[from..];
        if let Some(lines) = &mut self.list {
            lines.push((line, rest.into()));
            if lines.len() > MOST_LINES || !looks::are_cells(rest, kind) {
                items.extend(self.flush());
            }
        } else {
            items.extend(self.code(rest).map(|text| ArrayItem::Code(line, text)));
        }
        self.is_code &= self.is_open();
        items
    }

    /// Text outside the lists, unless it is only punctuation.
    fn code(&mut self, text: &str) -> Option<String> {
        let is_code = text.contains(|c: char| c.is_alphanumeric() || c == '.');
        self.is_code |= is_code;
        is_code.then(|| text.into())
    }

    /// The rows of an innermost list.
    fn rows(&self, mut lines: Vec<(usize, String)>, kind: Kind) -> Vec<ArrayItem> {
        lines.retain(|line| !line.1.trim().is_empty());
        let Some(&(line, _)) = lines.first() else { return Vec::new() };
        let text = lines.iter().map(|line| &*line.1).collect::<Vec<_>>().join(" ");
        // MATLAB ends a row with a semicolon, and MiniZinc with a bar.
        let has_bars = text.trim_start().starts_with('|') && text.contains(',');
        let is_end = |c| c == ';' || c == '|' && has_bars;
        let is_row =
            |it: &&str| words(it).nth(1).is_some() || it.len() > 3 && !looks::is_wordlike(it, kind);
        let mut rows = Vec::new();
        for text in text.split(is_end).filter(is_row) {
            let fields = text.trim().strip_suffix(',').unwrap_or(text).split(',');
            if !text.contains(',') || fields.clone().all(|board| board.trim().len() > 66) {
                rows.extend(fields.map(|field| Row::of_text(line, field)));
            } else {
                rows.push(Row::of_fields(line, fields));
            }
        }
        let lists =
            rows.into_iter().map(|row| ArrayItem::List(Row { is_code: self.is_code, ..row }));
        lists.chain(text.contains(is_end).then_some(ArrayItem::End)).collect()
    }

    /// Keeps an empty line in its place, if lines are being kept.
    pub fn hold_gap(&mut self) -> bool {
        let lines = self.list.as_mut().filter(|lines| lines.len() < MOST_LINES);
        lines.map(|lines| lines.push((0, String::new()))).is_some()
    }

    /// Gives up the lines that were kept, which make no list of cells after all.
    pub fn flush(&mut self) -> Vec<ArrayItem> {
        let lines = self.list.take().into_iter().flatten();
        lines.map(|(line, text)| ArrayItem::Line(line, without_syntax(&text).into())).collect()
    }
}
