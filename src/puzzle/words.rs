//! Lists and numbers, as a sentence gives them.

use std::fmt::Display;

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

pub fn plural(noun: &str) -> String {
    format!("{noun}{}", if noun.ends_with('x') { "es" } else { "s" })
}

/// A number with commas between its thousands: `37,475`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `1 clue`, `2,000 clues`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number as u64), if number == 1 { "" } else { "s" })
}

/// `a cage`, `an arrow`.
pub fn indefinite(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u', 'X']) { "an" } else { "a" })
}

/// With a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut symbols = clause.trim_end_matches('.').chars();
    format!(
        "{}{}.",
        String::from_iter(symbols.next().into_iter().flat_map(char::to_uppercase)),
        symbols.as_str()
    )
}
