//! Why a puzzle has no solution or several, and whether an answer is right.
//!
//! - A *clue* is anything written in a cell of the puzzle: a value, a fixed queen or a block.
//!   Taking one away never loses a solution, which all the searches here rely on.
//! - A *conflict* is a set of clues that cannot all hold.
//! - A *repair* is one edit that makes an unsolvable puzzle solvable, or leaves one solution of several.
//! - A *fix* is a set of clues to add, so that one solution of several is the only one.
//!
//! Work is capped by counts first and by the clock only as a last resort, so that the same puzzle
//! gets the same diagnosis on any machine that is quick enough to finish it.

mod answer;
mod conflict;
mod diagnosis;
mod edit;
mod effort;
mod fewest;
mod fix;
mod repairs;
mod several;
mod slips;
#[cfg(test)]
mod tests;
mod unique;
mod unsolvable;
mod wording;

pub use answer::{Comparison, Fault, Judgement, Standing, compare, judge, judge_within, review};
pub use conflict::hopeless_rule;
pub use diagnosis::{
    Cause, Choice, Conflict, Coverage, Diagnosis, Finding, Fix, Found, Part, Several, Suggestion,
    Unique, Unsolvable,
};
pub use effort::Limits;
pub use fix::fix;
pub use unique::redundant_clues;
pub use wording::{Section, solutions_in_words};

use crate::budget::Budget;
use crate::engine;
use crate::puzzle::Puzzle;
use effort::{Clock, Reporter};

/// Explains why `puzzle` has no solution, one or several, and what would mend it.
///
/// It returns within five seconds, or sooner if `budget` is spent, and each part of the result
/// says how far it got. `report` sees the results as they come, the most useful first: after each
/// stage, and in a long stage every few tens of milliseconds.
pub fn diagnose(puzzle: &Puzzle, budget: &Budget, report: impl FnMut(&Diagnosis)) -> Diagnosis {
    diagnose_within(puzzle, Limits::default(), budget, report)
}

/// [`diagnose`], with limits of its own.
pub fn diagnose_within(
    puzzle: &Puzzle,
    limits: Limits,
    budget: &Budget,
    mut report: impl FnMut(&Diagnosis),
) -> Diagnosis {
    let clock = Clock::start(puzzle, limits.time, budget);
    let reporter = &mut Reporter::new(puzzle, &mut report);
    let (solutions, ended) = engine::first_solutions(puzzle, 2, clock.budget());
    let finding = match (solutions.as_slice(), ended) {
        ([], Ok(())) => Finding::Unsolvable(unsolvable::examine(puzzle, &clock, reporter)),
        ([only], Ok(())) => Finding::Unique(unique::examine(puzzle, only, &clock, reporter)),
        ([] | [_], Err(_)) => Finding::Unknown { solvable: !solutions.is_empty() },
        _ => {
            let limit = limits.solutions_of(puzzle);
            Finding::Several(several::examine(puzzle, solutions, limit, &clock, reporter))
        }
    };
    Diagnosis { puzzle: puzzle.clone(), finding, finished: true }
}
