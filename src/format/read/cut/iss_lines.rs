//! Finds where each puzzle starts and ends among lines of ISS notation, which may be wrapped at any
//! column, indented, commented, or a list with a puzzle on each line.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::wrapped::is_puzzle;
use crate::format::read::entry::Wanted;
use crate::format::read::heading;
use crate::format::read::lines::LONGEST_LINE;
use crate::format::read::named::{IssText, iss};

const SHAPE: &str = ".Shape~";
/// The greatest line width that is taken for the result of wrapping.
const WIDEST: usize = 200;
/// So many lines of words end a puzzle.
const MOST_WORDS: usize = 20;

/// Lines from one that starts with a rule up to the next that does.
#[derive(Default)]
struct Segment {
    line: usize,
    text: String,
    /// The comments and words above it, with their line numbers.
    words: Vec<(usize, String)>,
    after_gap: bool,
    /// The length of the line above.
    above: usize,
}

impl Segment {
    /// Whether it has enough rules or clues to be a puzzle by itself.
    fn is_rich(&self) -> bool {
        self.text.matches(['.', '_']).count() > 2
    }
}

#[derive(Default)]
pub struct IssLines {
    segments: Vec<Segment>,
    /// The words and gaps since the last segment.
    next: Segment,
    length: usize,
    widest: usize,
    /// Whether some line starts in the middle of a rule.
    is_wrapped: bool,
}

/// What the lines turn out to be.
pub enum IssItem {
    Puzzle(IssText),
    /// A comment or some words, above or below a puzzle.
    Outside(usize, String),
    /// The same between two of its rules.
    Inside(String),
}

/// Whether the text starts with a shape, even one with a slip in it.
fn is_shape(text: &str) -> bool {
    let start = text.get(..40).unwrap_or(text).trim_start_matches('.');
    let start = start.split('.').next().unwrap_or_default();
    let sides = start.rsplit('~').next().and_then(|last| last.split_once('x'));
    start.contains("Shape") || start.contains('~') && sides.is_some_and(|it| it.0 == it.1)
}

impl IssLines {
    pub fn new(number: usize, line: &str) -> Self {
        let mut lines = Self::default();
        lines.add(number, iss::bare(line), true);
        lines
    }

    /// Takes the line if it may belong here, and says whether it may.
    pub fn take(&mut self, number: usize, line: &str, wanted: Wanted) -> bool {
        let (text, first) = (iss::bare(line), &self.segments[0].text);
        let last = &self.segments[self.segments.len() - 1].text;
        // A link that was wrapped may go on with an escape, such as `%7E`.
        let is_comment = heading::comment(line).is_some() && !line.trim_start().starts_with("%7");
        let is_whole = LazyCell::new(|| iss::is_whole(first, last));
        let goes_on = || {
            let code = line[..line.find(" #").or(line.find(" //")).unwrap_or(line.len())].trim();
            iss::goes_on(code, || *is_whole || code.len() > self.next.above + 2)
                && (text.contains('~') || !self.next.after_gap && !is_puzzle(line, wanted))
        };
        if self.length >= 2 * LONGEST_LINE {
            return false;
        } else if line.trim().is_empty() {
            self.next.after_gap = true;
        } else if is_comment || line.trim() == "*/" {
            self.add_words(number, line);
        } else if text.contains("://") || text.starts_with(['{', '[', '<']) {
            return false;
        } else if iss::is_start(&text) {
            // A second shape ends the item, so that a list of any length streams.
            if text.starts_with(SHAPE) && first.starts_with(SHAPE) || self.length > LONGEST_LINE {
                return false;
            }
            self.add(number, text, true);
        } else if goes_on() {
            // If joining this line would break a whole rule above, it is a damaged puzzle of its own.
            let joint = |(start, _)| [iss::last_rule(last), start].concat();
            let joint = text.split_once('.').filter(|_| !text.starts_with('~')).map(joint);
            let spoils =
                text.starts_with('.') || joint.is_some_and(|it| !iss::is_whole(first, &it));
            let is_damaged = spoils && *is_whole || is_shape(&text) && is_shape(last);
            self.add(number, text, is_damaged);
        } else if heading::is_prose(line) && self.next.words.len() < MOST_WORDS {
            self.next.after_gap = true;
            self.add_words(number, line);
        } else {
            return false;
        }
        true
    }

    fn add_words(&mut self, number: usize, line: &str) {
        self.next.words.push((number, line.into()));
        self.length += line.len();
    }

    fn add(&mut self, line: usize, text: String, starts_rule: bool) {
        let next =
            std::mem::replace(&mut self.next, Segment { above: text.len(), ..Segment::default() });
        (self.length, self.widest) = (self.length + text.len(), self.widest.max(text.len()));
        self.is_wrapped |= !starts_rule;
        match self.segments.last_mut() {
            Some(last) if !starts_rule => last.text += &text,
            _ => self.segments.push(Segment { line, text, ..next }),
        }
    }

    /// Whether it is one line with several rules, and then a gap.
    pub fn looks_whole(&self) -> bool {
        self.next.after_gap
            && !self.is_wrapped
            && matches!(&self.segments[..], [it] if it.is_rich())
    }

    pub fn cut(self, wanted: Wanted) -> Vec<IssItem> {
        let (starts, note) = self.starts(wanted.options.reading);
        let outside = |(number, line)| IssItem::Outside(number, line);
        let (mut items, mut current) = (Vec::new(), 0);
        for (segment, starts) in self.segments.into_iter().zip(starts) {
            if let Some(IssItem::Puzzle(text)) = items.get_mut(current).filter(|_| !starts) {
                text.rules += &segment.text;
                items.extend(segment.words.into_iter().map(|it| IssItem::Inside(it.1)));
            } else {
                let note = note.filter(|_| items.is_empty());
                items.extend(segment.words.into_iter().map(outside));
                current = items.len();
                items.push(IssItem::Puzzle(IssText {
                    line: segment.line,
                    rules: segment.text,
                    note,
                }));
            }
        }
        items.extend(self.next.words.into_iter().map(outside));
        items
    }

    /// For each segment whether it starts a puzzle, and a note if that is in doubt.
    fn starts(&self, reading: Option<usize>) -> (Vec<bool>, Option<&'static str>) {
        const APART: &str =
            "read these lines as several puzzles; if they make one, give --reading 2";
        const TOGETHER: &str = "read these lines as one puzzle; if each is one, give --reading 1";

        let segments = &self.segments;
        let is_bare_shape =
            is_shape(&segments[0].text) && segments[0].text.matches('.').count() == 1;
        let may_be_list = !is_bare_shape
            && 2 * segments.iter().filter(|it| it.is_rich()).count() > segments.len();
        let (mut claims, mut note, mut first) = (None, None, &segments[0]);
        let mut starts = vec![true];
        for segment in &segments[1..] {
            let (own, claims) =
                (Claims::of(&segment.text), claims.get_or_insert_with(|| Claims::of(&first.text)));
            let clashes = !own.sole.is_disjoint(&claims.sole);
            let overlaps = !own.cells.is_disjoint(&claims.cells);
            // Whether the line above had no room for the start of this one.
            let first_rule = 1 + segment.text.split('.').nth(1).map_or(0, str::len);
            let is_forced = self.widest <= WIDEST
                && segment.above + if self.is_wrapped { 1 } else { first_rule } > self.widest;
            let has_room = || iss::fits_shape_of(&first.text, &segment.text);
            let (is_new, doubt) = match reading {
                _ if own.sole.contains("Shape") && claims.sole.contains("Shape") => (true, None),
                Some(2) => (false, None),
                Some(1) if may_be_list || segment.after_gap => (true, None),
                _ if segment.after_gap && (clashes || overlaps) => (true, None),
                _ if segment.after_gap && has_room() => (false, Some(TOGETHER)),
                _ if segment.after_gap => (true, Some(APART)),
                _ if !may_be_list || is_forced && self.is_wrapped => (false, None),
                _ if clashes || overlaps && !is_forced => (true, Some(APART)),
                _ => (false, (!self.is_wrapped).then_some(TOGETHER)),
            };
            note = note.filter(|&it| it == APART).or(doubt).or(note);
            starts.push(is_new);
            if is_new {
                (first, *claims) = (segment, own);
            } else {
                claims.sole.extend(own.sole);
                claims.cells.extend(own.cells);
            }
        }
        (starts, note)
    }
}

/// What some rules set. Two puzzles nearly always overlap in this, and two parts of one seldom do.
struct Claims<'a> {
    /// What a puzzle says once: its shape, a rule for the whole grid, a cell's clue or cage.
    sole: BTreeSet<&'a str>,
    /// The cells of each other kind of rule.
    cells: BTreeSet<(&'a str, &'a str)>,
}

impl<'a> Claims<'a> {
    fn of(text: &'a str) -> Self {
        let (mut sole, mut others) = (Vec::new(), Vec::new());
        sole.extend(is_shape(text).then_some("Shape"));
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
