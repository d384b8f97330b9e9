//! The usual bugs, and the evidence for each.

use super::model::{Digest, Fit, Model};
use crate::puzzle::{Cell, Deed, Kind, Log, LogStep, Placement, Puzzle, Rule, Rules};

pub const SHALLOW_COPY: &str = "The program likely stores the board itself, or a shallow copy of it, and backtracking then changes what was stored. Store a copy of every row.";
pub const MISSING_UNDO: &str = "The program likely misses an undo: after the recursive call returns, it must take back all that the placement changed.";
pub const UNLOGGED_UNDO: &str = "The program likely misses an undo, or makes one without its remove line: after the recursive call returns, it must take back all that the placement changed.";
const ONE_KIND: &str = "Every clash is of that kind.";
const EVERY_ORDER: &str = "The search likely makes the same placements in every order: it gives each solution once for each. Let a call fill only the next row or cell.";

/// A set of the tests that a placement must pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tests(u8);

impl Tests {
    pub const NONE: Self = Self(0);
    const ROW: Self = Self(1);
    const COLUMN: Self = Self(2);
    const AREA: Self = Self(4);
    const RISING: Self = Self(8);
    const FALLING: Self = Self(16);
    const DIAGONALS: Self = Self::RISING.and(Self::FALLING);
    const TOUCH: Self = Self(32);
    /// For a fault that no missing test of these explains.
    pub const OTHER: Self = Self(64);

    /// Those that would keep equal values out of these two cells.
    pub fn between(rules: &Rules, a: Cell, b: Cell) -> Self {
        let only = |tests: Self, holds: bool| if holds { tests } else { Self::NONE };
        let shares_area = || rules.area_of(a).is_some() && rules.area_of(a) == rules.area_of(b);
        match rules.between(a, b) {
            None => Self::NONE,
            Some(Rule::Diagonal) if a.row() + a.col() == b.row() + b.col() => Self::RISING,
            Some(Rule::Diagonal) => Self::FALLING,
            Some(Rule::Touch) => Self::TOUCH,
            Some(_) if a.row() != b.row() && a.col() != b.col() && !shares_area() => Self::OTHER,
            Some(_) => only(Self::ROW, a.row() == b.row())
                .and(only(Self::COLUMN, a.col() == b.col()))
                .and(only(Self::AREA, shares_area())),
        }
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.and(other) == other
    }

    /// If they are what a program does in one place.
    fn name(self, puzzle: &Puzzle) -> Option<&'static str> {
        Some(match self {
            Self::ROW => "the row",
            Self::COLUMN => "the column",
            Self::AREA => puzzle.rules().families().get(2).map(|it| match it.noun {
                "box" => "the box",
                _ => "the region",
            })?,
            Self::RISING => "the rising diagonal (/), on which row + column is the same",
            Self::FALLING => "the falling diagonal (\\), on which row - column is the same",
            Self::DIAGONALS => "the diagonals",
            Self::TOUCH => "the cells that touch",
            _ => return None,
        })
    }
}

/// Which of the earlier rows a faulty test looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Nowhere,
    NotPrevious,
    OnlyPrevious,
    NotFirst,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    Untested(Tests, Reach),
    /// The loop over the options misses one end, in every call or in the first.
    ShortLoop {
        is_at_start: bool,
        is_only_first: bool,
    },
    /// These tests go on seeing what has been taken back.
    NotUndone(Tests),
    /// The calls from this depth down return once a solution is found.
    ReturnsFrom(usize),
    /// A call returns after the first option that fits.
    OneOption,
}

impl Bug {
    /// Those that let through clashes of these kinds, or with none those that lose solutions.
    fn suspects(puzzle: &Puzzle, clashes: Tests, is_by_columns: bool) -> Vec<Self> {
        let is_queens = puzzle.kind() == Kind::Queens;
        let across = if is_by_columns { Tests::ROW } else { Tests::COLUMN };
        if puzzle.is_variant() || clashes.meets(Tests::OTHER) {
            return Vec::new();
        }
        if clashes != Tests::NONE {
            let reaches =
                [Reach::Nowhere, Reach::NotPrevious, Reach::OnlyPrevious, Reach::NotFirst];
            let mut sets = vec![clashes];
            // The clashes that happen to show may be only some of those that get through.
            if is_queens && clashes.meets(Tests::DIAGONALS) {
                sets.push(clashes.and(Tests::DIAGONALS));
            }
            let reaches = &reaches[..if is_queens { 4 } else { 1 }];
            let with = |tests| reaches.iter().map(move |&reach| Self::Untested(tests, reach));
            return sets.into_iter().flat_map(with).collect();
        }
        let kept = match is_queens {
            true => vec![
                across,
                Tests::RISING,
                Tests::FALLING,
                Tests::DIAGONALS,
                across.and(Tests::DIAGONALS),
            ],
            false => vec![
                Tests::ROW,
                Tests::COLUMN,
                Tests::AREA,
                Tests::ROW.and(Tests::COLUMN).and(Tests::AREA),
            ],
        };
        let loops = [(true, false), (false, false), (true, true), (false, true)]
            .map(|(is_at_start, is_only_first)| Self::ShortLoop { is_at_start, is_only_first });
        let returns = [Self::ReturnsFrom(0), Self::OneOption];
        let per_queen = is_queens.then_some(Self::ReturnsFrom(1));
        kept.into_iter().map(Self::NotUndone).chain(loops).chain(returns).chain(per_queen).collect()
    }

    pub fn sentence(self, puzzle: &Puzzle, is_by_columns: bool) -> Option<String> {
        let (line, across) = if is_by_columns { ("column", "row") } else { ("row", "column") };
        let option = if puzzle.kind() == Kind::Queens { across } else { "value" };
        let returns =
            |after: &str, cure| format!("The program likely returns after {after}, {cure}.");
        let (first, go_on) = ("the first solution", "where it should note it and go on");
        Some(match self {
            Self::Untested(tests, Reach::Nowhere) => {
                format!("The program likely never tests {}. {ONE_KIND}", tests.name(puzzle)?)
            }
            Self::Untested(tests, reach) => {
                let last = format!("the {line} just before the new queen");
                let slip = match reach {
                    Reach::NotPrevious => {
                        format!("stops one {line} short: it never looks at {last}")
                    }
                    Reach::OnlyPrevious => format!("looks only at {last}"),
                    _ => format!("stops one {line} short: it never looks at the first {line}"),
                };
                let name = tests.name(puzzle).and_then(|it| it.split(',').next());
                let test = name.map_or("for attacks".into(), |name| format!("of {name}"));
                format!("The test {test} likely {slip}.")
            }
            Self::ShortLoop { is_at_start, is_only_first } => {
                let (slip, end) = slip(is_at_start);
                let slot = if puzzle.kind() == Kind::Queens { line } else { "cell" };
                let scope = if is_only_first { &format!(" in the first {slot}") } else { "" };
                let effect = format!("the {end} {option} is never tried{scope}");
                format!("The loop over the {option}s likely {slip}: {effect}.")
            }
            Self::NotUndone(_) => MISSING_UNDO.into(),
            Self::ReturnsFrom(0) => returns(first, go_on),
            Self::ReturnsFrom(_) => {
                returns(&format!("{first} for each square of the first queen"), go_on)
            }
            Self::OneOption => returns(
                &format!("the first {option} that fits"),
                "where it should go on to the next",
            ),
        })
    }
}

/// How a loop misses an end, and which.
fn slip(is_at_start: bool) -> (&'static str, &'static str) {
    if is_at_start { ("starts at 1, one too late", "first") } else { ("stops short", "last") }
}

/// What all the bugs that fit have to say, if they agree.
fn agreed(fitting: &[Bug], puzzle: &Puzzle, is_by_columns: bool) -> Option<String> {
    let mut sentences = fitting.iter().map(|bug| bug.sentence(puzzle, is_by_columns));
    let first = sentences.next()?;
    sentences.all(|other| other == first).then_some(first)?
}

/// What clashes of one kind show by themselves.
fn faulty_test(puzzle: &Puzzle, clashes: Tests) -> Option<String> {
    let name = clashes.name(puzzle)?;
    Some(format!("The fault is likely in the test of {name}. {ONE_KIND}"))
}

/// The bug of a list that has `clashes` of these kinds, or has none and lacks solutions.
pub fn of_list(puzzle: &Puzzle, clashes: Tests, given: Digest) -> Option<String> {
    let fitting = |is_by_columns| {
        let mut bugs = Bug::suspects(puzzle, clashes, is_by_columns);
        // A loop that is short in every call finds no solution, and takes long to show it.
        bugs.retain(|bug| {
            !matches!(bug, Bug::ShortLoop { is_only_first: false, .. })
                || puzzle.kind() == Kind::Sudoku
        });
        bugs.retain(|&bug| Model::new(puzzle, bug, is_by_columns).prints(given));
        (!bugs.is_empty()).then_some((bugs, is_by_columns))
    };
    // A wrong test of a sudoku often lets the same first grid through as a missing one.
    let is_telling = puzzle.kind() == Kind::Queens || clashes == Tests::NONE || given.boards > 1;
    let named = is_telling.then(|| fitting(false).or_else(|| fitting(true))).flatten();
    named
        .and_then(|(bugs, is_by_columns)| agreed(&bugs, puzzle, is_by_columns))
        .or_else(|| faulty_test(puzzle, clashes))
}

/// The same for a log, by so many of its `steps`.
pub fn of_log(log: &Log, clashes: Tests, steps: usize) -> Option<String> {
    let (puzzle, is_by_columns) = (log.puzzle(), is_by_columns(log));
    // Two queens in a column are then no matter of a test.
    if is_by_columns && clashes.meets(Tests::COLUMN) {
        return None;
    }
    let fit = |bug| Model::new(puzzle, bug, is_by_columns).follows(log, steps);
    let mut bugs = Bug::suspects(puzzle, clashes, is_by_columns);
    let goes_on = |pair: &[LogStep]| (pair[0].deed, pair[1].deed) == (Deed::Remove, Deed::Place);
    let is_tested = || {
        !puzzle.is_variant()
            && log.steps().windows(2).any(goes_on)
            && fit(Bug::Untested(clashes, Reach::Nowhere)) == Fit::PassesOver
    };
    bugs.retain(|&bug| !matches!(bug, Bug::ReturnsFrom(_)) && fit(bug) == Fit::Same);
    match clashes.name(puzzle) {
        Some(name) if bugs.is_empty() && is_tested() => Some(format!(
            "The test of {name} likely looks at the wrong cells, or at too few. Every clash is of that kind, and yet the search refuses more than its other tests would.",
            name = name.split(',').next().unwrap_or(name)
        )),
        // Without the fault among those steps, every bug that has had no effect yet would fit.
        None if fit(Bug::Untested(Tests::NONE, Reach::Nowhere)) == Fit::Same => None,
        _ => agreed(&bugs, puzzle, is_by_columns).or_else(|| faulty_test(puzzle, clashes)),
    }
}

/// Whether a log's queens go a column at a time.
pub fn is_by_columns(log: &Log) -> bool {
    let (mut depth, mut lead) = (0, 0);
    for step in log.steps().iter().take(1000) {
        let cell = step.placement.cell;
        match step.deed {
            Deed::Place => {
                lead += i32::from(cell.col() == depth) - i32::from(cell.row() == depth);
                depth += 1;
            }
            Deed::Remove | Deed::Overwrite => depth -= 1,
            Deed::Solution => {}
        }
    }
    lead > 0 && log.puzzle().kind() == Kind::Queens
}

/// A loop over the rows or columns that misses an end leaves a board without just that line.
pub fn unfilled(puzzle: &Puzzle, board: &[Placement]) -> Option<String> {
    let (size, is_queens) = (puzzle.size(), puzzle.kind() == Kind::Queens);
    let filled = puzzle.with(board.iter().copied());
    let lines = [("row", Cell::row as fn(Cell) -> usize), ("column", Cell::col)];
    let mut cases = lines.into_iter().flat_map(|line| [(line, true), (line, false)]);
    let ((noun, _), is_at_start) = cases.find(|&((_, of), is_at_start)| {
        let end = if is_at_start { 0 } else { size - 1 };
        let line = || puzzle.cells().filter(|&cell| of(cell) == end && puzzle.is_open(cell));
        let lacking = if is_queens { puzzle.stars() } else { line().count() };
        lacking > 0
            && line().all(|cell| filled.is_open(cell))
            && filled.givens().count() + lacking == puzzle.full_count()
    })?;
    let (slip, end) = slip(is_at_start);
    Some(format!("The search likely {slip}: only the {end} {noun} is left unfilled."))
}

/// Whether each of the `valid` solutions is `given` once for every order of its placements.
pub fn every_order(puzzle: &Puzzle, given: usize, valid: usize) -> Option<String> {
    let open = puzzle.full_count().saturating_sub(puzzle.givens().count());
    let orders = (1..=open).try_fold(valid, usize::checked_mul);
    (open > 2 && orders == Some(given)).then(|| EVERY_ORDER.into())
}
