//! The kinds of rule. Each has a file beside this one, and is registered here.

mod classic;
#[cfg(test)]
mod diagonals;
mod queens;

use std::sync::Arc;

use super::demand::Demand;
use crate::puzzle::{BoxShape, Region};

/// One rule of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    /// Rows and columns. Every list starts with it.
    Lines,
    Boxes(BoxShape),
    /// Each cell's region, in reading order.
    Regions(Arc<Vec<Option<Region>>>),
    QueenDiagonals,
    NoTouching,
    #[cfg(test)]
    Diagonals,
}

impl Constraint {
    pub(super) fn demands(&self, size: usize) -> Vec<Demand> {
        match self {
            Self::Lines => classic::lines(size),
            Self::Boxes(shape) => classic::boxes(*shape),
            Self::Regions(regions) => queens::regions(regions, size),
            Self::QueenDiagonals => vec![Demand::Apart(&queens::DIAGONALS)],
            Self::NoTouching => vec![Demand::Apart(&queens::TOUCHING)],
            #[cfg(test)]
            Self::Diagonals => diagonals::demands(size),
        }
    }
}
