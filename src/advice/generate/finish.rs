//! From a part-made puzzle to one with a single solution.

use super::fill::{random_solution, thinnings};
use super::repaint;
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Puzzle, Symmetry};
use crate::random::Random;

/// `puzzle` with enough added that it has one solution, or `None` if that cannot be done. Clues go
/// in with their opposites. A board that is partly painted gets the rest of its regions instead.
pub fn finish(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    seed: u64,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    let random = &mut Random::new(seed);
    if let Puzzle::Queens(board) = puzzle
        && board.has_regions()
        && puzzle.cells().any(|cell| board.region(cell).is_none())
    {
        return repaint::paint_the_rest(board, random, budget);
    }
    let Some(full) = random_solution(puzzle, random, budget)? else { return Ok(None) };
    let added =
        symmetry.pairs(puzzle.size()).filter(|pair| pair.iter().all(|&cell| puzzle.is_open(cell)));
    Ok(thinnings(full, random.shuffled(added), budget)?.pop())
}
