//! Hints, one after another.

use super::ladder::Ladder;
use super::pencil_marks::PencilMarks;
use super::{Deduction, Hint, Rating, Technique, contradiction, direct};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Kind, Placement, Puzzle, Solution, ValueSet};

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
pub struct Tutor(Option<Box<Solvable>>);

/// A position that can be solved.
#[derive(Clone, Debug)]
struct Solvable {
    marks: PencilMarks,
    open_at_first: usize,
    /// Any solution. Its placements lead to no contradiction, so they need not be tried.
    witness: Solution,
    /// By cell, the values that some solution has. It takes a search, so it is found when needed.
    possible: Option<Vec<ValueSet>>,
    /// Whether the puzzle has one solution, once that was needed.
    is_unique: Option<bool>,
    /// Whether a pattern may be joined with the single that it leaves, as the rating scale has it.
    joins_steps: bool,
    /// The highest rating of a technique to try.
    most: Rating,
}

impl Tutor {
    /// Starts from `puzzle` without the `removed` candidates, which must be in no solution.
    pub fn new(puzzle: &Puzzle, removed: &[Placement], budget: &Budget) -> Result<Self, Stopped> {
        let witness = engine::solve(puzzle, budget)?;
        Ok(witness.map_or(Self(None), |witness| Self::towards(witness, puzzle, removed)))
    }

    /// The same, where `witness` is a solution. Other solutions may be lost with the `removed`.
    pub fn towards(witness: Solution, puzzle: &Puzzle, removed: &[Placement]) -> Self {
        let Some(mut marks) = PencilMarks::new(puzzle) else { return Self(None) };
        let mut removed = removed.to_vec();
        removed.sort_unstable();
        // The witness stays open whatever `removed` says: hints from a dead end would be false.
        let is_ruled_out =
            |&open: &_| removed.binary_search(&open).is_ok() && !witness.contains(open);
        marks.apply(&[], &marks.open().filter(is_ruled_out).collect::<Vec<_>>());
        let open_at_first = marks.open().count();
        let state = Solvable {
            marks,
            open_at_first,
            witness,
            possible: None,
            is_unique: None,
            joins_steps: false,
            most: Rating::MOST,
        };
        Self(Some(state.into()))
    }

    /// For a puzzle that is known to have one solution. No technique above `most` is tried.
    pub(super) fn for_rating(mut self, most: Rating) -> Self {
        if let Some(state) = &mut self.0 {
            state.most = most;
            (state.is_unique, state.joins_steps) =
                (Some(true), state.marks.puzzle.kind() == Kind::Sudoku);
        }
        self
    }

    /// The next hint. If it is a step, the tutor takes it.
    pub fn step(&mut self, budget: &Budget) -> Result<Hint, Stopped> {
        let Some(state) = &mut self.0 else { return Ok(Hint::NoSolution) };
        if state.marks.is_solved() {
            return Ok(Hint::Solved);
        }
        let Some(deduction) = state.deduce(budget)? else { return Ok(Hint::Several) };
        state.marks.apply(&deduction.place, &deduction.remove);
        Ok(Hint::Step(deduction))
    }

    /// The next step of each technique that has one, the easiest first. It takes none of them.
    pub(crate) fn offers(&self, budget: &Budget) -> Result<Vec<Deduction>, Stopped> {
        let Some(Solvable { marks, .. }) = self.0.as_deref() else { return Ok(Vec::new()) };
        let (ladder, mut offers) = (Ladder::new(marks), Vec::<Deduction>::new());
        let is_unique = !marks.puzzle.is_variant() && engine::is_unique(&marks.puzzle, budget)?;
        for &technique in
            ladder.techniques().iter().filter(|it| is_unique || !it.assumes_uniqueness())
        {
            budget.check()?;
            // A harder way to the same move is not offered.
            let is_new = |it: &Deduction| {
                offers.iter().all(|old| (&old.place, &old.remove) != (&it.place, &it.remove))
            };
            let found = ladder.instances(technique).next().filter(is_new);
            offers.extend(found);
        }
        offers.sort_by_key(|it| it.rating);
        Ok(offers)
    }

    /// Whether the steps so far have filled the board.
    pub fn is_solved(&self) -> bool {
        self.0.as_ref().is_some_and(|state| state.marks.is_solved())
    }

    /// The share of the first candidates that the steps so far have settled, from 0 to 1.
    pub(crate) fn share_done(&self) -> f64 {
        let left = |it: &Solvable| it.marks.open().count() as f64 / it.open_at_first.max(1) as f64;
        1.0 - self.0.as_deref().map_or(0.0, left)
    }
}

impl Solvable {
    fn deduce(&mut self, budget: &Budget) -> Result<Option<Deduction>, Stopped> {
        budget.check()?;
        let marks = &self.marks;
        let is_unique = || match self.is_unique {
            Some(known) => Ok(known),
            None => Ok(*self.is_unique.insert(engine::is_unique(&marks.puzzle, budget)?)),
        };
        let easiest = Ladder::new(marks).easiest(Rating::LEAST..=self.most, is_unique, budget)?;
        let limit = easiest.as_ref().map_or(Technique::Search.rating(), |it| it.rating);
        let joined = self.joins_steps.then(|| direct::find(marks, limit)).flatten();
        // Joined steps are for a solver without pencil marks, so they stop once a step needs those.
        self.joins_steps &= joined.is_some() || limit < Technique::Pointing.rating();
        if let Some(deduction) = joined.or(easiest) {
            return Ok(Some(deduction));
        }
        if self.most < Technique::Contradiction.rating() {
            return Ok(None);
        }
        let suspects = marks.open().filter(|&candidate| !self.witness.contains(candidate));
        if let Some(deduction) = contradiction::shortest(marks, suspects, budget)? {
            return Ok(Some(deduction));
        }
        let possible = match &mut self.possible {
            Some(possible) => possible,
            unknown => unknown.insert(engine::possible_values(&marks.puzzle, budget)?),
        };
        let size = marks.puzzle.size();
        Ok(contradiction::by_search(marks, |at| !possible[at.cell.index(size)].contains(at.value)))
    }
}
