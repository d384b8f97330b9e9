//! The queens board.

use std::sync::Arc;

use super::{Cell, Constraint, PuzzleError, Region};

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
/// even at a corner. A square without a region may then still hold a queen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Queens {
    size: usize,
    marks: Vec<Mark>,
    regions: Arc<Vec<Option<Region>>>,
    /// The squares that have a region, counted so that the rules are known at once.
    painted: usize,
    /// The queens in each row, column and region, once there are regions.
    stars: u8,
}

impl Queens {
    pub(crate) const MAX_SIZE: usize = 64;
    pub(crate) const MOST_STARS: u8 = 16;

    /// A plain board of `size` from 1 to 64.
    pub fn empty(size: usize) -> Result<Self, PuzzleError> {
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::QueensSize(size));
        }
        let (marks, regions) = (vec![Mark::Empty; size * size], vec![None; size * size].into());
        Ok(Self { size, marks, regions, painted: 0, stars: 1 })
    }

    /// The number of rows, of columns and of queens to place.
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
        self.regions[self.index(cell)]
    }

    /// Puts `cell` in a region, or in none. Panics off the board.
    pub fn set_region(&mut self, cell: Cell, region: Option<Region>) {
        let index = self.index(cell);
        let before = std::mem::replace(&mut Arc::make_mut(&mut self.regions)[index], region);
        self.painted = self.painted + usize::from(region.is_some()) - usize::from(before.is_some());
    }

    /// Whether the region rules are in force.
    #[inline]
    pub fn has_regions(&self) -> bool {
        self.painted > 0
    }

    /// The rules beyond rows and columns.
    #[inline]
    pub(super) fn constraints(&self) -> [Option<Constraint>; 2] {
        let apart =
            if self.stars > 1 { Constraint::Stars(self.stars) } else { Constraint::NoTouching };
        match self.has_regions() {
            true => [Some(Constraint::Regions(Arc::clone(&self.regions))), Some(apart)],
            false => [Some(Constraint::QueenDiagonals), None],
        }
    }

    /// The queens in each row: more than one only in Star Battle.
    #[inline]
    pub(crate) fn stars(&self) -> u8 {
        if self.has_regions() { self.stars } else { 1 }
    }

    pub(crate) fn set_stars(&mut self, stars: u8) {
        self.stars = stars.clamp(1, Self::MOST_STARS);
    }

    /// Whether it has no fixed queen, block or region.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_regions() && self.marks.iter().all(|&mark| mark == Mark::Empty)
    }

    /// The same with its regions lettered in reading order, which gives nothing away.
    pub(crate) fn lettered_in_order(mut self) -> Self {
        let mut met = Vec::new();
        for region in Arc::make_mut(&mut self.regions).iter_mut().flatten() {
            met.extend((!met.contains(region)).then_some(*region));
            *region =
                met.iter().position(|it| it == region).and_then(Region::nth).unwrap_or(*region);
        }
        self
    }

    /// The regions in use, ascending.
    pub(crate) fn regions(&self) -> Vec<Region> {
        let used = self.regions.iter().flatten().fold(0, |used, region| used | 1 << region.index());
        super::ones(used).filter_map(Region::nth).collect()
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        assert!(cell.is_within(self.size), "{cell} is off the board");
        cell.index(self.size)
    }
}
