//! Variables and their options, and the placements that they stand for.

use super::state::State;
use crate::puzzle::{Cell, Kind, Placement, Puzzle, Solution, low_bits, ones};

pub type Variable = u16;

/// An option for a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    variable: Variable,
    option: u8,
}

impl Choice {
    #[inline]
    pub fn new(variable: usize, option: usize) -> Self {
        Self { variable: variable as Variable, option: option as u8 }
    }

    /// Each option of `variable` in the set `options`.
    #[inline]
    pub fn each(variable: usize, options: u64) -> impl Iterator<Item = Self> + Clone {
        ones(options).map(move |option| Self::new(variable, option))
    }

    #[inline]
    pub fn variable(self) -> usize {
        self.variable.into()
    }

    #[inline]
    pub fn option(self) -> usize {
        self.option.into()
    }

    #[inline]
    pub fn bit(self) -> u64 {
        1 << self.option
    }

    #[inline]
    pub fn is_in(self, state: &[u64]) -> bool {
        state[self.variable()] & self.bit() != 0
    }
}

/// What the variables of a board of some size are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// The cells of a sudoku. An option is a value.
    Cells(usize),
    /// The rows of a board with one queen in each. An option is a column.
    Rows(usize),
    /// The squares of a Star Battle. Option 1 is a star, and option 0 is none.
    Squares(usize),
}

impl Layout {
    pub fn of(puzzle: &Puzzle) -> Self {
        match (puzzle.kind(), puzzle.stars()) {
            (Kind::Sudoku, _) => Self::Cells(puzzle.size()),
            (_, 1) => Self::Rows(puzzle.size()),
            _ => Self::Squares(puzzle.size()),
        }
    }

    #[inline]
    pub fn variables(self) -> usize {
        match self {
            Self::Rows(size) => size,
            Self::Cells(size) | Self::Squares(size) => size * size,
        }
    }

    /// The domain of a variable of which nothing is known.
    #[inline]
    pub fn options(self) -> u64 {
        match self {
            Self::Cells(size) => low_bits(size) << 1,
            Self::Rows(size) => low_bits(size),
            Self::Squares(_) => 0b11,
        }
    }

    #[inline]
    pub fn choice(self, Placement { cell, value }: Placement) -> Choice {
        match self {
            Self::Rows(_) => Choice::new(cell.row(), cell.col()),
            Self::Cells(size) | Self::Squares(size) => Choice::new(cell.index(size), value.into()),
        }
    }

    /// For a square without a star, the value is 0.
    #[inline]
    pub fn placement(self, choice: Choice) -> Placement {
        match self {
            Self::Rows(_) => Placement::queen(Cell::new(choice.variable(), choice.option())),
            Self::Cells(size) | Self::Squares(size) => {
                Placement::new(Cell::at(choice.variable(), size), choice.option)
            }
        }
    }

    /// What the givens and blocks of `puzzle` leave, before anything is propagated. Two queens in one
    /// row leave it no option.
    pub fn start(self, puzzle: &Puzzle) -> State {
        let all = self.options();
        if let Puzzle::Sudoku(grid) = puzzle {
            return State::new(
                grid.values().iter().map(|&it| if it == 0 { all } else { 1 << it }).collect(),
            );
        }
        let mut state = State::new(vec![all; self.variables()]);
        for cell in puzzle.cells().filter(|&cell| !puzzle.is_open(cell)) {
            let queen = self.choice(Placement::queen(cell));
            state[queen.variable()] &=
                if puzzle.is_blocked(cell) { !queen.bit() } else { queen.bit() };
        }
        state
    }

    /// From a state in which every variable is fixed.
    pub fn solution(self, state: &[u64]) -> Solution {
        let options: Vec<_> =
            state.iter().map(|domain| (domain | 1 << 63).trailing_zeros() as u8).collect();
        match self {
            Self::Cells(_) => Solution::sudoku(&options),
            Self::Rows(_) => Solution::queens(&options),
            Self::Squares(size) => {
                let stars = (0..options.len()).filter(|&square| options[square] == 1);
                Solution::stars(size, &stars.map(|it| (it % size) as u8).collect::<Vec<_>>())
            }
        }
    }
}

/// Whether the set has at most one member.
#[inline]
pub fn is_single(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// Which members occur in at least one, two and three of some sets.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub once: u64,
    pub twice: u64,
    pub thrice: u64,
}

impl Seen {
    #[inline]
    pub fn add(&mut self, set: u64) {
        self.thrice |= self.twice & set;
        self.twice |= self.once & set;
        self.once |= set;
    }
}

/// Twice the distance of a row or column from the middle. Central queens attack the most, so placing
/// them first leaves the easy squares for last.
pub fn off_centre(line: usize, size: usize) -> usize {
    (2 * line + 1).abs_diff(size)
}
