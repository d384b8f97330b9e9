//! The techniques from the simplest up, and the rating that comes from climbing them.

use super::confinement::{ANY, AREAS_TO_LINES, LINES_TO_AREAS, LINES_TO_LINES};
use super::position::Position;
use super::{Deduction, Difficulty, Technique};
use super::{colouring, confinement, contradiction, crowding, singles, subsets, wings};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::Puzzle;

/// A technique, and how to look for it.
pub type Rung = (Technique, fn(&Position, Technique) -> Option<Deduction>);

const SUDOKU: &[Rung] = &[
    (Technique::NakedSingle, |at, _| singles::naked(at)),
    (Technique::HiddenSingle, singles::hidden),
    (Technique::Pointing, |at, name| confinement::find(at, name, AREAS_TO_LINES, 1..=1)),
    (Technique::Claiming, |at, name| confinement::find(at, name, LINES_TO_AREAS, 1..=1)),
    (Technique::NakedPair, |at, name| subsets::naked(at, name, 2)),
    (Technique::HiddenPair, |at, name| subsets::hidden(at, name, 2)),
    (Technique::NakedTriple, |at, name| subsets::naked(at, name, 3)),
    (Technique::HiddenTriple, |at, name| subsets::hidden(at, name, 3)),
    (Technique::NakedQuad, |at, name| subsets::naked(at, name, 4)),
    (Technique::HiddenQuad, |at, name| subsets::hidden(at, name, 4)),
    (Technique::XWing, |at, name| confinement::find(at, name, LINES_TO_LINES, 2..=2)),
    (Technique::Swordfish, |at, name| confinement::find(at, name, LINES_TO_LINES, 3..=3)),
    (Technique::XyWing, |at, name| wings::find(at, name, 2)),
    (Technique::XyzWing, |at, name| wings::find(at, name, 3)),
    (Technique::SimpleColouring, |at, _| colouring::find(at)),
];

const QUEENS: &[Rung] = &[
    (Technique::LastSquare, singles::hidden),
    (Technique::Confinement, |at, name| confinement::find(at, name, ANY, 1..=1)),
    (Technique::Crowding, |at, _| crowding::find(at)),
    (Technique::GroupConfinement, |at, name| confinement::find(at, name, ANY, 2..=usize::MAX)),
];

pub fn rungs(position: &Position) -> &'static [Rung] {
    if position.layout().is_sudoku() { SUDOKU } else { QUEENS }
}

/// The simplest pattern that is no harder than `ceiling`.
pub fn simplest(position: &Position, ceiling: Difficulty) -> Option<Deduction> {
    (rungs(position).iter())
        .take_while(|(technique, _)| technique.difficulty() <= ceiling)
        .find_map(|&(technique, find)| find(position, technique))
}

/// The difficulty of a puzzle that logic up to `ceiling` solves without a search, which proves
/// that it has one solution. `None` for any other puzzle.
pub fn grade(
    puzzle: &Puzzle,
    ceiling: Difficulty,
    budget: &Budget,
) -> Result<Option<Difficulty>, Stopped> {
    let Some(mut position) = Position::new(puzzle) else { return Ok(None) };
    let mut hardest = Difficulty::Easy;
    while position.place_singles().is_ok() {
        budget.check()?;
        if position.is_solved() {
            return Ok(Some(hardest));
        }
        if let Some(deduction) = simplest(&position, ceiling) {
            hardest = hardest.max(deduction.technique.difficulty());
            position.apply(&deduction);
        } else if ceiling == Difficulty::Expert && contradiction::sweep(&mut position, budget)? {
            hardest = Difficulty::Expert;
        } else {
            break;
        }
    }
    Ok(None)
}

/// How hard `puzzle` is, by the hardest technique that its hints need. `None` unless it has
/// exactly one solution.
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Difficulty>, Stopped> {
    if let Some(difficulty) = grade(puzzle, Difficulty::Hard, budget)? {
        return Ok(Some(difficulty));
    }
    Ok(is_unique(puzzle, budget)?.then_some(Difficulty::Expert))
}

pub fn is_unique(puzzle: &Puzzle, budget: &Budget) -> Result<bool, Stopped> {
    let count = engine::count(puzzle, Some(2), budget);
    if count.found < 2 && !count.exact { Err(Stopped) } else { Ok(count.found == 1) }
}
