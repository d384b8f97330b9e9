//! Some rows, cut into cells in one way.

use super::looks::{are_labels, is_date, is_wordlike};
use super::row::{Cut, CutRow, Row, words};
use super::spacing;
use super::span::{LineRole, role};
use crate::format::read::cells::{queens, sudoku};
use crate::format::read::entry::{ReadError, Wanted};
use crate::puzzle::Queens;
use crate::puzzle::words::counted;

const POSITIONS_LOST: &str = "the rows differ in length and no blank is marked: if spaces were collapsed, as web pages do, the positions are lost; write each blank as a dot";

pub struct Table<'a> {
    /// `None` where blanks are spaces, and cells are found by their position.
    pub cut: Option<Cut>,
    pub rows: Vec<CutRow<'a>>,
    /// The number of cells in most rows.
    pub width: usize,
    /// How many cells hold text that is not a valid cell.
    odd: usize,
    pub wanted: Wanted,
}

/// The tables that the rows make, one for each way to cut them.
pub fn tables<'a>(all: &'a [Row], wanted: Wanted) -> Vec<Table<'a>> {
    let plain: Vec<_> = all.iter().filter(|row| row.ruling().is_none()).collect();
    let every: Vec<_> = all.iter().collect();
    let cuts = Cut::all_for(if plain.is_empty() { &every } else { &plain });
    let cut = |cut: Cut| {
        let mut rows: Vec<_> = all.iter().map(|row| (row, cut.split(&row.text))).collect();
        rows.retain(|(row, cells)| cells.len() > 1 || !row.is_blank());
        Table::new(Some(cut), rows, wanted)
    };
    let mut tables: Vec<_> = cuts.into_iter().map(cut).collect();
    if wanted.is_sudoku() && plain.len() > 3 {
        tables.extend(spacing::cuts(&plain).into_iter().map(|rows| Table::new(None, rows, wanted)));
    }
    tables
}

/// The first of the rows' tables whose cells are credible, or else the last table.
pub fn likeliest(rows: &[Row], wanted: Wanted) -> Option<Table<'_>> {
    let mut tables = tables(rows, wanted);
    tables.retain(|table| table.cut.is_some());
    let is_likely = |it: &Table| it.is_credible() && (!wanted.is_sudoku() || it.width > 3);
    tables.truncate(tables.iter().position(is_likely).map_or(usize::MAX, |at| at + 1));
    tables.pop()
}

impl<'a> Table<'a> {
    fn new(cut: Option<Cut>, mut rows: Vec<CutRow<'a>>, wanted: Wanted) -> Self {
        if are_empties_padding(&rows, wanted) {
            rows.iter_mut().for_each(|(_, cells)| cells.retain(|cell| !cell.is_empty()));
            rows.retain(|(_, cells)| !cells.is_empty());
        }
        let width = modal_width(&rows);
        // A line of dashes is a row of blanks if it is as long as the rows, and they use no other.
        if rows.iter().any(|it| it.0.ruling().is_some()) {
            let others = rows.iter().filter(|it| it.1.len() == width && it.0.ruling().is_none());
            let others: String = others
                .flat_map(|it| &it.1)
                .map(|it| if it.is_empty() { "." } else { it })
                .collect();
            let has_no_blank = cut != Some(Cut::Characters) && !others.contains(['.', '0']);
            let is_blank = |mark| others.contains(mark) || others.is_empty() || has_no_blank;
            rows.retain(|it| {
                it.0.ruling().is_none_or(|mark| it.1.len() == width && is_blank(mark))
            });
        }
        let is_cell = if wanted.is_sudoku() { sudoku::is_cell } else { queens::is_square };
        let cells = rows.iter().filter(|it| it.1.len() == width).flat_map(|it| &it.1);
        Self { cut, width, odd: cells.filter(|cell| !is_cell(cell)).count(), rows, wanted }
    }

    /// Whether nearly all its cells are valid. The rest may be labels or typos.
    pub fn is_credible(&self) -> bool {
        self.width > 1 && self.odd <= (self.width * self.rows.len() / 5).max(1)
    }

    pub fn cell(&self, row: usize, col: usize) -> &'a str {
        self.rows[row].1.get(col).copied().unwrap_or_default()
    }

    /// The rows that have another width than most.
    pub fn uneven(&self) -> impl Iterator<Item = &CutRow<'a>> {
        self.rows.iter().filter(|it| it.1.len() != self.width)
    }

    /// Leaves out titles and labels that have another width than the rows, and stand outside a grid.
    pub fn without_titles(mut self) -> Self {
        let (width, last) = (self.width, self.rows.iter().rposition(|it| it.1.len() == self.width));
        let is_spare = |row: &Row, length: usize| {
            let is_unlike =
                2 * length <= width + 1 || length > width + 1 || !row.text.contains(['.', '0']);
            is_wordlike(&row.text, self.wanted.kind) && (is_unlike || is_date(&row.text))
                || row.is_code && 2 * length <= width
                || are_labels(&words(&row.text).collect::<Vec<_>>()) && !row.has_bars()
        };
        let (mut places, mut kept) = (0.., 0);
        self.rows.retain(|(row, cells)| {
            let is_outside = places.next() > last || kept % width.max(1) == 0;
            let is_kept = cells.len() == width || !is_outside || !is_spare(row, cells.len());
            kept += usize::from(is_kept);
            is_kept
        });
        self
    }

    /// Why it makes no grid.
    pub fn misfit(&self) -> ReadError {
        let (width, height, is_sudoku) = (self.width, self.rows.len(), self.wanted.is_sudoku());
        let has_blanks = self.rows.iter().flat_map(|it| &it.1).any(|cell| sudoku::is_blank(cell));
        let is_spaced = self.rows.iter().any(|it| it.0.text.trim().contains(' '));
        let is_collapsed = !has_blanks && is_spaced && 3 * self.uneven().count() > height;
        let no_shape = sudoku::usual_shape(width).err().filter(|_| width == height || width > 25);
        let problem = match (self.wanted.size(), no_shape, self.uneven().next()) {
            _ if is_sudoku && height > 3 && is_collapsed => POSITIONS_LOST.into(),
            _ if !is_sudoku && width > Queens::MAX_SIZE => {
                queens::empty(width).err().unwrap_or_default()
            }
            _ if !is_sudoku && width == 2 && height > 2 => {
                "expected each row's column, as in 2 4 1 3, found pairs".into()
            }
            (Some(size), ..) if width == height => {
                format!("expected a grid of {size}x{size}, found one of {width}x{width}")
            }
            (None, Some(problem), _) if is_sudoku && height > 3 => problem,
            (.., Some((row, cells))) if height + 2 > width => {
                return ragged(row, width, cells.len());
            }
            _ => format!("expected a square grid, found {}", self.extent()),
        };
        ReadError::at(self.rows.first().map_or(1, |it| it.0.line), problem)
    }

    /// `9 rows of 8 cells`.
    pub fn extent(&self) -> String {
        format!("{} of {}", counted(self.rows.len(), "row"), counted(self.width, "cell"))
    }
}

pub fn ragged(row: &Row, expected: usize, found: usize) -> ReadError {
    let expected = counted(expected, "cell");
    ReadError::at(row.line, format!("expected {expected} in this row, found {found}"))
}

fn modal_width(rows: &[CutRow]) -> usize {
    let plain = rows.iter().filter(|it| it.0.ruling().is_none());
    let mut widths: Vec<_> = plain.map(|it| it.1.len()).collect();
    widths.sort_unstable();
    let run = widths.chunk_by(|a, b| a == b).max_by_key(|run| (run.len(), run[0] == rows.len()));
    run.map_or(rows.first().map_or(0, |it| it.1.len()), |run| run[0])
}

/// Whether blanks have a mark of their own, and the empty cells only line up as margins and spacers.
fn are_empties_padding(rows: &[CutRow], wanted: Wanted) -> bool {
    let cells = || rows.iter().flat_map(|it| &it.1);
    if !cells().any(|cell| cell.is_empty()) {
        return false;
    }
    let filled =
        |(_, row): &CutRow| Vec::from_iter((0..row.len()).filter(|&at| !row[at].is_empty()));
    // A value of 0 comes about once in a row, and a blank more often.
    let marks = cells().filter(|cell| !cell.is_empty() && sudoku::is_blank(cell)).count();
    if wanted.is_sudoku() && marks <= rows.iter().filter(|it| filled(it).len() > 1).count() {
        return false;
    }
    let is_labels =
        |(_, row): &CutRow| role(row.iter().copied()) == LineRole::Labels && row[0].is_empty();
    let patterns = rows.iter().filter(|it| !is_labels(it)).map(filled);
    let patterns: Vec<_> = patterns.filter(|it| it.len() > 1).collect();
    patterns.len() > 2 && patterns[0].len() > 2 && patterns.iter().all(|it| *it == patterns[0])
}
