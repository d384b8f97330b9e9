//! Consecutive rows, kept until they make whole grids.

use super::choice::{Reading, choose};
use super::looks::{self, is_wordlike};
use super::row::{Row, is_separator, words};
use super::table::{likeliest, tables};
use super::{grid, line, plain};
use crate::format::read::entry::{Found, ReadError, Wanted};
use crate::format::read::puzzles::Puzzles;
use crate::format::read::sequel::Syntax;

/// A longer run of rows is read from its front, so that memory stays bounded.
const MOST_ROWS: usize = 1000;
/// Titles, labels and spacers may add this many rows to a grid.
const SPARE_ROWS: usize = 6;
const OUT_OF_STEP: &str =
    "these clues clash, so a row may be missing above: put an empty line between grids";

#[derive(Clone, Copy)]
enum Producer {
    Text,
    SimpleSudoku,
    Program,
}

#[derive(Default)]
pub struct RowBuffer {
    rows: Vec<Row>,
    /// The empty lines since the last row.
    gaps: usize,
    after_ruling: bool,
    is_starred: bool,
}

impl RowBuffer {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn producer(&self) -> Producer {
        match self.last() {
            Some(row) if row.is_code => Producer::Program,
            _ if self.is_starred => Producer::SimpleSudoku,
            _ => Producer::Text,
        }
    }

    pub fn last(&self) -> Option<&Row> {
        self.rows.last()
    }

    pub fn add(&mut self, mut row: Row, out: &mut Puzzles) {
        row.after_gap = std::mem::take(&mut self.gaps) > 0 && !self.is_empty();
        row.after_ruling = std::mem::take(&mut self.after_ruling) && !self.is_empty();
        self.rows.push(row);
        if self.rows.len() >= MOST_ROWS {
            self.take_out(MOST_ROWS / 4, out);
        }
    }

    /// Two ruled lines together, or a double one, stand between grids.
    pub fn add_ruled_line(&mut self, text: &str, out: &mut Puzzles) {
        self.is_starred |= text.trim_start().starts_with("*-");
        if std::mem::replace(&mut self.after_ruling, true) || text.trim().chars().all(|c| c == '=')
        {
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
        let producer = self.producer();
        self.rows.truncate(if titled.is_some() { 0 } else { start });
        self.end(out);
        give(titled.unwrap_or(alone), producer, out);
    }

    /// Whether it is a row. One that reads as words is, if it is like those of an unfinished grid.
    pub fn accepts(&self, row: &Row, wanted: Wanted) -> bool {
        let outline = |row: &Row| row.text.trim_end().chars().map(is_separator).collect::<Vec<_>>();
        let dividers = |row: &Row| looks::dividers(&row.text);
        let is_like = |last: &Row| {
            outline(last) == outline(row) && row.text.len() > 1
                || dividers(last) > 1
                    && dividers(last) == dividers(row)
                    && words(&row.text).count() > 1
        };
        looks::is_row(&row.text, wanted.kind)
            || self.last().is_some_and(|last| last.line + 2 >= row.line && is_like(last))
                && self.rows.len() < 70
                && !self.rows.iter().all(|it| is_wordlike(&it.text, wanted.kind))
                && read(&self.rows, false, wanted).is_none()
    }

    pub fn end(&mut self, out: &mut Puzzles) {
        if !self.is_empty() {
            let has_gaps = self.rows.iter().any(|row| row.after_gap);
            match read(&self.rows, true, out.wanted()).filter(|it| it.items.len() == 1 || !has_gaps)
            {
                Some(reading) => give(reading, self.producer(), out),
                None => self.take_out(0, out),
            }
        }
        self.rows.clear();
        (self.is_starred, self.after_ruling) = (false, false);
    }

    /// Reads grid after grid, up to the last `keep` rows.
    fn take_out(&mut self, keep: usize, out: &mut Puzzles) {
        let (wanted, mut rest) = (out.wanted(), &self.rows[..]);
        while rest.len() > keep {
            let (length, reading) = first_grid(rest, keep, rest.len() == self.rows.len(), wanted);
            match reading {
                _ if length == 0 => break,
                Some(reading) => give(reading, self.producer(), out),
                None => refuse(&rest[..length], out),
            }
            rest = &rest[length..];
        }
        self.rows.drain(..self.rows.len() - rest.len());
    }
}

/// How many of `rows` the first grid takes, and its reading if it has one. It ends at an empty line
/// if it can, and leaves `keep` rows of a run that has none. `are_all` is whether none came before.
fn first_grid(
    rows: &[Row],
    keep: usize,
    are_all: bool,
    wanted: Wanted,
) -> (usize, Option<Reading>) {
    let is_words = |row: &Row| is_wordlike(&row.text, wanted.kind);
    let paragraph =
        |from: usize| 1 + rows[from + 1..].iter().take_while(|it| !it.after_gap).count();
    let title =
        rows.iter().take(SPARE_ROWS.min(rows.len() - 1)).take_while(|it| is_words(it)).count();
    let sample = &rows[title..][..paragraph(title).min(12)];
    let width = likeliest(sample, wanted).map_or(1, |table| table.width);

    // With a gap after every row, only the number of rows shows that none is missing.
    let spread =
        || 1 + rows[title + 1..].iter().take_while(|it| it.after_gap && !is_words(it)).count();
    let is_miscounted = |count: usize| count > width + 1 && !count.is_multiple_of(width);
    if keep == 0
        && width > 3
        && is_miscounted(spread())
        && read(&sample[..1], true, wanted).is_none()
    {
        return (title + spread(), None);
    }
    let first = paragraph(0);
    let is_endless = keep > 0 && first == rows.len();
    let length = if is_endless { whole_grids(&rows[..first - keep], width, keep) } else { first };
    if length == 0 {
        return (0, None);
    }
    let is_end = |&end: &usize| rows.get(end).is_none_or(|row| row.after_gap);
    // A row or two left over belong to the grid before them.
    let leaves_little =
        |end: usize| (1..=width / 4).contains(&(rows.len() - end)) && !is_words(&rows[end]);
    let ends = (first + 1..=rows.len().min(title + width + SPARE_ROWS)).filter(is_end);
    for end in ends.filter(|&end| end + 2 >= width && !leaves_little(end)) {
        if let Some(reading) = read(&rows[..end], false, wanted) {
            return (end, Some(reading));
        }
    }
    // Among other rows, a few numbers are more likely a row than a list of columns.
    let may_be_row = title == 0 && width > 2 && !(are_all && length == rows.len());
    if let Some(reading) =
        read(&rows[..length], true, wanted).filter(|it| it.syntax != Syntax::Line || !may_be_row)
    {
        return (length, Some(if is_endless { in_step(reading) } else { reading }));
    }

    // The refusal covers what is nearest to one grid, in bands of equal height if it has several.
    let bands = |end: usize| 1 + rows[1..end].iter().filter(|row| row.after_gap).count();
    let misfit = |&end: &usize| {
        (end.abs_diff(title + width), bands(end) == 1 || !width.is_multiple_of(bands(end)))
    };
    let ends = (length + 1..=rows.len().min(length + width + SPARE_ROWS)).filter(is_end);
    let end = [length].into_iter().chain(ends).min_by_key(misfit).unwrap_or(length);
    (if leaves_little(end) && keep == 0 { rows.len() } else { end }, None)
}

/// How many of these rows make whole grids, so that the rest of an endless run stays in step.
fn whole_grids(rows: &[Row], width: usize, most: usize) -> usize {
    let is_blanks = |row: &Row| {
        words(&row.text).map(str::len).sum::<usize>() == width && !row.text.contains('+')
    };
    let is_row = |&at: &usize| rows[at].ruling().is_none() || is_blanks(&rows[at]);
    let places: Vec<_> = (0..rows.len()).filter(is_row).collect();
    places.chunks_exact(width.clamp(1, most)).next_back().map_or(0, |grid| grid[grid.len() - 1] + 1)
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
        for table in tables(rows, wanted) {
            readings.extend(grid::readings(&table.without_titles(), rows));
        }
    }
    line::each_a_board(rows, is_last, wanted, &mut readings);
    choose(readings, rows[0].line, wanted)
}

fn give(Reading { items, syntax, .. }: Reading, producer: Producer, out: &mut Puzzles) {
    let is_tiny = |item: &Found| item.as_ref().is_ok_and(|it| it.puzzle.size() < 4);
    for item in items {
        match (producer, syntax) {
            (Producer::Program, _) if syntax == Syntax::Line || is_tiny(&item) => {
                out.add_aside(item)
            }
            (Producer::SimpleSudoku, _) => out.add(item, Syntax::Starred),
            (_, Syntax::Line) => out.add(item, Syntax::Other),
            _ => out.add(item, syntax),
        }
    }
}

/// In an endless run of rows, a clash is the only sign that one was missing.
fn in_step(mut reading: Reading) -> Reading {
    for item in reading.items.iter_mut().filter(|_| reading.syntax != Syntax::Line) {
        if let Ok(entry) = item
            && entry.puzzle.first_clash().is_some()
        {
            *item = Err(ReadError::at(entry.line, OUT_OF_STEP));
        }
    }
    reading
}

/// Says why rows make no grid, unless they are only words or a program's own lists.
fn refuse(rows: &[Row], out: &mut Puzzles) {
    let wanted = out.wanted();
    let filled: Vec<_> = rows.iter().filter(|row| row.is_filled()).collect();
    // Among rows of dashes, even one row is what is left of a grid.
    let are_few = filled.windows(2).all(|pair| pair[0].text.len() != pair[1].text.len())
        && (filled.is_empty() || rows.len() < filled.len() + 3);
    if are_few && filled.iter().all(|row| is_wordlike(&row.text, wanted.kind) && !row.is_code) {
        return filled.into_iter().for_each(|row| out.add_words(row.line, &row.shown()));
    }
    let Some(table) = likeliest(rows, wanted).map(|table| table.without_titles()) else { return };
    let is_near_miss = table.width > 3 && table.rows.len().abs_diff(table.width) <= 2;
    match rows[0].is_code && !is_near_miss {
        true => out.add_aside(Err(table.misfit())),
        false => out.add(Err(table.misfit()), Syntax::Other),
    }
}
