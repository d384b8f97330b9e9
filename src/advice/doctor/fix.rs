//! The fewest clues that make one solution the only one.

use std::time::Duration;

use super::effort::Clock;
use super::fewest::fewest;
use super::{Fix, Suggestion, wording};
use crate::budget::Budget;
use crate::engine::{self, Count, is_unique};
use crate::puzzle::{Kind, Placement, Puzzle, Solution};

/// The most solutions that seed the search for a fix. The engine is asked about the rest.
pub const KEPT_SOLUTIONS: usize = 1_000;

/// The fewest clues to add to `puzzle` so that `solution` is its only one, or `None` if that does
/// not solve it.
///
/// It returns within `time`, or sooner if `budget` is spent. The clues then still leave
/// one solution, but may not be the fewest.
pub fn fix(puzzle: &Puzzle, solution: &Solution, time: Duration, budget: &Budget) -> Option<Fix> {
    puzzle.is_solved_by(solution).then(|| {
        let clock = Clock::start(puzzle, time, budget);
        let (rivals, _) = engine::first_solutions(puzzle, KEPT_SOLUTIONS, clock.share(4).budget());
        against(puzzle, solution, &rivals, &clock)
    })
}

/// [`fix`], given some or all of the puzzle's solutions.
pub fn against(puzzle: &Puzzle, solution: &Solution, rivals: &[Solution], clock: &Clock) -> Fix {
    let is_open = |placement: &Placement| puzzle.given(placement.cell).is_none();
    let open: Vec<_> = solution.placements().filter(is_open).collect();
    // Only a clue where a rival differs can rule that rival out.
    let needs = rivals
        .iter()
        .filter(|&rival| rival != solution)
        .map(|rival| (0..open.len()).filter(|&at| !rival.contains(open[at])));
    let clues = fewest(&open, needs, clock, |clues, budget| {
        is_unique(&puzzle.with(clues.iter().copied()), budget)
    });
    let mut fix = Fix::new(puzzle, solution.clone(), clues.items, clues.proven);
    fix.suggestion.remark = Some(wording::fewest_remark(fix.proven));
    fix
}

impl Fix {
    pub(super) fn new(
        puzzle: &Puzzle,
        solution: Solution,
        add: Vec<Placement>,
        proven: bool,
    ) -> Self {
        let verb = match (puzzle.kind(), add.len()) {
            (Kind::Queens, 1) => "add a queen at",
            (Kind::Queens, 2..) => "add queens at",
            _ => "add",
        };
        let suggestion = Suggestion {
            label: wording::label(verb, add.iter().map(|&clue| puzzle.name(clue))),
            cells: add.iter().map(|clue| clue.cell).collect(),
            puzzle: puzzle.with(add.iter().copied()),
            solutions: Count::ONE,
            remark: None,
        };
        Self { solution, add, proven, suggestion }
    }
}
