//! Every reading of one row as a whole board.

mod queens;
mod sudoku;

use super::choice::{Reading, choose};
use super::row::Row;
use crate::format::read::entry::{Found, Wanted, at};
use crate::format::read::sequel::Syntax;

/// The board in a row that could not be just one row of a grid.
pub fn read(row: &Row, wanted: Wanted) -> Option<Found> {
    let read = if wanted.is_sudoku() { sudoku::readings } else { queens::readings };
    let reading =
        |(name, parsed)| Reading::of(Syntax::Other, vec![at(row.line, parsed)]).named(name);
    let readings = row.ruling().is_none().then(|| read(row, wanted))?.into_iter().map(reading);
    let found = choose(readings.collect(), row.line, wanted)?.items.pop()?;
    // A line that was cut short may happen to have the length of a smaller grid.
    Some(found.map(|entry| match (entry.puzzle.size(), wanted.last_size) {
        (size, Some(last)) if last > size && wanted.is_sudoku() => {
            let before = format!("the puzzle before it is {last}x{last}");
            entry.noting([format!("read as {size}x{size}, though {before}")])
        }
        _ => entry,
    }))
}

/// Adds the reading in which each row is a board, to those in which they make `grids`.
pub fn each_a_board(rows: &[Row], is_last: bool, wanted: Wanted, grids: &mut Vec<Reading>) {
    let add = if wanted.is_sudoku() { sudoku::each_a_board } else { queens::each_a_board };
    add(&Vec::from_iter(rows.iter().filter(|row| row.is_filled())), is_last, wanted, grids)
}
