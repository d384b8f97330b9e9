//! Judging a program that was traced.
//!
//! [`board`] tries each [`reading`] of each [`variable`], and [`walk`] makes placements of its
//! changes. [`options`] adds the rejections, and [`steps`] makes a log of both. All that is an
//! interpretation, so a program whose [`results`] are right is right whatever its steps look like.

mod blame;
mod board;
mod options;
mod reading;
mod results;
mod steps;
mod variable;
mod walk;

use std::ops::Range;

use self::blame::Blame;
pub use self::blame::step_at;
use self::board::Board;
use self::options::Loop;
use self::results::Results;
use self::steps::Testing;
use super::log::likely_bug;
use super::steps::{Numbering, Steps};
use super::verdict::{Checked, Fault, FaultKind, Ruling, expected};
use super::{bug, evidence};
use crate::format::printable;
use crate::puzzle::{Kind, Log, Puzzle, words};
use crate::tracer::{Invocation, Outcome, Tick, Trace};

/// A program to run, and what to hold it to.
#[derive(Clone)]
pub struct Request {
    pub invocation: Invocation,
    pub puzzle: Puzzle,
    /// The variable that holds the board, if the user has said.
    pub watched: Option<String>,
    pub one_is_enough: bool,
    pub numbering: Numbering,
}

pub struct Run {
    pub request: Request,
    /// The source file, as it was just before the run.
    pub bytes: Vec<u8>,
    pub trace: Trace,
    /// The variable that was taken for the board.
    pub board: Option<String>,
    /// What the user should know of how it was traced, in sentences.
    pub remarks: Vec<String>,
}

pub fn judge(
    request: &Request,
    is_unwanted: &dyn Fn() -> bool,
) -> Result<(Log, Ruling, Run), String> {
    let Request { invocation, puzzle, .. } = request;
    if puzzle.stars() > 1 {
        return Err(
            "a traced search has one queen in each row: for several stars, judge --solutions"
                .into(),
        );
    }
    let (bytes, trace) = invocation.trace(puzzle, is_unwanted)?;
    let place = trace.end.line.map_or(String::new(), |line| format!("line {line}: "));
    match trace.end.outcome {
        Outcome::Unparsed => return Err(format!("{place}{}", printable(&trace.end.text))),
        Outcome::Waiting => {
            return Err(format!(
                "{place}it waits for input, and gets none here. Take that line out: a value can stand in the program, or be an argument after --"
            ));
        }
        _ => {}
    }
    let ticks = board::window(&trace, puzzle);
    let found = board::find(&trace, puzzle, &ticks, request.watched.as_deref());
    let mut remarks = Vec::new();
    let (log, mut verdict) = match &found {
        Ok(board) => {
            let rivals = words::all_of(board.rivals.iter().map(|it| format!("`{it}`")));
            let choice = format!(
                "The board is taken to be `{}`, from line {}. {rivals} would fit too: --watch chooses.",
                board.path, board.line
            );
            remarks.extend((!rivals.is_empty()).then_some(choice));
            of_board(&trace, board, &ticks, request)?
        }
        Err(why) if trace.end.outcome == Outcome::Finished => {
            return Err(with_last_words(why, &trace));
        }
        Err(_) => {
            remarks.push("No board of this puzzle was found among its variables.".into());
            let mut log = Log::new(puzzle, 0);
            log.is_traced = true;
            (log, Ruling::blank(expected(puzzle, 0, request.one_is_enough)))
        }
    };
    verdict.faults.extend(blame::ending(&trace, &log, invocation));
    if trace.cut_at.is_some() && trace.end.outcome == Outcome::Finished {
        remarks.push(format!(
            "The run is long, so only its first {} steps were traced.",
            words::grouped(log.steps().len() as u64)
        ));
    }
    remarks.extend(exit(&trace));
    for fault in verdict.faults.iter_mut().filter(|it| it.text.is_none()) {
        fault.text = fault.source_line.map(|line| printable(trace.line(line).trim()));
    }
    let board = found.ok().map(|it| it.path);
    Ok((log, verdict, Run { request: request.clone(), bytes, trace, board, remarks }))
}

fn exit(trace: &Trace) -> Option<String> {
    let has_failed = trace.end.outcome == Outcome::Finished && !trace.end.text.is_empty();
    has_failed.then(|| format!("It exits with {}.", printable(&trace.end.text)))
}

/// `why`, with the exit status of a failure, and the last line of a program that made no calls: it
/// may have printed its usage.
fn with_last_words(why: &str, trace: &Trace) -> String {
    let line = trace.output.trim().lines().last().filter(|_| trace.scopes.len() == 1);
    let line = line.map(|it| {
        format!("It printed \"{}\".", printable(&it.chars().take(80).collect::<String>()))
    });
    line.into_iter().chain(exit(trace)).fold(why.into(), |all, line| all + "\n" + &line)
}

fn of_board(
    trace: &Trace,
    board: &Board,
    ticks: &Range<Tick>,
    request: &Request,
) -> Result<(Log, Ruling), String> {
    let Request { puzzle, one_is_enough, numbering, .. } = request;
    let has_ended = trace.end.outcome == Outcome::Finished;
    let mut results = Results::of(trace, board, puzzle, ticks, *one_is_enough);
    // A run that was stopped might still have given the missing solutions.
    results
        .verdict
        .take_if(|it| !has_ended && it.faults.iter().any(|it| it.kind == FaultKind::Missing));
    let (testing, options) = (steps::testing(board, puzzle), Loop::find(trace, board, puzzle));
    let rejecting = options.as_ref().filter(|_| testing == Testing::Before);
    let rejections = rejecting.map_or(Vec::new(), |it| it.rejections(trace, board, puzzle, ticks));
    let log = steps::log(trace, board, &results, rejections, testing, puzzle);
    let blame = Blame { trace, board, log: &log, options: options.as_ref(), numbering: *numbering };
    let is_whole = has_ended && trace.cut_at.is_none_or(|cut| ticks.end <= cut);
    let is_vindicated = results.verdict.as_ref().is_some_and(Ruling::is_right);
    let mut search = of_search(&blame, request, is_whole, is_vindicated);
    let has_shared_rows = board.walk.first_burst().is_some_and(|tick| blame.shares_rows(tick));
    // Where boards are tested only when full, a clash is a fault only if it is given as a solution.
    let has_invalid =
        results.verdict.iter().any(|it| it.faults.iter().any(|it| it.kind == FaultKind::Invalid));
    let is_stepwise = board.walk.first_burst().is_none() && !board.walk.swaps;
    let is_sound = search.is_right();
    if testing == Testing::AtTheEnd && !has_shared_rows && !(has_invalid && is_stepwise) {
        search.faults.retain(|it| {
            it.tick.is_none() && it.kind == FaultKind::Skipped && results.verdict.is_none()
        });
        search.likely = None;
    }
    let Some(mut given) = results.verdict else {
        if has_ended
            && (log.steps().is_empty() && search.expected.found > 0
                || !is_whole && search.is_right())
        {
            let fault = search.faults.first().filter(|it| it.source_line.is_some() && is_whole);
            if fault.is_none() {
                let cause = if is_whole {
                    format!("it never places anything on {}", board.path)
                } else {
                    "it runs too long to be traced to its end".into()
                };
                return Err(format!(
                    "no verdict, as {cause}, and gives no solutions that could be read"
                ));
            }
        }
        return Ok((log, search));
    };
    // A search that is right may print only some of its solutions, or print one again.
    if results.is_printed && is_sound && is_whole && given.valid > 0 && results.spoilt.is_none() {
        let is_excused = |it: &Fault| matches!(it.kind, FaultKind::Missing | FaultKind::Duplicate);
        if !given.is_right() && given.faults.iter().all(is_excused) {
            return Ok((log, search));
        }
    }
    if given.is_right() {
        if is_sound && is_whole && matches!(given.checked, Checked::Boards) {
            given.checked = Checked::Both;
        }
        return Ok((log, given));
    }
    given.faults.iter_mut().for_each(|it| blame.of_result(it, results.is_printed));
    if let (Some((stored, tick)), Some(first)) =
        (results.spoilt, given.faults.first_mut().filter(|it| it.at.is_some()))
    {
        blame.spoilt(first, stored, tick);
        given.likely = Some(evidence::STORE_A_COPY.into());
    } else if let Some(first) = given
        .faults
        .first_mut()
        .filter(|it| it.kind == FaultKind::Empty && puzzle.kind() == Kind::Sudoku)
    {
        blame.unsolved(first);
    }
    given.likely = if search.is_right() { given.likely } else { search.likely };
    given.faults = [search.faults, given.faults].concat();
    Ok((log, given))
}

/// The verdict on the steps alone.
fn of_search(blame: &Blame, request: &Request, is_whole: bool, is_vindicated: bool) -> Ruling {
    let mut steps = Steps::new(blame.log, request.numbering);
    let expected = expected(&request.puzzle, steps.valid, request.one_is_enough);
    let is_done = expected.found <= steps.valid as u64;
    steps.judge(!is_done && !is_vindicated, request.one_is_enough);
    if !is_done && is_whole {
        steps.finish("The program ends, and it has never reached this solution.");
    }
    let first = steps.faults.first().filter(|_| !is_vindicated);
    let mut likely = first.and_then(|first| likely_bug(blame.log, &steps, first, expected.found));
    let mut faults = std::mem::take(&mut steps.faults);
    faults.iter_mut().for_each(|fault| blame.of_step(fault));
    faults.extend(blame.never_undone().filter(|_| !is_done));
    faults.sort_by_key(|it| (it.step, it.tick.unwrap_or(Tick::MAX)));
    match faults.first() {
        Some(first) if first.tick.is_some_and(|tick| blame.shares_rows(tick)) => {
            likely = Some(evidence::MAKE_EACH_ROW.into())
        }
        Some(first) if first.kind == FaultKind::NotUndone => {
            likely = Some(bug::MISSING_UNDO.into())
        }
        Some(first)
            if first.kind == FaultKind::Skipped && first.board.len() == blame.log.deepest =>
        {
            likely = evidence::unfilled(&request.puzzle, &first.board).or(likely)
        }
        _ => {}
    }
    Ruling { given: steps.given, valid: steps.valid, faults, likely, ..Ruling::blank(expected) }
}
