//! Which variable holds the board: the one that goes through the most legal positions.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashSet;

use super::reading::{Reading, Shape};
use super::variable::{Change, Variable, assignments};
use super::walk::Walk;
use crate::advice::judge::verdict::fingerprint;
use crate::format::printable;
use crate::puzzle::{Deed, Kind, Placement, Puzzle, words};
use crate::tracer::{Assignment, Outcome, Tick, Trace};

/// How much of a run is looked at to choose the board.
const SAMPLE_TICKS: Tick = 200_000;
const SAMPLE_CHANGES: usize = 10_000;
const BOARD_NAMES: [&str; 6] = ["board", "grid", "queen", "puzzle", "sudoku", "placement"];
const SIZE_NAMES: [&str; 6] = ["n", "size", "boardsize", "dimension", "numqueens", "nqueens"];

pub struct Board {
    pub path: String,
    pub line: u32,
    /// The other variables that would fit.
    pub rivals: Vec<String>,
    pub reading: Reading,
    pub walk: Walk,
    pub changes: Vec<Change>,
}

struct Candidate<'a> {
    variable: &'a Variable,
    reading: Reading,
    walk: Walk,
    /// The legal positions that it reaches by a single placement, and its solutions.
    positions: usize,
    solutions: usize,
    is_named: bool,
}

impl<'a> Candidate<'a> {
    fn new(
        variable: &'a Variable,
        reading: Reading,
        walk: Walk,
        puzzle: &Puzzle,
        is_named: bool,
    ) -> Self {
        let (mut positions, mut solutions) = (FxHashSet::default(), FxHashSet::default());
        let (mut key, mut placed, mut clashing) =
            (0, puzzle.givens().count(), Vec::<Placement>::new());
        for moment in walk.events.chunk_by(|a, b| a.tick == b.tick) {
            for event in moment {
                key ^= fingerprint([event.placement]);
                clashing.retain(|it| *it != event.placement);
                clashing.extend(event.clashes.then_some(event.placement));
                placed = if event.deed == Deed::Place { placed + 1 } else { placed - 1 };
            }
            let added = moment.iter().filter(|it| it.deed == Deed::Place).count();
            // To count from 1 where the program counts from 0 would hide queens, and their clashes.
            let last = moment[moment.len() - 1].placement.cell;
            let line = if reading.is_transposed { last.col() } else { last.row() };
            let has_gap = reading.bases[1] == 1
                && reading.shape == Shape::Columns
                && ![line + 1, puzzle.size() - line].contains(&placed);
            positions.extend((clashing.is_empty() && added == 1 && !has_gap).then_some(key));
            solutions.extend((clashing.is_empty() && placed == puzzle.full_count()).then_some(key));
        }
        Self {
            variable,
            reading,
            walk,
            positions: positions.len(),
            solutions: solutions.len(),
            is_named,
        }
    }

    /// The greater, the better.
    fn merit(&self) -> impl Ord + use<> {
        let clashes = self.walk.placements().filter(|it| it.clashes).count();
        let (is_grid, base) = (self.reading.shape == Shape::Grid, self.reading.bases[1]);
        (
            self.positions + self.solutions,
            self.is_named,
            is_grid,
            Reverse((base, clashes, self.walk.events.len())),
        )
    }

    /// Whether it shows enough to be taken for a board, and not for any list of small numbers.
    fn is_plausible(&self, puzzle: &Puzzle, is_cut_short: bool) -> bool {
        let backtracks = self.walk.events.iter().any(|it| it.deed == Deed::Remove);
        let is_grid = self.reading.shape == Shape::Grid && self.walk.size > 0;
        puzzle.kind() == Kind::Sudoku
            || self.solutions > 0
            || is_cut_short && self.positions > 0 && self.walk.size == puzzle.size()
            || self.positions >= puzzle.size().max(3) && backtracks
            || is_grid && self.reading.is_lettered()
            || self.is_named && (is_grid || self.positions > 0 || self.walk.events.is_empty())
    }

    /// Whether both begin with the same placements, at about the same time.
    fn keeps_step_with(&self, other: &Self) -> bool {
        let opening = |it: &Self| Vec::from_iter(it.walk.placements().take(3).copied());
        let (own, others) = (opening(self), opening(other));
        let ([first, second, ..], [its_first, its_second, ..]) = (&own[..], &others[..]) else {
            return false;
        };
        // If all rows are the same list, one store makes many placements, and only the first counts.
        let compared = if first.tick == second.tick { 1 } else { 3 };
        let is_alike =
            own.iter().zip(&others).take(compared).all(|(a, b)| a.placement == b.placement);
        is_alike && first.tick <= its_second.tick && its_first.tick <= second.tick
    }
}

/// The values that the program gives its board's size, where it names that.
fn stated_sizes(trace: &Trace) -> Vec<(Tick, usize)> {
    let all = assignments(trace, &(0..trace.cut_at.unwrap_or(Tick::MAX)));
    let is_size = |it: &&Assignment| {
        let name = || trace.text(it.name).to_lowercase().replace('_', "");
        trace.number(it.value).is_some_and(|it| (1..=64).contains(&it))
            && SIZE_NAMES.contains(&&*name())
    };
    let Some(first) = all.iter().take(1000).find(is_size) else { return Vec::new() };
    let function = |it: &Assignment| trace.scope(it.scope).line;
    let is_outermost = |it: &Assignment| {
        trace.stack(it.tick).skip(1).all(|call| trace.scope(call.scope).line != function(it))
    };
    let is_same = |it: &&Assignment| it.name == first.name && function(it) == function(first);
    let sizes = all.iter().filter(is_same).take(1000).filter(|it| is_outermost(it));
    let sizes: Vec<_> =
        sizes.filter_map(|it| Some((it.tick, trace.number(it.value)? as usize))).collect();
    // One that is assigned all the time is a count of something else.
    if sizes.len() > 40 { Vec::new() } else { sizes }
}

/// The ticks to judge: all that were traced, or only those for the puzzle's size if the program
/// solves several.
pub fn window(trace: &Trace, puzzle: &Puzzle) -> Range<Tick> {
    let end = trace.cut_at.unwrap_or(trace.last_tick()) + 1;
    let sizes = if puzzle.kind() == Kind::Queens { stated_sizes(trace) } else { Vec::new() };
    let Some(at) = sizes.iter().position(|it| it.1 == puzzle.size()) else { return 0..end };
    let next = sizes[at..].iter().find(|it| it.1 != puzzle.size());
    let start = if at == 0 { 0 } else { sizes[at].0.min(end - 1) };
    start..next.map_or(end, |it| it.0.clamp(start + 1, end))
}

/// Finds the variable that holds the board. The error says why none was found.
pub fn find(
    trace: &Trace,
    puzzle: &Puzzle,
    ticks: &Range<Tick>,
    watched: Option<&str>,
) -> Result<Board, String> {
    let opening = ticks.start..ticks.end.min(ticks.start + SAMPLE_TICKS);
    match find_in(trace, puzzle, [ticks, &opening], watched) {
        Ok(board)
            if opening == *ticks
                || board.walk.events.first().is_none_or(|it| it.tick < opening.end) =>
        {
            Ok(board)
        }
        Err(why) if opening == *ticks => Err(why),
        // The search may begin late.
        _ => find_in(trace, puzzle, [ticks, ticks], watched),
    }
}

fn find_in(
    trace: &Trace,
    puzzle: &Puzzle,
    [ticks, sample]: [&Range<Tick>; 2],
    watched: Option<&str>,
) -> Result<Board, String> {
    let mut variables = Variable::all(trace, ticks.end);
    if let Some(name) = watched {
        let mut names = Vec::from_iter(variables.iter().map(|it| printable(&it.path(trace))));
        variables.retain(|it| it.answers_to(trace, name));
        if variables.is_empty() {
            names.sort();
            names.dedup();
            let others = if names.is_empty() {
                "none does".into()
            } else {
                format!("try {}", words::one_of(names.iter().take(12)))
            };
            return Err(format!(
                "it has no variable {} that holds a list or a text: {others}",
                printable(name)
            ));
        }
    }
    let (mut candidates, mut other) = (Vec::new(), None);
    for variable in &variables {
        let mut changes = variable.changes(trace, sample);
        changes.truncate(SAMPLE_CHANGES);
        let path = variable.path(trace).to_lowercase();
        let is_named = watched.is_some() || BOARD_NAMES.iter().any(|name| path.contains(name));
        let readings = Reading::all(trace, &changes, puzzle).into_iter();
        let walks: Vec<_> =
            readings.map(|it| (it, Walk::of(trace, &changes, &it, puzzle))).collect();
        if puzzle.kind() == Kind::Sudoku && walks[0].1.size >= 4 {
            let clues = changes.iter().filter_map(|it| walks[0].0.read(trace, it, puzzle));
            let has_clues = clues.take(100).any(|it| it.placements.len() >= 4);
            other = other.or(has_clues.then_some((variable, walks[0].1.size)));
        }
        let started = walks.into_iter().filter(|it| it.1.start.is_some());
        let read = started
            .map(|(reading, walk)| Candidate::new(variable, reading, walk, puzzle, is_named));
        candidates.extend(
            read.filter(|it| it.is_plausible(puzzle, trace.end.outcome != Outcome::Finished))
                .min_by_key(|it| Reverse(it.merit())),
        );
    }
    // Clues that were filled in at once are fine, if the puzzle itself is there too.
    if puzzle.kind() == Kind::Sudoku
        && candidates.iter().all(|it| it.walk.has_more_at_start)
        && !is_written_in(trace, puzzle)
    {
        candidates.clear();
    }
    candidates.sort_by_key(|it| Reverse(it.merit()));
    let Some(widest) = candidates.first() else {
        return Err(match other {
            Some((_, size)) if size != puzzle.size() => of_another_size(size, puzzle),
            Some((variable, _)) => format!(
                "it solves another puzzle: {}, from line {}, does not hold the clues given",
                printable(&variable.path(trace)),
                variable.line
            ),
            None => {
                let cure = match watched {
                    Some(_) => "The one that is watched holds none",
                    None if trace.cut_at.is_some() => "It runs too long to be traced to its end",
                    None => {
                        "If one holds it, name that with --watch. Else judge what it prints with --solutions"
                    }
                };
                format!("no board was found among its variables, so there is no verdict. {cure}")
            }
        });
    };
    let peers = || candidates.iter().filter(|it| it.keeps_step_with(widest));
    // The most informative shape among the variables that the search itself writes. A function that
    // tests a placement may keep a copy of its own.
    let placer = |it: &Candidate| it.walk.placements().next().map(|it| trace.at(it.tick).scope);
    let is_kept =
        |it: &&Candidate| widest.reading.shape == Shape::Taken || placer(it) == placer(widest);
    let best = peers().filter(is_kept).min_by_key(|it| it.reading.shape).unwrap_or(widest);
    let (changes, path) =
        (best.variable.changes(trace, ticks), printable(&best.variable.path(trace)));
    let mut reading = best.reading;
    reading.is_transposed |= puzzle.is_plain_queens() && fills_columns(trace, best);
    let walk = Walk::of(trace, &changes, &reading, puzzle);
    if let Some(size) = other_size(trace, &walk, reading.shape, puzzle) {
        return Err(of_another_size(size, puzzle));
    }
    let is_another =
        |it: &&Candidate| it.walk.start.map(|it| it.value) != best.walk.start.map(|it| it.value);
    let mut rivals: Vec<_> =
        peers().filter(is_another).map(|it| printable(&it.variable.path(trace))).collect();
    rivals.sort();
    rivals.dedup();
    rivals.retain(|it| *it != path);
    Ok(Board { path, line: best.variable.line, rivals, reading, walk, changes })
}

/// Whether the source has the cells of a sudoku, with 0 or a dot for a blank.
fn is_written_in(trace: &Trace, puzzle: &Puzzle) -> bool {
    let cell = |it: char| it.to_digit(10).or((it == '.').then_some(0)).map(|it| it as u8);
    let written: Vec<_> =
        trace.source.iter().flat_map(|line| line.chars().filter_map(cell)).collect();
    let cells: Vec<_> = puzzle.cells().map(|it| puzzle.given(it).unwrap_or(0)).collect();
    memchr::memmem::find(&written, &cells).is_some()
}

/// Whether the index of a list of numbers is a column, by what the program calls it.
fn fills_columns(trace: &Trace, candidate: &Candidate) -> bool {
    let [top, left] = candidate.reading.bases;
    let mut votes = 0;
    for event in candidate.walk.placements().take(50) {
        let [index, number] =
            [event.placement.cell.row() as i32 + top, event.placement.cell.col() as i32 + left];
        for variable in
            trace.stack(event.tick).take(2).flat_map(|it| trace.variables(it.scope, event.tick))
        {
            let (name, value) = (trace.text(variable.name), trace.number(variable.value));
            let says = i32::from(name == "c" || name.starts_with("col"))
                - i32::from(name == "r" || name.starts_with("row"));
            votes += says * (i32::from(value == Some(index)) - i32::from(value == Some(number)));
        }
    }
    votes > 0 && candidate.reading.shape > Shape::Squares
}

/// The board size that the program uses, if it differs from the puzzle's. A loop that stops one
/// short also looks like a smaller board, so unless the board is a grid, the size must appear in
/// the program.
fn other_size(trace: &Trace, walk: &Walk, shape: Shape, puzzle: &Puzzle) -> Option<usize> {
    let stated = if puzzle.kind() == Kind::Queens { stated_sizes(trace) } else { Vec::new() };
    let is_written = |size: usize| {
        let mut words =
            trace.source.iter().flat_map(|line| line.split(|it: char| !it.is_alphanumeric()));
        words.any(|word| word.parse() == Ok(size))
    };
    let size = match stated.iter().map(|it| it.1).max() {
        _ if stated.iter().any(|it| it.1 == puzzle.size()) => None,
        _ if shape == Shape::Grid && walk.size > 0 => Some(walk.size),
        Some(size) if walk.size != puzzle.size() || size > walk.size => Some(size),
        _ => Some(walk.size).filter(|&it| {
            it > 0 && is_written(it) && (it > puzzle.size() || !is_written(puzzle.size()))
        }),
    };
    size.filter(|&it| it != puzzle.size())
}

fn of_another_size(size: usize, puzzle: &Puzzle) -> String {
    let cure = if puzzle.kind() == Kind::Queens {
        format!("give queens {size}, or change the program")
    } else {
        "give the puzzle that it solves".into()
    };
    format!("its board is {size}×{size}, and the puzzle is {0}×{0}: {cure}", puzzle.size())
}
