//! The pattern of a puzzle's clues, which setters like to make symmetric.

use super::{Cell, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    /// A half turn.
    Rotate,
    /// Left to right.
    Mirror,
    /// In the falling diagonal.
    Diagonal,
    /// Top to bottom.
    Flip,
    /// In the rising diagonal.
    AntiDiagonal,
}

impl Symmetry {
    /// Those that can be asked for.
    pub const OFFERED: [Self; 4] = [Self::None, Self::Rotate, Self::Mirror, Self::Diagonal];
    const PROPER: [Self; 5] =
        [Self::Rotate, Self::Mirror, Self::Flip, Self::Diagonal, Self::AntiDiagonal];

    pub fn name(self) -> &'static str {
        ["none", "rotate", "mirror", "diagonal", "flip", "antidiagonal"][self as usize]
    }

    pub fn opposite(self, cell: Cell, size: usize) -> Cell {
        let (row, col, last) = (cell.row(), cell.col(), size - 1);
        match self {
            Self::None => cell,
            Self::Rotate => Cell::new(last - row, last - col),
            Self::Mirror => Cell::new(row, last - col),
            Self::Diagonal => Cell::new(col, row),
            Self::Flip => Cell::new(last - row, col),
            Self::AntiDiagonal => Cell::new(last - col, last - row),
        }
    }

    /// Each cell with its opposite, which may be itself, once.
    pub fn pairs(self, size: usize) -> impl Iterator<Item = [Cell; 2]> {
        Cell::all(size)
            .map(move |cell| [cell, self.opposite(cell, size)])
            .filter(|pair| pair[0] <= pair[1])
    }

    /// The open cells that are opposite a clue or a block.
    pub fn gaps(self, puzzle: &Puzzle) -> impl Iterator<Item = Cell> {
        puzzle.cells().filter(move |&cell| {
            puzzle.is_open(cell) && !puzzle.is_open(self.opposite(cell, puzzle.size()))
        })
    }

    /// The one that leaves the fewest gaps, and their number.
    pub fn closest(puzzle: &Puzzle) -> (Self, usize) {
        let counted = Self::PROPER.into_iter().map(|it| (it, it.gaps(puzzle).count()));
        counted.min_by_key(|it| it.1).unwrap_or_default()
    }
}
