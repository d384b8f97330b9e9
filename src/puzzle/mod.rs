//! Boards, rules and clashes.
//!
//! - A *cell* is one square, named `r4c7`.
//! - A *value* is what a cell holds, from 1. A queen is the value 1, so that code can treat both
//!   puzzles alike.
//! - A *placement* is a value in a cell, and a *given* is one that the puzzle comes with: a clue
//!   or a fixed queen.
//! - A *unit* is a row, column, box or region. It must hold each value exactly once.
//! - A *candidate* is a placement that clashes with no given.

mod alphabet;
mod bits;
mod cell;
mod progress;
mod queens;
mod rules;
mod solution;
mod sudoku;
#[cfg(test)]
pub(crate) mod testing;

pub use alphabet::Alphabet;
pub use bits::{ValueSet, ones};
pub use cell::{Cell, Placement};
pub use progress::Progress;
pub use queens::{Mark, Queens, Region};
pub use rules::{Clash, Rule, Unit};
pub use solution::Solution;
pub use sudoku::{BoxShape, Sudoku};

/// Why a board could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A box side under 2, or a grid over 25×25.
    #[error(
        "boxes of {0}x{1} are outside the limits: each side at least 2, the grid at most 25x25"
    )]
    BoxShape(usize, usize),
    /// A queens board of no squares, or over 64×64.
    #[error("a queens board has a size from 1 to 64, not {0}")]
    QueensSize(usize),
    /// The number of cells expected, and the number found.
    #[error("expected {0} cells, found {1}")]
    CellCount(usize, usize),
    /// A value, and the largest that the grid allows.
    #[error("the value {0} is too large: this grid goes up to {1}")]
    Value(usize, usize),
}

/// Which of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Each value once in every row, column and box.
    Sudoku,
    /// One queen in every row, none attacking another.
    Queens,
}

impl Kind {
    pub(crate) const ALL: [Self; 2] = [Self::Sudoku, Self::Queens];
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Sudoku => "sudoku",
            Self::Queens => "queens",
        })
    }
}

/// A board of either kind. Its givens may clash; it then has no solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Puzzle {
    /// A sudoku grid.
    Sudoku(Sudoku),
    /// A queens board, classic or with regions.
    Queens(Queens),
}

impl From<Sudoku> for Puzzle {
    fn from(sudoku: Sudoku) -> Self {
        Self::Sudoku(sudoku)
    }
}

impl From<Queens> for Puzzle {
    fn from(queens: Queens) -> Self {
        Self::Queens(queens)
    }
}

impl Puzzle {
    /// Which puzzle this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Sudoku(_) => Kind::Sudoku,
            Self::Queens(_) => Kind::Queens,
        }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        match self {
            Self::Sudoku(sudoku) => sudoku.size(),
            Self::Queens(queens) => queens.size(),
        }
    }

    /// The clue in `cell`, or 1 for a fixed queen. Panics off the board.
    pub fn given(&self, cell: Cell) -> Option<u8> {
        match self {
            Self::Sudoku(sudoku) => sudoku.get(cell),
            Self::Queens(queens) => (queens.mark(cell) == Mark::Queen).then_some(1),
        }
    }

    /// The clues or fixed queens, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = Placement> + '_ {
        self.cells().filter_map(|cell| Some(Placement::new(cell, self.given(cell)?)))
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        Cell::all(self.size())
    }

    /// The largest value: the size for sudoku, 1 for queens.
    pub(crate) fn max_value(&self) -> u8 {
        match self {
            Self::Sudoku(sudoku) => sudoku.size() as u8,
            Self::Queens(_) => 1,
        }
    }

    /// How many values or queens a solution has.
    pub(crate) fn full_count(&self) -> usize {
        self.size() * usize::from(self.max_value())
    }

    /// Sets or clears a given. On a queens board either one replaces a block.
    pub(crate) fn set_given(&mut self, cell: Cell, value: Option<u8>) {
        match self {
            Self::Sudoku(sudoku) => sudoku.set(cell, value),
            Self::Queens(queens) => {
                queens.set_mark(cell, if value.is_some() { Mark::Queen } else { Mark::Empty });
            }
        }
    }

    /// A board of the same kind, shape and alphabet with nothing on it.
    pub(crate) fn emptied(&self) -> Self {
        match self {
            Self::Sudoku(grid) => Sudoku::empty(grid.shape()).with_alphabet(grid.alphabet()).into(),
            Self::Queens(queens) => Queens::empty(queens.size()).expect("it has this size").into(),
        }
    }

    /// This puzzle with more givens.
    pub(crate) fn with(&self, placements: impl IntoIterator<Item = Placement>) -> Self {
        let mut puzzle = self.clone();
        for placement in placements {
            puzzle.set_given(placement.cell, Some(placement.value));
        }
        puzzle
    }

    pub(crate) fn is_blocked(&self, cell: Cell) -> bool {
        matches!(self, Self::Queens(queens) if queens.mark(cell) == Mark::Blocked)
    }

    /// How a value is written: in the grid's alphabet, or `Q`.
    pub(crate) fn symbol(&self, value: u8) -> char {
        match self {
            Self::Sudoku(sudoku) => sudoku.alphabet().symbol(value),
            Self::Queens(_) => 'Q',
        }
    }

    /// How a placement is written: `r7c9=7`, or `r7c9` for a queen.
    pub(crate) fn name(&self, placement: Placement) -> String {
        match self {
            Self::Sudoku(_) => format!("{}={}", placement.cell, self.symbol(placement.value)),
            Self::Queens(_) => placement.cell.to_string(),
        }
    }

    /// A value in a sentence: `a 6`, `an 8`, `a queen`.
    pub(crate) fn noun(&self, value: u8) -> String {
        match (self, self.symbol(value)) {
            (Self::Queens(_), _) => "a queen".into(),
            (_, symbol) if "8AEFHILMNORSX".contains(symbol) => format!("an {symbol}"),
            (_, symbol) => format!("a {symbol}"),
        }
    }
}
