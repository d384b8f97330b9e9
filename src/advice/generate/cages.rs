//! Killer sudoku: each cell starts as a cage of its own, and neighbouring cages merge for as long
//! as there is one solution.

use crate::budget::{Budget, Stopped};
use crate::engine::is_unique;
use crate::puzzle::{Cell, Constraint, Puzzle, RuleKind, Symmetry, ValueSet};
use crate::random::Random;

const LARGEST_CAGE: usize = 5;

/// Merges cages while the solution stays unique. Returns the killer after each merge, leaving out
/// those with more than `size / 2` one-cell cages.
pub fn mergers(
    full: &Puzzle,
    symmetry: Symmetry,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<Puzzle>, Stopped> {
    let size = full.size();
    let sides = random.shuffled(Cell::sides(size));
    // By cell, the number of its cage.
    let (mut cages, mut series): (Vec<usize>, _) = ((0..size * size).collect(), Vec::new());
    let area = |cages: &[usize], cell: Cell| {
        cages.iter().filter(|&&it| it == cages[cell.index(size)]).count()
    };
    // Single cells pair up first, then the rest of them join pairs, and last come some larger cages.
    for (most_smaller, most_together) in [(1, 2), (1, 4), (2, LARGEST_CAGE)] {
        for &side in &sides {
            let [a, b] = side.map(|cell| area(&cages, cell));
            if cages[side[0].index(size)] == cages[side[1].index(size)]
                || a.min(b) > most_smaller
                || a + b > most_together
            {
                continue;
            }
            let mut merged = cages.clone();
            for side in [side, side.map(|cell| symmetry.opposite(cell, size))] {
                let [kept, gone] = side.map(|cell| merged[cell.index(size)]);
                merged.iter_mut().filter(|it| **it == gone).for_each(|it| *it = kept);
            }
            if let Some(killer) = killer(full, &merged)
                && is_unique(&killer, budget)?
            {
                cages = merged;
                let singles = full.cells().filter(|&cell| area(&cages, cell) == 1).count();
                series.extend((singles <= size / 2).then_some(killer));
            }
        }
    }
    Ok(series)
}

/// `None` if a cage is too large or has a value twice.
fn killer(full: &Puzzle, cages: &[usize]) -> Option<Puzzle> {
    let mut members = vec![Vec::new(); cages.len()];
    full.cells().zip(cages).for_each(|(cell, &cage)| members[cage].push(cell));
    members.retain(|cells| !cells.is_empty());
    members.sort_unstable();
    let mut rules = full.constraints().to_vec();
    for cells in members {
        let values: ValueSet = cells.iter().filter_map(|&cell| full.given(cell)).collect();
        if values.len() < cells.len() || cells.len() > LARGEST_CAGE {
            return None;
        }
        rules.push(Constraint {
            kind: RuleKind::Cage,
            cells,
            numbers: vec![values.iter().map(u16::from).sum()],
        });
    }
    Some(full.without_givens().with_constraints(rules))
}
