//! A puzzle's whole solution by logic, and the rating that comes of it.

use super::{Deduction, Hint, Rating, Technique, Tutor};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Kind, Puzzle};

/// The steps that solve a puzzle, each the one with the lowest rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub steps: Vec<Deduction>,
    kind: Kind,
}

impl Path {
    /// `None` unless the puzzle has exactly one solution.
    pub fn of(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Self>, Stopped> {
        Self::up_to(puzzle, Rating::MOST, budget)
    }

    /// Also `None` as soon as a step is rated above `most`.
    pub fn up_to(puzzle: &Puzzle, most: Rating, budget: &Budget) -> Result<Option<Self>, Stopped> {
        if !engine::is_unique(puzzle, budget)? {
            return Ok(None);
        }
        let (mut tutor, mut steps) =
            (Tutor::new(puzzle, &[], budget)?.for_rating(most), Vec::new());
        while let Hint::Step(step) = tutor.step(budget)? {
            if step.rating > most {
                return Ok(None);
            }
            steps.push(step);
        }
        Ok(tutor.is_solved().then(|| Self { steps, kind: puzzle.kind() }))
    }

    /// The place of the first step with the highest rating.
    pub fn hardest_step(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&at| self.steps[at].rating)
    }

    /// The puzzle's rating, and the technique that earns it.
    pub fn hardest(&self) -> (Rating, Technique) {
        let least =
            if self.kind == Kind::Sudoku { Technique::HiddenSingle } else { Technique::LastSquare };
        let step = self.hardest_step().map(|at| &self.steps[at]);
        step.map_or((Rating::LEAST, least), |step| (step.rating, step.technique))
    }
}
