//! Rows, columns and boxes.

use crate::puzzle::rules::demand::{Demand, Unit};
use crate::puzzle::{BoxShape, Cell};

/// `size` units, from the cell at each position of each.
fn family(
    size: usize,
    name: fn(usize) -> Unit,
    cell: impl Fn(usize, usize) -> Cell,
) -> Vec<(Unit, Vec<Cell>)> {
    (0..size).map(|unit| (name(unit), (0..size).map(|at| cell(unit, at)).collect())).collect()
}

pub fn lines(size: usize) -> Vec<Demand> {
    vec![
        Demand::Units("row", family(size, Unit::Row, Cell::new)),
        Demand::Units("column", family(size, Unit::Column, |col, row| Cell::new(row, col))),
    ]
}

pub fn boxes(shape: BoxShape) -> Vec<Demand> {
    vec![Demand::Units("box", family(shape.size(), Unit::Box, |unit, at| shape.cell_in(unit, at)))]
}
