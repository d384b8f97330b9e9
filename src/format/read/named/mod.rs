//! Formats that have a name, and so an exact parser.

mod csv;
mod document;
mod draft;
mod fpuzzles;
pub mod iss;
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
pub use parameters::Parameters;
pub use stars::with_stars;

use super::entry::{Item, Parsed, Wanted};

/// Reads the text of a field, which may be in any format, putting it down to a line.
pub type ReadText = fn(&str, usize, Wanted) -> Vec<Item>;

/// The puzzle on a line that is in one of the formats of a single line.
pub fn one_line(line: &str, wanted: Wanted) -> Option<Parsed> {
    if let Some(payload) = line
        .trim()
        .strip_prefix("fpuzzles")
        .or(line.trim().strip_prefix("fpuz"))
        .or(Some(line.trim()))
        .filter(|it| it.starts_with("N4Ig") && wanted.is_sudoku())
    {
        return Some(fpuzzles::read_packed(payload));
    }
    if line.contains("://") || line.contains("?") && line.contains(['/', '=']) {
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
