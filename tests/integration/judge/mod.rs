//! `judge`, on the output of a learner's program with each of the usual bugs.

mod bugs;
mod learner;
mod logs;
mod reading;

use serde_json::Value;

use self::learner::Learner;
use self::learner::Quirk::*;
use crate::support::{THREE_ANSWERS, run, run_with};

fn judged(puzzle: [&str; 2], flags: &[&str], text: &str) -> Value {
    let run = run_with(
        &[&["judge", puzzle[0], puzzle[1], "--format", "json"], flags, &["-"]].concat(),
        text,
    );
    let verdict: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.status, i32::from(verdict["right"] == false));
    verdict
}

fn of_list(puzzle: [&str; 2], text: &str) -> Value {
    judged(puzzle, &["--solutions"], text)
}

fn of_log(puzzle: [&str; 2], text: &str) -> Value {
    judged(puzzle, &["--log"], text)
}

#[track_caller]
fn assert_finds(verdict: &Value, kind: &str, likely: &str) {
    let said = verdict["likely"].as_str().unwrap_or("no guess");
    assert!(
        verdict["faults"][0]["kind"] == kind && said.contains(likely),
        "{kind}, {likely}: {said} {}",
        verdict["faults"][0]
    );
}
