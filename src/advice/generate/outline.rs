//! The boards that puzzles are made on.

use std::ops::RangeInclusive;

use crate::advice::logic::Difficulty;
use crate::budget::Stopped;
use crate::puzzle::{BoxShape, Kind};

const LARGEST_SUDOKU: usize = 16;
const REGION_SIZES: RangeInclusive<usize> = 5..=12;

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Puzzles of this kind are not made in this size.
    #[error("cannot generate {0} of size {1}: the sizes are {sizes}", sizes = listed(sizes(*.0)))]
    Size(Kind, usize),
    /// No puzzle of this size is that hard.
    #[error("no {0}x{0} sudoku is {1}: singles solve every one, so they are all easy")]
    Difficulty(usize, Difficulty),
    /// The budget was spent.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

fn listed(sizes: Vec<usize>) -> String {
    sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
}

/// The sizes on offer, ascending.
pub fn sizes(kind: Kind) -> Vec<usize> {
    match kind {
        Kind::Sudoku => (1..=LARGEST_SUDOKU).filter(|&n| BoxShape::usual(n).is_some()).collect(),
        Kind::Queens => REGION_SIZES.collect(),
    }
}

/// The difficulties on offer at `size`, easiest first.
pub fn difficulties(kind: Kind, size: usize) -> Vec<Difficulty> {
    let exists =
        |&difficulty: &_| Outline::new(kind, size).and_then(|it| it.check(difficulty)).is_ok();
    Difficulty::ALL.into_iter().filter(exists).collect()
}

#[derive(Clone, Copy, Debug)]
pub enum Outline {
    Sudoku(BoxShape),
    Regions(usize),
}

impl Outline {
    /// For sudoku, the boxes are the usual ones of that size.
    pub fn new(kind: Kind, size: usize) -> Result<Self, GenerateError> {
        match (kind, BoxShape::usual(size)) {
            (Kind::Sudoku, Some(shape)) => Self::sudoku(shape),
            (Kind::Queens, _) if REGION_SIZES.contains(&size) => Ok(Self::Regions(size)),
            _ => Err(GenerateError::Size(kind, size)),
        }
    }

    /// Sudoku with boxes of any shape.
    pub fn sudoku(shape: BoxShape) -> Result<Self, GenerateError> {
        match shape.size() {
            ..=LARGEST_SUDOKU => Ok(Self::Sudoku(shape)),
            size => Err(GenerateError::Size(Kind::Sudoku, size)),
        }
    }

    /// Refuses a difficulty that no classic puzzle of this size has.
    pub fn check(self, difficulty: Difficulty) -> Result<(), GenerateError> {
        match self.size() {
            4 if difficulty > Difficulty::Easy => Err(GenerateError::Difficulty(4, difficulty)),
            _ => Ok(()),
        }
    }

    pub fn kind(self) -> Kind {
        if matches!(self, Self::Sudoku(_)) { Kind::Sudoku } else { Kind::Queens }
    }

    pub fn size(self) -> usize {
        match self {
            Self::Sudoku(shape) => shape.size(),
            Self::Regions(size) => size,
        }
    }
}
