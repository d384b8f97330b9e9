//! From the text of a board's cells, in reading order, to the board.

pub mod queens;
pub mod sudoku;
mod usual;

pub use usual::usual_line;

use crate::puzzle::Cell;

/// A problem, and the row of the board that has it. A board on one line needs only the problem.
pub struct RowError(pub usize, pub String);

impl From<String> for RowError {
    fn from(problem: String) -> Self {
        Self(0, problem)
    }
}

impl From<RowError> for String {
    fn from(error: RowError) -> Self {
        error.1
    }
}

/// The cells that share each label, in the order in which the labels appear.
pub fn groups<T: PartialEq>(labels: &[T]) -> Vec<Vec<Cell>> {
    let cells = Cell::all(labels.len().isqrt()).zip(labels);
    let firsts = (0..labels.len()).filter(|&at| !labels[..at].contains(&labels[at]));
    let group = |first| cells.clone().filter(|it| *it.1 == labels[first]).map(|it| it.0).collect();
    firsts.map(group).collect()
}
