//! Why a board could not be made.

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
    /// A constraint that makes no sense on this grid, or one too many, and why.
    #[error("{0}")]
    Constraint(String),
}
