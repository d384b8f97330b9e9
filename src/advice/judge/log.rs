//! Judging a log as a whole: its steps, how it ends, and the boards that are printed with it.

use std::io::Read;

use super::bug::Bug;
use super::evidence;
use super::list::List;
use super::steps::{Numbering, Steps};
use super::verdict::{Checked, Fault, FaultKind, Ruling, expected};
use crate::format::{self, ReadError, Remarks};
use crate::puzzle::{Deed, Kind, Log, LogStep, Puzzle};

/// The log counts from `base`. With `one_is_enough`, it may end at its first solution.
pub fn judge_log(
    source: impl Read,
    puzzle: &Puzzle,
    base: u8,
    one_is_enough: bool,
    numbering: Numbering,
) -> Result<(Log, Ruling), ReadError> {
    let mut list = List::new(puzzle);
    // A single unchanged board may just be printed after the search, so it counts only if another
    // follows.
    let (mut first_blank, mut blanks) = (None, 0);
    let (log, remarks) = format::read_log(source, puzzle, base, |board| {
        if !board.is_listed && board.solution.is_none() && board.is_unchanged(puzzle) {
            blanks += 1;
            if blanks == 1 {
                return first_blank = Some(board);
            }
            first_blank.take().into_iter().for_each(|first| list.take(first));
        }
        list.take(board);
    })?;
    let mut verdict = judge_search(&log, &remarks, one_is_enough, numbering);
    if verdict.is_right()
        && remarks.boards > usize::from(first_blank.is_some())
        && !remarks.shows_progress
        && let Ok(mut boards) = list.verdict(&remarks, one_is_enough)
    {
        let is_whole = boards.is_right();
        // A program may print only some of its solutions, or print them again.
        boards.faults.retain(|it| !matches!(it.kind, FaultKind::Missing | FaultKind::Duplicate));
        for fault in &mut boards.faults {
            (fault.step, fault.at) = (log.steps().len() as u64, fault.line);
            fault.why.insert_str(0, "The search is right, but not the board printed here. ");
        }
        if is_whole || !boards.is_right() {
            verdict = Ruling { checked: Checked::Both, ..boards };
        }
    }
    Ok((log, verdict))
}

fn judge_search(log: &Log, remarks: &Remarks, one_is_enough: bool, numbering: Numbering) -> Ruling {
    let (puzzle, mut steps) = (log.puzzle(), Steps::new(log, numbering));
    let (given, valid) = (steps.given, steps.valid);
    let expected = expected(puzzle, valid, one_is_enough);
    let is_done = expected.found <= valid as u64;
    steps.judge(!is_done || one_is_enough, one_is_enough);

    // A log that stops between two lines may be cut off, unless something shows that it ended.
    let has_ended = is_done
        || !steps.is_under_way()
        || !steps.faults.is_empty()
        || remarks.has_closing_words
        || log.steps().last().is_some_and(|step| step.deed == Deed::Solution);
    let crash = remarks.crash.error.as_ref();
    let is_cut_off = crash.is_none() && (log.is_torn && !is_done || !has_ended);
    if !is_done && crash.is_none() {
        steps.finish(match is_cut_off {
            true if log.is_torn => {
                "The log is cut off in the middle of a line, before it reaches this solution."
            }
            true => "The log stops in the middle of its search, before it reaches this solution.",
            false => "The log ends, and it has never reached this solution.",
        });
    }
    let is_unexplained = is_cut_off && steps.faults.len() == 1;
    let likely = steps
        .faults
        .first()
        .filter(|_| !is_unexplained || steps.faults[0].kind != FaultKind::Skipped);
    let likely = likely.and_then(|first| likely_bug(log, &steps, first, expected.found));
    let mut faults = steps.faults;
    faults
        .extend(crash.map(|error| Fault { step: log.steps().len() as u64, ..Fault::crash(error) }));
    let checked = Checked::Search(remarks.unread.first().cloned());
    Ruling { given, valid, expected, faults, likely, is_cut_off, checked }
}

pub(super) fn likely_bug(log: &Log, steps: &Steps, first: &Fault, expected: u64) -> Option<String> {
    let puzzle = log.puzzle();
    let solved_at = log.steps().iter().position(|step| step.deed == Deed::Solution);
    let (before, after) = log.steps().split_at(solved_at.unwrap_or(log.steps().len()));
    let backtracks = |steps: &[LogStep]| steps.iter().any(|step| step.deed == Deed::Remove);
    let depth = returns_from(log);
    // A short search that takes everything back may have run out of options by another bug.
    let is_plain = |&depth: &usize| match depth {
        0 => !backtracks(after) || backtracks(before) && expected > 2,
        _ => steps.valid > 2,
    };
    let loses_solutions = first.step as usize > before.len() && expected > steps.valid as u64;
    let returns = depth.filter(is_plain).filter(|_| loses_solutions);
    // What a program takes back on its way out of the search says nothing about its tests.
    let telling = if depth.is_some() { before.len() } else { log.steps().len() };
    match (first.kind, returns) {
        (FaultKind::Skipped | FaultKind::NotUndone, Some(depth)) => {
            Bug::ReturnsFrom(depth).sentence(puzzle, false)
        }
        (FaultKind::NotUndone, None) => Some(evidence::UNLOGGED_UNDO.into()),
        (FaultKind::Duplicate, _) => evidence::every_order(puzzle, steps.given, steps.valid),
        (FaultKind::FalseSolution, _) => evidence::unfilled(puzzle, &first.board),
        _ => evidence::of_log(log, steps.clashes, telling),
    }
}

/// The depth to which the search falls back after every solution: 0 if it goes no further, and 1
/// if it goes on with the first queen on another square.
fn returns_from(log: &Log) -> Option<usize> {
    let (is_by_columns, first) = (log.is_by_columns(), log.moves().next()?.placement.cell);
    let mut parts = log.steps().split(|step| step.deed == Deed::Solution).skip(1).peekable();
    parts.peek()?;
    let mut sequels =
        parts.filter_map(|part| part.iter().find(|step| step.deed == Deed::Place)).peekable();
    if sequels.peek().is_none() {
        return Some(0);
    }
    let moves_first_queen = sequels.all(|step| match is_by_columns {
        true => step.placement.cell.col() == first.col(),
        false => step.placement.cell.row() == first.row(),
    });
    (moves_first_queen && log.puzzle().kind() == Kind::Queens).then_some(1)
}
