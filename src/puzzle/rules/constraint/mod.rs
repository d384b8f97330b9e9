//! The kinds of rule. Each has a file beside this one, and is registered here.

mod classic;
mod queens;
mod variants;

use std::sync::Arc;

pub use self::variants::windows;
use super::demand::Demand;
use crate::puzzle::{BoxShape, Region, Variant};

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
    /// So many queens in each unit, of which no two touch.
    Stars(u8),
    /// With the shape of the boxes, which some of them go by.
    Variants(Arc<Vec<Variant>>, BoxShape),
}

impl Constraint {
    pub(super) fn demands(&self, size: usize) -> Vec<Demand> {
        match self {
            Self::Lines => classic::lines(size),
            Self::Boxes(shape) => classic::boxes(*shape),
            Self::Regions(regions) => queens::regions(regions, size),
            Self::QueenDiagonals => vec![Demand::Apart(&queens::DIAGONALS)],
            Self::NoTouching => vec![Demand::Apart(&queens::TOUCHING)],
            Self::Stars(stars) => vec![Demand::Quota(*stars), Demand::Apart(&queens::ALL_ROUND)],
            Self::Variants(variants, shape) => variants::demands(variants, *shape),
        }
    }
}
