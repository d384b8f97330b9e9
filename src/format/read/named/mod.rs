//! Formats that have a name, and so an exact parser.

mod csv;
mod document;
mod iss;
mod json;
mod link;
mod names;
mod packed;
mod parameters;
mod solo;
mod xml;

pub use self::csv::Records;
pub use document::Document;
pub use parameters::Parameters;

use super::entry::{Item, Parsed, Wanted};

/// Reads the text of a field, which may be in any format, putting it down to a line.
pub type ReadText = fn(&str, usize, Wanted) -> Vec<Item>;

/// The puzzle on a line that is in one of the formats of a single line.
pub fn one_line(line: &str, wanted: Wanted) -> Option<Parsed> {
    if line.contains("://") || line.contains("?") && line.contains(['/', '=']) {
        return link::read(line, wanted);
    }
    if !wanted.is_sudoku() {
        return packed::stars(line);
    }
    let has_colon = || line.contains([':', '#']);
    (has_colon().then(|| solo::read(line, wanted)).flatten())
        .or_else(|| packed::hodoku(line, wanted))
        .or_else(|| packed::sudokuwiki(line.trim(), wanted))
        .or_else(|| iss::read(line, wanted))
}
