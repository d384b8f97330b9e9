//! The readers and writers, tested through their public face.

mod layouts;
mod limits;
mod queens;
mod round_trip;
mod sudoku;
mod variants;

use super::*;
use crate::puzzle::testing::THREE_ANSWERS as P;
use crate::puzzle::{BoxShape, Cell, Kind, Puzzle};

type Outcome = Result<Entry, ReadError>;

fn entries_with(text: impl AsRef<[u8]>, kind: Kind, options: ReadOptions) -> Vec<Outcome> {
    read(text.as_ref(), kind, options).collect()
}

fn entries(text: impl AsRef<[u8]>, kind: Kind) -> Vec<Outcome> {
    entries_with(text, kind, ReadOptions::default())
}

fn puzzles(text: &str, kind: Kind) -> Vec<Option<Puzzle>> {
    entries(text, kind).into_iter().map(|found| found.ok().map(|entry| entry.puzzle)).collect()
}

/// The sudoku of a text that holds just one.
#[track_caller]
fn only(text: impl AsRef<[u8]>) -> Entry {
    let [found] = entries(text, Kind::Sudoku).try_into().unwrap();
    found.unwrap()
}

/// Checks that each text gives one item for each expectation: a puzzle as `show` gives it, or after
/// `!` a part of an error message. All the failures are reported together.
#[track_caller]
fn check_by<'a>(
    (kind, options, show): (Kind, ReadOptions, fn(Entry) -> String),
    cases: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[&'a str]>)>,
) {
    let mut failures = String::new();
    for (text, expected) in cases {
        let (text, expected) = (text.as_ref(), expected.as_ref());
        let shown = |it: Outcome| it.map(show).map_err(|error| error.to_string());
        let found: Vec<_> = entries_with(text, kind, options).into_iter().map(shown).collect();
        let agrees = |(found, expected): (&Result<String, String>, &&str)| match found {
            Ok(puzzle) => puzzle == expected,
            Err(error) => expected.strip_prefix('!').is_some_and(|part| error.contains(part)),
        };
        if found.len() != expected.len() || !found.iter().zip(expected).all(agrees) {
            failures += &format!("\n{text}\nexpected {expected:?}\n   found {found:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

/// The same with no flags, and each puzzle as a line.
#[track_caller]
fn check<'a>(
    kind: Kind,
    cases: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[&'a str]>)>,
) {
    check_by((kind, ReadOptions::default(), |entry| line(&entry.puzzle)), cases)
}
