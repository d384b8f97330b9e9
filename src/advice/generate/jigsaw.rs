//! Jigsaw sudoku: two regions trade cells that hold the same value, so the grid stays a solution.

use super::fill::random_solution;
use crate::budget::{Budget, Stopped};
use crate::puzzle::{BoxShape, Cell, Constraint, Puzzle, RuleKind, connected_pieces};
use crate::random::Random;

/// How often the grid is filled afresh, as one filling allows only a few trades.
const ROUNDS: usize = 5;

/// A full grid with irregular regions, and the other rules of `full`.
pub fn reshape(
    mut full: Puzzle,
    shape: BoxShape,
    random: &mut Random,
    budget: &Budget,
) -> Result<Puzzle, Stopped> {
    let (size, others) = (full.size(), full.constraints().to_vec());
    let mut regions: Vec<_> = full.cells().map(|cell| shape.box_of(cell)).collect();
    for _ in 0..ROUNDS {
        let twins = full.cells().flat_map(|a| full.cells().map(move |b| [a, b]));
        let twins = twins.filter(|&[a, b]| a < b && full.given(a) == full.given(b));
        for pair @ [a, b] in random.shuffled(twins) {
            let mut traded = regions.clone();
            traded.swap(a.index(size), b.index(size));
            let region = |cell: Cell| traded[cell.index(size)];
            let adjoins = |&cell: &Cell| cell.beside(size).any(|next| region(next) == region(cell));
            if pair.iter().all(adjoins) && connected_pieces(size, region) == size {
                regions = traded;
            }
        }
        let cells_of =
            |region| full.cells().filter(|cell| regions[cell.index(size)] == region).collect();
        let pieces = (0..size).map(|region| Constraint {
            kind: RuleKind::Region,
            cells: cells_of(region),
            numbers: Vec::new(),
        });
        let rules =
            others.iter().cloned().chain([Constraint::whole(RuleKind::NoBoxes)]).chain(pieces);
        let empty = full.without_givens().with_constraints(rules.collect());
        full = random_solution(&empty, random, budget)?.expect("the last grid is a solution");
    }
    Ok(full)
}
