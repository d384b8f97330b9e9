//! Both long diagonals hold every value once.

use crate::puzzle::Cell;
use crate::puzzle::rules::demand::{Demand, Unit};

pub fn demands(size: usize) -> Vec<Demand> {
    // The two may cross, so each is a family by itself.
    let diagonal = |name, col: &dyn Fn(usize) -> usize| {
        let cells = (0..size).map(|row| Cell::new(row, col(row))).collect();
        Demand::Units("diagonal", vec![(Unit::Other(name), cells)])
    };
    vec![
        diagonal("the falling diagonal", &|row| row),
        diagonal("the rising diagonal", &|row| size - 1 - row),
    ]
}
