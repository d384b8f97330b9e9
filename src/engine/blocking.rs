//! Solutions by clause learning alone: each one found is forbidden, and the search goes on with all
//! that it has learnt. That is quickest for a few solutions, and slow for many.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use super::depth_first::DepthFirst;
use crate::budget::{Budget, Stopped};
use crate::model::{ClauseLearning, Model, Verdict};
use crate::puzzle::{Puzzle, Solution};

/// After so many solutions, depth-first search finds the rest.
const FEW: usize = 200;
const CONFLICTS_PER_TURN: u64 = 100;

/// Once it has a solution, it stops if the next takes longer than `patience`.
pub fn for_each(
    puzzle: &Puzzle,
    budget: &Budget,
    patience: Duration,
    visit: &mut dyn FnMut(&Solution) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let model = Model::of(puzzle);
    let Some(state) = model.fixpoint(puzzle) else { return Ok(()) };
    let (mut learning, mut found) = (ClauseLearning::new(&model, &state), HashSet::new());
    let mut left = budget.clone();
    while found.len() < FEW {
        left.check()?;
        match learning.turn(CONFLICTS_PER_TURN) {
            None => {}
            Some(Verdict::Unsolvable) => return Ok(()),
            Some(Verdict::Solvable(witness)) => {
                let solution = model.layout.solution(&witness);
                if visit(&solution).is_break() {
                    return Ok(());
                }
                found.insert(solution);
                left = budget.within(patience);
                learning.forbid_solution();
            }
        }
    }
    let mut search = DepthFirst::new(model, state);
    while search.advance(&left)? {
        let solution = search.solution();
        if !found.contains(&solution) && visit(&solution).is_break() {
            break;
        }
        left = budget.within(patience);
    }
    Ok(())
}
