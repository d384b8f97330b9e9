//! What the judge finds.

use std::ops::ControlFlow;
use std::time::Duration;

use serde::Serialize;

use crate::budget::Budget;
use crate::engine::{self, Count};
use crate::format::{Quote, printable};
use crate::puzzle::words::{counted, grouped};
use crate::puzzle::{Cell, Placement, Puzzle, Solution};
use crate::random::scramble;
use crate::tracer::Tick;

/// How long it counts on, once it knows that the program has missed some solutions.
const COUNTING: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Ruling {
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
    pub checked: Checked,
}

/// How much of the program's work a verdict is about.
#[derive(Clone, Debug)]
pub enum Checked {
    Boards,
    /// With a line that may hold a board and was not read.
    Search(Option<Quote>),
    Both,
    /// Only the number of solutions that it gives.
    Count,
}

/// One error in a program's output or steps. It serialises as in `judge --format json`.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// A solution's number in a list, or the line of a log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<usize>,
    pub why: String,
    /// The line of output that shows it, and the text of that line if it says more than the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_line: Option<u32>,
    /// In a traced run, the tick to show.
    #[serde(skip)]
    pub tick: Option<Tick>,
    /// In a log, the step that shows it.
    #[serde(skip)]
    pub step: u64,
    /// What was on the board.
    #[serde(skip)]
    pub board: Vec<Placement>,
    /// The cells to point out.
    #[serde(skip)]
    pub cells: Vec<Cell>,
    /// A solution that the program should have found.
    #[serde(skip)]
    pub missed: Option<Solution>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Empty,
    Invalid,
    Duplicate,
    Missing,
    Clash,
    #[serde(rename = "not undone")]
    NotUndone,
    #[serde(rename = "false solution")]
    FalseSolution,
    Skipped,
    Crash,
    Endless,
}

impl FaultKind {
    /// Whether the program does not get to its end.
    pub fn is_fatal(self) -> bool {
        matches!(self, Self::Crash | Self::Endless)
    }
}

impl Fault {
    pub(super) fn new(kind: FaultKind, at: Option<usize>, why: String) -> Self {
        let (board, cells, text, source_line, tick, missed) = Default::default();
        Self { kind, at, line: at, text, source_line, tick, step: 0, why, board, cells, missed }
    }

    pub(super) fn crash(error: &Quote) -> Self {
        let text = printable(&error.text);
        let why = format!("The program crashes with \"{text}\".");
        Self { text: Some(text), ..Self::new(FaultKind::Crash, Some(error.line), why) }
    }

    /// Where it is, and what is wrong.
    pub fn sentence(&self) -> String {
        let Some(line) = self.line.map(|line| grouped(line as u64)) else {
            return self.why.clone();
        };
        match self.text.as_ref().filter(|_| self.kind != FaultKind::Crash) {
            Some(text) => format!("Line {line} ({text}): {}", self.why),
            None => format!("Line {line}: {}", self.why),
        }
    }
}

impl Ruling {
    /// The verdict on a search that has taken no steps.
    pub(super) fn blank(expected: Count) -> Self {
        let (given, valid, faults, likely, is_cut_off) = Default::default();
        Self { given, valid, expected, faults, likely, is_cut_off, checked: Checked::Search(None) }
    }

    pub fn is_right(&self) -> bool {
        self.faults.is_empty()
    }

    /// The verdict in a sentence or two.
    pub fn headline(&self) -> String {
        let [given, valid] = [self.given, self.valid].map(|it| counted(it, "solution"));
        let bound = if self.expected.exact { "" } else { "at least " };
        let expected = grouped(self.expected.found);
        let found = match self.valid {
            0 => "there is no solution, and the program gives none".into(),
            _ => format!("the program gives {valid}, and nothing is wrong or missing"),
        };
        let has = |kind| self.faults.iter().any(|fault| fault.kind == kind);
        match &self.checked {
            _ if has(FaultKind::Crash) => "Not right: the program crashes.".into(),
            _ if has(FaultKind::Endless) => "Not right: the program had to be stopped.".into(),
            Checked::Count if self.is_right() => format!(
                "Right: the program counts {given}, as it should. It gives no boards to check."
            ),
            Checked::Count => format!(
                "Not right: the program counts {given}, and should count {bound}{expected}."
            ),
            _ if !self.is_right() && self.given == 0 => {
                format!(
                    "Not right: the program gives no solution, and should give {bound}{expected}."
                )
            }
            _ if !self.is_right() => format!(
                "Not right: the program gives {given}, {} of them true and different, and should give {bound}{expected}.",
                grouped(self.valid as u64)
            ),
            Checked::Boards => format!("Right: {found}."),
            Checked::Both => format!(
                "Right: {found}. Its search and the boards that it gives were both checked."
            ),
            Checked::Search(_) => format!(
                "Right: the search reaches {valid}, and no step is wrong or missing. Only the search was checked, and not the boards that the program prints or returns."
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

/// Up to `most` solutions of `position` whose fingerprints are not known.
pub(super) fn unknown_solutions(
    position: &Puzzle,
    is_known: impl Fn(u64) -> bool,
    most: usize,
) -> Vec<Solution> {
    let mut found = Vec::new();
    let _never_stopped = engine::for_each(position, &Budget::unlimited(), |solution| {
        found.extend((!is_known(fingerprint(solution.placements()))).then(|| solution.clone()));
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

/// A hash of a board, in whatever order its placements come. Among two million boards, the chance
/// that any two share one is one in ten million.
pub(super) fn fingerprint(placements: impl IntoIterator<Item = Placement>) -> u64 {
    let number =
        |it: Placement| (it.cell.row() << 16 | it.cell.col() << 8) as u64 | u64::from(it.value);
    placements.into_iter().fold(0, |hash, it| hash ^ scramble(scramble(number(it))))
}
