//! The sudoku grid.

use std::fmt;

use super::{Alphabet, Cell, PuzzleError};

/// The rows and columns of one box, which fix the grid's size. It displays as `3x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape {
    rows: u8,
    cols: u8,
}

impl BoxShape {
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
        if rows < 2 || cols < 2 || rows.saturating_mul(cols) > Sudoku::MAX_SIZE {
            return Err(PuzzleError::BoxShape(rows, cols));
        }
        Ok(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// The customary shape for a grid of `size`: 4, 6, 8, 9, 12, 16 or 25.
    pub fn usual(size: usize) -> Option<Self> {
        Self::USUAL.into_iter().find(|shape| shape.size() == size)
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

/// A sudoku grid and its clues.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    shape: BoxShape,
    alphabet: Alphabet,
    values: Vec<u8>,
}

impl Sudoku {
    pub(crate) const MAX_SIZE: usize = 25;

    /// A grid with no clues.
    pub fn empty(shape: BoxShape) -> Self {
        Self { shape, alphabet: Alphabet::default(), values: vec![0; shape.size().pow(2)] }
    }

    /// A grid from its values in reading order, with 0 for a blank.
    pub fn from_values(shape: BoxShape, values: Vec<u8>) -> Result<Self, PuzzleError> {
        let size = shape.size();
        if values.len() != size * size {
            return Err(PuzzleError::CellCount(size * size, values.len()));
        }
        let largest = usize::from(values.iter().copied().fold(0, u8::max));
        if largest > size {
            return Err(PuzzleError::Value(largest, size));
        }
        Ok(Self { shape, alphabet: Alphabet::default(), values })
    }

    /// The same grid, written in another alphabet.
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// The same clues in each other shape of box, going round from the next taller.
    pub(crate) fn reshapings(&self) -> impl Iterator<Item = Self> {
        let (size, rows) = (self.size(), self.shape.rows());
        let heights =
            (rows + 1..size).chain(2..rows).filter(move |&rows| size.is_multiple_of(rows));
        let shapes = heights.filter_map(move |rows| BoxShape::new(rows, size / rows).ok());
        shapes.map(|shape| Self { shape, ..self.clone() })
    }

    /// The shape of its boxes.
    #[inline]
    pub fn shape(&self) -> BoxShape {
        self.shape
    }

    /// How its values are written.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The number of rows, of columns and of values.
    #[inline]
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// The values in reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The clue in `cell`. Panics off the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u8> {
        assert!(cell.is_within(self.size()), "{cell} is off the grid");
        Some(self.values[cell.index(self.size())]).filter(|&value| value != 0)
    }

    /// Sets or clears a clue. Panics off the grid, or on a value outside 1 to the size.
    pub fn set(&mut self, cell: Cell, value: Option<u8>) {
        let size = self.size();
        assert!(cell.is_within(size), "{cell} is off the grid");
        assert!(value.is_none_or(|value| (1..=size).contains(&value.into())), "no such value");
        self.values[cell.index(size)] = value.unwrap_or(0);
    }
}
