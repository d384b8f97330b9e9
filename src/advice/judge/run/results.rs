//! What a traced program gives as its answer: what it returns, or prints, or else has stored.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::board::Board;
use crate::advice::judge::list::judge_list;
use crate::advice::judge::verdict::{Checked, Fault, FaultKind, Ruling, expected};
use crate::format::printable;
use crate::puzzle::words::{counted, grouped};
use crate::puzzle::{Kind, Puzzle};
use crate::tracer::{Container, Tick, Trace, Value};

/// A board that is put in a list.
#[derive(Clone, Copy)]
pub struct Stored {
    pub tick: Tick,
    pub board: Value,
}

pub struct Results {
    /// Its faults have their ticks and their lines of source.
    pub verdict: Option<Ruling>,
    /// Whether `verdict` is about printed output, which may rightly omit some solutions.
    pub is_printed: bool,
    pub stored: Vec<Stored>,
    /// The first stored board that the search then changes, and when.
    pub spoilt: Option<(Stored, Tick)>,
}

/// The boards of the list that has the most appended to it, among the lists that never shrink.
fn stored(trace: &Trace, board: &Board, puzzle: &Puzzle, ticks: &Range<Tick>) -> Vec<Stored> {
    let size = puzzle.size();
    let is_board = |value: Value, tick| match trace.version(value, tick) {
        None => trace.string(value).is_some_and(|it| it.len() >= size * size),
        Some(version) => {
            let items = || trace.values(version);
            let has_rows = items()
                .all(|it| it.is_object() || trace.string(it).is_some_and(|it| it.len() >= size));
            let has_columns =
                puzzle.kind() == Kind::Queens && items().any(|it| trace.number(it) > Some(1));
            let is_itself = board.walk.start.is_some_and(|it| it.value == value);
            is_itself
                || items().count() + 1 >= if has_rows || has_columns { size } else { size * size }
        }
    };
    let mut lists = FxHashMap::<Value, (usize, Option<Vec<Stored>>)>::default();
    for version in
        trace.versions.iter().filter(|it| it.kind == Container::List && it.tick < ticks.end)
    {
        let (items, tick) = (trace.items(version), version.tick);
        let (length, boards) =
            lists.entry(version.object).or_insert((items.len(), Some(Vec::new())));
        match items.get(*length..) {
            Some(&[board]) if ticks.contains(&tick) && is_board(board, tick) => {
                boards.iter_mut().for_each(|it| it.push(Stored { tick, board }))
            }
            None => *boards = None,
            _ => {}
        }
        *length = items.len();
    }
    let lists = lists.into_values().filter_map(|it| it.1);
    lists.max_by_key(|it| (it.len(), it.first().map(|it| it.tick))).unwrap_or_default()
}

/// The first tick at which a list changes that a stored board shares with the search's own.
fn spoilt_at(trace: &Trace, board: &Board, stored: Stored) -> Option<Tick> {
    let parts = |value, tick| {
        let rows = trace.version(value, tick).into_iter().flat_map(|it| trace.values(it));
        Vec::from_iter(rows.chain([value]).filter(|it| it.is_object()))
    };
    let current =
        board.changes[..board.changes.partition_point(|it| it.tick <= stored.tick)].last()?;
    let own = parts(current.value, stored.tick);
    let changed_at = |part: Value| {
        let then = trace.items(trace.version(part, stored.tick)?);
        Some(trace.history(part).find(|it| it.tick > stored.tick && trace.items(it) != then)?.tick)
    };
    parts(stored.board, stored.tick)
        .into_iter()
        .filter(|it| own.contains(it))
        .filter_map(changed_at)
        .min()
}

/// The total on the last line of `text` that gives one, with that line's number from 0.
fn claim(text: &str, size: usize) -> Option<(usize, u64)> {
    let is_alone = text.trim().parse::<u64>().is_ok();
    let total = |line: &str| {
        let line = line.to_lowercase().replace(',', "");
        let words = line.split(|it: char| !it.is_alphanumeric() && it != '.');
        let mut numbers: Vec<u64> =
            words.filter_map(|it| it.trim_end_matches('.').parse().ok()).collect();
        let has = |words: &[&str]| words.iter().any(|it| line.contains(it));
        let is_total = has(&["solutions", "ways"])
            && !has(&["unique", "distinct", "fundamental", "first", "more"]);
        if numbers.len() > 1 && is_total {
            numbers.sort_by_key(|&it| it == size as u64);
            numbers.dedup_by(|later, _| *later == size as u64);
        }
        (numbers.len() == 1 && (is_total || is_alone)).then(|| numbers[0])
    };
    text.lines().enumerate().filter_map(|(at, line)| Some((at, total(line)?))).last()
}

/// The verdict on a number of solutions. `giving` is the verb and its object.
fn of_count(count: u64, giving: &str, puzzle: &Puzzle, one_is_enough: bool) -> Ruling {
    let expected = expected(puzzle, count.min(1 << 20) as usize, false);
    let is_right = count == expected.found
        || one_is_enough && count == expected.found.min(1)
        || !expected.exact && count > expected.found;
    let truth = if expected.exact {
        counted(expected.found as usize, "solution")
    } else {
        format!("at least {} solutions", grouped(expected.found))
    };
    let kind = if count < expected.found { FaultKind::Missing } else { FaultKind::Invalid };
    let fault = Fault::new(kind, None, format!("It {giving}, and the puzzle has {truth}."));
    let (given, faults) = (count as usize, Vec::from_iter((!is_right).then_some(fault)));
    Ruling { given, faults, checked: Checked::Count, ..Ruling::blank(expected) }
}

impl Results {
    pub fn of(
        trace: &Trace,
        board: &Board,
        puzzle: &Puzzle,
        ticks: &Range<Tick>,
        one_is_enough: bool,
    ) -> Self {
        let stored = stored(trace, board, puzzle, ticks);
        let spoilt =
            stored.iter().take(100).find_map(|&it| Some((it, spoilt_at(trace, board, it)?)));
        let mut results = Self { verdict: None, is_printed: false, stored, spoilt };
        let is_last = ticks.end > trace.cut_at.unwrap_or(trace.last_tick());
        let place = |tick| trace.prints.partition_point(|it| it.tick < tick);
        let prints =
            place(ticks.start)..if is_last { trace.prints.len() } else { place(ticks.end) };
        let text = trace.printed(prints.clone());
        let boards: Vec<_> = results.stored.iter().map(|it| it.board).collect();
        let of_stored = results.listed(trace, &boards, ticks.end - 1, puzzle, one_is_enough);
        let of_stored = of_stored.filter(|_| !boards.is_empty() && trace.cut_at.is_none());

        results.verdict =
            trace.result.and_then(|it| results.returned(trace, it, puzzle, one_is_enough));
        if results.verdict.is_none() {
            let listed = judge_list(text.as_bytes(), puzzle, None, one_is_enough).ok();
            let listed = listed.filter(|it| {
                !text.trim().is_empty() && it.faults.iter().all(|it| it.kind != FaultKind::Crash)
            });
            // An unfinished board is no fault if all the solutions are given too, and nor is a sudoku
            // that is printed before its solution.
            let listed = listed.map(|mut it| {
                let (has_all, before) =
                    (it.valid as u64 >= it.expected.found.max(1), it.faults.len());
                let is_progress = |fault: &Fault| match fault.kind {
                    FaultKind::Empty => {
                        has_all
                            || fault.at == Some(1) && it.given == 2 && puzzle.kind() == Kind::Sudoku
                    }
                    FaultKind::Invalid => has_all && fault.board.len() < puzzle.full_count(),
                    _ => false,
                };
                it.faults.retain(|fault| !is_progress(fault));
                it.given -= before - it.faults.len();
                it
            });
            let claimed = claim(text, puzzle.size()).map(|(line, count)| {
                let giving = format!(
                    "prints \"{}\"",
                    printable(text.lines().nth(line).unwrap_or_default().trim())
                );
                let mut verdict = of_count(count, &giving, puzzle, one_is_enough);
                verdict.faults.iter_mut().for_each(|it| it.line = Some(line + 1));
                verdict
            });
            results.is_printed = true;
            results.verdict = listed.clone().filter(|it| it.given > 0).or(claimed).or(listed);
            let starts: Vec<_> =
                [0].into_iter().chain(text.match_indices('\n').map(|it| it.0 + 1)).collect();
            let prints = &trace.prints[prints];
            for fault in results.verdict.iter_mut().flat_map(|it| &mut it.faults) {
                let start =
                    fault.line.and_then(|line| starts.get(line - 1)).map_or(text.len(), |it| *it);
                let print = prints
                    [..prints.partition_point(|it| it.start - prints[0].start <= start)]
                    .last();
                (fault.tick, fault.source_line) =
                    (print.map(|it| it.tick), print.map(|it| it.line).filter(|&it| it > 0));
            }
        }
        // A list that merely looks like one of solutions is no ground for a complaint.
        if results.verdict.is_none() {
            results.is_printed = false;
            results.verdict = of_stored.filter(|it| it.is_right() || results.spoilt.is_some());
        }
        results
    }

    fn returned(
        &self,
        trace: &Trace,
        value: Value,
        puzzle: &Puzzle,
        one_is_enough: bool,
    ) -> Option<Ruling> {
        let (end, says_nothing) = (Tick::MAX, trace.output.trim().is_empty());
        let mut verdict = match (trace.version(value, end), trace.number(value)) {
            (Some(version), _) => self.listed(
                trace,
                &Vec::from_iter(trace.values(version)),
                end,
                puzzle,
                one_is_enough,
            )?,
            (_, Some(count)) => {
                of_count(count.max(0) as u64, &format!("returns {count}"), puzzle, one_is_enough)
            }
            _ if trace.is_nothing(value) && says_nothing => {
                let verdict =
                    of_count(0, &format!("returns {}", trace.text(value)), puzzle, one_is_enough);
                Ruling { checked: Checked::Boards, ..verdict }
            }
            _ => return None,
        };
        let items = trace.version(value, end).map_or(0, |it| trace.values(it).count());
        if verdict.is_right() && verdict.given > 1 && items > verdict.given {
            let why = format!(
                "It returns {} in one list, and not a list for each solution.",
                counted(items, "item")
            );
            verdict.faults.push(Fault::new(FaultKind::Invalid, None, why));
        }
        let last = trace.scopes.iter().skip(1).map(|it| it.last).max().filter(|&it| it < Tick::MAX);
        for fault in &mut verdict.faults {
            fault.tick = fault.tick.or(last);
            fault.source_line = fault.tick.map(|tick| trace.at(tick).line);
        }
        Some(verdict)
    }

    /// The verdict on a list as it is at `tick`. A faulty board is traced to where it was stored.
    fn listed(
        &self,
        trace: &Trace,
        items: &[Value],
        tick: Tick,
        puzzle: &Puzzle,
        one_is_enough: bool,
    ) -> Option<Ruling> {
        let items: Vec<_> = items.iter().map(|&it| trace.show(it, tick, 1 << 16)).collect();
        let mut verdict =
            judge_list(format!("[{}]\n", items.join(", ")).as_bytes(), puzzle, None, one_is_enough)
                .ok()?;
        let is_stored = self.stored.len() == verdict.given || trace.cut_at.is_some();
        for fault in &mut verdict.faults {
            fault.tick = fault
                .at
                .and_then(|at| self.stored.get(at - 1))
                .filter(|_| is_stored)
                .map(|it| it.tick);
            fault.source_line = fault.tick.map(|tick| trace.at(tick).line);
        }
        Some(verdict)
    }
}
