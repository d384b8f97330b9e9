//! The log of a traced program: its placements, its rejections and its solutions.

use std::ops::Range;

use super::board::Board;
use super::options;
use super::reading::Shape;
use super::results::Results;
use super::walk::Event;
use crate::advice::judge::verdict::FaultKind;
use crate::puzzle::{Deed, Kind, Log, Placement, Puzzle};
use crate::tracer::{Tick, Trace};

/// How a program treats a placement that clashes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Testing {
    /// It tests an option, and places it if it fits.
    Before,
    /// It places every option, and takes it back if it does not fit.
    After,
    /// It tests only full boards.
    AtTheEnd,
}

pub fn testing(board: &Board, puzzle: &Puzzle) -> Testing {
    let (events, is_by_columns) = (&board.walk.events, options::is_by_columns(board, puzzle));
    let split = |event: &Event| options::split(event.placement, puzzle, is_by_columns);
    let (mut placed, mut in_turn, mut dropped, mut bursts) = (0, 0, 0, 0);
    let mut depth = puzzle.givens().count();
    for (at, event) in events.iter().enumerate().take(5000) {
        depth = if event.deed == Deed::Place { depth + 1 } else { depth - 1 };
        let Some(before) =
            at.checked_sub(1).map(|it| &events[it]).filter(|_| event.deed == Deed::Place)
        else {
            continue;
        };
        let [slot, option] = split(event);
        let follows =
            before.deed == Deed::Remove && split(before) == [slot, option.wrapping_sub(1)];
        let is_dropped = events.get(at + 1).is_some_and(|it| it.deed == Deed::Remove);
        placed += 1;
        // A line that always stores the first option looks like one that clears the row.
        let starts_over = option == 1 && split(before) > [slot, option] && split(before)[0] == slot;
        in_turn += usize::from(follows || option == 0 || starts_over);
        dropped += usize::from(event.clashes && is_dropped && depth < puzzle.full_count());
        bursts += usize::from(before.deed == Deed::Place && before.tick == event.tick);
    }
    let tries_all = placed > 0 && 10 * in_turn >= 9 * placed || board.walk.swaps;
    match tries_all {
        true if dropped > 0 => Testing::After,
        _ if tries_all || 4 * bursts > placed => Testing::AtTheEnd,
        _ => Testing::Before,
    }
}

pub fn log(
    trace: &Trace,
    board: &Board,
    results: &Results,
    rejections: Vec<Event>,
    testing: Testing,
    puzzle: &Puzzle,
) -> Log {
    let mut log = Log::new(puzzle, board.reading.bases[1] as u8);
    log.is_traced = true;
    // The ticks at which the program gives a board.
    let given: Vec<_> = match results.stored.is_empty() {
        true => trace.prints.iter().map(|it| it.tick).collect(),
        false => results.stored.iter().map(|it| it.tick).collect(),
    };
    // The ticks at which it gives an invalid one, if it never gives a right one.
    let faults = results.verdict.iter().filter(|it| it.valid == 0).flat_map(|it| &it.faults);
    let wrong: Vec<_> = faults
        .filter(|it| it.kind == FaultKind::Invalid && !it.board.is_empty())
        .filter_map(|it| it.tick)
        .collect();
    let first_in = |ticks: &[Tick], span: Range<Tick>| {
        ticks.get(ticks.partition_point(|it| *it < span.start)).copied().filter(|it| *it < span.end)
    };
    let is_by_columns = options::is_by_columns(board, puzzle);
    let slot = |placement| options::split(placement, puzzle, is_by_columns)[0];
    let mut events = [&board.walk.events[..], &rejections].concat();
    events.sort_by_key(|it| it.tick);
    let (mut clashing, mut path, mut dropped) = (Vec::new(), Vec::new(), None);
    for (at, &Event { deed, placement, tick, clashes }) in events.iter().enumerate() {
        let (before, next) = (log.steps().len(), events.get(at + 1));
        let span = tick..next.map_or(Tick::MAX, |it| it.tick);
        let is_last = path.len() + 1 + puzzle.givens().count() >= puzzle.full_count();
        let is_kept = || {
            let has_wrong = results.verdict.as_ref().is_some_and(|it| !it.is_right());
            next.is_some_and(|it| it.deed == Deed::Place)
                || is_last && has_wrong && first_in(&given, span.clone()).is_some()
        };
        match deed {
            Deed::Place if clashes && testing == Testing::After && !is_kept() => {
                dropped = Some(placement);
                log.reject(placement, tick)
            }
            Deed::Place => {
                path.push(placement);
                clashing.extend(clashes.then_some(placement));
                log.place(placement, tick)
            }
            Deed::Reject => {
                // A program that overwrites has left its last option behind when it tests the next.
                let is_left = |it: &Placement| match puzzle.kind() {
                    Kind::Sudoku => it.cell == placement.cell && path.last() == Some(it),
                    Kind::Queens => {
                        board.reading.shape == Shape::Columns && slot(*it) == slot(placement)
                    }
                };
                let depth = path.iter().position(is_left).unwrap_or(path.len());
                path.drain(depth..).rev().for_each(|it| log.remove(it.cell, tick));
                clashing.retain(|it| path.contains(it));
                log.reject(placement, tick)
            }
            _ if dropped.take_if(|it| *it == placement).is_some() => {}
            // A value may give way to the next in its cell, once all that came after it is gone.
            _ => {
                let is_overwritten =
                    next.is_some_and(|it| it.tick == tick && it.placement.cell == placement.cell);
                if !(puzzle.kind() == Kind::Sudoku
                    && is_overwritten
                    && path.iter().rev().skip(1).any(|it| *it == placement))
                {
                    log.remove(placement.cell, tick);
                }
                path.retain(|it| *it != placement);
                clashing.retain(|it| *it != placement);
            }
        }
        log.keep_source_line(before, trace.at(tick).line);
        let has_placed = deed == Deed::Place && dropped.is_none();
        let solved_at = match (log.is_full(), clashing.is_empty()) {
            _ if !has_placed => None,
            (true, true) => first_in(&given, span).or(Some(tick)),
            (true, false) => first_in(&given, span),
            (false, _) => first_in(&wrong, span).filter(|_| next.is_some()),
        };
        if let Some(tick) = solved_at {
            log.report_solution(tick);
            log.keep_source_line(log.steps().len() - 1, trace.at(tick).line);
        }
    }
    log
}
