//! What the judge finds.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::budget::{Budget, Stopped};
use crate::engine::{self, Count};
use crate::format::{counted, grouped};
use crate::puzzle::{Cell, Placement, Puzzle, Solution};

/// How long it counts on, once it knows that the program has missed some solutions.
const COUNTING: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Verdict {
    /// The solutions that the program reports, and how many different true ones are among them.
    pub given: usize,
    pub valid: usize,
    pub expected: Count,
    /// In order. There may be more.
    pub faults: Vec<Fault>,
    /// The bug that the evidence points to, in a sentence.
    pub likely: Option<String>,
    /// Whether a log stops in the middle of its search.
    pub is_cut_off: bool,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    /// A solution's number in a list, or the line of a log.
    pub at: Option<usize>,
    /// In a log, the step that shows it.
    pub step: u64,
    pub why: String,
    /// What was on the board.
    pub board: Vec<Placement>,
    /// The cells to point out.
    pub cells: Vec<Cell>,
    /// A solution that the program should have found.
    pub missed: Option<Solution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Empty,
    Invalid,
    Duplicate,
    Missing,
    Clash,
    NotUndone,
    FalseSolution,
    Skipped,
}

impl FaultKind {
    pub fn name(self) -> &'static str {
        [
            "empty",
            "invalid",
            "duplicate",
            "missing",
            "clash",
            "not undone",
            "false solution",
            "skipped",
        ][self as usize]
    }
}

impl Fault {
    pub(super) fn new(kind: FaultKind, at: Option<usize>, why: String) -> Self {
        Self { kind, at, step: 0, why, board: Vec::new(), cells: Vec::new(), missed: None }
    }
}

impl Verdict {
    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }

    /// The verdict in a sentence or two.
    pub fn headline(&self) -> String {
        let [given, valid] = [self.given, self.valid].map(|it| counted(it, "solution"));
        let expected = format!(
            "{}{}",
            if self.expected.exact { "" } else { "at least " },
            grouped(self.expected.found)
        );
        let cut = if self.is_cut_off {
            " The log is cut off, so it was judged as far as it goes."
        } else {
            ""
        };
        match self.is_right() {
            true if self.valid == 0 => {
                format!("Right: there is no solution, and the program gives none.{cut}")
            }
            true => {
                format!("Right: the program gives {valid}, and nothing is wrong or missing.{cut}")
            }
            false => format!(
                "Not right: the program gives {given}, {} of them true and different, and should give {expected}.{cut}",
                grouped(self.valid as u64)
            ),
        }
    }
}

/// How many solutions a right program gives, when this one has given `valid`.
pub(super) fn expected(puzzle: &Puzzle, valid: usize, one_is_enough: bool) -> Count {
    let limit = if one_is_enough { 1 } else { valid as u64 + 1 };
    match engine::count(puzzle, Some(limit), &Budget::unlimited()) {
        count if one_is_enough => Count::exactly(count.found.min(1)),
        count if count.exact => count,
        count => count.or(engine::count(puzzle, None, &Budget::unlimited().within(COUNTING))),
    }
}

/// Up to `most` solutions of `position` that are not `known`.
pub(super) fn others(
    position: &Puzzle,
    known: &HashSet<Solution>,
    most: usize,
) -> Result<Vec<Solution>, Stopped> {
    let mut found = Vec::new();
    engine::for_each(position, &Budget::unlimited(), |solution| {
        found.extend((!known.contains(solution)).then(|| solution.clone()));
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(found)
}
