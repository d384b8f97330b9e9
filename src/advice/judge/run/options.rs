//! The options that a program tries and turns down, from the variable of its loop.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::variable::assignments;
use super::walk::Event;
use crate::puzzle::{Cell, Deed, Kind, Placement, Puzzle};
use crate::tracer::{Assignment, ScopeId, Tick, Trace, Value};

const SAMPLE: usize = 200;

/// A variable, or an item of one that is a short list, and what to add to it.
type Term = (Value, Option<usize>, i32);

/// The loop that goes through the options of a row, a column or a cell.
pub struct Loop {
    function: u32,
    option: Term,
    /// The line that gives it an option, and those that run next if the loop goes on.
    pub line: u32,
    bodies: Vec<u32>,
    slot: Slot,
    is_by_columns: bool,
}

enum Slot {
    /// The row of queens is how many are placed.
    Depth,
    /// The row of queens, or the index of a sudoku's cell.
    Number(Term),
    Cell([Term; 2]),
}

fn number(trace: &Trace, value: Value) -> Option<i32> {
    trace.number(value).or_else(|| trace.string(value)?.parse().ok())
}

/// Each way to get `wanted` from these variables.
fn terms(trace: &Trace, variables: &[Assignment], tick: Tick, wanted: usize) -> Vec<Term> {
    let mut terms = Vec::new();
    for &Assignment { name, value, .. } in variables {
        let items = trace.version(value, tick).into_iter().flat_map(|it| trace.values(it).take(3));
        let parts = items.enumerate().map(|(at, item)| (Some(at), item)).chain([(None, value)]);
        let numbers = parts.filter_map(|(part, value)| Some((part, number(trace, value)?)));
        let found =
            numbers.map(|(part, number)| (name, part, (wanted as i32).saturating_sub(number)));
        terms.extend(found.filter(|it| (-1..=1).contains(&it.2)));
    }
    terms
}

/// The least item that nine in ten of the samples have.
fn agreed<T: Copy + Ord + std::hash::Hash>(samples: impl Iterator<Item = Vec<T>>) -> Option<T> {
    let (mut votes, mut count) = (FxHashMap::<T, usize>::default(), 0);
    for sample in samples {
        count += 1;
        sample.into_iter().for_each(|it| *votes.entry(it).or_default() += 1);
    }
    votes.into_iter().filter(|it| 10 * it.1 >= 9 * count).map(|it| it.0).min()
}

/// Whether its queens go a column at a time.
pub fn is_by_columns(board: &Board, puzzle: &Puzzle) -> bool {
    let pairs = board.walk.events.windows(2).take(1000);
    let vote = |pair: &[Event]| {
        let [a, b] = [pair[0].placement.cell, pair[1].placement.cell];
        let [down, right] = [a.row().abs_diff(b.row()), a.col().abs_diff(b.col())];
        match (pair[0].deed, pair[1].deed) {
            (Deed::Place, Deed::Place) => i32::from(right == 1) - i32::from(down == 1),
            (Deed::Remove, Deed::Place) => i32::from(right == 0) - i32::from(down == 0),
            _ => 0,
        }
    };
    puzzle.kind() == Kind::Queens && pairs.map(vote).sum::<i32>() > 0
}

/// A placement's slot, and its option there.
pub fn split(placement: Placement, puzzle: &Puzzle, is_by_columns: bool) -> [usize; 2] {
    let Placement { cell, value } = placement;
    match puzzle.kind() {
        Kind::Sudoku => [cell.index(puzzle.size()), usize::from(value) - 1],
        Kind::Queens if is_by_columns => [cell.col(), cell.row()],
        Kind::Queens => [cell.row(), cell.col()],
    }
}

impl Loop {
    /// Finds the loop by the variable that holds each placement's option as it is made, in that
    /// call or in one of the two above it.
    pub fn find(trace: &Trace, board: &Board, puzzle: &Puzzle) -> Option<Self> {
        let is_by_columns = is_by_columns(board, puzzle);
        let split = |event: &Event| split(event.placement, puzzle, is_by_columns);
        let sample = || board.walk.placements().take(SAMPLE);
        let scope = |event: &Event, level| trace.stack(event.tick).nth(level).map(|it| it.scope);
        let holders = |event: &Event| {
            let mut found = Vec::new();
            for (level, call) in trace.stack(event.tick).take(3).enumerate() {
                let (mut variables, scope) =
                    (trace.variables(call.scope, event.tick), trace.scope(call.scope));
                variables.retain(|it| it.tick > scope.first && !it.value.is_object());
                let terms = terms(trace, &variables, event.tick, split(event)[1]);
                // Of two that agree, the one assigned first is the loop's own.
                let order = |term: &Term| {
                    variables
                        .iter()
                        .filter(|it| it.name == term.0)
                        .map(|it| trace.at(it.tick).line)
                        .min()
                };
                found.extend(terms.into_iter().map(|term| (level, order(&term), scope.line, term)));
            }
            found
        };
        let lineless = |event| holders(event).into_iter().map(|it| (it.0, it.2, it.3)).collect();
        let (level, function, option) = agreed(sample().map(holders))
            .map(|it| (it.0, it.2, it.3))
            .or_else(|| agreed(sample().map(lineless)))?;
        let variables = |event: &Event| {
            scope(event, level).map_or(Vec::new(), |it| trace.variables(it, event.tick))
        };
        let term = |wanted: &dyn Fn(&Event) -> usize| {
            let plain_first = |event| {
                terms(trace, &variables(event), event.tick, wanted(event))
                    .into_iter()
                    .map(|it| (it.1.is_some(), it))
                    .collect()
            };
            agreed(sample().map(plain_first)).map(|it| it.1)
        };
        let slot = match (term(&|it| split(it)[0]), puzzle.kind()) {
            (Some(number), _) => Slot::Number(number),
            (None, Kind::Queens) if split(sample().next()?)[0] == 0 => Slot::Depth,
            _ => Slot::Cell([
                term(&|it| it.placement.cell.row())?,
                term(&|it| it.placement.cell.col())?,
            ]),
        };
        let given = sample()
            .filter_map(|event| variables(event).into_iter().find(|it| it.name == option.0));
        let ticks: Vec<_> = given.map(|it| it.tick).collect();
        let bodies = ticks.iter().map(|tick| trace.at(tick + 1).line).collect();
        Some(Self {
            function,
            option,
            line: trace.at(*ticks.last()?).line,
            bodies,
            slot,
            is_by_columns,
        })
    }

    fn placement(
        &self,
        trace: &Trace,
        given: &Assignment,
        depth: usize,
        puzzle: &Puzzle,
    ) -> Option<Placement> {
        let (variables, size) = (trace.variables(given.scope, given.tick), puzzle.size());
        let evaluate = |(name, part, offset): Term| {
            let mut value = variables.iter().find(|it| it.name == name)?.value;
            if let Some(part) = part {
                value = trace.values(trace.version(value, given.tick)?).nth(part)?;
            }
            usize::try_from(number(trace, value)?.checked_add(offset)?).ok()
        };
        let slot = match self.slot {
            Slot::Depth => depth,
            Slot::Number(term) => evaluate(term)?,
            Slot::Cell([row, col]) => {
                evaluate(row)? * size + evaluate(col).filter(|&it| it < size)?
            }
        };
        let option = evaluate(self.option).filter(|&it| it < size && slot < puzzle.full_count())?;
        Some(match puzzle.kind() {
            Kind::Sudoku => Placement::new(Cell::at(slot, size), option as u8 + 1),
            Kind::Queens if self.is_by_columns => Placement::queen(Cell::new(option, slot)),
            Kind::Queens => Placement::queen(Cell::new(slot, option)),
        })
    }

    /// Each option that the loop takes and leaves without placing it. Its tick is the end of the
    /// last call that it made meanwhile, or else the last line that it ran.
    pub fn rejections(
        &self,
        trace: &Trace,
        board: &Board,
        puzzle: &Puzzle,
        ticks: &std::ops::Range<Tick>,
    ) -> Vec<Event> {
        let is_its = |it: &&Assignment| {
            it.name == self.option.0 && trace.scope(it.scope).line == self.function
        };
        let all: Vec<_> = assignments(trace, ticks).iter().filter(is_its).collect();
        let mut ends = FxHashMap::<ScopeId, Tick>::default();
        let end_of = |it: &&Assignment| {
            ends.insert(it.scope, it.tick).unwrap_or(trace.scope(it.scope).last.saturating_add(1))
        };
        let mut ends: Vec<_> = all.iter().rev().map(end_of).collect();
        let (mut rejections, mut seen, mut depth) = (Vec::new(), 0, 0);
        for given in all {
            let end = ends.pop().unwrap_or_default();
            while let Some(event) = board.walk.events.get(seen).filter(|it| it.tick <= given.tick) {
                (seen, depth) =
                    (seen + 1, if event.deed == Deed::Place { depth + 1 } else { depth - 1 });
            }
            let next = board.walk.events[seen..].iter().find(|it| it.deed == Deed::Place);
            let is_tried = self.bodies.contains(&trace.at(given.tick + 1).line);
            if !is_tried || end >= ticks.end || next.is_some_and(|it| it.tick < end) {
                continue;
            }
            let here = trace.at(given.tick);
            let is_inside = |&tick: &Tick| {
                (trace.at(tick).scope, trace.at(tick).line) != (here.scope, here.line)
            };
            let body = || (given.tick + 1..end).take_while(is_inside);
            let tick =
                body().filter(|&it| trace.at(it).scope != here.scope).last().or(body().last());
            let option = self.placement(trace, given, depth, puzzle);
            let deed = Deed::Reject;
            rejections.extend(option.zip(tick).map(|(placement, tick)| Event {
                deed,
                placement,
                tick,
                clashes: false,
            }));
        }
        rejections
    }
}
