//! How large a board is drawn, which part of it shows, and where each cell and line falls.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect, Size};

use crate::puzzle::{Cell, Form, Puzzle};
use crate::tui::theme::Theme;

/// Which lines have a row or a column of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Ruling {
    /// Between all cells, and round the board.
    EveryCell,
    Boxes,
    /// Between boxes side by side.
    Stacks,
    #[default]
    None,
}

/// The size of a cell, and which lines run between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSize {
    pub width: u16,
    pub height: u16,
    ruling: Ruling,
}

impl CellSize {
    /// The smallest there is.
    pub const BARE: Self = Self::new(2, 1, Ruling::None);
    /// The smallest with room for nine pencil marks.
    pub const PENCIL: Self = Self::new(5, 2, Ruling::Stacks);

    const fn new(width: u16, height: u16, ruling: Ruling) -> Self {
        Self { width, height, ruling }
    }

    /// The sizes that suit `puzzle`, from the largest to the one that scrolls.
    pub fn ladder(puzzle: &Puzzle, theme: &Theme) -> Vec<Self> {
        // ASCII has no blocks, and a large cell would hold only a speck.
        let heights = |least| (least..=if theme.is_ascii { 3 } else { 10 }).rev();
        let ruled = |height| Self::new(2 * height + 1, height, Ruling::EveryCell);
        let tile = |width, height| Self::new(width, height, Ruling::None);
        let (large, small): (Vec<_>, _) = match puzzle {
            // Its rules are drawn on the lines between cells.
            Puzzle::Sudoku(_) if puzzle.is_variant() => {
                (heights(1).map(ruled).collect(), vec![tile(3, 1), Self::BARE])
            }
            Puzzle::Sudoku(_) => {
                let boxed = |width, height| Self::new(width, height, Ruling::Boxes);
                let small = vec![
                    boxed(7, 3),
                    ruled(1),
                    boxed(3, 1),
                    boxed(2, 1),
                    Self::new(2, 1, Ruling::Stacks),
                ];
                (heights(3).map(ruled).collect(), small)
            }
            _ if theme.has_tints() => {
                let small = vec![tile(5, 2), tile(4, 2), tile(3, 1), Self::BARE];
                (heights(3).map(|height| tile(2 * height, height)).collect(), small)
            }
            _ => (heights(1).map(ruled).collect(), vec![tile(3, 1), Self::BARE]),
        };
        [large, small].concat()
    }

    /// The largest at which the board, without its labels, fits in `area`.
    pub fn largest_within(area: Rect, puzzle: &Puzzle, theme: &Theme) -> Option<Self> {
        let fits = |size: Size| size.width <= area.width && size.height <= area.height;
        Self::ladder(puzzle, theme).into_iter().find(|it| fits(it.bare_size(puzzle)))
    }

    /// Whether a cell has room for every pencil mark.
    pub fn holds_marks(self, puzzle: &Puzzle) -> bool {
        self.width * self.height >= puzzle.max_value().into()
    }

    pub fn is_ruled(self) -> bool {
        self.ruling == Ruling::EveryCell
    }

    /// The room that the whole board takes, with its labels.
    pub fn size(self, puzzle: &Puzzle) -> Size {
        let (bare, margin) = (self.bare_size(puzzle), self.margin(puzzle).unwrap_or_default());
        Size::new(
            bare.width + gutter(puzzle) + 2 * margin.width,
            bare.height + 1 + 2 * margin.height,
        )
    }

    /// The room on each side for clues outside the grid. On the smallest, those above and below stand on the frame.
    fn margin(self, puzzle: &Puzzle) -> Option<Size> {
        let has_clues =
            puzzle.constraints().iter().any(|rule| rule.kind.definition().form == Form::Outside);
        (has_clues && self.is_ruled()).then(|| Size::new(3, u16::from(self.height > 1)))
    }

    pub fn bare_size(self, puzzle: &Puzzle) -> Size {
        let [across, down] = self.axes(puzzle).map(|axis| axis.lay_out(0..puzzle.size(), 0).end);
        Size::new(across, down)
    }

    /// Across, then down.
    fn axes(self, puzzle: &Puzzle) -> [Spacing; 2] {
        let (across, down) = match (self.ruling, puzzle) {
            (Ruling::EveryCell, _) => (Some(1), Some(1)),
            (Ruling::Stacks, Puzzle::Sudoku(sudoku)) => (Some(sudoku.shape().cols()), None),
            (Ruling::Boxes, Puzzle::Sudoku(sudoku)) => {
                (Some(sudoku.shape().cols()), Some(sudoku.shape().rows()))
            }
            _ => (None, None),
        };
        let unframed = (!self.is_ruled()).then_some(puzzle.size());
        [
            // A cell of two columns has its blank on the left, so one more evens out each box.
            Spacing {
                cell: self.width,
                line_every: across,
                padding: u16::from(self.width == 2),
                unframed,
            },
            Spacing { cell: self.height, line_every: down, padding: 0, unframed },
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
    line_every: Option<usize>,
    padding: u16,
    /// The size of the board, if no line runs round it.
    unframed: Option<usize>,
}

/// The rows, or the columns, that are on screen.
#[derive(Clone, Debug)]
pub struct Axis {
    pub shown: Range<usize>,
    starts: Vec<u16>,
    /// Each line: the row or column that it comes before, and its position.
    pub lines: Vec<(usize, u16)>,
    pub end: u16,
}

impl Spacing {
    fn lay_out(self, shown: Range<usize>, origin: u16) -> Axis {
        let mut axis =
            Axis { shown: shown.clone(), starts: Vec::new(), lines: Vec::new(), end: origin };
        for index in shown.start..=shown.end {
            let is_edge = self.unframed.is_some_and(|size| index % size == 0);
            if self.line_every.is_some_and(|every| index % every == 0) && !is_edge {
                axis.end += if index > shown.start { self.padding } else { 0 };
                axis.lines.push((index, axis.end));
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
    /// The rows above and below it for clues outside the grid, if those are drawn.
    pub margin: Option<u16>,
}

impl Geometry {
    /// The cells alone, with no room for labels.
    pub fn new(puzzle: &Puzzle, cell_size: CellSize, area: Rect, focus: Cell) -> Self {
        let [across, down] = cell_size.axes(puzzle);
        Self {
            cell_size,
            margin: None,
            columns: across.fit(puzzle.size(), focus.col(), area.x, area.width),
            rows: down.fit(puzzle.size(), focus.row(), area.y, area.height),
        }
    }

    /// The box round `focus` with room for every pencil mark; or, if that is too large for `area`,
    /// the cell alone.
    pub fn close_up(puzzle: &Puzzle, area: Rect, focus: Cell) -> Self {
        let (rows, cols) = keypad_shape(puzzle);
        let cell_size = CellSize::new(2 * cols + 1, rows, Ruling::EveryCell);
        let [across, down] = cell_size.axes(puzzle);
        let part = |spacing: Spacing, at: usize, side: u16, origin, room| {
            let (first, side) = (at - at % usize::from(side), usize::from(side));
            let whole = spacing.lay_out(first..puzzle.size().min(first + side), origin);
            if whole.end - origin <= room { whole } else { spacing.lay_out(at..at + 1, origin) }
        };
        let columns = part(across, focus.col(), cols, area.x, area.width);
        let rows = part(down, focus.row(), rows, area.y, area.height);
        Self { cell_size, margin: None, columns, rows }
    }

    /// If cells have room for every mark in a place of its own, as on a keypad: how far right and
    /// down from the corner each goes.
    pub fn keypad(&self, puzzle: &Puzzle) -> Option<impl Fn(u8) -> (u16, u16) + use<>> {
        let (rows, cols) = keypad_shape(puzzle);
        let CellSize { width, height, .. } = self.cell_size;
        let (left, top) = (width.div_ceil(2).checked_sub(cols)?, height.checked_sub(rows)? / 2);
        Some(move |value: u8| {
            (left + u16::from(value - 1) % cols * 2, top + u16::from(value - 1) / cols)
        })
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
        let margin = cell_size.margin(puzzle).filter(|_| !is_cut);
        let inner =
            margin.map_or(inner, |margin| inner.inner(Margin::new(margin.width, margin.height)));
        Self {
            margin: margin.map(|margin| margin.height),
            ..Self::new(puzzle, cell_size, inner, focus)
        }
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

fn keypad_shape(puzzle: &Puzzle) -> (u16, u16) {
    match puzzle {
        Puzzle::Sudoku(grid) if grid.shape().rows() > 1 => {
            (grid.shape().rows() as u16, grid.shape().cols() as u16)
        }
        Puzzle::Sudoku(grid) => {
            (grid.size().isqrt() as u16, grid.size().div_ceil(grid.size().isqrt()) as u16)
        }
        Puzzle::Queens(_) => (1, 1),
    }
}
