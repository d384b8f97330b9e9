//! Where pencil marks go in a cell. Each keeps its place, as on a keypad.

use super::geometry::CellSize;
use crate::puzzle::{BoxShape, Sudoku, ValueSet};

/// The places in a cell with room for every mark.
pub struct Keypad {
    columns: u16,
    corner: (u16, u16),
}

impl Keypad {
    pub fn within(cell_size: CellSize, shape: BoxShape) -> Option<Self> {
        let (rows, columns) = (shape.rows() as u16, shape.cols() as u16);
        let corner = (
            cell_size.width.div_ceil(2).checked_sub(columns)?,
            cell_size.height.checked_sub(rows)? / 2,
        );
        Some(Self { columns, corner })
    }

    /// Right and down from the cell's corner.
    pub fn offset(&self, value: u8) -> (u16, u16) {
        let index = u16::from(value) - 1;
        (self.corner.0 + index % self.columns * 2, self.corner.1 + index / self.columns)
    }
}

/// A symbol that cannot be taken for a value on the board.
pub fn small(symbol: char) -> char {
    let raised = symbol.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    raised.unwrap_or(symbol.to_ascii_lowercase())
}

/// The marks of a cell of one line. A mark that is alone in its column is written small; several
/// are Braille dots, each at its own height.
pub fn one_line(marks: ValueSet, sudoku: &Sudoku, width: u16) -> Vec<char> {
    const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let (shape, width) = (sudoku.shape(), usize::from(width));
    let columns = shape.cols().max(shape.size().div_ceil(DOTS.len())).min(2 * width);
    let stride = if columns <= width { 2 } else { 1 };
    let mut places = vec![(0, ValueSet::EMPTY); width];
    for value in marks.iter() {
        let index = usize::from(value) - 1;
        let (x, y) = (index % columns * stride, (index / columns).min(DOTS.len() - 1));
        places[x / 2].0 |= DOTS[y][x % 2];
        places[x / 2].1.insert(value);
    }
    let symbol = |(dots, values): (u32, ValueSet)| match values.iter().collect::<Vec<_>>()[..] {
        [] => ' ',
        [only] => small(sudoku.alphabet().symbol(only)),
        _ => char::from_u32(0x2800 + dots).unwrap_or(' '),
    };
    places.into_iter().map(symbol).collect()
}
