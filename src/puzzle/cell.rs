//! Places on a board.

use std::fmt;

/// One square. Rows and columns count from 0; it displays from 1, as `r4c7`.
/// Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell at `row` and `col`, both from 0. Panics at 255 or above.
    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        assert!(row < 255 && col < 255, "no board is that large");
        Self { row: row as u8, col: col as u8 }
    }

    /// The row, from 0.
    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0.
    #[inline]
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The cell that displays as `name`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (row, col) = name.strip_prefix('r')?.split_once('c')?;
        let from_0 = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
        Some(Self { row: from_0(row)?, col: from_0(col)? })
    }

    /// The position in reading order on a board of `size`.
    #[inline]
    pub(crate) fn index(self, size: usize) -> usize {
        debug_assert!(self.is_within(size));
        self.row() * size + self.col()
    }

    #[inline]
    pub(crate) fn at(index: usize, size: usize) -> Self {
        Self::new(index / size, index % size)
    }

    /// In reading order. `flat_map` here would slow the build, as it has so many callers.
    pub(crate) fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        let (mut row, mut col) = (0, 0);
        std::iter::from_fn(move || {
            let cell = (row < size).then(|| Self::new(row, col));
            (row, col) = if col + 1 < size { (row, col + 1) } else { (row + 1, 0) };
            cell
        })
    }

    #[inline]
    pub(crate) fn is_within(self, size: usize) -> bool {
        self.row() < size && self.col() < size
    }

    /// The cells from `first` to the far edge, in the direction of `towards`.
    pub(crate) fn ray(first: Self, towards: Self, size: usize) -> Vec<Self> {
        let way = |of: fn(Self) -> usize| of(towards).cmp(&of(first)) as isize;
        (0..size as isize)
            .map_while(|far| first.offset(way(Self::row) * far, way(Self::col) * far, size))
            .collect()
    }

    /// The cell `down` rows and `right` columns away, if it is on the board.
    pub(crate) fn offset(self, down: isize, right: isize, size: usize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let col = self.col().checked_add_signed(right)?;
        (row < size && col < size).then(|| Self::new(row, col))
    }

    /// Each two cells of a board that share a side, once.
    pub(crate) fn sides(size: usize) -> impl Iterator<Item = [Self; 2]> {
        Self::all(size).flat_map(move |cell| {
            cell.beside(size).filter(move |&next| next > cell).map(move |next| [cell, next])
        })
    }

    /// Across and down, in cells from the board's corner.
    pub(crate) fn centre(self) -> (f32, f32) {
        (f32::from(self.col) + 0.5, f32::from(self.row) + 0.5)
    }

    /// The cells that share a side with it, in reading order.
    pub(crate) fn beside(self, size: usize) -> impl Iterator<Item = Self> {
        let sides = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        sides.filter_map(move |(down, right)| self.offset(down, right, size))
    }
}

/// Into how many pieces a board falls, each of cells that join at their sides and have one `owner`.
pub fn connected_pieces<T: PartialEq>(size: usize, owner: impl Fn(Cell) -> T) -> usize {
    let (mut is_reached, mut pieces) = (vec![false; size * size], 0);
    for start in Cell::all(size) {
        pieces += usize::from(!is_reached[start.index(size)]);
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[cell.index(size)], true) {
                waiting.extend(cell.beside(size).filter(|&next| owner(next) == owner(cell)));
            }
        }
    }
    pieces
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("r{}c{}", self.row + 1, self.col + 1))
    }
}

/// A value in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement {
    /// Where it stands.
    pub cell: Cell,
    /// A sudoku value from 1, or 1 for a queen.
    pub value: u8,
}

impl Placement {
    /// `value` in `cell`.
    #[inline]
    pub fn new(cell: Cell, value: u8) -> Self {
        Self { cell, value }
    }

    /// A queen on `cell`.
    #[inline]
    pub fn queen(cell: Cell) -> Self {
        Self::new(cell, 1)
    }
}
