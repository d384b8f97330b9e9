//! New puzzles with one solution.
//!
//! The generators start from a solution and make the puzzle harder. They use integers and their own
//! random numbers, and ask the engine only for counts, so a seed means the same on every machine.

mod cages;
mod fill;
mod finish;
mod jigsaw;
mod order;
mod outline;
mod regions;
mod repaint;
mod sudoku;
#[cfg(test)]
mod tests;

pub use finish::finish;
pub use order::{Made, Order};
pub use outline::{GenerateError, Outline, difficulties, sizes};

use super::logic::Difficulty;
use crate::budget::Budget;
use crate::puzzle::{Kind, Puzzle};
use crate::random::Random;

/// A new puzzle with exactly one solution, which hints reach without a search: a sudoku whose
/// clues look the same after a half turn, or a queens board of connected regions.
///
/// The same arguments give the same puzzle on every machine, but not in every release.
pub fn generate(
    kind: Kind,
    size: usize,
    difficulty: Difficulty,
    seed: u64,
    budget: &Budget,
) -> Result<Puzzle, GenerateError> {
    let outline = Outline::new(kind, size)?;
    outline.check(difficulty)?;
    match (Order { difficulty: Some(difficulty), ..Order::new(outline) }).make(seed, budget)? {
        Made::AsOrdered(puzzle) => Ok(puzzle),
        Made::Miss(_) => Err(GenerateError::Difficulty(size, difficulty)),
    }
}

/// The seeds of a run of puzzles, starting with `seed` itself. Runs from neighbouring seeds have
/// nothing in common.
pub fn seeds(seed: u64) -> impl Iterator<Item = u64> {
    let mut random = Random::new(seed);
    std::iter::once(seed).chain(std::iter::repeat_with(move || random.bits()))
}
