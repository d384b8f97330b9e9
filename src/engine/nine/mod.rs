//! The tuned solver for 9×9 grids with 3×3 boxes.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod grid;
mod lanes;

use std::ops::ControlFlow;

use crate::budget::{Budget, Stopped};
use grid::{Grid, Outcome};
use lanes::{Lanes, Portable};

/// The number of solutions found, at most `limit`, and whether the search ran to its end.
pub fn count(values: &[u8; 81], limit: u64, budget: &Budget) -> (u64, bool) {
    if limit == 0 {
        return (0, false);
    }
    let mut found = 0;
    let ended = for_each(values, budget, &mut |_| {
        found += 1;
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    (found, ended.is_ok() && found < limit)
}

/// Visits each solution, in an order that is the same on every run and every processor.
pub fn for_each(
    values: &[u8; 81],
    budget: &Budget,
    visit: &mut dyn FnMut(&[u8; 81]) -> ControlFlow<()>,
) -> Result<(), Stopped> {
    let task = Walk { values, budget, visit };
    #[cfg(target_arch = "x86_64")]
    let task = match avx2::run(task) {
        Ok(output) => return output,
        Err(task) => task,
    };
    task.run::<Portable>()
}

trait Task {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

struct Walk<'a> {
    values: &'a [u8; 81],
    budget: &'a Budget,
    visit: &'a mut dyn FnMut(&[u8; 81]) -> ControlFlow<()>,
}

impl Task for Walk<'_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let mut grid = Grid::<L>::new(self.values);
        let mut untried = Vec::new();
        let mut guesses = 0u64;
        loop {
            match grid.propagate() {
                Outcome::Open => {
                    guesses += 1;
                    if guesses.is_multiple_of(1024) {
                        self.budget.check()?;
                    }
                    untried.push(grid.split());
                    continue;
                }
                Outcome::Solved if (self.visit)(&grid.values()).is_break() => return Ok(()),
                Outcome::Solved | Outcome::Dead => {}
            }
            let Some(next) = untried.pop() else { return Ok(()) };
            grid = next;
        }
    }
}
