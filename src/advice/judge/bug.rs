//! The usual bugs of a backtracker.

use crate::puzzle::{Cell, Kind, Puzzle, Rule, Rules};

pub const MISSING_UNDO: &str = "The program likely misses an undo: after the recursive call returns, it must take back all that the placement changed.";
pub const ONE_KIND: &str = "Every clash is of that kind.";

/// A set of the tests that a placement must pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tests(u8);

impl Tests {
    pub const NONE: Self = Self(0);
    const ROW: Self = Self(1);
    pub const COLUMN: Self = Self(2);
    const AREA: Self = Self(4);
    const RISING: Self = Self(8);
    const FALLING: Self = Self(16);
    const DIAGONALS: Self = Self::RISING.and(Self::FALLING);
    const TOUCH: Self = Self(32);
    /// For a fault that no missing test of these explains.
    pub const OTHER: Self = Self(64);

    /// The tests that would reject equal values in cells `a` and `b`.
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

    /// The name of this set of tests, if programs usually write it as a single test.
    pub fn name(self, puzzle: &Puzzle) -> Option<&'static str> {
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

    /// The name without the formula of a diagonal.
    pub fn short_name(self, puzzle: &Puzzle) -> Option<&'static str> {
        self.name(puzzle)?.split(',').next()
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
    /// The bugs that could let these `clashes` through or, with no clashes, could lose solutions.
    pub fn suspects(puzzle: &Puzzle, clashes: Tests, is_by_columns: bool) -> Vec<Self> {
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
        let mut kept = match is_queens {
            true => vec![across, Tests::RISING, Tests::FALLING, Tests::DIAGONALS],
            false => vec![Tests::ROW, Tests::COLUMN, Tests::AREA],
        };
        kept.push(kept.iter().copied().fold(Tests::NONE, Tests::and));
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
                let name = tests.short_name(puzzle);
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
pub fn slip(is_at_start: bool) -> (&'static str, &'static str) {
    if is_at_start { ("starts at 1, one too late", "first") } else { ("stops short", "last") }
}
