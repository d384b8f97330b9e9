//! Help for someone in the middle of a puzzle: mistakes first, then the next step.

use std::collections::BTreeSet;

use super::doctor::{self, Fault};
use super::logic::{Deduction, Hint, Tutor};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{
    Cell, Constraint, Mark, Placement, Progress, Puzzle, RuleKind, Solution, words,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guidance {
    AllRight,
    Mistakes(Mistakes),
    /// The puzzle itself has no solution.
    Hopeless,
    Step(Deduction),
    /// The next step of each technique that has one, the easiest first.
    Steps(Vec<Deduction>),
    /// Nothing is forced. This is one move that leaves a solution.
    Choice(Placement),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    pub entries: Vec<Placement>,
    /// Whether each of `entries` could be right by itself, although they cannot all be right.
    pub only_together: bool,
    /// Crosses and struck marks that leave no solution.
    pub rejected: Vec<Placement>,
    /// How many entries, from the first, can still be completed.
    pub sound_entries: usize,
}

impl Mistakes {
    /// The cells of the wrong entries and crosses, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let cells: BTreeSet<_> =
            self.entries.iter().chain(&self.rejected).map(|it| it.cell).collect();
        cells.into_iter().collect()
    }

    /// Names the wrong entries and crosses. It assumes that there are no struck marks, as in a game
    /// read from a file.
    pub fn sentence(&self, puzzle: &Puzzle) -> String {
        let entry = |it: &Placement| format!("the {} in {}", puzzle.piece(it.value), it.cell);
        let crosses = self.rejected.iter().map(|it| format!("the cross on {}", it.cell));
        let all: Vec<_> = self.entries.iter().map(entry).chain(crosses).collect();
        let verb = match all.len() {
            1 => "is wrong",
            _ if self.only_together => "cannot all be right",
            _ => "are wrong",
        };
        format!("Of your entries, {} {verb}.", words::all_of(all))
    }
}

/// Whether the entries, crosses and struck marks can still lead to a solution.
pub fn check(puzzle: &Puzzle, progress: &Progress, budget: &Budget) -> Result<Guidance, Stopped> {
    let faults = doctor::review(puzzle, &progress.entries, budget)?;
    if faults == [Fault::Unsolvable] {
        return Ok(Guidance::Hopeless);
    }
    let only_together = matches!(faults[..], [Fault::Incompatible(_)]);
    let mut entries = progress.entries.clone();
    entries.retain(|entry| faults.iter().any(|fault| fault.cells().contains(&entry.cell)));
    let first = |count: usize| puzzle.with(progress.entries[..count].iter().copied());
    // A longer run of entries is never easier to complete, so the last sound one is bisected.
    let counts: Vec<_> = (1..progress.entries.len()).collect();
    let sound_entries = match entries.is_empty() {
        true => progress.entries.len(),
        false => counts.partition_point(|&it| engine::is_solvable(&first(it), budget) == Ok(true)),
    };
    budget.check()?;
    let rejected = sift(&first(sound_entries), &progress.rejected(puzzle), budget)?.1;
    Ok(if entries.is_empty() && rejected.is_empty() {
        Guidance::AllRight
    } else {
        Guidance::Mistakes(Mistakes { entries, only_together, rejected, sound_entries })
    })
}

/// A mistake if there is one, and otherwise the simplest next step.
pub fn hint(puzzle: &Puzzle, progress: &Progress, budget: &Budget) -> Result<Guidance, Stopped> {
    let guidance = check(puzzle, progress, budget)?;
    if guidance != Guidance::AllRight {
        return Ok(guidance);
    }
    let Some((mut tutor, choice)) = tutor(puzzle, progress, budget)? else {
        return Ok(Guidance::Hopeless);
    };
    Ok(match tutor.step(budget)? {
        Hint::Step(deduction) => Guidance::Step(deduction),
        Hint::Solved => Guidance::AllRight,
        Hint::NoSolution => Guidance::Hopeless,
        Hint::Several => choice.map_or(Guidance::Hopeless, Guidance::Choice),
    })
}

/// The same, but with the other steps that are on offer too.
pub fn hints(puzzle: &Puzzle, progress: &Progress, budget: &Budget) -> Result<Guidance, Stopped> {
    let guidance = hint(puzzle, progress, budget)?;
    let Guidance::Step(first) = guidance else { return Ok(guidance) };
    let Some((tutor, _)) = tutor(puzzle, progress, budget)? else { return Ok(Guidance::Hopeless) };
    let mut others = tutor.offers(budget)?;
    others.retain(|it| it.technique != first.technique);
    Ok(Guidance::Steps([vec![first], others].concat()))
}

/// A tutor that starts from the player's position, and a move that keeps it solvable. `None` if the
/// position has no solution.
pub fn tutor(
    puzzle: &Puzzle,
    progress: &Progress,
    budget: &Budget,
) -> Result<Option<(Tutor, Option<Placement>)>, Stopped> {
    let (position, mut removed) = (progress.position(puzzle), progress.rejected(puzzle));
    let Some(witness) = sift(&position, &removed, budget)?.0 else { return Ok(None) };
    let choice = witness.placements().find(|placement| position.given(placement.cell).is_none());
    // Crosses become blocks. Struck marks don't become a rule, which would make a sudoku a variant.
    let position =
        if let Puzzle::Queens(_) = position { excluding(&position, &removed) } else { position };
    removed.extend(&progress.ruled_out);
    Ok(Some((Tutor::towards(witness, &position, &removed), choice)))
}

/// A solution that avoids as many of the `rejected` candidates as a greedy pass can, and the
/// rejected candidates that it could not avoid.
fn sift(
    position: &Puzzle,
    rejected: &[Placement],
    budget: &Budget,
) -> Result<(Option<Solution>, Vec<Placement>), Stopped> {
    let (mut witness, mut spared, mut needed) =
        (engine::solve(position, budget)?, Vec::new(), Vec::new());
    for &candidate in rejected {
        spared.push(candidate);
        if witness.as_ref().is_some_and(|it| it.contains(candidate)) {
            match engine::solve(&excluding(position, &spared), budget)? {
                None => needed.extend(spared.pop()),
                other => witness = other,
            }
        }
    }
    Ok((witness, needed))
}

/// The puzzle whose solutions have none of `gone`, which are in reading order.
fn excluding(position: &Puzzle, gone: &[Placement]) -> Puzzle {
    if let Puzzle::Queens(board) = position {
        let mut board = board.clone();
        gone.iter().for_each(|it| board.set_mark(it.cell, Mark::Blocked));
        return board.into();
    }
    let restriction = |gone: &[Placement]| {
        let left =
            (1..=position.max_value()).filter(|&value| gone.iter().all(|it| it.value != value));
        Constraint {
            kind: RuleKind::Candidates,
            cells: vec![gone[0].cell],
            numbers: left.map(u16::from).collect(),
        }
    };
    let restrictions = gone.chunk_by(|a, b| a.cell == b.cell).map(restriction);
    position.with_constraints(position.constraints().iter().cloned().chain(restrictions).collect())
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
            Mistakes { entries: wrong, only_together: true, rejected: vec![], sound_entries: 3 };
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
        let expected =
            Mistakes { rejected: vec![Placement::queen(Cell::new(0, 2))], ..Mistakes::default() };
        assert_eq!(check(&puzzle, &progress, &budget), Ok(Guidance::Mistakes(expected)));
    }

    #[test]
    fn a_struck_mark_is_a_mistake_only_if_no_solution_is_left_and_hints_build_on_it() {
        let (puzzle, budget) = (sudoku(THREE_ANSWERS), Budget::unlimited());
        let mut progress = Progress::default();
        progress.fill_marks(&puzzle);
        let [first, second] = [1, 3].map(|value| Placement::new(Cell::default(), value));
        progress.mark(&puzzle, first, false);
        progress.mark(&puzzle, second, false);
        let Ok(Guidance::Step(_)) = hint(&puzzle, &progress, &budget) else { panic!("no step") };
        progress.fill_marks(&puzzle);
        assert_eq!(progress.marks_in(first.cell), ValueSet::only(5));

        let shared = Placement::new(Cell::new(0, 2), 2);
        progress.mark(&puzzle, shared, false);
        let expected = Mistakes { rejected: vec![shared], ..Mistakes::default() };
        assert_eq!(check(&puzzle, &progress, &budget), Ok(Guidance::Mistakes(expected)));
    }
}
