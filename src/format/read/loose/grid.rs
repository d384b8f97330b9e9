//! Every reading of some rows as grids.

use super::choice::Reading;
use super::frame::{self, Role, Span};
use super::looks::{self, are_labels, is_wordlike, rule_mark};
use super::row::{BARS, Cut, Row, words};
use super::spacing;
use crate::format::read::ReadError;
use crate::format::read::cells::{queens, sudoku};
use crate::format::read::entry::{Entry, Found, Stated, Wanted};
use crate::format::read::sequel::Form;
use crate::format::text::counted;
use crate::format::tidy::HEAVY_BAR;
use crate::puzzle::{BoxShape, Queens};

/// Rows cut into cells.
pub struct Table<'a> {
    /// `None` where blanks are spaces, and cells are found by their position.
    pub cut: Option<Cut>,
    pub rows: Vec<(&'a Row, Vec<&'a str>)>,
    /// The number of cells in most rows.
    pub width: usize,
    /// How many of its cells are none.
    odd: usize,
}

/// The tables that the rows make, one for each way to cut them.
pub fn tables<'a>(all: &'a [Row], wanted: Wanted) -> Vec<Table<'a>> {
    let plain: Vec<_> = all.iter().filter(|row| rule_mark(&row.text).is_none()).collect();
    let every: Vec<_> = all.iter().collect();
    let cuts = Cut::all_for(if plain.is_empty() { &every } else { &plain });
    let cut = |cut: Cut| {
        let mut rows: Vec<_> = all.iter().map(|row| (row, cut.split(&row.text))).collect();
        rows.retain(|(row, cells)| cells.len() > 1 || words(&row.text).next().is_some());
        Table::new(Some(cut), rows, wanted)
    };
    let mut tables: Vec<_> = cuts.into_iter().map(cut).collect();
    if wanted.is_sudoku() && plain.len() > 3 {
        tables
            .extend(spacing::tables(&plain).into_iter().map(|rows| Table::new(None, rows, wanted)));
    }
    tables
}

fn modal_width(rows: &[(&Row, Vec<&str>)]) -> usize {
    let plain = rows.iter().filter(|it| rule_mark(&it.0.text).is_none());
    let mut widths: Vec<_> = plain.map(|it| it.1.len()).collect();
    widths.sort_unstable();
    let runs = widths.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| (run.len(), run[0] == rows.len()))
        .map_or(rows.first().map_or(0, |it| it.1.len()), |run| run[0])
}

impl<'a> Table<'a> {
    fn new(cut: Option<Cut>, mut rows: Vec<(&'a Row, Vec<&'a str>)>, wanted: Wanted) -> Self {
        if are_empties_padding(&rows, wanted) {
            rows.iter_mut().for_each(|(_, cells)| cells.retain(|cell| !cell.is_empty()));
            rows.retain(|(_, cells)| !cells.is_empty());
        }
        let width = modal_width(&rows);
        // A line of dashes is a row of blanks if it is as long as the rows, and they use no other.
        if rows.iter().any(|it| rule_mark(&it.0.text).is_some()) {
            let others: String = rows
                .iter()
                .filter(|it| it.1.len() == width && rule_mark(&it.0.text).is_none())
                .flat_map(|it| it.1.iter().map(|it| if it.is_empty() { "." } else { it }))
                .collect();
            let is_blank = |mark| {
                others.contains(mark)
                    || others.is_empty()
                    || cut != Some(Cut::Characters) && !others.contains(['.', '0'])
            };
            rows.retain(|(row, cells)| {
                rule_mark(&row.text).is_none_or(|mark| cells.len() == width && is_blank(mark))
            });
        }
        let cells = rows.iter().filter(|it| it.1.len() == width).flat_map(|it| &it.1);
        let odd = cells.filter(|cell| !looks::is_cell(cell, wanted.kind)).count();
        Self { cut, rows, width, odd }
    }

    /// Whether its cells are cells, but for labels and a slip or two.
    pub fn is_credible(&self) -> bool {
        self.width > 1 && self.odd <= (self.width * self.rows.len() / 5).max(1)
    }

    fn cell(&self, row: usize, col: usize) -> &'a str {
        self.rows[row].1.get(col).copied().unwrap_or_default()
    }

    /// Leaves out titles and labels that have another width than the rows, and stand outside a grid.
    pub fn without_titles(mut self, wanted: Wanted) -> Self {
        let (width, mut kept, last) =
            (self.width, 0, self.rows.iter().rposition(|it| it.1.len() == self.width));
        let mut places = 0..;
        self.rows.retain(|(row, cells)| {
            let is_outside = places.next() > last || kept % width.max(1) == 0;
            let is_title = || {
                is_wordlike(&row.text, wanted.kind)
                    && (2 * cells.len() <= width + 1
                        || cells.len() > width + 1
                        || !row.text.contains(['.', '0'])
                        || looks::is_date(&row.text))
            };
            let is_spare = || {
                is_title()
                    || row.is_code && 2 * cells.len() <= width
                    || are_labels(&words(&row.text).collect::<Vec<_>>()) && !row.has_bars()
            };
            let is_kept = cells.len() == width || !is_outside || !is_spare();
            kept += usize::from(is_kept);
            is_kept
        });
        self
    }

    /// `all` are the rows that it was cut from.
    pub fn readings(&self, all: &[Row], wanted: Wanted) -> Vec<Reading> {
        let height = self.rows.len();
        let is_even = 2 * self.rows.iter().filter(|it| it.1.len() == self.width).count() > height;
        if !self.is_credible() || !is_even || self.width > 2 * Queens::MAX_SIZE || height < 2 {
            return Vec::new();
        }
        let row_roles: Vec<_> =
            self.rows.iter().map(|it| frame::role(it.1.iter().copied())).collect();
        let col_roles: Vec<_> = (0..self.width)
            .map(|col| frame::role((0..height).map(|row| self.cell(row, col))))
            .collect();
        let is_size = |&size: &usize| match wanted.size() {
            Some(given) => size == given,
            None => {
                size > 1
                    && (!wanted.is_sudoku()
                        || sudoku::usual_shape(size).is_ok()
                        || size == self.width && sudoku::has_boxes(size))
            }
        };
        let least = col_roles.iter().filter(|&&role| role == Role::Cells).count();
        let mut frames = Vec::new();
        for size in (least..=self.width.min(height)).rev().filter(is_size) {
            for cols in frame::spans(&col_roles, size, false) {
                let rows = frame::spans(&row_roles, size, true).into_iter();
                frames.extend(
                    rows.filter(|rows| self.are_complete(rows, &cols))
                        .map(|rows| (rows, cols.clone())),
                );
            }
            // Any queens board would fit in a smaller one if its edges were empty.
            if frames.len() > 64
                || !wanted.is_sudoku()
                    && frames.iter().any(|it| it.0.labels.is_empty() || it.1.labels.is_empty())
                    && size + 1 < self.width
            {
                break;
            }
        }
        let rank = |(rows, cols): &(Span, Span)| {
            let (size, is_whole) =
                (cols.lines.len(), cols.lines.len() == self.width && rows.lines.len() == height);
            let is_labelled = !rows.labels.is_empty() && !cols.labels.is_empty();
            (
                is_labelled,
                if wanted.is_sudoku() {
                    usize::from(
                        size == 9 || is_whole && size > 9 && BoxShape::usual(size).is_some(),
                    )
                } else {
                    size
                },
                is_whole && (self.cut != Some(Cut::Fields) || !wanted.is_sudoku()),
            )
        };
        let best = frames.iter().map(rank).max();
        frames
            .iter()
            .filter(|frame| Some(rank(frame)) == best)
            .flat_map(|(rows, cols)| self.read(rows, cols, all, wanted))
            .collect()
    }

    /// Whether each line that is taken for labels has one for every line of the grid, and no more.
    fn are_complete(&self, rows: &Span, cols: &Span) -> bool {
        let size = cols.lines.len();
        let is_complete = |all: Vec<&str>, own: &[usize], corners: &[usize]| {
            let is_value = |cell: &str| {
                matches!(cell.as_bytes(), [b'1'..=b'9' | b'A'..=b'W'])
                    || cell.len() > 1 && cell.ends_with(['.', 'Q', 'x', '♛', '×'])
            };
            let is_spare =
                |at: usize| all[at].is_empty() || corners.contains(&at) && !is_value(all[at]);
            own.chunks(size)
                .all(|own| are_labels(&own.iter().map(|&at| all[at]).collect::<Vec<_>>()))
                && (0..all.len()).all(|at| own.contains(&at) || is_spare(at))
        };
        rows.labels.iter().all(|&row| {
            is_complete(
                (0..self.width).map(|col| self.cell(row, col)).collect(),
                &cols.lines,
                &cols.labels,
            )
        }) && cols.labels.iter().all(|&col| {
            is_complete(
                (0..self.rows.len()).map(|row| self.cell(row, col)).collect(),
                &rows.lines,
                &rows.labels,
            )
        })
    }

    fn read(&self, rows: &Span, cols: &Span, all: &[Row], wanted: Wanted) -> Vec<Reading> {
        let size = cols.lines.len();
        let grid = |own: &[usize], star| -> Found {
            let rows: Vec<_> = own.iter().map(|&row| self.rows[row].0).collect();
            if let Some((row, cells)) =
                own.iter().map(|&row| &self.rows[row]).find(|it| it.1.len() != self.width)
            {
                return Err(ragged(row, size, (size + cells.len()).saturating_sub(self.width)));
            }
            let cells: Vec<_> = own
                .iter()
                .flat_map(|&row| cols.lines.iter().map(move |&col| self.cell(row, col)))
                .collect();
            let read = match wanted.is_sudoku() {
                true => {
                    let shape = drawn_shape(&rows, all);
                    sudoku::read(
                        &cells,
                        false,
                        shape.or_else(|| stated_shape(&rows, all)),
                        wanted.options,
                    )
                    .map(|entry| entry.stating(Stated { shape, ..Stated::default() }))
                }
                false => queens::read(&cells, star),
            };
            read.map(|entry| Entry { line: rows[0].line, ..entry })
                .map_err(|(row, problem)| ReadError::at(rows[row].line, problem))
        };
        let place = format!(
            "the {size}x{size} grid from row {}, column {}",
            rows.lines[0] + 1,
            cols.lines[0] + 1
        );
        let is_spaced =
            [rows, cols].iter().any(|span| span.lines[size - 1] - span.lines[0] >= size);
        let is_bare =
            matches!(self.cut, Some(Cut::Words | Cut::Characters)) && !self.rows[0].0.has_bars();
        let reading = |star: queens::Star| {
            let mut items: Vec<_> = rows.lines.chunks(size).map(|own| grid(own, star)).collect();
            let doubt = self.doubt(rows, cols, &mut items, wanted);
            // Twice as many rows as columns are two boards only if one makes sense.
            let is_senseless = !wanted.is_sudoku()
                && items.len() > 1
                && items.iter().all(|it| it.as_ref().is_ok_and(|it| it.note.is_some() || size < 3));
            let name = star.name().map_or(
                place.clone() + if is_spaced { ", with spacers" } else { "" },
                String::from,
            );
            (!is_senseless).then_some(Reading {
                name,
                items,
                doubt,
                form: if is_bare { Form::Bare } else { Form::Other },
            })
        };
        let cells = self.rows.iter().flat_map(|it| it.1.iter().copied());
        queens::Star::meanings(cells, wanted).into_iter().filter_map(reading).collect()
    }

    /// Why a table that fits this frame could as well be a grid with a line missing or doubled.
    fn doubt(
        &self,
        rows: &Span,
        cols: &Span,
        items: &mut [Found],
        wanted: Wanted,
    ) -> Option<String> {
        let size = cols.lines.len();
        let is_filled = |row: usize| self.rows[row].1.iter().any(|cell| !cell.is_empty());
        let is_unmarked = rows
            .lines
            .iter()
            .any(|&row| cols.lines.iter().any(|&col| self.cell(row, col).is_empty()));
        let has_margin = cols.lines.len() + cols.labels.len() < self.width
            || rows.lines.len() + rows.labels.len() < self.rows.len();
        let is_labelled = !rows.labels.is_empty() && !cols.labels.is_empty();
        let is_ragged = size < 9 && self.rows.iter().any(|it| it.1.len() != self.width);
        let may_be_shrunk = wanted.size().is_none()
            && (size == 8 || !wanted.is_sudoku() || is_ragged)
            && !is_labelled;
        if is_unmarked
            && may_be_shrunk
            && (has_margin || self.cut.is_none() && !self.rows[0].0.has_bars())
        {
            return Some(format!(
                "found {} of {}, so a row or a column may be missing",
                counted(self.rows.len(), "row"),
                counted(self.width, "cell")
            ));
        }
        let is_twice =
            |pair: &&[usize]| is_filled(pair[0]) && self.rows[pair[0]].1 == self.rows[pair[1]].1;
        if let Some(pair) = rows
            .lines
            .windows(2)
            .find(is_twice)
            .filter(|_| (has_margin || !wanted.is_sudoku()) && is_unmarked)
        {
            return Some(format!("line {} repeats the row before it", self.rows[pair[1]].0.line));
        }
        let joins = rows
            .lines
            .chunks(size)
            .zip(rows.lines.chunks(size).skip(1))
            .map(|(a, b)| [a[size - 1], b[0]]);
        if joins.filter(|join| join[0] + 1 == join[1]).flatten().any(|row| !is_filled(row)) {
            return Some(
                "an empty row between two grids may be a gap, and then a row is missing".into(),
            );
        }
        let [Ok(entry)] = items else { return None };
        let across: Vec<_> = cols.lines.iter().map(|&col| self.cell(rows.lines[0], col)).collect();
        let down: Vec<_> = rows.lines.iter().map(|&row| self.cell(row, cols.lines[0])).collect();
        // In a drawing of regions, the dot after a number is a mark.
        let counts_up = |cells: &[&str]| {
            are_labels(cells) && !(self.rows[0].0.has_bars() && cells[0].ends_with('.'))
                || size > 4 && cells[0].is_empty() && are_labels(&cells[1..])
        };
        let edges = [("row", &across, rows), ("column", &down, cols)];
        let (line, cells, _) =
            edges.into_iter().find(|it| it.2.labels.is_empty() && counts_up(it.1))?;
        let doubt = format!("the first {line} counts up: if it is labels, a {line} is missing");
        let is_unsound = (entry.note.is_some() || cells[0].is_empty()) && !wanted.is_sudoku()
            || entry.puzzle.violations().next().is_some()
            || cells[0] == "0"
                && size < 10
                && self.cut == Some(Cut::Fields)
                && wanted.is_sudoku()
                && entry.puzzle.givens().count() < size * size * 3 / 4;
        if !is_unsound
            && self.cut == Some(Cut::Fields)
            && wanted.is_sudoku()
            && 2 * entry.puzzle.givens().count() < size * size
        {
            entry.add_note(&doubt);
        }
        is_unsound.then_some(doubt)
    }

    /// Why it makes no grid.
    pub fn misfit(&self, wanted: Wanted) -> ReadError {
        let (width, height) = (self.width, self.rows.len());
        let line = self.rows.first().map_or(1, |it| it.0.line);
        let uneven = self.rows.iter().filter(|it| it.1.len() != width);
        let has_blanks = self.rows.iter().flat_map(|it| &it.1).any(|cell| sudoku::is_blank(cell));
        let is_spaced = self.rows.iter().any(|it| it.0.text.trim().contains(' '));
        let problem = match (wanted.size(), uneven.clone().next()) {
            _ if wanted.is_sudoku() && !has_blanks && is_spaced && height > 3 && 3 * uneven.count() > height => {
                "the rows differ in length and no blank is marked: if spaces were collapsed, as web pages do, the positions are lost; write each blank as a dot".into()
            }
            _ if !wanted.is_sudoku() && width > Queens::MAX_SIZE => queens::sized(width).err().unwrap_or_default(),
            _ if !wanted.is_sudoku() && width == 2 && height > 2 => "expected each row's column, as in 2 4 1 3, found pairs".into(),
            (Some(size), _) if width == height => format!("expected a grid of {size}x{size}, found one of {width}x{width}"),
            (None, _) if wanted.is_sudoku() && height > 3 && (width == height || width > 25) && sudoku::usual_shape(width).is_err() => sudoku::usual_shape(width).err().unwrap_or_default(),
            (_, Some((row, cells))) if height + 2 > width => return ragged(row, width, cells.len()),
            _ => format!("expected a square grid, found {} of {}", counted(height, "row"), counted(width, "cell")),
        };
        ReadError::at(line, problem)
    }
}

/// Whether blanks have a mark of their own, and the empty cells only line up as margins and spacers.
fn are_empties_padding(rows: &[(&Row, Vec<&str>)], wanted: Wanted) -> bool {
    let cells = || rows.iter().flat_map(|it| &it.1);
    let marks = || cells().filter(|cell| !cell.is_empty() && sudoku::is_blank(cell)).count();
    let filled = |row: &(&Row, Vec<&str>)| {
        (0..row.1.len()).filter(|&col| !row.1[col].is_empty()).collect::<Vec<_>>()
    };
    let line_up = || {
        let patterns: Vec<_> = rows
            .iter()
            .filter(|it| frame::role(it.1.iter().copied()) != Role::Labels || !it.1[0].is_empty())
            .map(filled)
            .filter(|it| it.len() > 1)
            .collect();
        patterns.len() > 2
            && patterns[0].len() > 2
            && patterns.iter().all(|pattern| *pattern == patterns[0])
    };
    // A value of 0 comes about once in a row, and a blank more often.
    let are_marked =
        || !wanted.is_sudoku() || marks() > rows.iter().filter(|it| filled(it).len() > 1).count();
    cells().any(|cell| cell.is_empty()) && are_marked() && line_up()
}

fn ragged(row: &Row, expected: usize, found: usize) -> ReadError {
    ReadError::at(
        row.line,
        format!("expected {} in this row, found {found}", counted(expected, "cell")),
    )
}

/// The shape of box that the bars or the ruled lines show.
fn drawn_shape(rows: &[&Row], all: &[Row]) -> Option<BoxShape> {
    let (size, first) = (rows.len(), rows[0].text.trim());
    if size.isqrt().pow(2) == size && size != 16 {
        return None;
    }
    let fitting = |height: usize| {
        BoxShape::new(height, size / height.max(1)).ok().filter(|shape| shape.size() == size)
    };
    let across = |bars: &[char]| {
        let inner = first
            .split_once(bars)
            .filter(|_| first.ends_with(bars))
            .map_or(first, |(_, rest)| rest);
        fitting(inner.split(bars).filter(|part| !part.is_empty()).count())
    };
    let within =
        all.iter().filter(|row| (rows[0].line + 1..=rows[size - 1].line).contains(&row.line));
    let bands = 1 + within
        .filter(|row| {
            row.after_rule
                || !rows.iter().any(|kept| kept.line == row.line) && rule_mark(&row.text).is_some()
        })
        .count();
    // A box is as high as there are boxes across, and as wide as there are bands.
    across(&BARS)
        .or_else(|| across(&[HEAVY_BAR]))
        .or_else(|| fitting(size / bands).filter(|shape| shape.cols() == bands))
}

/// The shape in a header of two numbers, on one line or two.
fn stated_shape(rows: &[&Row], all: &[Row]) -> Option<BoxShape> {
    let above = all.iter().take_while(|row| row.line < rows[0].line).take(3);
    let numbers = above.flat_map(|row| words(&row.text).flat_map(|word| word.split('x')));
    match numbers.map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
        [height, width] | [_, height, width] => {
            BoxShape::new(height, width).ok().filter(|shape| shape.size() == rows.len())
        }
        _ => None,
    }
}
