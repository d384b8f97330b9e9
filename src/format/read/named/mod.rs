//! Notations that have a name, and so an exact parser.

mod builder;
pub mod fpuzzles;
pub mod iss;
mod killer;
mod link;
mod lz;
mod packed;
mod parameters;
mod solo;
mod stars;

pub use iss::IssText;
pub use parameters::Parameters;

use super::entry::{Parsed, Wanted};

/// The puzzle on a line that is in one of the notations of a single line.
pub fn one_line(line: &str, wanted: Wanted) -> Option<Parsed> {
    let (line, has_query) = (line.trim(), line.contains('?') && line.contains(['/', '=']));
    if line.contains("://") || has_query || link::is_payload(line) {
        return link::read(line, wanted);
    }
    if !wanted.is_sudoku() {
        return stars::read(line, wanted);
    }
    killer::read(line)
        .or_else(|| line.contains([':', '#']).then(|| solo::read(line, wanted))?)
        .or_else(|| packed::hodoku(line, wanted))
        .or_else(|| packed::sudokuwiki(line, wanted))
}
