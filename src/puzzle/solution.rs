//! A full board.

use super::{Cell, Kind, Placement};

/// One way to fill a board. Solutions of a puzzle sort in the order that `scan` finds them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    kind: Kind,
    size: u8,
    choices: Box<[u8]>,
}

impl Solution {
    /// From each cell's value in reading order.
    pub(crate) fn sudoku(values: &[u8]) -> Self {
        Self { kind: Kind::Sudoku, size: values.len().isqrt() as u8, choices: values.into() }
    }

    /// From each row's column, from 0.
    pub(crate) fn queens(columns: &[u8]) -> Self {
        Self::stars(columns.len(), columns)
    }

    /// From the columns of each row's queens, in reading order.
    pub(crate) fn stars(size: usize, columns: &[u8]) -> Self {
        Self { kind: Kind::Queens, size: size as u8, choices: columns.into() }
    }

    /// How many of its choices belong to each row.
    fn per_row(&self) -> usize {
        self.choices.len() / self.size()
    }

    /// Which puzzle it solves.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// For sudoku, each cell's value in reading order. For queens, each queen's column, from 0, in
    /// reading order. A Star Battle has several for each row.
    pub fn choices(&self) -> &[u8] {
        &self.choices
    }

    /// The value in `cell`, or 1 where a queen stands. Panics off the board.
    pub fn value(&self, cell: Cell) -> Option<u8> {
        assert!(cell.is_within(self.size()), "{cell} is off the board");
        match self.kind {
            Kind::Sudoku => Some(self.choices[cell.index(self.size())]),
            Kind::Queens => self.choices[cell.row() * self.per_row()..][..self.per_row()]
                .contains(&(cell.col() as u8))
                .then_some(1),
        }
    }

    /// Every value or queen, the given ones too, in reading order.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + Clone + '_ {
        self.choices.iter().enumerate().map(|(index, &choice)| match self.kind {
            Kind::Sudoku => Placement::new(Cell::at(index, self.size()), choice),
            Kind::Queens => Placement::queen(Cell::new(index / self.per_row(), choice.into())),
        })
    }

    pub(crate) fn contains(&self, placement: Placement) -> bool {
        self.value(placement.cell) == Some(placement.value)
    }

    /// The cells that hold something else in `other`, in reading order.
    pub(crate) fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        Cell::all(self.size()).filter(|&cell| self.value(cell) != other.value(cell))
    }
}
