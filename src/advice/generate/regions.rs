//! Region queens: place the queens, then grow a region from each, a square at a time.
//!
//! Squares not yet painted are blocked, so the board is a puzzle at every stage. A square joins a
//! region only if logic of the wanted difficulty still solves it.

use super::repaint::place_stars;
use crate::advice::logic::{Difficulty, rate_up_to};
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Cell, Mark, Puzzle, Queens, Region, ones};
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
        // Any second solution would have its queen on the new square.
        let is_unique = !can_place(&map.squares, region, cell);
        map.paint(cell, Some(region));
        // Expert logic is slow and seldom falls short, so it is left until the board is finished.
        if is_unique
            && (wanted == Difficulty::Expert
                || rate_up_to(&map.board.clone().into(), wanted, budget)?.is_some())
        {
            map.add(cell, region);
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

/// By row, a set of columns.
type Squares = [u16; 16];

/// Whether all the other `regions` can have their queens, if this one has hers on `queen`. The engine
/// would compile each board afresh, which takes far longer than this search.
fn can_place(regions: &[Squares], region: usize, queen: Cell) -> bool {
    let (mut rest, column) = (regions.to_vec(), 1 << queen.col());
    rest.swap_remove(region);
    let attacked: Squares = std::array::from_fn(|row| match row.abs_diff(queen.row()) {
        0 => u16::MAX,
        1 => column << 1 | column | column >> 1,
        _ => column,
    });
    rest.iter_mut().for_each(|it| *it = std::array::from_fn(|row| it[row] & !attacked[row]));
    let area = |&region: &usize| rest[region].iter().map(|row| row.count_ones()).sum::<u32>();
    let Some(tightest) = (0..rest.len()).min_by_key(area) else { return true };
    rest[tightest].iter().enumerate().any(|(row, &columns)| {
        ones(columns.into()).any(|col| can_place(&rest, tightest, Cell::new(row, col)))
    })
}

/// A board part of the way through painting. Regions go by the row of their queen.
struct Map {
    size: usize,
    board: Queens,
    /// By region.
    squares: Vec<Squares>,
    /// By square: the regions that it was tried in.
    refused: Vec<u16>,
    /// By region: its number of squares.
    areas: Vec<usize>,
    /// By region: how eagerly it grows, so that they come out in different sizes.
    growth_rates: Vec<usize>,
}

impl Map {
    fn new(size: usize, random: &mut Random) -> Self {
        let board = Queens::empty(size).expect("the outline checked the size");
        let growth_rates = (0..size).map(|_| 1 << random.below(3)).collect();
        let (squares, areas) = (vec![Squares::default(); size], vec![0; size]);
        let (refused, mut queens) = (vec![0; size * size], Vec::new());
        let mut map = Self { size, board, squares, refused, areas, growth_rates };
        place_stars(size, 1, &mut queens, random);
        Cell::all(size).for_each(|at| map.paint(at, queens.contains(&at).then_some(at.row())));
        queens.into_iter().for_each(|queen| map.add(queen, queen.row()));
        map
    }

    fn paint(&mut self, cell: Cell, region: Option<usize>) {
        self.board.set_region(cell, region.and_then(Region::nth));
        self.board.set_mark(cell, if region.is_some() { Mark::Empty } else { Mark::Blocked });
    }

    fn add(&mut self, cell: Cell, region: usize) {
        self.squares[region][cell.row()] |= 1 << cell.col();
        self.areas[region] += 1;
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
