//! Regions by hill climbing: place the queens, grow regions round them at random, then move squares
//! between regions, keeping each move that leaves the board no further from a single solution.

use super::fill::random_solution;
use crate::advice::logic::{Difficulty, squares_left};
use crate::budget::{Budget, Stopped};
use crate::engine;
use crate::puzzle::{Cell, Puzzle, Queens, Region, connected_pieces, low_bits, ones};
use crate::random::Random;

/// A board with more solutions is too far off to be worth counting.
const MOST_SOLUTIONS: u64 = 2000;
const TRIES: usize = 30;

/// One try at a Star Battle. Short of expert, it is repainted until logic of that difficulty solves it.
pub fn star_battle(
    size: usize,
    stars: u8,
    wanted: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    let mut board = Queens::empty(size).expect("the outline checked the size");
    board.set_stars(stars);
    let mut placed = Vec::new();
    place_stars(size, stars.into(), &mut placed, random);
    let unsettled = |board: &Queens, limit| match wanted {
        Difficulty::Expert => further_solutions(board, limit, budget),
        _ => squares_left(&board.clone().into(), *wanted.ratings().end()) as u64,
    };
    Ok(paint(&board, &placed, &unsettled, random, budget)?
        .map(|board| board.lettered_in_order().into()))
}

fn further_solutions(board: &Queens, limit: u64, budget: &Budget) -> u64 {
    engine::count(&board.clone().into(), Some(limit + 1), budget).found.saturating_sub(1)
}

/// Leaves the painted squares as they are. `None` if no way was found.
pub fn paint_the_rest(
    board: &Queens,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    for _ in 0..TRIES {
        let Some(full) = random_solution(&board.clone().into(), random, budget)? else { break };
        let queens: Vec<_> = full.givens().map(|queen| queen.cell).collect();
        let unsettled = |board: &Queens, limit| further_solutions(board, limit, budget);
        if let Some(painted) = paint(board, &queens, &unsettled, random, budget)? {
            return Ok(Some(painted.into()));
        }
    }
    Ok(None)
}

/// Adds rows to `placed` by backtracking, and says whether the board got full.
pub fn place_stars(size: usize, stars: usize, placed: &mut Vec<Cell>, random: &mut Random) -> bool {
    let row = placed.len() / stars;
    let lacking = |col| stars - placed.iter().filter(|star| star.col() == col).count();
    if row == size || (0..size).any(|col| 2 * lacking(col) > size - row + 1) {
        return row == size;
    }
    let touches = |col: usize| {
        placed.iter().any(|star| row - star.row() <= 1 && star.col().abs_diff(col) <= 1)
    };
    let free: u64 =
        (0..size).filter(|&col| lacking(col) > 0 && !touches(col)).map(|col| 1 << col).sum();
    let right_of_last = placed
        .last()
        .filter(|star| star.row() == row)
        .map_or(u64::MAX, |star| !low_bits(star.col()));
    random.shuffled(ones(free & right_of_last)).into_iter().any(|col| {
        placed.push(Cell::new(row, col));
        place_stars(size, stars, placed, random) || placed.pop().is_none()
    })
}

/// `unsettled` says how far a board is from what is wanted. It may stop counting at the limit given.
fn paint(
    start: &Queens,
    queens: &[Cell],
    unsettled: &dyn Fn(&Queens, u64) -> u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Queens>, Stopped> {
    let size = start.size();
    let Some(mut board) = enclose(start.clone(), queens, queens.len() / size, random) else {
        return Ok(None);
    };
    let moves = |board: &Queens, cell: Cell| {
        let others = cell.beside(size).filter_map(|next| board.region(next));
        others.filter(|&it| Some(it) != board.region(cell)).map(|it| (cell, it)).collect::<Vec<_>>()
    };
    loop {
        let open = Cell::all(size).filter(|&cell| board.region(cell).is_none());
        let growths: Vec<_> = open.flat_map(|cell| moves(&board, cell)).collect();
        let Some(&(cell, region)) = growths.get(random.below(growths.len())) else { break };
        board.set_region(cell, Some(region));
    }
    let pieces = |board: &Queens| connected_pieces(size, |cell| board.region(cell));
    let mut distance = unsettled(&board, MOST_SOLUTIONS - 1);
    let movable: Vec<_> = Cell::all(size)
        .filter(|&cell| start.region(cell).is_none() && !queens.contains(&cell))
        .collect();
    for _ in 0..20 * movable.len() {
        if distance == 0 || distance == MOST_SOLUTIONS - 1 {
            break;
        }
        let all: Vec<_> = movable.iter().flat_map(|&cell| moves(&board, cell)).collect();
        let Some(&(cell, region)) = all.get(random.below(all.len())) else { break };
        let mut moved = board.clone();
        moved.set_region(cell, Some(region));
        if pieces(&moved) <= pieces(&board)
            && let left = unsettled(&moved, distance + 1)
            && left <= distance
        {
            (board, distance) = (moved, left);
        }
        budget.check()?;
    }
    budget.check()?;
    Ok((distance == 0).then_some(board))
}

/// Gives each of the `queens` that has no region a new one, which reaches the nearest others until
/// it has its `stars`. `None` if they are walled off.
fn enclose(
    mut board: Queens,
    queens: &[Cell],
    stars: usize,
    random: &mut Random,
) -> Option<Queens> {
    let size = board.size();
    for &queen in queens {
        if board.region(queen).is_some() {
            continue;
        }
        let region = (0..).map_while(Region::nth).find(|it| !board.regions().contains(it));
        board.set_region(queen, Some(region?));
        for _ in 1..stars {
            // Breadth first: each square with the place of the one before it.
            let own = Cell::all(size).filter(|&cell| board.region(cell) == region);
            let (mut reached, mut at): (Vec<_>, _) = (own.map(|cell| (cell, None)).collect(), 0);
            while board.region(reached.get(at)?.0).is_some() || !queens.contains(&reached[at].0) {
                for next in random.shuffled(reached[at].0.beside(size)) {
                    if board.region(next).is_none() && reached.iter().all(|it| it.0 != next) {
                        reached.push((next, Some(at)));
                    }
                }
                at += 1;
            }
            std::iter::successors(Some(at), |&at| reached[at].1)
                .for_each(|at| board.set_region(reached[at].0, region));
        }
    }
    Some(board)
}
