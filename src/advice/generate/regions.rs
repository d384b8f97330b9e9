//! Region queens: place the queens, then grow a region from each, a square at a time.
//!
//! Squares not yet painted are blocked, so the board is a puzzle at every stage. A square joins a
//! region only if logic of the wanted difficulty still solves it.

use super::grade::grade;
use crate::advice::logic::Difficulty;
use crate::budget::{Budget, Stopped};
use crate::engine::is_unique;
use crate::puzzle::{Cell, Mark, Puzzle, Queens, Region};
use crate::random::Random;

/// A region of fewer squares gives its queen away, or nearly.
const SMALL: usize = 3;

/// One try, which fails if a square fits no region or the puzzle comes out too easy.
pub fn attempt(
    size: usize,
    wanted: Difficulty,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Puzzle>, Stopped> {
    let mut map = Map::new(&queens(size, random), random);
    while let Some((cell, region)) = random.weighted(&map.moves()) {
        map.owners[cell.index(size)] = Some(region);
        if is_fair(&map.puzzle(), wanted, budget)? {
            map.areas[region] += 1;
        } else {
            map.owners[cell.index(size)] = None;
            map.refused[cell.index(size)] |= 1 << region;
            if map.is_hole(cell) {
                return Ok(None);
            }
        }
    }
    let puzzle = map.puzzle();
    let is_painted = map.owners.iter().all(Option::is_some) && !map.areas.contains(&1);
    Ok((is_painted && grade(&puzzle, wanted, budget)? == Some(wanted)).then_some(puzzle))
}

/// Whether there is one solution, within reach of `ceiling`. Expert logic is slow and seldom
/// falls short, so it is left until the board is finished.
fn is_fair(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Result<bool, Stopped> {
    Ok(is_unique(puzzle, budget)?
        && (ceiling == Difficulty::Expert || grade(puzzle, ceiling, budget)?.is_some()))
}

/// One square in each row and column, no two touching.
fn queens(size: usize, random: &mut Random) -> Vec<Cell> {
    loop {
        let columns = random.shuffled(0..size);
        if columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) > 1) {
            return columns.into_iter().enumerate().map(|(row, col)| Cell::new(row, col)).collect();
        }
    }
}

/// A board part of the way through painting. Regions go by the row of their queen.
struct Map {
    size: usize,
    /// By square.
    owners: Vec<Option<usize>>,
    /// By square: the regions that it was tried in.
    refused: Vec<u16>,
    /// By region: its number of squares.
    areas: Vec<usize>,
    /// By region: how eagerly it grows, so that they come out in different sizes.
    growth_rates: Vec<usize>,
}

impl Map {
    fn new(queens: &[Cell], random: &mut Random) -> Self {
        let size = queens.len();
        let mut owners = vec![None; size * size];
        queens.iter().for_each(|queen| owners[queen.index(size)] = Some(queen.row()));
        let growth_rates = queens.iter().map(|_| 1 << random.below(3)).collect();
        Self { size, owners, refused: vec![0; size * size], areas: vec![1; size], growth_rates }
    }

    /// The owners of the squares that share a side with `cell`.
    fn beside(&self, cell: Cell) -> impl Iterator<Item = Option<usize>> {
        cell.beside(self.size).map(|square| self.owners[square.index(self.size)])
    }

    fn was_refused(&self, cell: Cell, region: usize) -> bool {
        self.refused[cell.index(self.size)] >> region & 1 == 1
    }

    /// Whether `cell` is walled in by regions that cannot take it.
    fn is_hole(&self, cell: Cell) -> bool {
        self.beside(cell).all(|owner| owner.is_some_and(|region| self.was_refused(cell, region)))
    }

    /// Each square that a region might take next, with a weight. A move is listed once for each
    /// side that it shares with the region, and weighs more for each, which keeps shapes compact.
    fn moves(&self) -> Vec<((Cell, usize), usize)> {
        let mut moves = Vec::new();
        for cell in Cell::all(self.size).filter(|at| self.owners[at.index(self.size)].is_none()) {
            for region in self.beside(cell).flatten().filter(|&by| !self.was_refused(cell, by)) {
                let sides = self.beside(cell).filter(|&owner| owner == Some(region)).count();
                moves.push(((cell, region), sides * sides * self.eagerness(region)));
            }
        }
        moves
    }

    /// Small regions grow first, while almost any square will do. Later a large region has more
    /// moves than the rest, so each counts for less.
    fn eagerness(&self, region: usize) -> usize {
        match self.areas[region] {
            area if area < SMALL => 1 << (16 - 2 * area),
            area => self.growth_rates[region] * self.owners.len() / area,
        }
    }

    fn puzzle(&self) -> Puzzle {
        let mut board = Queens::empty(self.size).expect("the recipe checked the size");
        for (cell, &owner) in Cell::all(self.size).zip(&self.owners) {
            match owner {
                Some(region) => board.set_region(cell, Region::nth(region)),
                None => board.set_mark(cell, Mark::Blocked),
            }
        }
        board.lettered_in_order().into()
    }
}
