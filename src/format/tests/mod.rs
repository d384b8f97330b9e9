//! The readers and writers, tested through their public face.

mod layouts;
mod limits;
mod queens;
mod round_trip;
mod sudoku;
mod variants;

use super::*;
use crate::puzzle::Kind;

/// Each puzzle as a line, and each error as its message.
fn read_all(text: impl AsRef<[u8]>, kind: Kind, options: ReadOptions) -> Vec<String> {
    let shown = |item: Result<Entry, ReadError>| match item {
        Ok(entry) => line(&entry.puzzle),
        Err(error) => error.to_string(),
    };
    read(text.as_ref(), kind, options).map(shown).collect()
}

/// Checks that each text gives one item for each expectation: a puzzle's line, or after `!` a part
/// of an error message. All the failures are reported together.
#[track_caller]
fn check<T: AsRef<str>>(kind: Kind, cases: impl IntoIterator<Item = (T, Vec<&'static str>)>) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let text = text.as_ref();
        let found: Vec<_> = read(text.as_bytes(), kind, ReadOptions::default()).collect();
        let agrees = |(found, expected): (&Result<Entry, ReadError>, &&str)| match found {
            Ok(entry) => line(&entry.puzzle) == *expected,
            Err(error) => {
                expected.strip_prefix('!').is_some_and(|part| error.to_string().contains(part))
            }
        };
        if found.len() != expected.len() || !found.iter().zip(&expected).all(agrees) {
            let found = read_all(text, kind, ReadOptions::default());
            failures += &format!("\n{text}\nexpected {expected:?}\n   found {found:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}
