//! The two ways in which rules keep equal values apart: units, and forbidden moves.

use std::fmt;

use crate::puzzle::{Cell, Region};

/// Moves as of a chess piece. With each step there must be its opposite.
#[derive(Debug)]
pub struct Moves {
    pub rule: Rule,
    /// Rows down and columns right.
    pub steps: &'static [(isize, isize)],
    /// How often a step may be repeated.
    pub reach: isize,
    /// Whether cells so many rows and columns apart are linked.
    pub links: fn(usize, usize) -> bool,
    /// What two cells so placed do: `touch`.
    pub verb: &'static str,
    /// Why a cell is refused, given the piece in the way: `the queen at r1c2`.
    pub refusal: fn(&str) -> String,
}

const CORNERS: &[(isize, isize)] = &[(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Moves {
    pub const DIAGONALS: Self = Self {
        rule: Rule::Diagonal,
        steps: CORNERS,
        reach: isize::MAX,
        links: |down, across| down == across,
        verb: "share a diagonal",
        refusal: |other| format!("{other} is on the same diagonal"),
    };

    /// Where rows and columns already keep the other neighbours apart.
    pub const CORNERS: Self = Self {
        rule: Rule::Touch,
        steps: CORNERS,
        reach: 1,
        links: |down, across| (down, across) == (1, 1),
        verb: "touch",
        refusal: |other| format!("it would touch {other}"),
    };

    pub const ALL_ROUND: Self = Self {
        steps: &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)],
        links: |down, across| down.max(across) == 1,
        ..Self::CORNERS
    };

    /// Sets of cells that are all peers, and that between them have every two cells that these moves
    /// link: whole diagonals, blocks of 2×2, or else pairs.
    pub fn cliques(&self, size: usize) -> Vec<Vec<Cell>> {
        let mut cliques = Vec::new();
        for cell in Cell::all(size) {
            if self.rule == Rule::Touch {
                let block = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
                cliques.extend(
                    block
                        .map(|(down, right)| cell.offset(down, right, size))
                        .collect::<Option<_>>(),
                );
                continue;
            }
            for &(down, right) in self.steps.iter().filter(|&&step| step > (0, 0)) {
                if self.reach == 1 || cell.offset(-down, -right, size).is_none() {
                    cliques.push(
                        (0..=self.reach)
                            .map_while(|far| cell.offset(down * far, right * far, size))
                            .collect(),
                    );
                }
            }
        }
        cliques
    }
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
