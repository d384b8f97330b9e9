//! Full boards at random, and puzzles thinned from them.

use crate::advice::without;
use crate::budget::{Budget, Stopped};
use crate::engine::{self, Count, is_unique};
use crate::puzzle::{Cell, Placement, Puzzle};
use crate::random::Random;

/// `puzzle` filled in. Only counts are asked of the engine, until one solution is left, so the
/// result does not depend on the order in which it finds them.
pub fn random_solution(
    puzzle: &Puzzle,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    let mut filled = puzzle.clone();
    let by_rows = (0..puzzle.size()).flat_map(|row| {
        random.shuffled(0..puzzle.size()).into_iter().map(move |col| Cell::new(row, col))
    });
    'cells: for cell in by_rows.collect::<Vec<_>>() {
        for value in random.shuffled(filled.candidates()[cell.index(puzzle.size())].iter()) {
            let fuller = filled.with([Placement::new(cell, value)]);
            let count = engine::count(&fuller, Some(2), budget);
            budget.check()?;
            if count.found > 0 {
                filled = fuller;
                if count == Count::ONE {
                    break 'cells;
                }
                break;
            }
        }
    }
    Ok(engine::solve(&filled, budget)?.map(|solution| puzzle.with(solution.placements())))
}

/// Removes each of `pairs` in turn if the solution stays unique. Returns `full`, followed by the
/// puzzle after each removal.
pub fn thinnings(
    full: Puzzle,
    pairs: Vec<[Cell; 2]>,
    budget: &Budget,
) -> Result<Vec<Puzzle>, Stopped> {
    let mut series = vec![full];
    for pair in pairs {
        let thinner = without(&series[series.len() - 1], &pair);
        if thinner != series[series.len() - 1] && is_unique(&thinner, budget)? {
            series.push(thinner);
        }
    }
    Ok(series)
}
