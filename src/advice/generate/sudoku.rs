//! Sudoku: fill a grid, then take clues away in opposite pairs.

use crate::advice::logic::{Difficulty, filled_by_singles, rate_up_to};
use crate::advice::without;
use crate::budget::{Budget, Stopped};
use crate::engine::is_unique;
use crate::model::{Agenda, Choice, Model};
use crate::puzzle::{BoxShape, Cell, Puzzle, Sudoku, Symmetry};
use crate::random::Random;

/// Singles can be hard to spot among few clues, so an easy grid keeps about this share of them.
const EASY_PERCENT: usize = 42;
/// Up to this share of the clues go together at first, which saves rating the puzzle after each.
const BULK_PERCENT: usize = 57;

/// One try, which fails if the grid cannot be filled or the puzzle comes out too easy.
pub fn attempt(
    shape: BoxShape,
    symmetry: Symmetry,
    wanted: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    let Some(mut puzzle) = full_grid(shape, random) else { return Ok(None) };
    let (cells, mut pairs) = (shape.size().pow(2), Vec::from_iter(symmetry.pairs(shape.size())));
    let mut reached = Difficulty::Easy;
    for count in (0..=pairs.len() * BULK_PERCENT / 100).rev().step_by(shape.size() / 4) {
        pairs = random.shuffled(pairs);
        if let Some(thinner) = thinned(&puzzle, pairs[..count].as_flattened(), wanted, budget)? {
            (puzzle, reached) = thinner;
            pairs.drain(..count);
            break;
        }
    }
    for pair in pairs {
        let is_enough = match wanted {
            Difficulty::Easy => puzzle.givens().count() * 100 <= cells * EASY_PERCENT,
            // Thinning further would only pile one expert step on another.
            _ => reached == Difficulty::Expert,
        };
        if is_enough {
            break;
        } else if let Some(thinner) = thinned(&puzzle, &pair, wanted, budget)? {
            (puzzle, reached) = thinner;
        }
    }
    Ok((reached == wanted).then_some(puzzle))
}

/// The puzzle without these clues, and its difficulty, if it has one solution within the `ceiling`.
fn thinned(
    puzzle: &Puzzle,
    clues: &[Cell],
    ceiling: Difficulty,
    budget: &Budget,
) -> Result<Option<(Puzzle, Difficulty)>, Stopped> {
    let thinner = without(puzzle, clues);
    let is_full = |grid: Puzzle| grid.givens().count() == grid.full_count();
    let difficulty = match ceiling {
        // An easy grid needs singles alone, and those prove that it has one solution.
        Difficulty::Easy => filled_by_singles(&thinner).is_some_and(is_full).then_some(ceiling),
        _ if is_unique(&thinner, budget)? => rate_up_to(&thinner, ceiling, budget)?,
        _ => None,
    };
    Ok(difficulty.map(|difficulty| (thinner, difficulty)))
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
