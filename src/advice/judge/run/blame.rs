//! Pinning a fault on a line of the program, in its own terms.

use super::board::Board;
use super::options::{self, Loop};
use super::results::Stored;
use crate::advice::judge::steps::Numbering;
use crate::advice::judge::verdict::{Fault, FaultKind};
use crate::format::printable;
use crate::puzzle::words::grouped;
use crate::puzzle::{Deed, Kind, Log, Placement};
use crate::tracer::{Invocation, Outcome, Scope, ScopeId, Tick, Trace};

pub struct Blame<'a> {
    pub trace: &'a Trace,
    pub board: &'a Board,
    pub log: &'a Log,
    pub options: Option<&'a Loop>,
    pub numbering: Numbering,
}

/// The steps that have been taken by the end of `tick`.
pub fn step_at(log: &Log, tick: Tick) -> u64 {
    log.steps().partition_point(|step| step.line <= tick) as u64
}

/// What is on the board after so many steps.
fn board_at(log: &Log, step: u64) -> Vec<Placement> {
    let mut board = Vec::new();
    for step in &log.steps()[..step as usize] {
        match step.deed {
            Deed::Place => board.push(step.placement),
            Deed::Remove | Deed::Overwrite => board.retain(|it| *it != step.placement),
            Deed::Reject | Deed::Solution => {}
        }
    }
    board
}

fn fault_at(trace: &Trace, log: &Log, kind: FaultKind, tick: Tick, why: String) -> Fault {
    let (step, source_line) = (step_at(log, tick), Some(trace.at(tick).line));
    let fault = Fault::new(kind, None, why);
    Fault { tick: Some(tick), step, source_line, board: board_at(log, step), ..fault }
}

/// The fault of a program that does not get to its end.
pub fn ending(trace: &Trace, log: &Log, invocation: &Invocation) -> Option<Fault> {
    let (line, text) = (trace.end.line, printable(&trace.end.text));
    let place = line.map_or(String::new(), |line| format!(" at line {line}"));
    let (kind, why) = match trace.end.outcome {
        Outcome::Crashed => {
            let subject = line.map_or("The program".into(), |line| format!("Line {line}"));
            let lacks_argument = line.is_some_and(|it| trace.line(it).contains("argv"));
            let cure = if lacks_argument { " Give its arguments after --." } else { "" };
            (FaultKind::Crash, format!("{subject} crashes with \"{text}\".{cure}"))
        }
        Outcome::OutOfTime => {
            let seconds = invocation.time.as_secs_f64();
            let why = format!(
                "The program is still running after {seconds} s{place}. If it is only slow, give it more with --time."
            );
            (FaultKind::Endless, why)
        }
        Outcome::Flooded => {
            let lines = grouped(trace.output.lines().count() as u64);
            let amount =
                if line.is_some() { format!(", after {lines} lines") } else { String::new() };
            (
                FaultKind::Endless,
                format!(
                    "The program is still printing{place}{amount}. If it means to print so much, give it more --time."
                ),
            )
        }
        _ => return None,
    };
    let fault = fault_at(trace, log, kind, trace.last_tick(), why);
    Some(Fault {
        source_line: line,
        text: Some(text).filter(|_| kind == FaultKind::Crash),
        ..fault
    })
}

impl Blame<'_> {
    fn line(&self, tick: Tick) -> u32 {
        self.trace.at(tick).line
    }

    fn named(&self, placement: Placement) -> String {
        let noun = self.log.puzzle().noun(placement.value);
        format!("{noun} in {}", self.numbering.name(self.log, placement.cell))
    }

    /// Gives a fault of the steps its tick, and says what the program did there.
    pub fn of_step(&self, fault: &mut Fault) {
        let step = self.log.steps().get((fault.step as usize).wrapping_sub(1)).copied();
        let step = step.filter(|_| fault.source_line.is_some());
        (fault.line, fault.at) = (None, Some(fault.step as usize));
        fault.tick = step.map(|it| it.line);
        let passed_over = self.passed_over(fault, step.is_some());
        match (step, fault.kind) {
            (Some(step), FaultKind::Skipped) if step.deed == Deed::Reject => {
                if let Some(returned) = self.returned(self.trace.at(step.line).scope, step.line) {
                    let (line, option) = (self.line(step.line), self.named(step.placement));
                    fault.why = format!(
                        "{returned} at line {line}, but {option} fits, and leads to a solution."
                    );
                }
            }
            (_, FaultKind::Skipped) if passed_over.is_some() => {
                let (line, option) = passed_over.unwrap_or_default();
                fault.why = format!("Line {line} never tries {option}, which leads to a solution.");
                fault.source_line = Some(line);
            }
            (None, FaultKind::Skipped) if self.log.steps().is_empty() => self.nothing_placed(fault),
            (Some(step), FaultKind::Clash) if self.shares_rows(step.line) => {
                let what =
                    if self.log.puzzle().kind() == Kind::Queens { "a queen" } else { "its value" };
                fault.why = format!(
                    "Line {} put {what} in every row: the rows are one list.",
                    self.line(step.line)
                );
                fault.step = step_at(self.log, step.line);
                fault.board = board_at(self.log, fault.step);
                fault.cells = fault.board.iter().map(|it| it.cell).collect();
            }
            _ => {}
        }
        Self::name_line(fault);
    }

    /// Gives a fault of the results its step. It is about a board, or else about a count.
    pub fn of_result(&self, fault: &mut Fault, is_printed: bool) {
        fault.step = step_at(self.log, fault.tick.unwrap_or(Tick::MAX));
        if let Some(number) = fault.at {
            let verb = if is_printed { "printed" } else { "given" };
            let place =
                fault.source_line.map_or(String::new(), |line| format!(", {verb} at line {line}"));
            fault.why = format!("Solution {}{place}: {}", grouped(number as u64), fault.why);
        }
        fault.line = None;
        Self::name_line(fault);
    }

    fn name_line(fault: &mut Fault) {
        if let Some((line, rest)) = fault.source_line.zip(fault.why.strip_prefix("It ")) {
            fault.why = format!("Line {line} {rest}");
        }
    }

    /// `safe(5, 0) returned False`, if that call ends at `tick`.
    fn returned(&self, scope: ScopeId, tick: Tick) -> Option<String> {
        let result =
            self.trace.scope(scope).result.filter(|_| self.trace.scope(scope).last == tick)?;
        Some(printable(&format!(
            "`{}` returned {}",
            self.trace.call(scope),
            self.trace.show(result, tick, 20)
        )))
    }

    /// The line of the loop over the options, and the option of a missed solution that it never
    /// tries, although it tries others in the same row or cell.
    fn passed_over(&self, fault: &Fault, is_removal: bool) -> Option<(u32, String)> {
        let (puzzle, missed) = (self.log.puzzle(), fault.missed.as_ref()?);
        let is_by_columns = options::is_by_columns(self.board, puzzle);
        let slot = |placement| options::split(placement, puzzle, is_by_columns)[0];
        let (mut depth, mut tried) = (0, Vec::new());
        for step in self.log.steps()[..fault.step as usize - usize::from(is_removal)].iter().rev() {
            match step.deed {
                Deed::Place if depth == 0 => break,
                Deed::Place => depth -= 1,
                Deed::Remove | Deed::Overwrite => depth += 1,
                Deed::Reject | Deed::Solution => {}
            }
            tried.extend((depth == 0 && step.deed != Deed::Solution).then_some(step.placement));
        }
        let wanted = missed
            .placements()
            .find(|&it| tried.first().is_some_and(|&last| slot(last) == slot(it)))?;
        let is_under = fault.board.iter().all(|&it| missed.contains(it));
        (is_under && !tried.contains(&wanted)).then_some((self.options?.line, self.named(wanted)))
    }

    /// Shows the first of the calls that refuse every option.
    fn nothing_placed(&self, fault: &mut Fault) {
        let scopes = &self.trace.scopes;
        let is_test = |&at: &usize| {
            let repeats =
                scopes[at..].iter().take(3).filter(|it| it.line == scopes[at].line).count() == 3;
            repeats
                && scopes[at]
                    .result
                    .is_some_and(|it| self.trace.truth(it).is_some() || self.trace.is_nothing(it))
        };
        fault.why = format!("The program never places anything on `{}`.", self.board.path);
        let Some(test) = (1..scopes.len()).find(is_test) else { return };
        let tick = scopes[test].last;
        if let Some(returned) = self.returned(test as ScopeId, tick) {
            fault.why += &format!(" Its first test, {returned} at line {}.", self.line(tick))
                .replacen("` returned", "`, returned", 1);
            (fault.tick, fault.source_line) = (Some(tick), Some(self.line(tick)));
        }
    }

    /// Whether all the rows of the board are the same list.
    pub fn shares_rows(&self, tick: Tick) -> bool {
        let changes = &self.board.changes;
        let current = changes[..changes.partition_point(|it| it.tick <= tick)].last();
        let version = current.and_then(|it| self.trace.version(it.value, tick));
        let rows = version.map_or(&[][..], |it| self.trace.items(it));
        rows.len() > 1 && rows[0].is_object() && rows.iter().all(|row| *row == rows[0])
    }

    /// The first placement whose call returns and leaves it there, in a search that goes on and
    /// never takes anything back.
    pub fn never_undone(&self) -> Option<Fault> {
        let events = &self.board.walk.events;
        let is_overwritten = |at: usize| {
            let next = events
                .get(at + 1)
                .filter(|it| it.tick == events[at].tick && it.deed == Deed::Place);
            next.is_some() && self.log.puzzle().kind() == Kind::Sudoku
        };
        if (0..events.len()).any(|at| events[at].deed == Deed::Remove && !is_overwritten(at)) {
            return None;
        }
        let solved_at = self
            .log
            .steps()
            .iter()
            .find(|it| it.deed == Deed::Solution)
            .map_or(Tick::MAX, |it| it.line);
        let left_at = |tick| {
            // The call to blame is the one that recurses, and not a helper that places for it.
            let function = |scope| self.trace.scope(scope).line;
            let calls: Vec<_> = self.trace.stack(tick).take(4).map(|it| it.scope).collect();
            // A call that reports success means to leave its placement.
            let has_failed =
                |it: &&Scope| it.result.and_then(|it| self.trace.truth(it)) != Some(true);
            let recurses =
                |at: &usize| calls[at + 1..].iter().any(|it| function(*it) == function(calls[*at]));
            Some(self.trace.scope(calls[(0..calls.len()).find(recurses)?]))
                .filter(has_failed)
                .map(|it| it.last)
                .filter(|&it| it < solved_at)
        };
        let (tick, event) = self
            .board
            .walk
            .placements()
            .filter_map(|it| Some((left_at(it.tick)?, it)))
            .min_by_key(|it| it.0)?;
        let (line, placed) = (self.line(event.tick), self.named(event.placement));
        let why =
            format!("Line {line} placed {placed}, and its call returns without taking that back.");
        let fault = fault_at(self.trace, self.log, FaultKind::NotUndone, tick, why);
        Some(Fault {
            source_line: Some(line),
            at: Some(fault.step as usize),
            cells: vec![event.placement.cell],
            ..fault
        })
    }

    /// For a sudoku that comes back unchanged, blames the line that takes back its solution, if any.
    pub fn unsolved(&self, fault: &mut Fault) {
        let mut later = self.log.steps().iter().skip_while(|it| it.deed != Deed::Solution);
        let Some(step) = later.find(|it| it.deed == Deed::Remove) else { return };
        let why = format!(
            "The grid is solved, but line {} goes on to take that back, and the puzzle comes back unchanged.",
            self.line(step.line)
        );
        let undone = fault_at(self.trace, self.log, fault.kind, step.line, why);
        *fault = Fault { at: fault.at, cells: vec![step.placement.cell], ..undone };
    }

    /// For a board that was right when it was stored, blames that line and the change at `tick`.
    pub fn spoilt(&self, fault: &mut Fault, stored: Stored, tick: Tick) {
        let changes = &self.board.changes;
        let is_itself = changes.iter().any(|it| it.value == stored.board);
        let (line, later) = (self.line(stored.tick), self.line(tick));
        let verb = if fault.kind == FaultKind::Empty {
            "has just begun to empty"
        } else {
            "has just changed"
        };
        let cause = if is_itself { "both are one list" } else { "both hold the same rows" };
        let why = format!("Line {line} stored this solution, and line {later} {verb} it: {cause}.");
        let board = board_at(self.log, step_at(self.log, stored.tick));
        let changed = fault_at(self.trace, self.log, fault.kind, tick, why);
        let cells =
            board.iter().filter(|it| !changed.board.contains(it)).map(|it| it.cell).collect();
        *fault = Fault { source_line: Some(line), at: fault.at, board, cells, ..changed };
    }
}
