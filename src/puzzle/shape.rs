//! The shape of a sudoku's boxes.

use std::fmt;

use super::{Cell, PuzzleError};

/// The rows and columns of one box, which fix the grid's size. It displays as `3x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape {
    rows: u8,
    cols: u8,
}

impl BoxShape {
    pub(crate) const MAX_SIZE: usize = 25;

    /// The boxes of a 9×9 grid.
    pub const CLASSIC: Self = Self { rows: 3, cols: 3 };

    /// The shapes that a grid's size alone implies, ascending.
    pub(crate) const USUAL: [Self; 7] = [
        Self { rows: 2, cols: 2 },
        Self { rows: 2, cols: 3 },
        Self { rows: 2, cols: 4 },
        Self::CLASSIC,
        Self { rows: 3, cols: 4 },
        Self { rows: 4, cols: 4 },
        Self { rows: 5, cols: 5 },
    ];

    /// Boxes of `rows` × `cols`: each at least 2, and together at most 25 cells.
    pub fn new(rows: usize, cols: usize) -> Result<Self, PuzzleError> {
        if rows < 2 || cols < 2 || rows.saturating_mul(cols) > Self::MAX_SIZE {
            return Err(PuzzleError::BoxShape(rows, cols));
        }
        Ok(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// The customary shape for a grid of `size`: 4, 6, 8, 9, 12, 16 or 25.
    pub fn usual(size: usize) -> Option<Self> {
        Self::USUAL.into_iter().find(|shape| shape.size() == size)
    }

    /// For a grid of `size` from 3 to 25 whose boxes need not count: the squarest shape, which is a
    /// whole row if there is no other.
    pub(crate) fn squarest(size: usize) -> Option<Self> {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows))?;
        (3..=Self::MAX_SIZE)
            .contains(&size)
            .then(|| Self { rows: rows as u8, cols: (size / rows) as u8 })
    }

    /// The height of a box.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The width of a box.
    #[inline]
    pub fn cols(self) -> usize {
        self.cols.into()
    }

    /// The side of the grid.
    #[inline]
    pub fn size(self) -> usize {
        self.rows() * self.cols()
    }

    /// The box that holds `cell`, from 0 in reading order.
    #[inline]
    pub(crate) fn box_of(self, cell: Cell) -> usize {
        cell.row() / self.rows() * self.rows() + cell.col() / self.cols()
    }

    /// The cell at `position` in box `index`, both from 0 in reading order.
    pub(crate) fn cell_in(self, index: usize, position: usize) -> Cell {
        Cell::new(
            index / self.rows() * self.rows() + position / self.cols(),
            index % self.rows() * self.cols() + position % self.cols(),
        )
    }
}

impl fmt::Display for BoxShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
