//! From the text of a board's cells, in reading order, to the board.

pub mod queens;
pub mod sudoku;
mod usual;

pub use usual::usual_line;

/// A problem, and the row of the board that has it.
pub type Fault = (usize, String);

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
