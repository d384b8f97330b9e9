//! The tuned solver for 9×9 grids with 3×3 boxes.
//!
//! A *band* is three boxes side by side, and a *stack* three boxes one above another. A *line* is a
//! row or a column, and a *triad* is the three cells that a line shares with a box. A cell is *open*
//! while it has several candidates.
//!
//! A vector holds one cell from each box, so nine vectors hold the grid, and work within a box is
//! plain logic between them. One pass of propagation has no branches:
//!
//! 1. A value placed in a cell leaves the box's other triads.
//! 2. Across three boxes a value takes one triad in each, on three different lines. Triads that fit
//!    no such layout lose it, which covers both kinds of locked candidates.
//! 3. A value with one row and one column left in a box takes that cell.
//!
//! The solver is written once, over [`Vector`]. Everything generic in it is `#[inline(always)]`, so
//! that it is compiled into its caller with the caller's vector instructions.

#[cfg(target_arch = "x86_64")]
mod avx2;

mod grid;
mod guess;
mod paired;
mod portable;
mod rescue;
mod search;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod three;
mod vector;

use std::ops::ControlFlow;

use super::{Backend, v128};
use crate::budget::{Budget, Stopped};
use crate::model::Variable;
use grid::Grid;
use paired::InPairs;
use portable::Portable;
use search::{Goal, search};
use sweep::Sweep;
use tally::Tally;
use vector::{Task, Vector};

/// Visits each solution, in an order that is the same on every run and every processor.
pub fn for_each(
    values: &[u8; 81],
    budget: &Budget,
    visit: &mut dyn FnMut(&[u8; 81]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    Backend::default().run(ForEach { values, budget, visit })
}

/// Propagates the model's domains of a 9×9 grid, for [`crate::model::Agenda::sweeping`].
pub fn sweep(domains: &mut [u64; 81], changed: &mut [Variable]) -> Option<usize> {
    Backend::default().run(Sweep { domains, changed })
}

impl Backend {
    /// The number of solutions found, at most `limit`, and whether the search ran to its end.
    /// `values` are in reading order, with 0 for a blank. Clashing clues have no solution.
    pub fn count(self, values: &[u8; 81], limit: u64, budget: &Budget) -> (u64, bool) {
        if limit == 0 { (0, false) } else { self.run(Count { values, limit, budget }) }
    }

    fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => avx2::run(task),
            _ => v128::run(self, InPairs(task)).map_err(|task| task.0),
        }
        .unwrap_or_else(T::run::<Portable>)
    }
}

struct Count<'a> {
    values: &'a [u8; 81],
    limit: u64,
    budget: &'a Budget,
}

impl Task for Count<'_> {
    type Output = (u64, bool);

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let mut tally = Tally::<V>::up_to(self.limit);
        let ended = search(self.values, self.budget, &mut tally) == Ok(ControlFlow::Continue(()));
        (tally.found, ended)
    }
}

struct ForEach<'a> {
    values: &'a [u8; 81],
    budget: &'a Budget,
    visit: &'a mut dyn FnMut(&[u8; 81]) -> ControlFlow<()>,
}

impl Task for ForEach<'_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Self::Output {
        search::<V>(self.values, self.budget, &mut self).map(drop)
    }
}

impl<V: Vector> Goal<V> for ForEach<'_> {
    #[inline(always)]
    fn solved(&mut self, grid: &Grid<V>) -> ControlFlow<()> {
        (self.visit)(&grid.candidates().map(|only| only.trailing_zeros() as u8 + 1))
    }
}
