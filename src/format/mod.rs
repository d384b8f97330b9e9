//! Text in, text out.

mod caption;
mod notation;
mod output;
mod read;
#[cfg(test)]
mod tests;
mod text;
mod tidy;
mod write;

pub use caption::Caption;
pub use output::{Printed, Quote, Remarks, read_list, read_log};
pub use read::{
    Entry, RULE_FLAGS, ReadError, ReadOptions, Reader, box_shape, read, read_answer, read_any,
};
pub use text::printable;
pub use write::{
    Format, WriteError, line, push_solution, solution_line, write_captioned, write_game,
    write_large_solution, write_puzzle, write_solution,
};
