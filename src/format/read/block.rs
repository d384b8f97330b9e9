//! Consecutive rows, kept until they make whole grids.

use super::cells::{self, Row};
use super::table::Misfit;
use super::{Entry, ReadError, Wanted, queens, sudoku};
use crate::puzzle::Kind;

/// Rows are kept up to this many, which is no multiple of a grid's size.
const MOST_ROWS: usize = 211;
/// Labels and titles that look like rows may add this many to a grid.
const SPARE_ROWS: usize = 3;

#[derive(Default)]
pub struct Block {
    rows: Vec<Row>,
    after_gap: bool,
    after_rule: bool,
    /// Whether the first row reads as words: it may be a title, or a mistyped row.
    is_first_doubtful: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// An empty line, which may be inside a grid.
    Gap,
    /// Too many rows to keep.
    Overflow,
    /// No more rows belong to it.
    Last,
}

pub enum Found {
    Board(Entry),
    /// Bare rows of regions, or of marks, which together are one queens board.
    Layer(Entry),
    Error(ReadError),
    /// What looked like a row was a number, a date or a word.
    Words(Row),
}

impl Found {
    pub fn at(line: usize, read: Result<Entry, String>) -> Self {
        match read {
            Ok(entry) => Self::Board(Entry { line, ..entry }),
            Err(problem) => Self::Error(ReadError::at(line, problem)),
        }
    }
}

impl Block {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Adds a row, and says whether there are now too many. The `prose` just above a first row is
    /// tried as a row too, if it has the same outline.
    pub fn add(&mut self, mut row: Row, prose: Option<Row>) -> bool {
        if self.is_empty() {
            self.rows
                .extend(prose.filter(|prose| prose.line + 1 == row.line && prose.is_like(&row)));
            self.is_first_doubtful = !self.is_empty();
        }
        row.after_gap = std::mem::take(&mut self.after_gap) && !self.is_empty();
        row.after_rule = std::mem::take(&mut self.after_rule) && !self.is_empty();
        self.rows.push(row);
        self.rows.len() >= MOST_ROWS
    }

    /// Notes a ruled line, and says whether it is the kind that stands between grids.
    pub fn add_rule(&mut self, rule: &str) -> bool {
        self.after_rule = true;
        rule.trim().chars().all(|c| c == '=')
    }

    /// Whether `row`, though it reads as words, has the outline of a row that a grid still lacks.
    pub fn lacks(&self, row: &Row, wanted: Wanted) -> bool {
        self.rows.last().is_some_and(|last| last.line + 2 >= row.line && row.is_like(last))
            && !self.rows.iter().all(|row| is_wordlike(row, wanted))
            && self.read(0, self.rows.len(), Ending::Gap, wanted).is_err()
    }

    /// Takes out the grids that are whole, and the rows that never will be.
    pub fn end(&mut self, ending: Ending, wanted: Wanted) -> Vec<Found> {
        let mut found = Vec::new();
        // A second empty line tells nothing new.
        if ending == Ending::Gap && std::mem::replace(&mut self.after_gap, true) {
            return found;
        }
        while !self.is_empty() {
            let all = self.rows.len();
            let misfit = match self.read(0, all, ending, wanted) {
                Ok(boards) => {
                    found.extend(boards);
                    self.drop_rows(all);
                    break;
                }
                Err(misfit) => misfit,
            };
            // An empty line may have ended a grid that is short of rows.
            let last_gap = self.rows.iter().rposition(|row| row.after_gap).filter(|&gap| gap > 0);
            let starts_anew = |&gap: &usize| {
                all > misfit.width || self.read(gap, all, Ending::Gap, wanted).is_ok()
            };
            if let Some(gap) = last_gap.filter(starts_anew) {
                self.give_up(gap, wanted, &mut found);
            } else if ending == Ending::Overflow {
                self.cut(misfit.width.clamp(1, MOST_ROWS / 3), wanted, &mut found);
                break;
            } else if ending == Ending::Last {
                self.give_up(all, wanted, &mut found);
            } else {
                break;
            }
        }
        found
    }

    /// Takes grids from the front of a long run of them.
    fn cut(&mut self, width: usize, wanted: Wanted, found: &mut Vec<Found>) {
        while self.rows.len() > MOST_ROWS / 2 {
            let mut heights = width.saturating_sub(SPARE_ROWS).max(1)..=width + SPARE_ROWS;
            let read = |height| Some((height, self.read(0, height, Ending::Gap, wanted).ok()?));
            match read(width).or_else(|| heights.find_map(read)) {
                Some((height, boards)) => {
                    found.extend(boards);
                    self.drop_rows(height);
                }
                None => self.give_up(width, wanted, found),
            }
        }
    }

    /// Takes out the first `count` rows, for whatever they are.
    fn give_up(&mut self, count: usize, wanted: Wanted, found: &mut Vec<Found>) {
        match self.read(0, count, Ending::Last, wanted) {
            Ok(boards) => found.extend(boards),
            Err(misfit) => {
                let rows = self.rows[..count].iter().filter(|row| !cells::is_empty_or_rule(row));
                let rows: Vec<_> = rows.skip(self.is_first_doubtful.into()).collect();
                let are_few = rows.len() < 2 || rows.len() == 2 && !rows[0].is_like(rows[1]);
                if are_few && rows.iter().all(|row| is_wordlike(row, wanted)) {
                    found.extend(rows.into_iter().cloned().map(Found::Words));
                } else {
                    found.push(Found::Error(misfit.error));
                }
            }
        }
        self.drop_rows(count);
    }

    fn drop_rows(&mut self, count: usize) {
        self.rows.drain(..count);
        self.is_first_doubtful = false;
    }

    fn read(
        &self,
        from: usize,
        to: usize,
        ending: Ending,
        wanted: Wanted,
    ) -> Result<Vec<Found>, Misfit> {
        let read = |rows| match wanted.kind {
            Kind::Sudoku => sudoku::grids(rows, ending, wanted),
            Kind::Queens => queens::grids(rows, ending, wanted),
        };
        if from == 0 && to > 1 && self.is_first_doubtful {
            return read(&self.rows[1..to]).or_else(|_| read(&self.rows[..to]));
        }
        read(&self.rows[from..to])
    }
}

fn is_wordlike(row: &Row, wanted: Wanted) -> bool {
    match wanted.kind {
        Kind::Sudoku => sudoku::is_wordlike(&row.bare),
        Kind::Queens => queens::is_wordlike(&row.bare),
    }
}
