//! New puzzles with one solution.
//!
//! The two plain generators start from a solution and make the puzzle harder for as long as logic of the
//! wanted difficulty still solves it, which also proves the solution unique. They use integers and
//! their own random numbers, and ask the engine only for counts, so a seed means the same
//! everywhere.

mod cages;
mod finish;
mod grade;
mod jigsaw;
mod order;
mod regions;
mod repaint;
mod sudoku;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use finish::finish;
pub use grade::{assess, rate};
pub use order::{Made, Order};

use super::logic::Difficulty;
use crate::budget::{Budget, Stopped};
use crate::puzzle::{BoxShape, Kind, Puzzle};
use crate::random::Random;

const LARGEST_SUDOKU: usize = 16;
const REGION_SIZES: RangeInclusive<usize> = 5..=12;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Puzzles of this kind are not made in this size.
    #[error("cannot generate {0} of size {1}: the sizes are {sizes}", sizes = listed(sizes(*.0)))]
    Size(Kind, usize),
    /// No puzzle of this size is that hard.
    #[error("no {0}x{0} sudoku is {1}: singles solve every one, so they are all easy")]
    Difficulty(usize, Difficulty),
    /// The budget was spent.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn listed(sizes: Vec<usize>) -> String {
    sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// The sizes that [`generate`] makes, ascending.
pub fn sizes(kind: Kind) -> Vec<usize> {
    match kind {
        Kind::Sudoku => (1..=LARGEST_SUDOKU).filter(|&n| BoxShape::usual(n).is_some()).collect(),
        Kind::Queens => REGION_SIZES.collect(),
    }
}

/// The difficulties that [`generate`] makes at `size`, easiest first.
pub fn difficulties(kind: Kind, size: usize) -> Vec<Difficulty> {
    let exists = |&difficulty: &_| Recipe::new(kind, size, difficulty).is_ok();
    Difficulty::ALL.into_iter().filter(exists).collect()
}

/// A new puzzle with exactly one solution, which hints reach without a search: a sudoku whose
/// clues look the same after a half turn, or a queens board of connected regions.
///
/// The same arguments give the same puzzle on every machine.
pub fn generate(
    kind: Kind,
    size: usize,
    difficulty: Difficulty,
    seed: u64,
    budget: &Budget,
) -> Result<Puzzle, GenerateError> {
    Ok(Recipe::new(kind, size, difficulty)?.make(seed, budget)?)
}

/// The seeds of a run of puzzles, starting with `seed` itself. Runs from neighbouring seeds have
/// nothing in common.
pub fn seeds(seed: u64) -> impl Iterator<Item = u64> {
    let mut random = Random::new(seed);
    std::iter::once(seed).chain(std::iter::repeat_with(move || random.bits()))
}

/// A board and a difficulty that can be had together.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub board: Board,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug)]
pub enum Board {
    Sudoku(BoxShape),
    Regions(usize),
}

impl Recipe {
    /// For sudoku, the boxes are the usual ones of that size.
    pub fn new(kind: Kind, size: usize, difficulty: Difficulty) -> Result<Self, GenerateError> {
        match (kind, BoxShape::usual(size)) {
            (Kind::Sudoku, Some(shape)) => Self::sudoku(shape, difficulty),
            (Kind::Queens, _) if REGION_SIZES.contains(&size) => {
                Ok(Self { board: Board::Regions(size), difficulty })
            }
            _ => Err(GenerateError::Size(kind, size)),
        }
    }

    /// Sudoku with boxes of any shape.
    pub fn sudoku(shape: BoxShape, difficulty: Difficulty) -> Result<Self, GenerateError> {
        match shape.size() {
            size if size > LARGEST_SUDOKU => Err(GenerateError::Size(Kind::Sudoku, size)),
            4 if difficulty > Difficulty::Easy => Err(GenerateError::Difficulty(4, difficulty)),
            _ => Ok(Self { board: Board::Sudoku(shape), difficulty }),
        }
    }

    /// The puzzle of this seed.
    pub fn make(self, seed: u64, budget: &Budget) -> Result<Puzzle, Stopped> {
        let random = &mut Random::new(seed);
        loop {
            budget.check()?;
            let attempt = match self.board {
                Board::Sudoku(shape) => sudoku::attempt(shape, self.difficulty, random, budget)?,
                Board::Regions(size) => regions::attempt(size, self.difficulty, random, budget)?,
            };
            if let Some(puzzle) = attempt {
                return Ok(puzzle);
            }
        }
    }
}
