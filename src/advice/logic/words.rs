//! Lists, as a sentence gives them.

use std::fmt::Display;

use crate::puzzle::{Puzzle, Unit, ValueSet};

/// `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `3, 5 and 8`, in the puzzle's alphabet.
pub fn values(puzzle: &Puzzle, values: ValueSet) -> String {
    all_of(values.iter().map(|value| puzzle.symbol(value)))
}

/// Units of one family: `row 2`, `regions A and C`.
pub fn units(units: impl ExactSizeIterator<Item = Unit>) -> String {
    let is_plural = units.len() > 1;
    let mut noun = "";
    let labels = all_of(units.map(|unit| {
        let (singular, plural, label) = match unit {
            Unit::Row(index) => ("row", "rows", (index + 1).to_string()),
            Unit::Column(index) => ("column", "columns", (index + 1).to_string()),
            Unit::Box(index) => ("box", "boxes", (index + 1).to_string()),
            Unit::Region(region) => ("region", "regions", region.to_string()),
        };
        noun = if is_plural { plural } else { singular };
        label
    }));
    format!("{noun} {labels}")
}
