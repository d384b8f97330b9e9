//! What the definition of a kind of rule is told about one rule of that kind.

use crate::puzzle::Cell;

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub cells: &'a [Cell],
    pub numbers: &'a [u16],
    /// Its one number, or 0.
    pub number: usize,
    /// The side of the grid, which is also the greatest value.
    pub size: usize,
}

/// Tells apart the boxes or regions that cells are in.
pub type AreaOf<'a> = &'a dyn Fn(Cell) -> Option<usize>;

/// Whether the puzzle has a rule of the kind so named on just these cells, in any order.
pub type HasRule<'a> = &'a dyn Fn(&str, &[Cell]) -> bool;
