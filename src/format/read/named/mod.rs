//! Notations that have a name, and so an exact parser.

mod builder;
mod coach;
mod fpuzzles;
pub mod iss;
mod killer;
mod link;
mod lz;
mod packed;
mod parameters;
mod saves;
mod solo;
mod stars;
mod sudokumaker;
mod sudokupad;
mod value;

pub use iss::IssText;
pub use parameters::Parameters;

use serde_json::Value;

use super::entry::{Parsed, Wanted};

/// The exact reader for a JSON object, if its members show which program wrote it. The keys of
/// `members` are in small letters.
pub fn document_reader(members: &[(String, &str)]) -> Option<fn(&Value) -> Vec<Parsed>> {
    let has = |keys: &[&str]| keys.iter().all(|key| members.iter().any(|it| it.0 == *key));
    let has_cells = |part: &str| members.iter().any(|it| it.0 == "cells" && it.1.contains(part));
    Some(match () {
        () if fpuzzles::is_own(members) => |it| vec![fpuzzles::read(it)],
        () if has(&["formatversion", "puzzle"]) => |it| vec![sudokumaker::read(it)],
        () if has(&["gridsize"]) && (has(&["givendigits"]) || has(&["givenconstraints"])) => {
            |it| vec![coach::read(it)]
        }
        () if has(&["cells", "regions"]) && (has(&["cellsize"]) || has(&["metadata"])) => {
            |it| vec![sudokupad::read(it)]
        }
        () if has_cells("\"position\"") && has_cells("\"fixed\"") => |it| vec![saves::gnome(it)],
        () if has(&["boards", "backupschemeversion"]) => saves::libre_backup,
        () if has(&["initialboard", "killercages"]) => {
            |it| vec![saves::libre_board(it, &Value::Null)]
        }
        () => return None,
    })
}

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
