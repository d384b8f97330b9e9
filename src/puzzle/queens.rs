//! The queens board.

use std::sync::Arc;

use super::rules::Compiled;
use super::{Cell, PuzzleError, Region, Rules};

/// What a square of a queens board is marked with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing: a queen may go here.
    #[default]
    Empty,
    /// A fixed queen.
    Queen,
    /// No queen may go here.
    Blocked,
}

/// A queens board, with any fixed queens, blocked squares and regions.
///
/// Without regions the rules are classic: one queen in each row, no two on a column or diagonal.
/// Once any square has a region, each row, column and region holds one queen and no two touch,
/// even at a corner. A square without a region may then still hold a queen. Star Battle has
/// [several queens](Self::stars) in place of one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Queens {
    size: usize,
    marks: Vec<Mark>,
    /// The squares that have a region, counted so that the rules are known at once.
    painted: usize,
    map: Arc<RegionMap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct RegionMap {
    regions: Vec<Option<Region>>,
    /// The queens in each row, column and region, once there are regions.
    stars: u8,
    compiled: Compiled,
}

impl Queens {
    pub(crate) const MAX_SIZE: usize = 64;
    pub(crate) const MOST_STARS: u8 = 16;

    /// A plain board of `size` from 1 to 64.
    pub fn empty(size: usize) -> Result<Self, PuzzleError> {
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::QueensSize(size));
        }
        let map =
            RegionMap { regions: vec![None; size * size], stars: 1, compiled: Compiled::new() };
        Ok(Self { size, marks: vec![Mark::Empty; size * size], painted: 0, map: map.into() })
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The mark on `cell`. Panics off the board.
    #[inline]
    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks[self.index(cell)]
    }

    /// Fixes a queen on `cell`, blocks it or clears it. Panics off the board.
    pub fn set_mark(&mut self, cell: Cell, mark: Mark) {
        let index = self.index(cell);
        self.marks[index] = mark;
    }

    /// The region of `cell`. Panics off the board.
    #[inline]
    pub fn region(&self, cell: Cell) -> Option<Region> {
        self.map.regions[self.index(cell)]
    }

    /// Puts `cell` in a region, or in none. Panics off the board.
    pub fn set_region(&mut self, cell: Cell, region: Option<Region>) {
        let index = self.index(cell);
        let before = std::mem::replace(&mut self.map_mut().regions[index], region);
        self.painted = self.painted + usize::from(region.is_some()) - usize::from(before.is_some());
    }

    /// Whether the region rules are in force.
    #[inline]
    pub fn has_regions(&self) -> bool {
        self.painted > 0
    }

    fn map_mut(&mut self) -> &mut RegionMap {
        let map = Arc::make_mut(&mut self.map);
        map.compiled = Compiled::new();
        map
    }

    /// The cache of compiled rules. All boards of one size without regions share one.
    #[inline]
    pub(super) fn compiled(&self) -> &Compiled {
        static CLASSIC: [Compiled; Queens::MAX_SIZE] = [const { Compiled::new() }; _];
        if self.has_regions() { &self.map.compiled } else { &CLASSIC[self.size - 1] }
    }

    pub(super) fn uncompiled(&self) -> Self {
        Self { map: Arc::new(RegionMap::clone(&self.map)), ..self.clone() }
    }

    pub(super) fn index_rules(&self) -> Rules {
        Rules::of_queens(self.size, &self.map.regions, self.stars())
    }

    /// The queens in each row, column and region: more than one only in Star Battle.
    #[inline]
    pub fn stars(&self) -> u8 {
        if self.has_regions() { self.map.stars } else { 1 }
    }

    /// Sets the queens per unit, clamped to 1 to 16. It has no effect without regions.
    pub fn set_stars(&mut self, stars: u8) {
        self.map_mut().stars = stars.clamp(1, Self::MOST_STARS);
    }

    /// Whether it has no fixed queen, block or region.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_regions() && self.marks.iter().all(|&mark| mark == Mark::Empty)
    }

    /// The same with its regions lettered in reading order, which gives nothing away.
    pub(crate) fn lettered_in_order(mut self) -> Self {
        let mut met = Vec::new();
        for region in self.map_mut().regions.iter_mut().flatten() {
            met.extend((!met.contains(region)).then_some(*region));
            *region =
                met.iter().position(|it| it == region).and_then(Region::nth).unwrap_or(*region);
        }
        self
    }

    /// The regions in use, ascending.
    pub(crate) fn regions(&self) -> Vec<Region> {
        let used =
            self.map.regions.iter().flatten().fold(0, |used, region| used | 1 << region.index());
        super::ones(used).filter_map(Region::nth).collect()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        assert!(cell.is_within(self.size), "{cell} is off the board");
        cell.index(self.size)
    }
}
