//! How large a board is drawn, which part of it shows, and where each cell and line falls.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use crate::puzzle::{Cell, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    EveryCell,
    /// Between all columns and between boxes; underlines part the other rows.
    Columns,
    Boxes,
    /// Between boxes side by side; underlines part them from those below.
    Stacks,
    None,
}

/// The size of a cell, and which lines run between cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
    pub ruling: Ruling,
}

impl CellSize {
    /// The smallest there is.
    pub const BARE: Self = Self::new(2, 1, Ruling::None);

    pub const fn new(width: u16, height: u16, ruling: Ruling) -> Self {
        Self { width, height, ruling }
    }

    /// The cell sizes that suit `puzzle`, from the largest to the one that scrolls.
    pub fn ladder(puzzle: &Puzzle) -> Vec<Self> {
        let ruled = |width, height| Self::new(width, height, Ruling::EveryCell);
        let mut ladder = vec![ruled(11, 5), ruled(7, 3), ruled(5, 2), ruled(3, 1)];
        match puzzle {
            Puzzle::Sudoku(sudoku) => {
                let (rows, cols) = (sudoku.shape().rows() as u16, sudoku.shape().cols() as u16);
                ladder[2] = Self::new(7, 3, Ruling::Columns);
                if rows > 3 || cols > 3 {
                    ladder.insert(1, ruled(2 * cols + 1, rows.max(3)));
                }
                ladder.extend([3, 2].map(|width| Self::new(width, 1, Ruling::Boxes)));
                ladder.push(Self::new(2, 1, Ruling::Stacks));
            }
            Puzzle::Queens(queens) if queens.has_regions() => {
                ladder.extend([Self::new(3, 1, Ruling::None), Self::BARE]);
            }
            Puzzle::Queens(_) => ladder.push(Self::BARE),
        }
        ladder
    }

    /// The room that the whole board takes, with its labels.
    pub fn size(self, puzzle: &Puzzle) -> Size {
        let [across, down] = self.axes(puzzle).map(|axis| axis.lay_out(0..puzzle.size(), 0).end);
        Size::new(across + gutter(puzzle), down + 1)
    }

    /// Across, then down.
    fn axes(self, puzzle: &Puzzle) -> [Spacing; 2] {
        let (across, down) = match (self.ruling, puzzle) {
            (Ruling::EveryCell, _) => (Some(1), Some(1)),
            (Ruling::Columns, Puzzle::Sudoku(sudoku)) => (Some(1), Some(sudoku.shape().rows())),
            (Ruling::Stacks, Puzzle::Sudoku(sudoku)) => (Some(sudoku.shape().cols()), None),
            (Ruling::Boxes, Puzzle::Sudoku(sudoku)) => {
                (Some(sudoku.shape().cols()), Some(sudoku.shape().rows()))
            }
            _ => (None, None),
        };
        [
            // A cell of two columns has its blank on the left, so one more evens out each box.
            Spacing { cell: self.width, rule_every: across, padding: u16::from(self.width == 2) },
            Spacing { cell: self.height, rule_every: down, padding: 0 },
        ]
    }
}

/// The columns that row numbers take.
fn gutter(puzzle: &Puzzle) -> u16 {
    2 + u16::from(puzzle.size() > 9)
}

#[derive(Clone, Copy)]
struct Spacing {
    cell: u16,
    rule_every: Option<usize>,
    padding: u16,
}

/// The rows, or the columns, that are on screen.
#[derive(Clone, Debug)]
pub struct Axis {
    pub shown: Range<usize>,
    starts: Vec<u16>,
    /// Each line: the row or column that it comes before, and its position.
    pub rules: Vec<(usize, u16)>,
    pub end: u16,
}

impl Spacing {
    fn lay_out(self, shown: Range<usize>, origin: u16) -> Axis {
        let mut axis =
            Axis { shown: shown.clone(), starts: Vec::new(), rules: Vec::new(), end: origin };
        for index in shown.start..=shown.end {
            if self.rule_every.is_some_and(|every| index % every == 0) {
                axis.end += if index > shown.start { self.padding } else { 0 };
                axis.rules.push((index, axis.end));
                axis.end += 1;
            }
            if index < shown.end {
                axis.starts.push(axis.end);
                axis.end += self.cell;
            }
        }
        axis
    }

    /// As many of `size` as fit in `room`, around `focus`. The view moves in jumps, so that it
    /// does not shake with every step.
    fn fit(self, size: usize, focus: usize, origin: u16, room: u16) -> Axis {
        let around = |count: usize| {
            let jump = (count / 3).max(1);
            let first = (focus / jump * jump).saturating_sub((count - jump) / 2).min(size - count);
            self.lay_out(first..first + count, origin)
        };
        (2..=size)
            .rev()
            .map(around)
            .find(|axis| axis.end - origin <= room)
            .unwrap_or_else(|| around(1))
    }
}

impl Axis {
    pub fn start(&self, index: usize) -> Option<u16> {
        self.starts.get(index.checked_sub(self.shown.start)?).copied()
    }
}

#[derive(Clone, Debug)]
pub struct Geometry {
    pub cell_size: CellSize,
    pub columns: Axis,
    pub rows: Axis,
}

impl Geometry {
    /// The cells alone, with no room for labels.
    pub fn new(puzzle: &Puzzle, cell_size: CellSize, area: Rect, focus: Cell) -> Self {
        let [across, down] = cell_size.axes(puzzle);
        Self {
            cell_size,
            columns: across.fit(puzzle.size(), focus.col(), area.x, area.width),
            rows: down.fit(puzzle.size(), focus.row(), area.y, area.height),
        }
    }

    /// Just these rows and columns.
    pub fn part(
        puzzle: &Puzzle,
        cell_size: CellSize,
        at: Position,
        rows: Range<usize>,
        columns: Range<usize>,
    ) -> Self {
        let [across, down] = cell_size.axes(puzzle);
        Self { cell_size, columns: across.lay_out(columns, at.x), rows: down.lay_out(rows, at.y) }
    }

    /// With room for labels above and to the left, and below for a note of what is out of view.
    pub fn labelled(puzzle: &Puzzle, cell_size: CellSize, area: Rect, focus: Cell) -> Self {
        let whole = cell_size.size(puzzle);
        let is_cut = whole.width > area.width || whole.height > area.height;
        let inner = Rect {
            x: area.x + gutter(puzzle),
            y: area.y + 1,
            width: area.width.saturating_sub(gutter(puzzle)),
            height: area.height.saturating_sub(1 + u16::from(is_cut)),
        };
        Self::new(puzzle, cell_size, inner, focus)
    }

    pub fn is_within(&self, area: Rect) -> bool {
        self.rows.end <= area.bottom() && self.columns.end <= area.right()
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, Rect)> {
        let row = |row| self.columns.shown.clone().map(move |col| Cell::new(row, col));
        self.rows.shown.clone().flat_map(row).filter_map(|cell| Some((cell, self.area(cell)?)))
    }

    pub fn area(&self, cell: Cell) -> Option<Rect> {
        let (x, y) = (self.columns.start(cell.col())?, self.rows.start(cell.row())?);
        Some(Rect::new(x, y, self.cell_size.width, self.cell_size.height))
    }

    /// Where a value goes within a cell.
    pub fn centre(&self, area: Rect) -> Position {
        let is_bare = self.cell_size == CellSize::BARE;
        Position::new(
            area.x + if is_bare { 0 } else { area.width / 2 },
            area.y + (area.height - 1) / 2,
        )
    }
}
