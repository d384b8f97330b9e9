//! What each cell holds in some solution.

use std::sync::Arc;

use super::depth_first::DepthFirst;
use super::model::{self, Choice, Model, State};
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Kind, Puzzle, ValueSet};

/// A board with fewer solutions than this is quicker to list than to probe.
const LISTED: usize = 32;

/// For each cell in reading order, the values that some solution has there. A queen is the value
/// 1. All are empty if there is no solution.
pub fn possible_values(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<ValueSet>, Stopped> {
    budget.check()?;
    let size = puzzle.size();
    let Some((model, state)) = model::of(puzzle) else {
        return Ok(vec![ValueSet::EMPTY; size * size]);
    };
    let used = used_options(&model, state, budget)?;
    Ok(match puzzle {
        _ if puzzle.kind() == Kind::Sudoku || model.is_binary() => {
            used.iter().map(|values| ValueSet((values >> 1) as u32)).collect()
        }
        _ => puzzle
            .cells()
            .map(|cell| ValueSet((used[cell.row()] >> cell.col() & 1) as u32))
            .collect(),
    })
}

/// For each slot, the options that some solution takes.
fn used_options(
    model: &Arc<dyn Model>,
    mut state: State,
    budget: &Budget,
) -> Result<Vec<u64>, Stopped> {
    let mut used = vec![0; model.slots()];
    let note = |used: &mut [u64], search: &DepthFirst| {
        used.iter_mut().zip(search.current()).for_each(|(used, option)| *used |= option);
    };
    let mut search = DepthFirst::new(Arc::clone(model), state.clone());
    for _ in 0..LISTED {
        if !search.advance(budget)? {
            return Ok(used);
        }
        note(&mut used, &search);
    }
    for slot in 0..model.slots() {
        while let Some(choice) = Choice::each(slot, state[slot] & !used[slot]).next() {
            budget.check()?;
            if let Some(probe) = model.after(&state, choice) {
                // Steering towards options not yet seen lets one solution vouch for many.
                let unseen = used.iter().map(|used| !used).collect();
                let mut search = DepthFirst::new(Arc::clone(model), probe).preferring(unseen);
                if search.advance(budget)? {
                    note(&mut used, &search);
                    continue;
                }
            }
            let alive = model.exclude(&mut state, choice);
            debug_assert!(alive, "a solution without this choice is known");
        }
    }
    Ok(used)
}
