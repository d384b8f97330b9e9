//! The notation of Interactive Sudoku Solver: `.Type~argument~…`, one after another.

use crate::format::read::cells::sudoku::of_values;
use crate::format::read::entry::{Parsed, Wanted};
use crate::format::text::quoted;
use crate::puzzle::BoxShape;

pub fn read(line: &str, wanted: Wanted) -> Option<Parsed> {
    let text =
        line.trim().strip_prefix('.').filter(|text| text.contains("~R") || text.contains("~r"))?;
    let mut values = vec![0; 81];
    for word in text.split(['.', '~']).map(str::trim).filter(|word| !word.is_empty()) {
        match word.to_ascii_uppercase().as_bytes() {
            [b'R', row @ b'1'..=b'9', b'C', col @ b'1'..=b'9', b'_', value @ b'1'..=b'9'] => {
                values[usize::from(row - b'1') * 9 + usize::from(col - b'1')] = value - b'0';
            }
            _ => {
                return Some(Err(format!(
                    "this puzzle has a rule that is not supported: {}",
                    quoted(word)
                )));
            }
        }
    }
    Some(of_values(values, BoxShape::CLASSIC, wanted))
}
