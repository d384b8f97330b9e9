//! The queens board.

use std::fmt;

use super::{Cell, PuzzleError};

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

/// A region, known by an ASCII letter or digit. `W` and `w` are different regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(u8);

impl Region {
    const LABELS: &[u8; 62] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

    /// The region called `label`, if that is an ASCII letter or digit.
    pub fn new(label: char) -> Option<Self> {
        Self::nth(Self::LABELS.iter().position(|&known| char::from(known) == label)?)
    }

    /// Its letter or digit.
    pub fn label(self) -> char {
        Self::LABELS[self.index()].into()
    }

    /// Capitals come first, then small letters, then digits.
    pub(crate) fn nth(index: usize) -> Option<Self> {
        (index < Self::LABELS.len()).then_some(Self(index as u8))
    }

    /// Below 64, so that a set of regions fits a `u64`.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label().fmt(f)
    }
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
    regions: Vec<Option<Region>>,
    /// The squares that have a region, counted so that the rules are known at once.
    painted: usize,
}

impl Queens {
    pub(crate) const MAX_SIZE: usize = 64;

    /// A plain board of `size` from 1 to 64.
    pub fn empty(size: usize) -> Result<Self, PuzzleError> {
        if !(1..=Self::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::QueensSize(size));
        }
        let squares = size * size;
        Ok(Self {
            size,
            marks: vec![Mark::Empty; squares],
            regions: vec![None; squares],
            painted: 0,
        })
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
        let before = std::mem::replace(&mut self.regions[index], region);
        self.painted = self.painted + usize::from(region.is_some()) - usize::from(before.is_some());
    }

    /// Whether the region rules are in force.
    #[inline]
    pub fn has_regions(&self) -> bool {
        self.painted > 0
    }

    /// Whether it has no fixed queen, block or region.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_regions() && self.marks.iter().all(|&mark| mark == Mark::Empty)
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
