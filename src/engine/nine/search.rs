//! Depth-first search, for whatever is wanted of the solutions.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::grid::{Grid, Outcome};
use super::guess::Guess;
use super::rescue::Rescue;
use super::vector::Vector;
use crate::budget::{Budget, Stopped};

/// Guesses between looks at the budget: a fraction of a millisecond.
const POLL_INTERVAL: u64 = 1024;

/// Room on the stack for this many waiting grids spares nearly every puzzle an allocation.
const USUAL_DEPTH: usize = 16;

/// What a search is for.
pub trait Goal<V: Vector> {
    /// Takes a solution, and says whether to look for more.
    fn solved(&mut self, grid: &Grid<V>) -> ControlFlow<()>;

    /// Says what to do with an open grid that has `depth` others waiting behind it.
    #[inline(always)]
    fn enter(&mut self, grid: &Grid<V>, _depth: usize) -> Step {
        Step::Split(Guess::most_telling(grid))
    }

    /// Every grid entered at more than this depth has now been searched to its end.
    #[inline(always)]
    fn back_to(&mut self, _depth: usize) {}
}

/// What follows the propagation of a grid.
pub enum Step {
    Split(Guess),
    Backtrack,
    Finish,
}

impl Step {
    /// The step from a grid that holds nothing more for the goal.
    pub fn after(flow: ControlFlow<()>) -> Self {
        if flow.is_break() { Self::Finish } else { Self::Backtrack }
    }
}

/// Searches until the goal is met (`Break`) or no guess is left to try (`Continue`).
#[inline(always)]
pub fn search<V: Vector>(
    values: &[u8; 81],
    budget: &Budget,
    goal: &mut impl Goal<V>,
) -> Result<ControlFlow<()>, Stopped> {
    let (mut grid, mut last_guess) = (Grid::<V>::new(values), Guess::default());
    let mut waiting = SmallVec::<[_; USUAL_DEPTH]>::new();
    let mut rescue = Rescue::default();
    let mut guesses = 0u64;
    loop {
        let step = match grid.propagate() {
            Outcome::Solved => {
                rescue.note_solution();
                Step::after(goal.solved(&grid))
            }
            Outcome::Open if !rescue.refutes(&grid) => goal.enter(&grid, waiting.len()),
            Outcome::Open | Outcome::DeadEnd => {
                rescue.note_dead_end(last_guess);
                Step::Backtrack
            }
        };
        match step {
            Step::Split(guess) => {
                guesses += 1;
                if guesses.is_multiple_of(POLL_INTERVAL) {
                    budget.check()?;
                }
                last_guess = rescue.suspect(&grid).unwrap_or(guess);
                let (placed, struck) = last_guess.split(&grid);
                waiting.push((struck, last_guess));
                grid = placed;
            }
            Step::Backtrack => {
                let Some(next) = waiting.pop() else { return Ok(ControlFlow::Continue(())) };
                (grid, last_guess) = next;
                goal.back_to(waiting.len());
            }
            Step::Finish => return Ok(ControlFlow::Break(())),
        }
    }
}
