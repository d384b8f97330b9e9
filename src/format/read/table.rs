//! Squares off rows of cells into grids, leaving out labels, margins and spacers.

use super::ReadError;
use super::cells::{self, DELIMITERS, Row, Style};
use crate::format::text::counted;

/// Titles, labels or margins may add this many rows or columns at an edge.
const MARGIN: usize = 3;

/// What a puzzle's grids are like.
pub struct Dialect<'a> {
    pub is_cell: fn(&str) -> bool,
    /// Whether a line of the wrong width above or below a grid may be passed over.
    pub is_wordlike: fn(&str) -> bool,
    pub is_size: &'a dyn Fn(usize) -> bool,
    pub smallest: usize,
}

/// Rows cut into cells.
pub struct Sheet<'a> {
    pub style: Style,
    pub rows: Vec<(&'a Row, Vec<&'a str>)>,
    /// The number of cells in most rows.
    pub width: usize,
}

/// The cells of one grid.
pub struct Table<'a> {
    pub rows: Vec<&'a Row>,
    /// In reading order.
    pub cells: Vec<&'a str>,
}

/// Why rows make no grids.
pub struct Misfit {
    pub error: ReadError,
    pub width: usize,
}

impl<'a> Sheet<'a> {
    /// Cuts the rows in the first style that gives what look like cells.
    pub fn new(rows: &[&'a Row], dialect: &Dialect) -> Self {
        let styles =
            DELIMITERS.map(Style::Delimited).into_iter().chain([Style::Barred, Style::Words]);
        let is_used = |style: &Style| {
            let uses = |row: &&&Row| match style {
                Style::Delimited(delimiter) => row.bare.contains(*delimiter),
                Style::Barred => row.has_bars(),
                Style::Words | Style::Packed => true,
            };
            2 * rows.iter().filter(uses).count() >= rows.len()
        };
        let mut sheets = styles.filter(is_used).map(|style| Self::cut(rows, style));
        sheets
            .find(|sheet| sheet.is_credible(dialect))
            .unwrap_or_else(|| Self::cut(rows, Style::Packed))
    }

    fn cut(rows: &[&'a Row], style: Style) -> Self {
        let mut rows: Vec<_> = rows.iter().map(|&row| (row, style.split(&row.bare))).collect();
        // A row of empty cells in one style is nothing at all in another.
        rows.retain(|(row, cells)| {
            !cells.is_empty()
                && (cells.len() > 1 || !cells::is_empty_or_rule(row) || !cells[0].is_empty())
        });
        if are_empties_padding(&rows) {
            rows.iter_mut().for_each(|(_, cells)| cells.retain(|cell| !cell.is_empty()));
            rows.retain(|(_, cells)| !cells.is_empty());
        }
        Self::of_cells(style, rows)
    }

    pub fn of_cells(style: Style, rows: Vec<(&'a Row, Vec<&'a str>)>) -> Self {
        let mut widths: Vec<_> = rows.iter().map(|(_, cells)| cells.len()).collect();
        widths.sort_unstable();
        let runs = widths.chunk_by(|a, b| a == b);
        let width =
            runs.max_by_key(|run| (run.len(), run[0] == rows.len())).map_or(0, |run| run[0]);
        Self { style, rows, width }
    }

    fn is_credible(&self, dialect: &Dialect) -> bool {
        let body =
            || self.rows.iter().filter(|(_, cells)| cells.len() > 1).flat_map(|(_, cells)| cells);
        let odd = body().filter(|cell| !(dialect.is_cell)(cell)).count();
        let mut framed =
            self.rows.iter().filter(|(row, _)| row.has_bars()).flat_map(|(_, cells)| cells);
        let has_phrases = self.style == Style::Barred && framed.any(|cell| cell.contains(' '));
        let widest = self.rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        let is_wide = match self.style {
            Style::Words => widest >= dialect.smallest && self.width > 1,
            _ => self.width >= dialect.smallest,
        };
        is_wide
            && !has_phrases
            && odd <= (body().count() / 20).max(usize::from(self.rows.len() > 1))
    }

    /// The grids, each of which may have a row of the wrong width.
    pub fn tables(&self, dialect: &Dialect) -> Result<Vec<Result<Table<'a>, ReadError>>, Misfit> {
        let is_spare = |(row, cells): &&(&Row, Vec<&str>)| {
            cells.len() != self.width && ((dialect.is_wordlike)(&row.bare) || is_labels(cells))
        };
        let above = self.rows.iter().take(MARGIN).take_while(is_spare).count();
        let below = self.rows[above..].iter().rev().take(MARGIN).take_while(is_spare).count();
        let trimmed = &self.rows[above..self.rows.len() - below];
        let tables = self.fit(trimmed, dialect).or_else(|| self.fit(&self.rows, dialect));
        tables.ok_or_else(|| self.misfit(trimmed, dialect))
    }

    fn fit(
        &self,
        rows: &[(&'a Row, Vec<&'a str>)],
        dialect: &Dialect,
    ) -> Option<Vec<Result<Table<'a>, ReadError>>> {
        // Labels along two edges would otherwise make a grid one too large.
        let below_labels = without_corner(rows);
        let (has_corner, body) = (below_labels.is_some(), below_labels.as_deref().unwrap_or(rows));
        let columns: Vec<_> = (0..self.width).map(|col| column(body, col)).collect();
        let widest = self.width - usize::from(has_corner);
        let sizes = (widest.saturating_sub(2 * MARGIN).max(1)..=widest).rev();
        sizes.filter(|&size| (dialect.is_size)(size)).find_map(|size| {
            let kept_columns =
                select(&columns.iter().map(|cells| role(cells)).collect::<Vec<_>>(), size, false)?;
            let kept_rows =
                select(&body.iter().map(|(_, cells)| role(cells)).collect::<Vec<_>>(), size, true)?;
            let table = |indices: &[usize]| {
                let rows = indices.iter().map(|&index| &body[index]);
                if let Some((row, cells)) =
                    rows.clone().find(|(_, cells)| cells.len() != self.width)
                {
                    return Err(ragged(row, size, (size + cells.len()).saturating_sub(self.width)));
                }
                let cells =
                    rows.clone().flat_map(|(_, cells)| kept_columns.iter().map(|&col| cells[col]));
                Ok(Table { cells: cells.collect(), rows: rows.map(|&(row, _)| row).collect() })
            };
            Some(kept_rows.chunks(size).map(table).collect())
        })
    }

    fn misfit(&self, rows: &[(&Row, Vec<&str>)], dialect: &Dialect) -> Misfit {
        let (width, height) = (self.width, rows.len());
        let line = self.rows.first().map_or(1, |(row, _)| row.line);
        let expected =
            if (dialect.is_size)(width) || !(dialect.is_size)(height) { width } else { height };
        let error = match rows.iter().find(|(_, cells)| cells.len() != expected) {
            Some((row, cells)) if expected == width => ragged(row, expected, cells.len()),
            _ => ReadError::at(
                line,
                format!(
                    "expected a square grid, found {} of {}",
                    counted(height, "row"),
                    counted(width, "cell")
                ),
            ),
        };
        Misfit { error, width }
    }
}

/// Whether blanks have a mark of their own, and the empty cells only line up as margins and spacers.
fn are_empties_padding(rows: &[(&Row, Vec<&str>)]) -> bool {
    let cells = || rows.iter().flat_map(|(_, cells)| cells);
    let marks = || cells().filter(|cell| matches!(**cell, "." | "0" | "-1")).count();
    let filled = |(_, cells): &(&Row, Vec<&str>)| -> Vec<usize> {
        (0..cells.len()).filter(|&col| !cells[col].is_empty()).collect()
    };
    let line_up = || {
        let patterns: Vec<_> =
            rows.iter().map(filled).filter(|pattern| pattern.len() > 1).collect();
        patterns.len() > 3 && patterns.iter().all(|pattern| *pattern == patterns[0])
    };
    // A value of 0 comes about once in a row, and a blank more often.
    cells().any(|cell| cell.is_empty()) && marks() > rows.len() + MARGIN && line_up()
}

fn column<'a>(rows: &[(&Row, Vec<&'a str>)], col: usize) -> Vec<&'a str> {
    rows.iter().filter_map(|(_, cells)| cells.get(col).copied()).collect()
}

/// The rows under the column labels, if each starts with a label of its own.
fn without_corner<'a>(rows: &[(&'a Row, Vec<&'a str>)]) -> Option<Vec<(&'a Row, Vec<&'a str>)>> {
    let mut filled = rows.iter().filter(|(_, cells)| role(cells) != Role::Empty);
    let (corner, across) = filled.next()?.1.split_first()?;
    let is_value = matches!(corner.as_bytes(), [b'1'..=b'9' | b'A'..=b'Z' | b'a'..=b'z'])
        || corner.chars().count() == 2 && corner.ends_with(['.', 'Q', 'x', '♛', '×']);
    if is_value || !is_labels(across) || across[..3].contains(&"") {
        return None;
    }
    let body: Vec<_> = filled.cloned().collect();
    let down = column(&body, 0);
    let are_alike = |a: &str, b: &str| a == b || cells::is_number(a) != cells::is_number(b);
    (is_labels(&down) && !down.contains(&"") && are_alike(across[0], down[0])).then_some(body)
}

fn ragged(row: &Row, expected: usize, found: usize) -> ReadError {
    ReadError::at(
        row.line,
        format!("expected {} in this row, found {found}", counted(expected, "cell")),
    )
}

/// What a row or column might be, if not part of a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Cells,
    Empty,
    Labels,
}

fn role(cells: &[&str]) -> Role {
    match cells.iter().all(|cell| cell.is_empty()) {
        true => Role::Empty,
        false if is_labels(cells) => Role::Labels,
        false => Role::Cells,
    }
}

/// The rows or columns that make `size`, or with `several` a multiple of it. Empty ones are left
/// out only where there is one way to do so, since they may be blanks.
fn select(roles: &[Role], size: usize, several: bool) -> Option<Vec<usize>> {
    let fits = |kept: &Vec<usize>| {
        kept.len() == size || several && !kept.is_empty() && kept.len().is_multiple_of(size)
    };
    let all: Vec<_> = (0..roles.len()).collect();
    let without = |from: &[usize], role| {
        from.iter().copied().filter(|&index| roles[index] != role).collect::<Vec<_>>()
    };
    let filled = without(&all, Role::Empty);
    if fits(&all) && (all.len() == size || !fits(&filled)) {
        return Some(all);
    }
    let is_label =
        |index: Option<&usize>| index.copied().filter(|&index| roles[index] == Role::Labels);
    let start = is_label(filled.first()).map_or(0, |index| index + 1);
    let end = is_label(filled.last()).filter(|&index| index >= start).unwrap_or(roles.len());
    let spans = [&all[..], &all[start..], &all[..end], &all[start..end]];
    let unlabelled = without(&all, Role::Labels);
    spans.into_iter().chain([&unlabelled[..]]).find_map(|span| {
        let is_empty = |index: &&usize| roles[**index] == Role::Empty;
        let before = span.iter().take_while(is_empty).count();
        let after = span[before..].iter().rev().take_while(is_empty).count();
        let spare = span.len().checked_sub(size)?;
        let is_plain = before == 0 || after == 0 || before + after == spare;
        let trimmed = (is_plain && spare <= before + after && spare <= MARGIN)
            .then(|| span[before.min(spare)..][..size].to_vec());
        let spaced = span.iter().enumerate().filter(|(place, _)| (place + 1) % (size + 1) != 0);
        let is_spaced =
            several && span.iter().skip(size).step_by(size + 1).all(|index| is_empty(&index));
        let spaced = is_spaced.then(|| spaced.map(|(_, &index)| index).collect());
        let ways = [Some(without(span, Role::Empty)), trimmed, Some(span.to_vec()), spaced];
        ways.into_iter().flatten().find(fits)
    })
}

/// Whether the cells count up, as `1 2 3`, `V1 V2 V3` or `A B C` do. Row letters may skip I.
pub fn is_labels(cells: &[&str]) -> bool {
    let rank = |cell: &&str| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_uppercase() - b'A') + 10)
        }
        _ => {
            let number = cell.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
            number.trim_end_matches(".0").trim_end_matches('.').parse().ok()
        }
    };
    let ranks: Option<Vec<usize>> =
        cells.iter().filter(|cell| !cell.is_empty()).map(rank).collect();
    ranks.is_some_and(|ranks| {
        let steps =
            |step: fn(usize, usize) -> bool| ranks.windows(2).all(|pair| step(pair[0], pair[1]));
        let ascends =
            steps(|a, b| b.checked_sub(a) == Some(1) || (a, b) == (17, 19) || a > 3 && b <= 1);
        // A chessboard numbers its rows from the bottom.
        let descends = steps(|a, b| a.checked_sub(b) == Some(1)) && ranks.last() == Some(&1);
        ranks.len() > 2 && (ascends && matches!(ranks[0], 0 | 1 | 10) || descends)
    })
}
