//! Finds where each puzzle starts and ends among lines of ISS notation, which may be wrapped at any
//! column, indented, commented, or a list with a puzzle on each line.

use std::collections::BTreeSet;

use super::iss::{self, Text};
use crate::format::read::cut::Item;
use crate::format::read::entry::Wanted;
use crate::format::read::heading;
use crate::format::read::lines::LONGEST_LINE;

const SHAPE: &str = ".Shape~";
/// No program wraps lines at more.
const WIDEST: usize = 200;

/// Lines from one that starts with a rule up to the next that does.
#[derive(Default)]
struct Piece {
    line: usize,
    text: String,
    comments: Vec<String>,
    after_gap: bool,
    /// The length of the line above.
    above: usize,
}

#[derive(Default)]
pub struct Notation {
    pieces: Vec<Piece>,
    /// The comments and gaps since the last piece.
    next: Piece,
    length: usize,
    widest: usize,
    /// Whether some line starts in the middle of a rule.
    is_wrapped: bool,
}

/// A line without its spaces, and without the quotes and comments of a program.
fn bare(line: &str) -> String {
    let code = line.split('#').next().and_then(|it| it.split("//").next()).unwrap_or_default();
    code.trim_matches(|c: char| c.is_whitespace() || "\"'`,;+\\".contains(c))
        .replace([' ', '\t'], "")
}

/// Whether the text starts with a shape, even one with a slip in it.
fn is_shape(text: &str) -> bool {
    let start = text.trim_start_matches('.').split('.').next().unwrap_or_default();
    let sides = start.rsplit('~').next().and_then(|last| last.split_once('x'));
    start.contains("Shape") || start.contains('~') && sides.is_some_and(|it| it.0 == it.1)
}

impl Notation {
    pub fn opened_by(number: usize, line: &str, wanted: Wanted) -> Option<Self> {
        let is_own = wanted.is_sudoku() && !line.contains("://") && iss::is_in(line);
        is_own.then(|| {
            let mut notation = Self::default();
            notation.add(number, bare(line), true);
            notation
        })
    }

    /// Takes the line if it may belong here, and says whether it may.
    pub fn take(&mut self, number: usize, line: &str) -> bool {
        let (text, first) = (bare(line), &self.pieces[0].text);
        let last = &self.pieces[self.pieces.len() - 1].text;
        let comment = heading::comment(line).filter(|_| !line.trim_start().starts_with('%'));
        if let Some(comment) = comment {
            self.next.comments.push(comment.into());
            self.length += line.len();
        } else if line.trim().is_empty() {
            self.next.after_gap = true;
        } else if line.contains("://") || text.starts_with(['{', '[', '<']) {
            return false;
        } else if iss::is_start(&text) {
            // A list of any length streams, since it is cut here.
            if text.starts_with(SHAPE) && first.starts_with(SHAPE) || self.length > LONGEST_LINE {
                return false;
            }
            self.add(number, text, true);
        } else if self.length < 2 * LONGEST_LINE
            && iss::goes_on(line, iss::is_whole(first, last))
            && (!self.next.after_gap || text.contains('~'))
        {
            // A line that spoils the rule above is itself damaged, and may be a puzzle of a list.
            let joint = |(start, _)| [&last[last.rfind('.').unwrap_or(0)..], start].concat();
            let joint = text.split_once('.').map(joint).filter(|_| !text.starts_with('~'));
            let spoils =
                text.starts_with('.') || joint.is_some_and(|it| !iss::is_whole(first, &it));
            let is_damaged =
                spoils && iss::is_whole(first, last) || is_shape(&text) && is_shape(last);
            self.add(number, text, is_damaged);
        } else {
            return false;
        }
        self.length < 2 * LONGEST_LINE || comment.is_none()
    }

    fn add(&mut self, line: usize, text: String, starts_rule: bool) {
        let next =
            std::mem::replace(&mut self.next, Piece { above: text.len(), ..Piece::default() });
        (self.length, self.widest) = (self.length + text.len(), self.widest.max(text.len()));
        self.is_wrapped |= !starts_rule;
        match self.pieces.last_mut() {
            Some(last) if !starts_rule => last.text += &text,
            _ => self.pieces.push(Piece { line, text, ..next }),
        }
    }

    pub fn is_at_gap(&self) -> bool {
        self.next.after_gap
    }

    /// Hands on each puzzle, after the comments above it.
    pub fn cut(self, wanted: Wanted, mut hand_on: impl FnMut(Item)) {
        let (starts, note) = self.starts(wanted.options.reading);
        let mut text: Option<Text> = None;
        for (piece, starts) in self.pieces.into_iter().zip(starts) {
            match &mut text {
                Some(text) if !starts => text.rules += &piece.text,
                _ => {
                    let note = note.filter(|_| text.is_none());
                    text.take().into_iter().for_each(|text| hand_on(Item::Notation(text)));
                    piece.comments.iter().for_each(|comment| hand_on(Item::Comment(comment)));
                    text = Some(Text { line: piece.line, rules: piece.text, note });
                }
            }
        }
        text.into_iter().for_each(|text| hand_on(Item::Notation(text)));
        self.next.comments.iter().for_each(|comment| hand_on(Item::Comment(comment)));
    }

    /// For each piece whether it starts a puzzle, and a note if that is in doubt.
    fn starts(&self, reading: Option<usize>) -> (Vec<bool>, Option<&'static str>) {
        const APART: &str =
            "read these lines as several puzzles; if they make one, give --reading 2";
        const TOGETHER: &str = "read these lines as one puzzle; if each is one, give --reading 1";

        let pieces = &self.pieces;
        let is_rich = |piece: &&Piece| piece.text.matches(['.', '_']).count() > 2;
        let is_bare_shape = is_shape(&pieces[0].text) && pieces[0].text.matches('.').count() == 1;
        let may_be_list =
            !is_bare_shape && 2 * pieces.iter().filter(is_rich).count() > pieces.len();
        let (mut claims, mut note, mut first) = (None, None, &pieces[0]);
        let mut starts = vec![true];
        for piece in &pieces[1..] {
            let (own, claims) =
                (Claims::of(&piece.text), claims.get_or_insert_with(|| Claims::of(&first.text)));
            let clashes = !own.sole.is_disjoint(&claims.sole);
            let overlaps = !own.cells.is_disjoint(&claims.cells);
            // Whether the line above had no room for the start of this one.
            let first_rule = 1 + piece.text.split('.').nth(1).map_or(0, str::len);
            let is_forced = self.widest <= WIDEST
                && piece.above + if self.is_wrapped { 1 } else { first_rule } > self.widest;
            let has_room = || iss::fits_shape_of(&first.text, &piece.text);
            let (is_new, doubt) = match reading {
                _ if own.sole.contains("Shape") && claims.sole.contains("Shape") => (true, None),
                Some(2) => (false, None),
                Some(1) if may_be_list || piece.after_gap => (true, None),
                _ if piece.after_gap && (clashes || overlaps) => (true, None),
                _ if piece.after_gap && has_room() => (false, Some(TOGETHER)),
                _ if piece.after_gap => (true, Some(APART)),
                _ if !may_be_list || is_forced && self.is_wrapped => (false, None),
                _ if clashes || overlaps && !is_forced => (true, Some(APART)),
                _ => (false, (!self.is_wrapped).then_some(TOGETHER)),
            };
            note = note.filter(|&it| it == APART).or(doubt).or(note);
            starts.push(is_new);
            if is_new {
                (first, *claims) = (piece, own);
            } else {
                claims.sole.extend(own.sole);
                claims.cells.extend(own.cells);
            }
        }
        (starts, note)
    }
}

/// What some rules speak of. Two puzzles nearly always share some of it, and two parts of one seldom.
struct Claims<'a> {
    /// What a puzzle says once: its shape, a rule for the whole grid, a cell's clue or cage.
    sole: BTreeSet<&'a str>,
    /// The cells of each other kind of rule.
    cells: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Claims<'a> {
    fn of(text: &'a str) -> Self {
        let (mut sole, mut others) =
            (Vec::from_iter(is_shape(text).then_some("Shape")), Vec::new());
        for rule in text.split('.').skip(1) {
            let (name, arguments) = rule.split_once('~').unwrap_or((rule, ""));
            let cells = arguments.split('~').filter(|it| it.starts_with(['R', 'r', 'C']));
            match name {
                "Shape" | "Jigsaw" => sole.push(name),
                "" => sole.extend(cells.filter(|it| it.len() < 8).filter_map(|it| it.get(..5))),
                "Cage" => sole.extend(cells),
                _ if cells.clone().next().is_none() => sole.push(rule),
                _ => others.extend(cells.map(|cell| (name, cell))),
            }
        }
        Self { sole: sole.into_iter().collect(), cells: others.into_iter().collect() }
    }
}
