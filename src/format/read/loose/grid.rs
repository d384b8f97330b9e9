//! Every reading of a table as grids.

use super::choice::Reading;
use super::looks::are_labels;
use super::row::{BARS, Cut, Row, words};
use super::span::{LineRole, Span, role, spans};
use super::table::{Table, ragged};
use crate::format::read::cells::queens::{self, Asterisk};
use crate::format::read::cells::{RowError, sudoku};
use crate::format::read::entry::{Entry, Found, ReadError, Stated};
use crate::format::read::sequel::Syntax;
use crate::format::tidy::HEAVY_BAR;
use crate::puzzle::{BoxShape, Queens};

/// The ways to read `table` as grids. `all` are the rows that it was cut from.
pub fn readings(table: &Table, all: &[Row]) -> Vec<Reading> {
    let (width, height, wanted) = (table.width, table.rows.len(), table.wanted);
    let is_even = 2 * table.uneven().count() < height;
    if !table.is_credible() || !is_even || width > 2 * Queens::MAX_SIZE || height < 2 {
        return Vec::new();
    }
    let row_roles: Vec<_> = table.rows.iter().map(|it| role(it.1.iter().copied())).collect();
    let column = |col| (0..height).map(move |row| table.cell(row, col));
    let col_roles: Vec<_> = (0..width).map(column).map(role).collect();
    let has_boxes =
        |size| BoxShape::usual(size).is_some() || size == width && !sudoku::shapes(size).is_empty();
    let is_size = |&size: &usize| match wanted.size() {
        Some(given) => size == given,
        None => size > 1 && (!wanted.is_sudoku() || has_boxes(size)),
    };
    let least = col_roles.iter().filter(|&&role| role == LineRole::Cells).count();
    let mut frames = Vec::new();
    for size in (least..=width.min(height)).rev().filter(is_size) {
        for cols in spans(&col_roles, size, false) {
            let frame = |rows| GridFrame { table, size, rows, cols: cols.clone() };
            let own = spans(&row_roles, size, true).into_iter().map(frame);
            frames.extend(own.filter(GridFrame::has_whole_labels));
        }
        // A queens board with empty edges also reads as a smaller one, so small sizes are not tried.
        let has_enough = size + 1 < width && !frames.iter().all(GridFrame::is_labelled);
        if frames.len() > 64 || !wanted.is_sudoku() && has_enough {
            break;
        }
    }
    let best = frames.iter().map(GridFrame::rank).max();
    let asterisks =
        queens::asterisks(table.rows.iter().flat_map(|it| it.1.iter().copied()), wanted);
    let frames = frames.iter().filter(|frame| Some(frame.rank()) == best);
    frames.flat_map(|frame| asterisks.iter().filter_map(|&it| frame.reading(it, all))).collect()
}

/// The rows and columns of a table in which a grid lies, or several grids one above the other.
struct GridFrame<'a> {
    table: &'a Table<'a>,
    size: usize,
    rows: Span,
    cols: Span,
}

impl GridFrame<'_> {
    fn is_labelled(&self) -> bool {
        !self.rows.labels.is_empty() && !self.cols.labels.is_empty()
    }

    /// Only the frames of the highest rank are read.
    fn rank(&self) -> (bool, usize, bool) {
        let &Self { table, size, .. } = self;
        let is_whole = size == table.width && self.rows.lines.len() == table.rows.len();
        if !table.wanted.is_sudoku() {
            return (self.is_labelled(), size, is_whole);
        }
        let is_usual = size == 9 || is_whole && size > 9 && BoxShape::usual(size).is_some();
        (self.is_labelled(), is_usual.into(), is_whole && table.cut != Some(Cut::Fields))
    }

    /// Whether each row or column of labels has exactly one label for each line of the grid.
    fn has_whole_labels(&self) -> bool {
        let Self { table, size, rows, cols } = self;
        let is_value = |cell: &str| {
            matches!(cell.as_bytes(), [b'1'..=b'9' | b'A'..=b'W'])
                || cell.len() > 1 && cell.ends_with(['.', 'Q', 'x', '♛', '×'])
        };
        let is_whole = |span: &Span, all: Vec<&str>| {
            let is_spare =
                |at: usize| all[at].is_empty() || span.labels.contains(&at) && !is_value(all[at]);
            let labels: Vec<_> = span.lines.iter().map(|&at| all[at]).collect();
            labels.chunks(*size).all(are_labels)
                && (0..all.len()).all(|at| span.lines.contains(&at) || is_spare(at))
        };
        let across = |&row| (0..table.width).map(|col| table.cell(row, col)).collect();
        let down = |&col| (0..table.rows.len()).map(|row| table.cell(row, col)).collect();
        rows.labels.iter().all(|row| is_whole(cols, across(row)))
            && cols.labels.iter().all(|col| is_whole(rows, down(col)))
    }

    /// The cells of these rows, in reading order.
    fn cells<'a>(&'a self, rows: &'a [usize]) -> impl Iterator<Item = &'a str> {
        rows.iter()
            .flat_map(move |&row| self.cols.lines.iter().map(move |&col| self.table.cell(row, col)))
    }

    fn reading(&self, asterisk: Asterisk, all: &[Row]) -> Option<Reading> {
        let &Self { table, size, ref rows, ref cols } = self;
        let mut items: Vec<_> =
            rows.lines.chunks(size).map(|it| self.grid(it, asterisk, all)).collect();
        // Twice as many rows as columns are two boards only if one makes sense.
        let is_senseless = |it: &Found| it.as_ref().is_ok_and(|it| it.note.is_some() || size < 3);
        if !table.wanted.is_sudoku() && items.len() > 1 && items.iter().all(is_senseless) {
            return None;
        }
        let doubt = self.doubt_of_rows().or_else(|| match &mut items[..] {
            [Ok(entry)] => self.doubt_of_labels(entry),
            _ => None,
        });
        let (row, col) = (rows.lines[0] + 1, cols.lines[0] + 1);
        let is_spaced =
            [rows, cols].iter().any(|span| span.lines[size - 1] - span.lines[0] >= size);
        let spacers = if is_spaced { ", with spacers" } else { "" };
        let place = format!("the {size}x{size} grid from row {row}, column {col}{spacers}");
        let is_bare =
            matches!(table.cut, Some(Cut::Words | Cut::Characters)) && !table.rows[0].0.has_bars();
        let syntax = if is_bare { Syntax::Bare } else { Syntax::Other };
        Some(Reading { name: asterisk.map_or(place, |it| it.0.into()), items, doubt, syntax })
    }

    fn grid(&self, own: &[usize], asterisk: Asterisk, all: &[Row]) -> Found {
        let &Self { table, size, .. } = self;
        let rows = own.iter().map(|&row| &table.rows[row]);
        if let Some((row, cells)) = rows.clone().find(|it| it.1.len() != table.width) {
            return Err(ragged(row, size, (size + cells.len()).saturating_sub(table.width)));
        }
        let (rows, cells) = (Vec::from_iter(rows.map(|it| it.0)), Vec::from_iter(self.cells(own)));
        let read = if table.wanted.is_sudoku() {
            let drawn = Stated { shape: drawn_shape(&rows, all), ..Stated::default() };
            let shape = drawn.shape.or_else(|| stated_shape(&rows, all));
            sudoku::read(&cells, false, shape, table.wanted.options).map(|it| it.stating(drawn))
        } else {
            queens::read(&cells, asterisk)
        };
        read.map(|entry| Entry { line: rows[0].line, ..entry })
            .map_err(|RowError(row, problem)| ReadError::at(rows[row].line, problem))
    }

    /// Why the table could as well be a grid with a line missing or doubled.
    fn doubt_of_rows(&self) -> Option<String> {
        let &Self { table, size, ref rows, ref cols } = self;
        let (lines, is_queens) = (&rows.lines, !table.wanted.is_sudoku());
        let is_filled = |row: usize| table.rows[row].1.iter().any(|cell| !cell.is_empty());
        let is_unmarked = self.cells(lines).any(str::is_empty);
        let has_margin = size + cols.labels.len() < table.width
            || lines.len() + rows.labels.len() < table.rows.len();
        let has_no_edge = has_margin || table.cut.is_none() && !table.rows[0].0.has_bars();
        let may_be_shrunk = size == 8 || is_queens || size < 9 && table.uneven().next().is_some();
        if is_unmarked
            && has_no_edge
            && may_be_shrunk
            && table.wanted.size().is_none()
            && !self.is_labelled()
        {
            return Some(format!("found {}, so a row or a column may be missing", table.extent()));
        }
        let is_twice =
            |it: &&[usize]| is_filled(it[0]) && table.rows[it[0]].1 == table.rows[it[1]].1;
        if is_unmarked
            && (has_margin || is_queens)
            && let Some(pair) = lines.windows(2).find(is_twice)
        {
            return Some(format!("line {} repeats the row before it", table.rows[pair[1]].0.line));
        }
        let may_be_gap =
            |it: &[usize]| it[0] + 1 == it[1] && !(is_filled(it[0]) && is_filled(it[1]));
        let has_gap = lines.windows(2).skip(size - 1).step_by(size).any(may_be_gap);
        has_gap.then(|| {
            "an empty row between two grids may be a gap, and then a row is missing".into()
        })
    }

    /// Why its first row or column could as well be labels. A slight doubt is only noted.
    fn doubt_of_labels(&self, entry: &mut Entry) -> Option<String> {
        let &Self { table, size, ref rows, ref cols } = self;
        let across: Vec<_> = self.cells(&rows.lines[..1]).collect();
        let down: Vec<_> = rows.lines.iter().map(|&row| table.cell(row, cols.lines[0])).collect();
        // In a drawing of regions, the dot after a number is a mark.
        let counts_up = |cells: &[&str]| {
            are_labels(cells) && !(table.rows[0].0.has_bars() && cells[0].ends_with('.'))
                || size > 4 && cells[0].is_empty() && are_labels(&cells[1..])
        };
        let edges = [("row", &across, rows), ("column", &down, cols)];
        let (line, ..) = edges.into_iter().find(|it| it.2.labels.is_empty() && counts_up(it.1))?;
        let doubt = format!("the first {line} counts up: if it is labels, a {line} is missing");
        let (corner, clues) = (across[0], entry.puzzle.givens().count());
        let is_sheet = table.cut == Some(Cut::Fields) && table.wanted.is_sudoku();
        let is_unsound = (entry.note.is_some() || corner.is_empty()) && !table.wanted.is_sudoku()
            || entry.puzzle.violations().next().is_some()
            || is_sheet && corner == "0" && size < 10 && clues < size * size * 3 / 4;
        if !is_unsound && is_sheet && 2 * clues < size * size {
            entry.add_note(&doubt);
        }
        is_unsound.then_some(doubt)
    }
}

/// The shape of box that the bars or the ruled lines show.
fn drawn_shape(rows: &[&Row], all: &[Row]) -> Option<BoxShape> {
    let (size, first) = (rows.len(), rows[0].text.trim());
    if size.isqrt().pow(2) == size && size != 16 {
        return None;
    }
    let fitting = |height: usize| sudoku::shapes(size).into_iter().find(|it| it.rows() == height);
    let across = |bars: &[char]| {
        let inner =
            first.split_once(bars).filter(|_| first.ends_with(bars)).map_or(first, |it| it.1);
        fitting(inner.split(bars).filter(|part| !part.is_empty()).count())
    };
    let is_within = |row: &&Row| (rows[0].line + 1..=rows[size - 1].line).contains(&row.line);
    let is_ruled = |row: &Row| row.ruling().is_some() && rows.iter().all(|it| it.line != row.line);
    let bands =
        1 + all.iter().filter(is_within).filter(|it| it.after_ruling || is_ruled(it)).count();
    // A box is as high as there are boxes across, and as wide as there are bands.
    across(&BARS)
        .or_else(|| across(&[HEAVY_BAR]))
        .or_else(|| fitting(size / bands).filter(|shape| shape.cols() == bands))
}

/// The shape in a header of two numbers, on one line or two.
fn stated_shape(rows: &[&Row], all: &[Row]) -> Option<BoxShape> {
    let above = all.iter().take_while(|row| row.line < rows[0].line).take(3);
    let numbers = above.flat_map(|row| words(&row.text).flat_map(|word| word.split('x')));
    let numbers: Vec<usize> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let ([height, width] | [_, height, width]) = numbers[..] else { return None };
    BoxShape::new(height, width).ok().filter(|shape| shape.size() == rows.len())
}
