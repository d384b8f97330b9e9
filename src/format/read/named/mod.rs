//! Formats that have a name, and so an exact parser.

mod csv;
mod document;
mod draft;
mod fpuzzles;
pub mod iss;
mod iss_lines;
mod json;
mod killer;
mod link;
mod lz;
mod names;
mod packed;
mod parameters;
mod solo;
mod stars;
mod xml;

pub use self::csv::Records;
pub use document::Document;
pub use draft::groups;
pub use iss_lines::{Notation, Part};
pub use parameters::Parameters;

use super::entry::{Parsed, Wanted};

/// The puzzle on a line that is in one of the formats of a single line.
pub fn one_line(line: &str, wanted: Wanted) -> Option<Parsed> {
    if line.contains("://")
        || line.contains('?') && line.contains(['/', '='])
        || link::is_payload(line)
    {
        return link::read(line, wanted);
    }
    if !wanted.is_sudoku() {
        return stars::read(line, wanted);
    }
    let has_colon = || line.contains([':', '#']);
    killer::read(line)
        .or_else(|| has_colon().then(|| solo::read(line, wanted)).flatten())
        .or_else(|| packed::hodoku(line, wanted))
        .or_else(|| packed::sudokuwiki(line.trim(), wanted))
}
