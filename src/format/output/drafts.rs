//! Which rows make a board together, and in what notation.

use super::phrase::RowKind;
use super::rows::{Gap, PrintedRow};
use super::symbols::Symbol;
use crate::puzzle::{Kind, Puzzle};

/// The most rows that are needed to recognise one board.
pub const LOOKAHEAD: usize = 2100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Grid,
    /// Each row's column.
    Columns,
    /// A row and a column for each queen.
    Pairs,
    Chess,
    /// A heading, a ruled line or the labels of the columns.
    Remark,
    Unread,
}

pub struct Draft<'r> {
    pub notation: Notation,
    pub rows: &'r [PrintedRow],
    /// How many symbols at each end of a row are labels.
    labels: [usize; 2],
    /// Whether it may be a misreading, so that it counts only if it is a solution.
    pub is_guess: bool,
}

impl<'r> Draft<'r> {
    fn new(notation: Notation, rows: &'r [PrintedRow], is_guess: bool) -> Self {
        let is_guess = is_guess || rows.iter().any(|row| row.is_guess);
        Self { notation, rows, labels: [0, 0], is_guess }
    }

    /// The symbols of each row, without labels.
    pub fn cells(&self) -> impl Iterator<Item = &'r [Symbol]> + Clone + use<'r> {
        let [left, right] = self.labels;
        self.rows.iter().map(move |row| &row.symbols[left..row.symbols.len() - right])
    }

    /// Whether it has squares, or numbers that are more than a count on a line of its own.
    pub fn may_be_short_board(&self, size: usize) -> bool {
        let first = &self.rows[0];
        let small = first.symbols.iter().filter(|it| it.number() <= Some(size as i16));
        matches!(first.kind, RowKind::Numbers | RowKind::ChessSquare)
            && (small.count() > 1 || first.source.text.contains([':', '[', '(']))
    }

    /// The first of `rows`, with those that belong to it. `before` is the notation of the draft above.
    pub fn first(rows: &'r [PrintedRow], before: Notation, puzzle: &Puzzle) -> Self {
        match rows[0].kind {
            RowKind::Unread => Self::new(Notation::Unread, &rows[..1], true),
            RowKind::Numbers | RowKind::ChessSquare | RowKind::Words => {
                Self::of_squares(rows, puzzle)
            }
            RowKind::Cells | RowKind::Word => Self::of_cells(rows, before, puzzle),
        }
    }

    fn of_squares(rows: &'r [PrintedRow], puzzle: &Puzzle) -> Self {
        let (first, count) = (&rows[0], puzzle.size() * puzzle.stars());
        let is_listed = first.depth > 1;
        let inner = rows.get(1).map_or(Gap::None, |row| row.gap).min(Gap::BlankLine);
        let is_one_board = first.depth > 2;
        let block = block(rows, if is_one_board { LOOKAHEAD } else { 8 * count }, |row| {
            (row.kind, row.symbols.len()) == (first.kind, first.symbols.len())
                && (row.heading == first.heading || row.kind == RowKind::Words)
                && (row.gap <= inner || is_listed && row.gap < Gap::Bracket)
        });
        let are_pairs = first.symbols.len() == 2 && puzzle.kind() == Kind::Queens;
        let notation = match first.kind {
            RowKind::ChessSquare => Notation::Chess,
            _ if are_pairs => Notation::Pairs,
            _ => Notation::Unread,
        };
        let is_whole = is_listed || inner == Gap::None;
        // Squares on a line each may also be those that a search tests, along a row.
        let is_along_row =
            !is_whole && block.len() > 1 && first.symbols.first() == block[1].symbols.first();
        match block.len() {
            length if length > count && length % count == 0 && count > 2 && !is_one_board => {
                Self::new(notation, &block[..count], is_whole || is_along_row)
            }
            length if length > 2 && length + 1 >= count => {
                Self::new(notation, block, length > count && !is_whole || is_along_row)
            }
            _ if is_listed && !first.is_guess => Self::new(notation, block, true),
            _ => Self::new(Notation::Remark, block, false),
        }
    }

    fn of_cells(rows: &'r [PrintedRow], before: Notation, puzzle: &Puzzle) -> Self {
        let (first, size, is_queens) = (&rows[0], puzzle.size(), puzzle.kind() == Kind::Queens);
        // Queens may be printed with a blank line after every row, and a sudoku after every band.
        let widest = match rows.get(1) {
            Some(second) if is_queens => second.gap.clamp(Gap::Ruling, Gap::BlankLine),
            _ => Gap::BlankLine,
        };
        let block = block(rows, size + 2, |row| {
            matches!(row.kind, RowKind::Cells | RowKind::Word)
                && row.gap <= widest
                && !row.symbols.is_empty()
                && !first.symbols.is_empty()
        });
        if first.depth == 0 && (is_ruling(block, size) || is_axis(rows, block, before, puzzle)) {
            return Self::new(Notation::Remark, &rows[..1], false);
        }
        let gap = if before == Notation::Remark { Gap::Prose } else { first.gap };
        let grid = Self::grid(block, gap, puzzle);
        if !is_queens && !first.symbols.is_empty() || has_marks(first) {
            return grid;
        }
        // Numbers alone are a grid of 0 and 1, or each row is a solution's columns.
        let symbols = || grid.cells().flatten();
        let are_bits = symbols().all(|it| matches!(it, Symbol::Number(0 | 1)));
        let is_apart = gap >= Gap::Ruling && block.len() <= size && block.len() + 1 >= size;
        let is_square = grid.rows.len() == size;
        let has_repeats = |row: &[Symbol]| (1..row.len()).any(|at| row[..at].contains(&row[at]));
        if size < 2 || first.symbols.is_empty() {
            Self::columns(&rows[..1], size)
        } else if are_bits && (is_apart || is_square && symbols().any(|it| !it.is_blank())) {
            grid
        } else if is_apart && is_square && grid.cells().all(has_repeats) {
            Self { is_guess: true, ..grid }
        } else {
            Self::columns(&rows[..1], size)
        }
    }

    /// A draft of the grid at the start of `block`. `gap` is what stands before the block.
    fn grid(block: &'r [PrintedRow], gap: Gap, puzzle: &Puzzle) -> Self {
        let (first, size) = (&block[0], puzzle.size());
        let rows = &block[..block.len().min(size)];
        let (width, is_listed) = (first.symbols.len(), first.depth > 1);
        let is_label = |at: usize| {
            rows.iter().all(|row| row.symbols.len() == width)
                && is_counting(rows.iter().map(|row| row.symbols[at]))
        };
        let labels = match width.checked_sub(size) {
            Some(1) if is_label(0) => [1, 0],
            Some(1) if is_label(size) => [0, 1],
            Some(2) if is_label(0) && is_label(size + 1) => [1, 1],
            _ => [0, 0],
        };
        let band = if let Puzzle::Sudoku(grid) = puzzle { grid.shape().rows() } else { size };
        let is_evenly_spaced =
            is_listed || (2..rows.len()).all(|at| at % band == 0 || rows[at].gap == rows[1].gap);
        // Only a list of strings shows plainly that a row of another length is meant as a row.
        let fits = |row: &PrintedRow| {
            row.symbols.len() == size + labels[0] + labels[1]
                || is_listed && row.kind == RowKind::Word
        };
        let has_its_rows = match rows.len() == size {
            true => !is_listed || block.len() == size,
            false => rows.len() > 1 && (is_listed || rows.len() + 1 == size && gap > rows[1].gap),
        };
        let is_sure = is_evenly_spaced && has_its_rows && rows.iter().all(fits);
        Self { labels, ..Self::new(Notation::Grid, rows, !is_sure) }
    }

    fn columns(row: &'r [PrintedRow], size: usize) -> Self {
        let (symbols, is_listed) = (&row[0].symbols, row[0].depth > 1);
        let is_unset = |it: &Symbol| it.number() < Some(1);
        // One more at the front is the solution's number, or unused in a list that counts from 1.
        let labels = [usize::from(symbols.len() == size + 1), 0];
        let has_its_length = match symbols.len() {
            0 => true,
            length if length <= size => is_listed || length + 1 >= size,
            length if length == size + 1 => {
                is_unset(&symbols[0]) && !symbols[1..].iter().any(is_unset)
            }
            // An array may be larger than the board.
            _ => is_listed && symbols[size..].iter().any(|it| *it != symbols[size]),
        };
        let is_near = symbols[labels[0]..].iter().all(|it| it.number() <= Some(size as i16 + 1));
        Self { labels, ..Self::new(Notation::Columns, row, !(has_its_length && is_near)) }
    }
}

/// Up to `most` rows from the first, at its depth, that each `join` the one before.
fn block(rows: &[PrintedRow], most: usize, joins: impl Fn(&PrintedRow) -> bool) -> &[PrintedRow] {
    let rest = rows[1..].iter().take(most - 1);
    &rows[..1 + rest.take_while(|row| row.depth == rows[0].depth && joins(row)).count()]
}

fn has_marks(row: &PrintedRow) -> bool {
    row.symbols.iter().any(|it| it.number().is_none())
}

/// Whether the first row is a ruled line as long as a row: it is alone, or a whole board follows.
fn is_ruling(block: &[PrintedRow], size: usize) -> bool {
    let is_even = |row: &PrintedRow| row.symbols.iter().all(|it| *it == row.symbols[0]);
    let is_bare = |row: &PrintedRow| row.symbols.iter().all(|it| it.is_ornament());
    let differs = |row: &PrintedRow| !is_bare(row) || is_even(&block[0]) && !is_even(row);
    let is_above_board = || block.len() > size && block[1..=size].iter().all(differs);
    size > 1 && is_bare(&block[0]) && (block.len() == 1 || is_above_board())
}

/// Whether the first row labels the columns of a board above or below it.
fn is_axis(rows: &[PrintedRow], block: &[PrintedRow], before: Notation, puzzle: &Puzzle) -> bool {
    let (first, size, is_queens) = (&rows[0], puzzle.size(), puzzle.kind() == Kind::Queens);
    let has_corner = first.symbols.len() > size && first.symbols[0].number().is_none();
    let labels = &first.symbols[usize::from(has_corner)..];
    if size < 3 || labels.len() != size || !is_counting(labels.iter().copied()) {
        return false;
    }
    let is_under_grid = before == Notation::Grid && first.gap <= Gap::Ruling;
    let next = rows.get(1).filter(|row| row.gap < Gap::Prose);
    let is_of_grid = |row: &PrintedRow| row.symbols.iter().all(|it| it.number() < Some(2));
    let has_a_row_too_many = block.len() > size
        && block[size].gap < Gap::BlankLine
        && block.get(size + 1).is_none_or(|row| row.gap == Gap::BlankLine);
    has_marks(first) && (before == Notation::Grid || next.is_some())
        || next.is_some_and(|row| row.symbols.len() > size)
        || match is_queens {
            true => is_under_grid || next.is_some_and(is_of_grid),
            false => has_a_row_too_many || is_under_grid && block.len() == 1,
        }
}

/// Whether the symbols go up or down by one, as numbers or as letters.
fn is_counting(symbols: impl Iterator<Item = Symbol> + Clone) -> bool {
    let values = symbols.map(|symbol| match symbol {
        Symbol::Number(number) => i32::from(number),
        Symbol::Mark(letter) => letter as i32,
    });
    let steps = || values.clone().zip(values.clone().skip(1)).map(|(one, next)| next - one);
    steps().all(|step| step == 1) || steps().all(|step| step == -1)
}
