//! Consecutive rows, kept until they make whole grids.

use super::choice::{Reading, choose};
use super::grid::{self, Table};

use super::looks::{is_wordlike, rule_mark};
use super::row::{BARS, Row, is_separator, words};
use super::{line, plain};
use crate::format::read::ReadError;
use crate::format::read::cut::Item;
use crate::format::read::entry::{Found, Wanted};
use crate::format::read::puzzles::Puzzles;
use crate::format::read::sequel::Form;

/// A longer run of rows is read from its front, so that memory stays bounded.
const MOST_ROWS: usize = 1000;
/// Titles, labels and spacers may add this many rows to a grid.
const SPARE_ROWS: usize = 6;

#[derive(Clone, Copy)]
enum Source {
    Text,
    SimpleSudoku,
    Program,
}

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    /// The empty lines since the last row.
    gaps: usize,
    after_rule: bool,
    is_starred: bool,
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn source(&self) -> Source {
        match self.last() {
            Some(row) if row.is_code => Source::Program,
            _ if self.is_starred => Source::SimpleSudoku,
            _ => Source::Text,
        }
    }

    pub fn last(&self) -> Option<&Row> {
        self.rows.last()
    }

    pub fn add(&mut self, mut row: Row, out: &mut Puzzles) {
        row.after_gap = std::mem::take(&mut self.gaps) > 0 && !self.is_empty();
        row.after_rule = std::mem::take(&mut self.after_rule) && !self.is_empty();
        self.rows.push(row);
        if self.rows.len() >= MOST_ROWS {
            self.take_out(MOST_ROWS / 4, out);
        }
    }

    /// Two ruled lines together, or a double one, stand between grids.
    pub fn add_rule(&mut self, rule: &str, out: &mut Puzzles) {
        self.is_starred |= rule.trim_start().starts_with("*-");
        if std::mem::replace(&mut self.after_rule, true) || rule.trim().chars().all(|c| c == '=') {
            self.add_gap(out);
        }
    }

    /// An empty line may be inside a grid, so it ends only one that is whole.
    pub fn add_gap(&mut self, out: &mut Puzzles) {
        self.gaps += 1;
        let start = || self.rows.iter().rposition(|row| row.after_gap).unwrap_or(0);
        if self.gaps == 2 && start() > SPARE_ROWS {
            return self.end(out);
        }
        if self.gaps > 1 || self.is_empty() {
            return;
        }
        let (start, wanted) = (start(), out.wanted());
        let Some(alone) = read(&self.rows[start..], false, wanted) else { return };
        // The lines above may be its title.
        let titled =
            (1..=SPARE_ROWS).contains(&start).then(|| read(&self.rows, false, wanted)).flatten();
        let source = self.source();
        self.rows.truncate(if titled.is_some() { 0 } else { start });

        self.end(out);
        give(titled.unwrap_or(alone), source, out);
    }

    /// Whether `row`, though it reads as words, is like the rows of a grid that still lacks some.
    pub fn lacks(&self, row: &Row, wanted: Wanted) -> bool {
        let outline = |row: &Row| row.text.trim_end().chars().map(is_separator).collect::<Vec<_>>();
        let marks = |row: &Row| row.text.matches([BARS[0], BARS[1], super::row::FIELD]).count();
        let is_like = |last: &Row| {
            outline(last) == outline(row) && row.text.len() > 1
                || marks(last) > 1 && marks(last) == marks(row) && words(&row.text).count() > 1
        };
        let is_unfinished = || {
            self.rows.len() < 70
                && !self.rows.iter().all(|it| is_wordlike(&it.text, wanted.kind))
                && read(&self.rows, false, wanted).is_none()
        };
        self.last().is_some_and(|last| last.line + 2 >= row.line && is_like(last))
            && is_unfinished()
    }

    pub fn end(&mut self, out: &mut Puzzles) {
        if !self.is_empty() {
            let whole = read(&self.rows, true, out.wanted());
            match whole
                .filter(|it| it.items.len() == 1 || !self.rows.iter().any(|row| row.after_gap))
            {
                Some(reading) => give(reading, self.source(), out),
                None => self.take_out(0, out),
            }
        }
        self.rows.clear();
        (self.is_starred, self.after_rule) = (false, false);
    }

    /// Reads grid after grid, up to the last `keep` rows. Each ends at an empty line if it can.
    fn take_out(&mut self, keep: usize, out: &mut Puzzles) {
        let (wanted, mut rest) = (out.wanted(), &self.rows[..]);
        while rest.len() > keep {
            let first = 1 + rest[1..].iter().take_while(|row| !row.after_gap).count();
            let title = rest
                .iter()
                .take(SPARE_ROWS)
                .take_while(|row| is_wordlike(&row.text, wanted.kind))
                .count()
                .min(rest.len() - 1);
            let sample =
                1 + rest[title + 1..].iter().take(11).take_while(|row| !row.after_gap).count();
            let width = likeliest(&rest[title..][..sample], wanted).map_or(1, |table| table.width);
            // With a gap after every row, only the number of rows shows that none is missing.
            let is_spread = |row: &&Row| row.after_gap && !is_wordlike(&row.text, wanted.kind);
            let spread = if keep == 0 {
                1 + rest[title + 1..].iter().take_while(is_spread).count()
            } else {
                0
            };
            if spread > width + 1
                && width > 3
                && !spread.is_multiple_of(width)
                && read(&rest[title..=title], true, wanted).is_none()
            {
                refuse(&rest[..title + spread], out);
                rest = &rest[title + spread..];
                continue;
            }
            let is_end = |&end: &usize| rest.get(end).is_none_or(|row| row.after_gap);
            let mut ends = (first + 1..=rest.len().min(title + width + SPARE_ROWS))
                .filter(is_end)
                .filter(|end| end + 2 >= width);
            // Of an endless run, only whole grids are taken, so that the rest stays in step.
            let is_endless = keep > 0 && first == rest.len();
            let length = if is_endless {
                let is_row = |at: &usize| {
                    rule_mark(&rest[*at].text).is_none()
                        || words(&rest[*at].text).map(str::len).sum::<usize>() == width
                            && !rest[*at].text.contains('+')
                };
                let rows: Vec<_> = (0..first - keep).filter(is_row).collect();
                rows.chunks_exact(width.clamp(1, keep))
                    .next_back()
                    .map_or(0, |grid| grid[grid.len() - 1] + 1)
            } else {
                first
            };
            if length == 0 {
                break;
            }
            // A row or two left over belong to the grid before them.
            let leaves_little = |end: usize| {
                (1..=width / 4).contains(&(rest.len() - end))
                    && !is_wordlike(&rest[end].text, wanted.kind)
            };
            let found = ends.find_map(|end| {
                Some((end, read(&rest[..end], false, wanted).filter(|_| !leaves_little(end))?))
            });
            // Among other rows, a few numbers are more likely a row than a list of columns.
            let is_firm = |it: &Reading| {
                it.form != Form::Line || title > 0 || width < 3 || length == self.rows.len()
            };
            let taken = match found
                .or_else(|| Some((length, read(&rest[..length], true, wanted).filter(is_firm)?)))
            {
                Some((end, reading)) => {
                    give(
                        if length < first { in_step(reading) } else { reading },
                        self.source(),
                        out,
                    );
                    end
                }
                None => {
                    let paragraphs =
                        |end: usize| 1 + rest[1..end].iter().filter(|row| row.after_gap).count();
                    let ends = (length..=rest.len().min(length + width + SPARE_ROWS))
                        .filter(|end| *end == length || is_end(end));

                    let end = ends
                        .min_by_key(|&end| {
                            (
                                end.abs_diff(title + width),
                                paragraphs(end) == 1 || !width.is_multiple_of(paragraphs(end)),
                            )
                        })
                        .unwrap_or(length);

                    let end = if leaves_little(end) && keep == 0 { rest.len() } else { end };
                    refuse(&rest[..end], out);
                    end
                }
            };
            rest = &rest[taken..];
        }
        self.rows.drain(..self.rows.len() - rest.len());
    }
}

/// `is_last` is whether no more rows can follow.
fn read(rows: &[Row], is_last: bool, wanted: Wanted) -> Option<Reading> {
    if rows.len() == 1 && !is_last && wanted.is_sudoku() {
        return None;
    }
    let boards =
        || (!wanted.is_sudoku() && !wanted.answer).then(|| plain::boards(rows, is_last))?;
    if let Some(reading) = plain::reading(rows, wanted).or_else(boards) {
        return Some(reading);
    }
    let mut readings = Vec::new();
    if rows.len() > 1 && rows.iter().any(|row| row.text.len() > 1) {
        let tables = grid::tables(rows, wanted).into_iter();
        readings
            .extend(tables.flat_map(|table| table.without_titles(wanted).readings(rows, wanted)));
    }
    line::each_a_board(rows, is_last, wanted, &mut readings);
    choose(readings, rows[0].line, wanted)
}

fn give(reading: Reading, source: Source, out: &mut Puzzles) {
    let is_slight = |item: &Found| {
        reading.form == Form::Line || item.as_ref().is_ok_and(|it| it.puzzle.size() < 4)
    };
    for item in reading.items {
        match (source, reading.form) {
            (Source::Program, _) if is_slight(&item) => out.read(Item::Aside(item)),
            (Source::SimpleSudoku, _) => out.add(item, Form::Starred),
            (_, Form::Line) => out.add(item, Form::Other),
            (_, form) => out.add(item, form),
        }
    }
}

/// In an endless run of rows, a clash is the only sign that one was missing.
fn in_step(mut reading: Reading) -> Reading {
    for item in reading.items.iter_mut().filter(|_| reading.form != Form::Line) {
        if let Some(line) =
            item.as_ref().ok().filter(|it| it.puzzle.first_clash().is_some()).map(|it| it.line)
        {
            *item = Err(ReadError::at(
                line,
                "these clues clash, so a row may be missing above: put an empty line between grids",
            ));
        }
    }
    reading
}

fn likeliest(rows: &[Row], wanted: Wanted) -> Option<Table<'_>> {
    let mut tables = grid::tables(rows, wanted);
    tables.retain(|table| table.cut.is_some());
    let credible = tables
        .iter()
        .position(|table| table.is_credible() && (!wanted.is_sudoku() || table.width > 3));
    tables.truncate(credible.map_or(usize::MAX, |at| at + 1));
    tables.pop()
}

/// Says why rows make no grid, unless they are only words or a program's own lists.
fn refuse(rows: &[Row], out: &mut Puzzles) {
    let wanted = out.wanted();
    let filled: Vec<_> = rows
        .iter()
        .filter(|row| words(&row.text).next().is_some() && rule_mark(&row.text).is_none())
        .collect();
    // Among rows of dashes, even one row is what is left of a grid.
    let are_few = filled.windows(2).all(|pair| pair[0].text.len() != pair[1].text.len())
        && (filled.is_empty() || rows.len() < filled.len() + 3);
    if are_few && filled.iter().all(|row| is_wordlike(&row.text, wanted.kind) && !row.is_code) {
        return filled.into_iter().for_each(|row| out.read(Item::Words(row.line, &row.shown())));
    }
    let Some(table) = likeliest(rows, wanted).map(|table| table.without_titles(wanted)) else {
        return;
    };
    let is_near_miss = table.width > 3 && table.rows.len().abs_diff(table.width) <= 2;
    if rows[0].is_code && !is_near_miss {
        out.read(Item::Aside(Err(table.misfit(wanted))))
    } else {
        out.add(Err(table.misfit(wanted)), Form::Other)
    }
}
