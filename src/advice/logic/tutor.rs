//! Hints, one after another.

use super::position::Position;
use super::{Deduction, Difficulty, contradiction, ladder};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Placement, Puzzle, Solution, ValueSet};

/// The next step from a position, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The simplest deduction there is. It holds in every solution.
    Step(Deduction),
    /// The board is full and right.
    Solved,
    /// There is no solution from here.
    NoSolution,
    /// Nothing is forced: several solutions remain, and each candidate is in one of them.
    Several,
}

/// The simplest deduction from `position`, which holds the clues and the player's entries as
/// givens. `removed` are the candidates already ruled out, such as by earlier hints.
pub fn next_hint(
    position: &Puzzle,
    removed: &[Placement],
    budget: &Budget,
) -> Result<Hint, Stopped> {
    Tutor::new(position, removed, budget)?.step(budget)
}

/// Takes a puzzle through its hints, remembering what each has shown.
#[derive(Clone, Debug)]
pub struct Tutor(Option<Lesson>);

/// A position that can be solved.
#[derive(Clone, Debug)]
struct Lesson {
    position: Position,
    open_at_first: usize,
    /// Any solution. Its placements lead to no contradiction, so they need not be tried.
    witness: Solution,
    /// By cell, the values that some solution has. It takes a search, so it is found when needed.
    possible: Option<Vec<ValueSet>>,
}

impl Tutor {
    /// Starts from `puzzle` without the `removed` candidates, which must be in no solution.
    pub fn new(puzzle: &Puzzle, removed: &[Placement], budget: &Budget) -> Result<Self, Stopped> {
        let Some(mut position) = Position::new(puzzle) else { return Ok(Self(None)) };
        let Some(witness) = engine::solve(puzzle, budget)? else { return Ok(Self(None)) };
        let mut removed = removed.to_vec();
        removed.sort_unstable();
        // Whatever the caller says, a solution stays open: reasoning from a dead end is nonsense.
        let is_ruled_out =
            |&open: &_| removed.binary_search(&open).is_ok() && !witness.contains(open);
        for candidate in position.open().filter(is_ruled_out).collect::<Vec<_>>() {
            position.remove(candidate);
        }
        let open_at_first = position.open_count();
        Ok(Self(Some(Lesson { position, open_at_first, witness, possible: None })))
    }

    /// The next hint. If it is a step, the tutor takes it.
    pub fn step(&mut self, budget: &Budget) -> Result<Hint, Stopped> {
        let Some(lesson) = &mut self.0 else { return Ok(Hint::NoSolution) };
        if lesson.position.is_solved() {
            return Ok(Hint::Solved);
        }
        let Some(deduction) = lesson.deduce(budget)? else { return Ok(Hint::Several) };
        lesson.position.apply(&deduction);
        Ok(Hint::Step(deduction))
    }

    /// Whether the steps so far have filled the board.
    pub fn is_solved(&self) -> bool {
        self.0.as_ref().is_some_and(|lesson| lesson.position.is_solved())
    }

    /// The share of the first candidates that the steps so far have settled, from 0 to 1.
    pub(crate) fn share_done(&self) -> f64 {
        self.0.as_ref().map_or(1.0, |lesson| {
            1.0 - lesson.position.open_count() as f64 / lesson.open_at_first.max(1) as f64
        })
    }
}

impl Lesson {
    fn deduce(&mut self, budget: &Budget) -> Result<Option<Deduction>, Stopped> {
        budget.check()?;
        let position = &self.position;
        if let Some(deduction) = ladder::simplest(position, Difficulty::Hard) {
            return Ok(Some(deduction));
        }
        let suspects = position.open().filter(|&candidate| !self.witness.contains(candidate));
        if let Some(deduction) = contradiction::shortest(position, suspects, budget)? {
            return Ok(Some(deduction));
        }
        let possible = match &mut self.possible {
            Some(possible) => possible,
            unknown => unknown.insert(engine::possible_values(position.puzzle(), budget)?),
        };
        let size = position.layout().size;
        Ok(contradiction::by_search(position, |at| {
            !possible[at.cell.index(size)].contains(at.value)
        }))
    }
}
