//! What every command says of a puzzle that it has read.

use std::time::Duration;

use crate::budget::Budget;
use crate::engine::{self, Count};
use crate::format::Entry;
use crate::puzzle::Puzzle;

/// How long to count solutions for the prose warning, if the command has not counted them.
const PATIENCE: Duration = Duration::from_secs(3);

/// The reader's note on `entry`, and the warning about any rules that it has in prose.
pub fn remarks(entry: &Entry) -> impl Iterator<Item = String> + use<> {
    let warning = || prose_warning(&entry.puzzle, Count::at_least(0), &Budget::unlimited());
    entry
        .note
        .clone()
        .into_iter()
        .chain(entry.prose.as_ref().and_then(|_| warning()).map(Into::into))
}

/// For a puzzle that has rules in prose. If those that were read leave one solution, they are enough.
pub fn prose_warning(puzzle: &Puzzle, known: Count, budget: &Budget) -> Option<&'static str> {
    let is_settled = |count: Count| count.exact || count.found > 1;
    let count = match is_settled(known) {
        true => known,
        false => engine::count(puzzle, Some(2), &budget.within(PATIENCE)),
    };
    match (count == Count::ONE, is_settled(count)) {
        (true, _) => None,
        (_, true) => Some(
            "warning: it has not exactly one solution, so the rules in its text may say more than was read",
        ),
        (_, false) => Some(
            "the rules in its text may say more than was read: there was no time to check for one solution",
        ),
    }
}
