//! The solutions of a 9×9 grid, resumably. The tuned solver cannot pause, so it is given one small
//! part of the grid's solutions at a time.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::nine;
use super::split::children;
use crate::budget::{Budget, Stopped};
use crate::model::{Model, State, is_single};

/// The most solutions in one batch, which keeps each within a millisecond or so.
const LARGEST: u64 = 2048;

#[derive(Clone)]
pub struct Batches {
    model: Arc<Model>,
    pending: Vec<State>,
    /// The fewest open cells that have proved too many for a batch.
    too_open: usize,
    /// What is left of the current batch, last first.
    batch: Vec<[u8; 81]>,
    /// Whether anything was done since the last look at the budget.
    has_worked: bool,
}

impl Batches {
    pub fn new(model: Arc<Model>, fixpoint: State) -> Self {
        Self {
            model,
            pending: vec![fixpoint],
            too_open: usize::MAX,
            batch: Vec::new(),
            has_worked: false,
        }
    }

    pub fn next(&mut self, budget: &Budget) -> Result<Option<[u8; 81]>, Stopped> {
        if self.batch.is_empty()
            && let Some((clues, _)) = self.next_batch(budget)?
        {
            self.list(&clues)?;
        }
        Ok(self.batch.pop())
    }

    /// Passes over some solutions, from 1 to `most`, and says how many: 0 at the end.
    pub fn skip(&mut self, most: u64, budget: &Budget) -> Result<u64, Stopped> {
        if self.batch.is_empty() {
            match self.next_batch(budget)? {
                None => return Ok(0),
                Some((_, size)) if size <= most => return Ok(size),
                Some((clues, _)) => self.list(&clues)?,
            }
        }
        Ok(self.batch.pop().is_some().into())
    }

    /// The bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        let states: usize = self.pending.iter().map(|state| size_of_val(&state[..])).sum();
        states + size_of_val(&self.batch[..])
    }

    /// The clues of the next batch that has solutions, and how many.
    fn next_batch(&mut self, budget: &Budget) -> Result<Option<([u8; 81], u64)>, Stopped> {
        loop {
            if std::mem::replace(&mut self.has_worked, false) {
                budget.check()?;
            }
            let Some(state) = self.pending.pop() else { return Ok(None) };
            self.has_worked = true;
            let (clues, open) = (clues(&state), state.open().count());
            let counted = (open < self.too_open).then(|| {
                super::Backend::default().count(&clues, LARGEST + 1, &Budget::unlimited())
            });
            match counted {
                Some((0, _)) => {}
                Some((size, true)) => return Ok(Some((clues, size))),
                _ => {
                    self.too_open = self.too_open.min(open);
                    self.pending.extend(children(&self.model, &state).into_iter().flatten().rev());
                }
            }
        }
    }

    fn list(&mut self, clues: &[u8; 81]) -> Result<(), Stopped> {
        nine::for_each(clues, &Budget::unlimited(), &mut |solution| {
            self.batch.push(*solution);
            ControlFlow::Continue(())
        })?;
        self.batch.reverse();
        Ok(())
    }
}

/// The fixed cells of a 9×9 state, with 0 for the others. They stand for the same solutions only if
/// the state was reached by making choices, and not by ruling any out.
pub fn clues(state: &[u64]) -> [u8; 81] {
    std::array::from_fn(
        |cell| if is_single(state[cell]) { state[cell].trailing_zeros() as u8 } else { 0 },
    )
}
