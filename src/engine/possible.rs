//! What each cell holds in some solution.

use std::sync::Arc;

use super::depth_first::DepthFirst;
use crate::budget::{Budget, Stopped};
use crate::model::{Choice, Model, State};
use crate::puzzle::{Placement, Puzzle, ValueSet};

/// A board with fewer solutions than this is quicker to list than to probe.
const LISTED: usize = 32;

/// For each cell in reading order, the values that some solution has there. A queen is the value
/// 1. All are empty if there is no solution.
pub fn possible_values(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<ValueSet>, Stopped> {
    budget.check()?;
    let model = Model::of(puzzle);
    let used = match model.fixpoint(puzzle) {
        Some(state) => used_options(&model, state, budget)?,
        None => vec![0; model.layout.variables()],
    };
    let is_used = |cell, value| model.layout.choice(Placement::new(cell, value)).is_in(&used);
    let values = |cell| (1..=puzzle.max_value()).filter(|&value| is_used(cell, value)).collect();
    Ok(puzzle.cells().map(values).collect())
}

/// For each variable, the options that some solution takes.
fn used_options(
    model: &Arc<Model>,
    mut state: State,
    budget: &Budget,
) -> Result<Vec<u64>, Stopped> {
    let mut used = vec![0; state.len()];
    let note = |used: &mut [u64], search: &DepthFirst| {
        used.iter_mut().zip(search.current().iter()).for_each(|(used, option)| *used |= option);
    };
    let mut search = DepthFirst::new(Arc::clone(model), state.clone());
    for _ in 0..LISTED {
        if !search.advance(budget)? {
            return Ok(used);
        }
        note(&mut used, &search);
    }
    for variable in 0..state.len() {
        while let Some(choice) = Choice::each(variable, state[variable] & !used[variable]).next() {
            budget.check()?;
            if let Some(probe) = model.after(&state, choice, true) {
                // Steering towards options not yet seen lets one solution vouch for many.
                let unseen = used.iter().map(|used| !used).collect();
                let mut search = DepthFirst::new(Arc::clone(model), probe).preferring(unseen);
                if search.advance(budget)? {
                    note(&mut used, &search);
                    continue;
                }
            }
            state = model
                .after(&state, choice, false)
                .expect("a solution without this choice is known");
        }
    }
    Ok(used)
}
