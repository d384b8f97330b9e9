//! Sudoku: fill a grid, then take clues away in opposite pairs.

use super::grade::grade;
use crate::advice::logic::Difficulty;
use crate::budget::{Budget, Stopped};
use crate::engine::is_unique;
use crate::model::{Agenda, Choice, Model};
use crate::puzzle::{BoxShape, Cell, Puzzle, Sudoku};
use crate::random::Random;

/// Singles can be hard to spot among few clues, so an easy grid keeps about this share of them.
const EASY_PERCENT: usize = 42;

/// One try, which fails if the grid cannot be filled or the puzzle comes out too easy.
pub fn attempt(
    shape: BoxShape,
    wanted: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    let Some(mut puzzle) = full_grid(shape, random) else { return Ok(None) };
    let size = shape.size();
    let cells = size * size;
    let mut reached = Difficulty::Easy;
    for index in random.shuffled(0..cells.div_ceil(2)) {
        let mut thinner = puzzle.clone();
        thinner.set_given(Cell::at(index, size), None);
        thinner.set_given(Cell::at(cells - 1 - index, size), None);
        // Logic is slow to give up on a puzzle with two solutions, and a count is not.
        if is_unique(&thinner, budget)?
            && let Some(difficulty) = grade(&thinner, wanted, budget)?
        {
            (puzzle, reached) = (thinner, difficulty);
        }
        let is_enough = match wanted {
            Difficulty::Easy => puzzle.givens().count() * 100 <= cells * EASY_PERCENT,
            // Thinning further would only pile one contradiction on another.
            _ => reached == Difficulty::Expert,
        };
        if is_enough {
            break;
        }
    }
    Ok((reached == wanted).then_some(puzzle))
}

/// Fills the tightest cell at random, again and again. Dead ends are rare enough that starting
/// afresh is as quick as backtracking.
pub fn full_grid(shape: BoxShape, random: &mut Random) -> Option<Puzzle> {
    let grid = Puzzle::from(Sudoku::empty(shape));
    let model = Model::of(&grid);
    let (mut state, mut singles) =
        (model.layout.start(&grid), Agenda::of(&model, model.units.clone()));
    while let Some(cell) = { state.open().min_by_key(|&cell| state[cell].count_ones()) } {
        let choice =
            Choice::each(cell, state[cell]).nth(random.below(state[cell].count_ones() as usize))?;
        model.decide(&mut state, (cell, choice.bit()), &mut singles, &mut ()).ok()?;
    }
    Some(grid.with(model.layout.solution(&state).placements()))
}
