//! What lines and cells mean as sudoku.

mod grid;
mod line;
mod packed;
mod previous;
mod spaced;
mod symbols;
pub mod variant;

pub use grid::{grids, is_row, is_wordlike};
pub use line::{classic_line, is_aside, one_line};
pub use previous::Previous;

use crate::puzzle::{Alphabet, BoxShape};

/// Reads a box shape such as `2x3`.
pub fn box_shape(text: &str) -> Result<BoxShape, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides = sides.and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)));
    let (rows, cols) = sides.ok_or("expected rows and columns, such as 2x3")?;
    BoxShape::new(rows, cols).map_err(|error| error.to_string())
}

/// The alphabet with a name such as `0-F`.
pub fn alphabet(name: &str) -> Option<Alphabet> {
    Alphabet::ALL.into_iter().find(|alphabet| alphabet.name().eq_ignore_ascii_case(name))
}

/// Every shape of box for a grid of `size`, the squarest first.
fn shapes(size: usize) -> Vec<BoxShape> {
    let heights = (2..size.min(13)).filter(|rows| size.is_multiple_of(*rows));
    let mut shapes: Vec<_> =
        heights.filter_map(|rows| BoxShape::new(rows, size / rows).ok()).collect();
    shapes.sort_by_key(|shape| shape.rows().abs_diff(shape.cols()));
    shapes
}
