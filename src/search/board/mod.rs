//! A puzzle being filled in, seen as *slots* (cells, or rows of queens) that each take one *choice*
//! (a value, or a column).

mod moves;
mod queens;
mod stars;
mod sudoku;

pub use moves::{Board, ExactCover, MET, Move};
pub use queens::QueensBoard;
pub use stars::StarsBoard;
pub use sudoku::SudokuBoard;
