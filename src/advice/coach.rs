//! Help for someone in the middle of a puzzle: mistakes first, then the next step.

use super::doctor::{self, Fault};
use super::logic::{self, Deduction, Hint};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Cell, Mark, Placement, Progress, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guidance {
    AllRight,
    Mistakes(Mistakes),
    /// The puzzle itself has no solution.
    Hopeless,
    Step(Deduction),
    /// Nothing is forced. This is one move that leaves a solution.
    Choice(Placement),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    pub entries: Vec<Placement>,
    /// Whether each of `entries` could be right, only not all of them.
    pub only_together: bool,
    /// Crosses on squares that a queen needs.
    pub crosses: Vec<Cell>,
    /// How many entries, from the first, can still be completed.
    pub sound_entries: usize,
}

/// Whether the entries and crosses can still lead to a solution.
pub fn check(puzzle: &Puzzle, progress: &Progress, budget: &Budget) -> Result<Guidance, Stopped> {
    let faults = doctor::review(puzzle, &progress.entries, budget)?;
    if faults == [Fault::Unsolvable] {
        return Ok(Guidance::Hopeless);
    }
    let only_together = matches!(faults[..], [Fault::Incompatible(_)]);
    let mut entries = progress.entries.clone();
    entries.retain(|entry| faults.iter().any(|fault| fault.cells().contains(&entry.cell)));
    let mut sound_entries = progress.entries.len();
    let first = |count: usize| puzzle.with(progress.entries[..count].iter().copied());
    if !entries.is_empty() {
        // A longer run of entries is never easier to complete, so the last sound one is bisected.
        let mut unsound = std::mem::take(&mut sound_entries);
        while unsound - sound_entries > 1 {
            let middle = sound_entries.midpoint(unsound);
            match engine::solve(&first(middle), budget)? {
                Some(_) => sound_entries = middle,
                None => unsound = middle,
            }
        }
    }
    let crosses = cross_out(&mut first(sound_entries), progress, budget)?;
    Ok(if entries.is_empty() && crosses.is_empty() {
        Guidance::AllRight
    } else {
        Guidance::Mistakes(Mistakes { entries, only_together, crosses, sound_entries })
    })
}

/// A mistake if there is one, and otherwise the simplest next step.
pub fn hint(puzzle: &Puzzle, progress: &Progress, budget: &Budget) -> Result<Guidance, Stopped> {
    let guidance = check(puzzle, progress, budget)?;
    if guidance != Guidance::AllRight {
        return Ok(guidance);
    }
    let mut position = progress.position(puzzle);
    cross_out(&mut position, progress, budget)?;
    let ruled_out: Vec<_> = progress.ruled_out.iter().copied().collect();
    Ok(match logic::next_hint(&position, &ruled_out, budget)? {
        Hint::Step(deduction) => Guidance::Step(deduction),
        Hint::Solved => Guidance::AllRight,
        Hint::NoSolution => Guidance::Hopeless,
        Hint::Several => {
            let is_open = |placement: &Placement| position.given(placement.cell).is_none();
            let solution = engine::solve(&position, budget)?;
            let choice = solution.and_then(|solution| solution.placements().find(is_open));
            choice.map_or(Guidance::Hopeless, Guidance::Choice)
        }
    })
}

/// Blocks the crossed squares of a solvable queens board, and returns those that it cannot spare.
fn cross_out(
    position: &mut Puzzle,
    progress: &Progress,
    budget: &Budget,
) -> Result<Vec<Cell>, Stopped> {
    let mut needed = Vec::new();
    let Puzzle::Queens(queens) = position else { return Ok(needed) };
    let Some(mut witness) = engine::solve(&queens.clone().into(), budget)? else {
        return Ok(needed);
    };
    for &cell in progress.marks.keys() {
        queens.set_mark(cell, Mark::Blocked);
        if witness.value(cell).is_some() {
            match engine::solve(&queens.clone().into(), budget)? {
                Some(other) => witness = other,
                None => {
                    queens.set_mark(cell, Mark::Empty);
                    needed.push(cell);
                }
            }
        }
    }
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::ValueSet;
    use crate::puzzle::testing::*;

    #[test]
    fn a_wrong_entry_comes_before_any_hint_and_bounds_the_rewind() {
        let puzzle = sudoku(THREE_ANSWERS);
        let entry = |col, value| Placement::new(Cell::new(0, col), value);
        let entries = vec![entry(0, 5), entry(2, 2), entry(3, 1), entry(4, 3)];
        let progress = Progress { entries, ..Progress::default() };
        let expected =
            Mistakes { entries: vec![entry(3, 1)], sound_entries: 2, ..Mistakes::default() };
        assert_eq!(
            hint(&puzzle, &progress, &Budget::unlimited()),
            Ok(Guidance::Mistakes(expected))
        );
    }

    #[test]
    fn entries_from_two_solutions_are_wrong_only_together() {
        let entry = |(row, col, value)| Placement::new(Cell::new(row, col), value);
        let entries = [(0, 0, 5), (1, 7, 9), (0, 2, 2), (6, 8, 7)].map(entry).to_vec();
        let wrong = vec![entries[1], entries[3]];
        let check = |line| {
            check(
                &sudoku(line),
                &Progress { entries: entries.clone(), ..Progress::default() },
                &Budget::unlimited(),
            )
        };
        let expected =
            Mistakes { entries: wrong, only_together: true, crosses: vec![], sound_entries: 3 };
        assert_eq!(check(THREE_ANSWERS), Ok(Guidance::Mistakes(expected)));
        assert_eq!(check(HIDDEN_DEAD_END), Ok(Guidance::Hopeless));
    }

    #[test]
    fn a_cross_is_a_mistake_only_if_no_solution_can_spare_its_square() {
        let (puzzle, budget) = (plain_queens(4), Budget::unlimited());
        let mut progress = Progress::default();
        progress.set_marks(Cell::new(0, 1), ValueSet::only(1));
        assert_eq!(check(&puzzle, &progress, &budget), Ok(Guidance::AllRight));
        progress.set_marks(Cell::new(0, 2), ValueSet::only(1));
        let expected = Mistakes { crosses: vec![Cell::new(0, 2)], ..Mistakes::default() };
        assert_eq!(check(&puzzle, &progress, &budget), Ok(Guidance::Mistakes(expected)));
    }
}
