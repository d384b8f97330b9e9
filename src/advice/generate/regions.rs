//! Region queens: place the queens, then grow a region from each, a square at a time.
//!
//! Squares not yet painted are blocked, so the board is a puzzle at every stage. A square joins a
//! region only if logic of the wanted difficulty still solves it.

use super::repaint::place_stars;
use crate::advice::logic::{Difficulty, rate_up_to};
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
    let mut map = Map::new(size, random);
    while let Some((cell, region)) = random.weighted(&map.moves()) {
        map.paint(cell, Some(region));
        if is_fair(&map.board.clone().into(), wanted, budget)? {
            map.areas[region] += 1;
        } else {
            map.paint(cell, None);
            map.refused[cell.index(size)] |= 1 << region;
            if map.is_hole(cell) {
                return Ok(None);
            }
        }
    }
    let is_painted = map.areas.iter().sum::<usize>() == size * size && !map.areas.contains(&1);
    let puzzle = map.board.lettered_in_order().into();
    Ok((is_painted && rate_up_to(&puzzle, wanted, budget)? == Some(wanted)).then_some(puzzle))
}

/// Whether there is one solution, within reach of `ceiling`. Expert logic is slow and seldom
/// falls short, so it is left until the board is finished.
fn is_fair(puzzle: &Puzzle, ceiling: Difficulty, budget: &Budget) -> Result<bool, Stopped> {
    Ok(is_unique(puzzle, budget)?
        && (ceiling == Difficulty::Expert || rate_up_to(puzzle, ceiling, budget)?.is_some()))
}

/// A board part of the way through painting. Regions go by the row of their queen.
struct Map {
    size: usize,
    board: Queens,
    /// By square: the regions that it was tried in.
    refused: Vec<u16>,
    /// By region: its number of squares.
    areas: Vec<usize>,
    /// By region: how eagerly it grows, so that they come out in different sizes.
    growth_rates: Vec<usize>,
}

impl Map {
    fn new(size: usize, random: &mut Random) -> Self {
        let board = Queens::empty(size).expect("the layout checked the size");
        let growth_rates = (0..size).map(|_| 1 << random.below(3)).collect();
        let (refused, areas, mut queens) = (vec![0; size * size], vec![1; size], Vec::new());
        let mut map = Self { size, board, refused, areas, growth_rates };
        place_stars(size, 1, &mut queens, random);
        Cell::all(size).for_each(|at| map.paint(at, queens.contains(&at).then_some(at.row())));
        map
    }

    fn paint(&mut self, cell: Cell, region: Option<usize>) {
        self.board.set_region(cell, region.and_then(Region::nth));
        self.board.set_mark(cell, if region.is_some() { Mark::Empty } else { Mark::Blocked });
    }

    /// The owners of the squares that share a side with `cell`.
    fn beside(&self, cell: Cell) -> impl Iterator<Item = Option<usize>> {
        cell.beside(self.size).map(|square| self.board.region(square).map(Region::index))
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
        for cell in Cell::all(self.size).filter(|&at| self.board.region(at).is_none()) {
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
            area => self.growth_rates[region] * self.size.pow(2) / area,
        }
    }
}
