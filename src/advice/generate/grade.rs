//! The four difficulties, by a ladder of techniques that never changes.
//!
//! What a seed generates depends on these lists, and on what their techniques rule out. Hints have
//! a ladder of their own, which is free to grow.

use crate::advice::logic::Difficulty::{self, Easy, Expert, Hard, Medium};
use crate::advice::logic::Technique::{self, *};
use crate::advice::logic::domains::Domains;
use crate::advice::logic::{Path, Rating, contradiction};
use crate::budget::{Budget, Stopped};
use crate::engine::is_unique;
use crate::puzzle::{Kind, Puzzle};

/// What each difficulty may use beyond singles and the easier ones.
type Ladder = [(Difficulty, &'static [Technique]); 3];

const SUDOKU: Ladder = [
    (Easy, &[Rule]),
    (Medium, &[Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple]),
    (Hard, &[NakedQuad, HiddenQuad, XWing, Swordfish, XyWing, XyzWing, SimpleColouring]),
];
const QUEENS: Ladder = [(Easy, &[Confinement]), (Medium, &[Crowding]), (Hard, &[GroupConfinement])];

/// The difficulty of a puzzle that logic up to `ceiling` solves without a search, which proves
/// that it has one solution. `None` for any other puzzle.
pub fn grade(
    puzzle: &Puzzle,
    ceiling: Difficulty,
    budget: &Budget,
) -> Result<Option<Difficulty>, Stopped> {
    let Some(mut domains) = Domains::new(puzzle) else { return Ok(None) };
    let ladder = if puzzle.kind() == Kind::Sudoku { SUDOKU } else { QUEENS };
    let mut hardest = Easy;
    loop {
        while let Some(single) = [HiddenSingle, NakedSingle]
            .iter()
            .filter(|it| **it == HiddenSingle || it.is_for(puzzle.kind()))
            .find_map(|it| it.find(&domains))
        {
            domains.apply(&single.place, &[]);
        }
        budget.check()?;
        if domains.is_solved() {
            return Ok(Some(hardest));
        }
        let found =
            ladder.iter().filter(|rung| rung.0 <= ceiling).find_map(|(level, techniques)| {
                Some((*level, techniques.iter().find_map(|technique| technique.find(&domains))?))
            });
        if let Some((level, deduction)) = found {
            hardest = hardest.max(level);
            domains.apply(&deduction.place, &deduction.remove);
        } else if ceiling == Expert
            && let Some(step) = contradiction::shortest(&domains, domains.open(), budget)?
        {
            domains.apply(&[], &step.remove);
            hardest = Expert;
        } else {
            break;
        }
    }
    Ok(None)
}

/// How hard `puzzle` is, by the hardest reasoning that it needs. `None` unless it has exactly one
/// solution, and for a Star Battle with several stars.
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Difficulty>, Stopped> {
    // The ladder knows nothing of several stars, and its singles do not test a variant's rules.
    if puzzle.stars() > 1 || puzzle.is_variant() && !is_unique(puzzle, budget)? {
        return Ok(None);
    }
    if let Some(difficulty) = grade(puzzle, Hard, budget)? {
        return Ok(Some(difficulty));
    }
    Ok(is_unique(puzzle, budget)?.then_some(Expert))
}

/// The rating, the difficulty and the hardest technique. `None` unless there is exactly one solution.
pub fn assess(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<Option<(Rating, Difficulty, Technique)>, Stopped> {
    let Some((rating, hardest)) = Path::of(puzzle, budget)?.map(|path| path.hardest()) else {
        return Ok(None);
    };
    Ok(Some((rating, rate(puzzle, budget)?.unwrap_or(hardest.difficulty()), hardest)))
}
