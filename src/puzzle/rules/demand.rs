//! What a rule can demand. Every kind of rule is put in these terms, and only relations
//! are still told apart by their sort.

use std::fmt;

use crate::puzzle::{Cell, Region, Variant};

pub enum Demand {
    /// Each of these units holds every value exactly once. They do not overlap, and are called
    /// by the noun. Their cells are in reading order.
    Units(&'static str, Vec<(Unit, Vec<Cell>)>),
    /// No two equal values are one of these moves apart.
    Apart(&'static Moves),
    /// Each unit holds so many queens, and not one.
    Quota(u8),
    Holds(Relation),
}

/// What a rule of a variant asks of some cells.
#[derive(Clone, Debug)]
pub struct Relation {
    /// That rule, but with all the cells that this is about.
    pub rule: Variant,
}

/// Moves as of a chess piece. With each step there must be its opposite.
#[derive(Debug)]
pub struct Moves {
    pub rule: Rule,
    /// Rows down and columns right.
    pub steps: &'static [(isize, isize)],
    /// How often a step may be repeated.
    pub reach: isize,
    /// The same for the plain check: whether cells so many rows and columns apart are linked.
    pub links: fn(usize, usize) -> bool,
    /// What two cells so placed do: `touch`.
    pub verb: &'static str,
    /// Why a cell is refused, given the piece in the way: `the queen at r1c2`.
    pub refusal: fn(&str) -> String,
}

/// A group of cells that must hold each value exactly once. Numbers count from 0, and display
/// from 1: `row 1`, `box 3`, `region A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A sudoku box, in reading order.
    Box(usize),
    /// A region of a queens board or of a jigsaw.
    Region(Region),
    /// A unit of a variant rule, with its name in a sentence.
    #[non_exhaustive]
    Other(&'static str),
    /// The cells at one place in each box.
    Group(usize),
    /// A window of a windoku, in reading order.
    Window(usize),
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
            Self::Region(region) => write!(f, "region {region}"),
            Self::Group(index) => write!(f, "group {}", index + 1),
            Self::Window(index) => write!(f, "window {}", index + 1),
            Self::Other(name) => f.write_str(name),
        }
    }
}

/// Why two cells cannot hold the same value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// They share this unit.
    Unit(Unit),
    /// They share a diagonal of a classic queens board.
    Diagonal,
    /// They touch, on a board with regions or in an anti-king sudoku.
    Touch,
    /// They are a knight's move apart in an anti-knight sudoku.
    Knight,
}
