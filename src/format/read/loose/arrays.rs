//! Arrays in any language. Each innermost list is a row, and the words round them are no cells.

use super::looks;
use super::row::{CLOSERS, OPENERS, Row, words};
use crate::puzzle::Kind;

/// A list with a cell on each line is no longer than this.
const MOST_LINES: usize = 64 * 64;

pub enum Piece {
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

/// The brackets that are outside strings, with their places.
fn brackets(text: &str) -> impl Iterator<Item = (usize, bool)> {
    let mut is_quoted = false;
    text.char_indices().filter_map(move |(at, c)| {
        is_quoted ^= c == '"';
        (!is_quoted && (OPENERS.contains(&c) || CLOSERS.contains(&c)))
            .then(|| (at, OPENERS.contains(&c)))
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
        let is_list = |pair: &[(usize, bool)]| {
            let inside = &text[pair[0].0 + 1..pair[1].0];
            words(inside).nth(1).is_some()
                && (inside.contains([',', ';']) || looks::is_row(inside, kind))
                || inside.len() > 15 && !inside.contains(' ')
        };
        let is_joined = all[1..].chunks_exact(2).any(|pair| {
            text[pair[0].0 + 1..pair[1].0].trim().is_empty() && pair[0].0 > all[0].0 + 1
        }) && all.len() < 12
            && first < 3;
        let outside = text[..first]
            .chars()
            .chain(text[last..].chars())
            .filter(|c| c.is_ascii_digit() || *c == '.')
            .count();
        all.chunks(2).any(is_list) && !is_joined && outside < 7
    }

    pub fn take(&mut self, line: usize, text: &str, kind: Kind) -> Vec<Piece> {
        let (mut pieces, mut from) = (Vec::new(), 0);
        for (at, opens) in brackets(text) {
            let before = &text[std::mem::replace(&mut from, at + 1)..at];
            match self.list.take() {
                Some(mut lines) if !opens => {
                    lines.push((line, before.into()));
                    let count = pieces.len();
                    self.close_list(lines, kind, &mut pieces);
                    self.open.pop();
                    self.open
                        .last_mut()
                        .into_iter()
                        .for_each(|lists| *lists += pieces.len() - count);
                }
                lines => {
                    pieces.extend(
                        lines
                            .into_iter()
                            .flatten()
                            .filter(|it| it.1.len() > 3)
                            .map(|it| Piece::Line(it.0, it.1)),
                    );
                    self.add_code(line, before, from == before.len() + 1 && !opens, &mut pieces);
                    if opens {
                        self.open.push(0);
                        self.list = Some(Vec::new());
                    } else if self.open.pop().is_some_and(|lists| lists != 1) {
                        pieces.push(Piece::End);
                    }
                }
            }
        }
        match &mut self.list {
            Some(lines) if lines.len() < MOST_LINES && looks::are_cells(&text[from..], kind) => {
                lines.push((line, text[from..].into()))
            }
            Some(lines) => {
                lines.push((line, text[from..].into()));
                pieces.extend(self.flush());
            }
            None => self.add_code(line, &text[from..], false, &mut pieces),
        }
        self.is_code &= self.is_open();
        pieces
    }

    /// `may_be_row` is for the start of the line on which a list of whole lines ends.
    fn add_code(&mut self, line: usize, text: &str, may_be_row: bool, pieces: &mut Vec<Piece>) {
        if text.contains(|c: char| c.is_alphanumeric() || c == '.') {
            self.is_code = true;
            pieces.push(if may_be_row {
                Piece::Line(line, text.into())
            } else {
                Piece::Code(line, text.into())
            });
        }
    }

    fn close_list(&self, mut lines: Vec<(usize, String)>, kind: Kind, pieces: &mut Vec<Piece>) {
        lines.retain(|line| !line.1.trim().is_empty());
        let Some(&(line, _)) = lines.first() else { return };
        let text = lines.iter().map(|line| &*line.1).collect::<Vec<_>>().join(" ");
        // MATLAB ends a row with a semicolon, and MiniZinc with a bar.
        let ends: &[char] = if text.trim_start().starts_with('|') && text.contains(',') {
            &[';', '|']
        } else {
            &[';']
        };
        for text in text.split(ends).filter(|text| {
            words(text).nth(1).is_some() || text.len() > 3 && !looks::is_wordlike(text, kind)
        }) {
            let items = text.trim().strip_suffix(',').unwrap_or(text);
            let row = if text.contains(',') {
                Row::of_fields(line, items.split(','))
            } else {
                Row::of_text(line, text)
            };
            let are_boards =
                items.split(',').all(|item| item.trim().len() > 66) && !items.contains('\n');
            let rows = if are_boards {
                items.split(',').map(|item| Row::of_text(line, item)).collect()
            } else {
                vec![row]
            };
            pieces.extend(
                rows.into_iter().map(|row| Piece::List(Row { is_code: self.is_code, ..row })),
            );
        }
        if text.contains(ends) {
            pieces.push(Piece::End);
        }
    }

    /// Keeps an empty line in its place, if lines are being kept.
    pub fn hold_gap(&mut self) -> bool {
        self.list
            .as_mut()
            .filter(|lines| lines.len() < MOST_LINES)
            .map(|lines| lines.push((0, String::new())))
            .is_some()
    }

    /// Gives up the lines that were kept, which make no list of cells after all.
    pub fn flush(&mut self) -> Vec<Piece> {
        let lines = self.list.take().into_iter().flatten();
        lines
            .map(|(line, text)| Piece::Line(line, super::row::without_syntax(&text).into()))
            .collect()
    }
}
