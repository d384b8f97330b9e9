//! Counting and listing one solution of each class under the symmetries of a queens board.
//!
//! The one chosen is the least, comparing row by row. Instead of testing each solution, the board
//! is cut into pieces that hold only least ones: once a row's queen is placed, each image of the
//! solution either has its queen further along that row, and is out of the running, or ties.

use std::sync::Arc;

use crate::budget::{Budget, Stopped};
use crate::model::{Choice, Model, State};
use crate::puzzle::{Cell, Puzzle, Queens, low_bits, ones};

/// A turn or reflection of the board. Its three bits swap the axes, flip the rows and flip the
/// columns.
#[derive(Clone, Copy)]
struct Symmetry(usize);

impl Symmetry {
    fn apply(self, row: usize, col: usize, size: usize) -> (usize, usize) {
        let (row, col) = if self.0 & 1 == 0 { (row, col) } else { (col, row) };
        let flip = |line, bit| if self.0 & bit == 0 { line } else { size - 1 - line };
        (flip(row, 2), flip(col, 4))
    }

    /// Whether marks map onto like marks, and each region onto one region.
    fn preserves(self, board: &Queens) -> bool {
        let mut images = [None; 64];
        Cell::all(board.size()).all(|cell| {
            let (row, col) = self.apply(cell.row(), cell.col(), board.size());
            let image = Cell::new(row, col);
            board.mark(cell) == board.mark(image)
                && match (board.region(cell), board.region(image)) {
                    (Some(from), Some(to)) => *images[from.index()].get_or_insert(to) == to,
                    (from, to) => from == to,
                }
        })
    }
}

/// A set of symmetries, leaving out the identity.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Symmetries(u8);

impl Symmetries {
    pub const NONE: Self = Self(0);

    /// Those that map a queens board onto itself. A sudoku has none, and those of a
    /// Star Battle are not looked for.
    pub fn of(puzzle: &Puzzle) -> Self {
        let (Puzzle::Queens(board), 1) = (puzzle, puzzle.stars()) else { return Self::NONE };
        Self((1..8).filter(|&index| Symmetry(index).preserves(board)).map(|index| 1 << index).sum())
    }

    /// The size of the group that they form with the identity.
    pub fn order(self) -> u64 {
        u64::from(self.0.count_ones()) + 1
    }

    /// The symmetries in words. "quarter turns" covers all three rotations.
    pub fn names(self) -> Vec<&'static str> {
        let has = |index: u8| self.0 & 1 << index != 0;
        let all = [
            (has(3), "quarter turns"),
            (has(6) && !has(3), "a half turn"),
            (has(4), "the left-right mirror"),
            (has(2), "the top-bottom mirror"),
            (has(1), "the mirror in the falling diagonal"),
            (has(7), "the mirror in the rising diagonal"),
        ];
        all.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    fn iter(self) -> impl Iterator<Item = Symmetry> {
        ones(self.0.into()).map(Symmetry)
    }

    fn without(self, symmetry: Symmetry) -> Self {
        Self(self.0 & !(1 << symmetry.0))
    }
}

/// A part of a board's solutions.
#[derive(Clone)]
pub struct Piece {
    pub state: State,
    /// The symmetries whose image has tied with the solution in each row compared.
    pub tied: Symmetries,
    /// How many rows are compared.
    compared: usize,
}

impl Piece {
    pub fn whole(fixpoint: State, symmetries: Symmetries) -> Self {
        Self { state: fixpoint, tied: symmetries, compared: 0 }
    }

    /// The part of this piece that `fixpoint` leaves.
    pub fn narrowed(&self, fixpoint: State) -> Self {
        Self { state: fixpoint, ..*self }
    }

    /// Whether each of its solutions is the least of its class. Any symmetry that still ties then
    /// maps the solution onto itself.
    pub fn is_resolved(&self) -> bool {
        self.tied == Symmetries::NONE || self.compared == self.state.len()
    }

    /// Compares one more row, in the order of `row_at`.
    pub fn refine(&self, model: &Model, row_at: RowOrder) -> Vec<Self> {
        let size = self.state.len();
        let row = row_at(self.compared, size);
        let image = |symmetry: Symmetry, col| {
            let (row, col) = symmetry.apply(row, col, size);
            Choice::new(row, col)
        };
        let mut pieces = Vec::new();
        for col in ones(self.state[row]) {
            let mut state = self.state.clone();
            state[row] = 1 << col;
            for symmetry in self.tied.iter() {
                for square in ones(low_bits(col)).map(|earlier| image(symmetry, earlier)) {
                    state[square.variable()] &= !square.bit();
                }
            }
            if !model.propagate_all(&mut state) {
                continue;
            }
            let mut cases = vec![Self { state, tied: self.tied, compared: self.compared + 1 }];
            for symmetry in self.tied.iter() {
                let square = image(symmetry, col);
                let fork = |case: Self| case.fork(model, symmetry, square);
                cases = cases.into_iter().flat_map(fork).flatten().collect();
            }
            pieces.append(&mut cases);
        }
        pieces
    }

    /// The solutions without a queen on `square`, which breaks the tie, and those with one.
    fn fork(mut self, model: &Model, symmetry: Symmetry, square: Choice) -> [Option<Self>; 2] {
        if !square.is_in(&self.state) {
            return [Some(Self { tied: self.tied.without(symmetry), ..self }), None];
        }
        let tie = model.after(&self.state, square, true).map(|state| self.narrowed(state));
        self.tied = self.tied.without(symmetry);
        [model.after(&self.state, square, false).map(|state| self.narrowed(state)), tie]
    }
}

/// Which row is compared at a step, on a board of a size.
pub type RowOrder = fn(usize, usize) -> usize;

/// The order in which solutions sort.
pub const DOWNWARDS: RowOrder = |step, _| step;

/// The quickest order to count in: central queens attack the most.
pub const MIDDLE_OUT: RowOrder = |step, size| {
    if step % 2 == 0 { (size - 1) / 2 - step / 2 } else { (size - 1) / 2 + step.div_ceil(2) }
};

/// The resolved pieces of a piece.
#[derive(Clone)]
pub struct Pieces {
    model: Arc<Model>,
    pending: Vec<Piece>,
    order: RowOrder,
}

impl Pieces {
    pub fn new(model: Arc<Model>, piece: Piece, order: RowOrder) -> Self {
        Self { model, pending: vec![piece], order }
    }

    pub fn model(&self) -> &Arc<Model> {
        &self.model
    }

    pub fn next(&mut self, budget: &Budget) -> Result<Option<Piece>, Stopped> {
        while let Some(piece) = self.pending.pop() {
            if piece.is_resolved() {
                return Ok(Some(piece));
            }
            self.pending.extend(piece.refine(&self.model, self.order).into_iter().rev());
            budget.check()?;
        }
        Ok(None)
    }

    /// The bytes that a clone takes.
    pub fn footprint(&self) -> usize {
        self.pending.iter().map(|piece| size_of_val(&piece.state[..])).sum()
    }
}

/// Whether no image of the solution with these columns sorts before it.
pub fn is_least(columns: &[u8], symmetries: Symmetries) -> bool {
    let size = columns.len();
    symmetries.iter().all(|symmetry| {
        let mut image = [0; Queens::MAX_SIZE];
        for (row, &col) in columns.iter().enumerate() {
            let (row, col) = symmetry.apply(row, col.into(), size);
            image[row] = col as u8;
        }
        columns <= &image[..size]
    })
}
