//! Clues and single edits, alike for both puzzles.

use super::Suggestion;
use crate::engine::Count;
use crate::puzzle::{Cell, Mark, Placement, Puzzle, Region};

/// What the setter wrote in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// A sudoku value, or a fixed queen.
    Given(u8),
    Block,
}

impl Clue {
    pub fn at(puzzle: &Puzzle, cell: Cell) -> Option<Self> {
        if puzzle.is_blocked(cell) {
            Some(Self::Block)
        } else {
            puzzle.given(cell).map(Self::Given)
        }
    }

    /// All that a cell of `puzzle` could hold.
    pub fn all(puzzle: &Puzzle) -> impl Iterator<Item = Self> {
        let block = matches!(puzzle, Puzzle::Queens(_)).then_some(Self::Block);
        (1..=puzzle.max_value()).map(Self::Given).chain(block)
    }
}

fn write(puzzle: &mut Puzzle, cell: Cell, clue: Option<Clue>) {
    match (puzzle, clue) {
        (Puzzle::Queens(queens), Some(Clue::Block)) => queens.set_mark(cell, Mark::Blocked),
        (puzzle, Some(Clue::Given(value))) => puzzle.set_given(cell, Some(value)),
        (puzzle, _) => puzzle.set_given(cell, None),
    }
}

/// The cells that hold a clue, in reading order.
pub fn clue_cells(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.cells().filter(|&cell| Clue::at(puzzle, cell).is_some()).collect()
}

/// `bare`, with the clues that `puzzle` has in `cells`.
pub fn with_clues(bare: &Puzzle, puzzle: &Puzzle, cells: &[Cell]) -> Puzzle {
    let mut more = bare.clone();
    cells.iter().for_each(|&cell| write(&mut more, cell, Clue::at(puzzle, cell)));
    more
}

/// The up to eight cells around `cell`.
pub fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
    steps
        .filter_map(move |(down, right)| cell.offset(down, right, size))
        .filter(move |&n| n != cell)
}

/// One change to a puzzle, which undoes a slip made in copying it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    Change(Cell, Clue),
    /// From a cell, to an empty neighbour.
    Move(Cell, Cell),
    Swap(Cell, Cell),
    /// Puts a square in another region, or in none.
    Paint(Cell, Option<Region>),
    Remove(Cell),
    /// Gives the constraint at this index another number.
    Renumber(usize, u16),
    /// Removes the constraint at this index.
    Drop(usize),
    Add(Placement),
    Shift(Shift),
}

/// Moves the cells from `start` to before `end` along the reading order: see [`Puzzle::shifted`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shift {
    pub start: usize,
    pub end: usize,
    pub by: isize,
    /// The clue for the last of them, which had been pushed out.
    pub lost: Option<u8>,
}

impl Shift {
    fn label(self, puzzle: &Puzzle) -> String {
        let size = puzzle.size();
        let (first, last) = (Cell::at(self.start, size), Cell::at(self.end - 1, size));
        let rest = if self.end + 1 >= size * size { "the rest" } else { "the rest of its row" };
        let lost = self
            .lost
            .map(|value| format!(", and add {}", puzzle.name(Placement::new(last, value))));
        match self.by {
            1 => format!("insert a blank at {first}, shifting {rest}"),
            -1 => format!("delete {first}, shifting {rest}{}", lost.unwrap_or_default()),
            2.. => format!("insert a row at row {}, and type its clues", first.row() + 1),
            _ if self.start == 0 => {
                format!("move rows 2 to {0} up, and type the clues of row {0}", last.row() + 1)
            }
            _ => format!("delete row {}, a repeat, and type the last row", first.row() + 1),
        }
    }
}

impl Edit {
    pub fn apply(self, puzzle: &Puzzle) -> Puzzle {
        let mut edited = puzzle.clone();
        match self {
            Self::Change(cell, clue) => write(&mut edited, cell, Some(clue)),
            Self::Move(a, b) | Self::Swap(a, b) => {
                write(&mut edited, a, Clue::at(puzzle, b));
                write(&mut edited, b, Clue::at(puzzle, a));
            }
            Self::Paint(cell, region) => {
                if let Puzzle::Queens(queens) = &mut edited {
                    queens.set_region(cell, region);
                }
            }
            Self::Remove(cell) => write(&mut edited, cell, None),
            Self::Add(clue) => edited.set_given(clue.cell, Some(clue.value)),
            Self::Shift(Shift { start, end, by, lost }) => {
                let last = Cell::at(end - 1, puzzle.size());
                edited =
                    puzzle.shifted(start..end, by).with(lost.map(|it| Placement::new(last, it)));
            }
            Self::Renumber(at, _) | Self::Drop(at) => {
                let mut constraints = puzzle.constraints().to_vec();
                match self {
                    Self::Renumber(_, number) => constraints[at].numbers = vec![number],
                    _ => _ = constraints.remove(at),
                }
                edited = puzzle.with_constraints(constraints);
            }
        }
        edited
    }

    pub fn cells(self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Self::Renumber(at, _) | Self::Drop(at) => puzzle.constraints()[at].cells.clone(),
            Self::Change(cell, _) | Self::Paint(cell, _) | Self::Remove(cell) => vec![cell],
            Self::Move(a, b) | Self::Swap(a, b) => vec![a, b],
            Self::Add(clue) => vec![clue.cell],
            Self::Shift(_) => {
                let shifted = self.apply(puzzle);
                puzzle.cells().filter(|&cell| puzzle.given(cell) != shifted.given(cell)).collect()
            }
        }
    }

    /// Whether it is so unlikely a slip that it is offered only if it leaves exactly one solution.
    pub fn is_far_fetched(self, puzzle: &Puzzle) -> bool {
        matches!(self, Self::Shift(Shift { end, lost, .. }) if lost.is_some() || end < puzzle.size().pow(2))
            && !self.moves_rows()
    }

    pub fn moves_rows(self) -> bool {
        matches!(self, Self::Shift(Shift { by, .. }) if by.abs() > 1)
    }

    fn label(self, puzzle: &Puzzle) -> String {
        match (self, puzzle) {
            (Self::Change(cell, Clue::Block), _) => format!("change {cell} to a block"),
            (Self::Change(cell, _), Puzzle::Queens(_)) => format!("change {cell} to a queen"),
            (Self::Change(cell, Clue::Given(value)), _) => {
                format!("change {cell} to {}", puzzle.symbol(value))
            }
            (Self::Renumber(at, number), _) => format!(
                "change {} from {} to {number}",
                puzzle.constraints()[at],
                puzzle.constraints()[at].number()
            ),
            (Self::Add(clue), Puzzle::Queens(_)) => format!("add a queen at {}", clue.cell),
            (Self::Add(clue), _) => format!("add {}", puzzle.name(clue)),
            (Self::Shift(shift), _) => shift.label(puzzle),
            (Self::Drop(at), _) => format!("remove {}", puzzle.constraints()[at]),
            (Self::Move(from, to), _) => format!("move {from} to {to}"),
            (Self::Swap(a, b), _) => format!("swap {a} and {b}"),
            (Self::Paint(cell, Some(region)), _) => format!("put {cell} in region {region}"),
            (Self::Paint(cell, None), _) => format!("take {cell} out of its region"),
            (Self::Remove(cell), _) if puzzle.is_blocked(cell) => format!("unblock {cell}"),
            (Self::Remove(cell), _) => format!("remove {cell}"),
        }
    }

    pub fn suggest(self, puzzle: &Puzzle, solutions: Count) -> Suggestion {
        let (label, cells) = (self.label(puzzle), self.cells(puzzle));
        Suggestion { label, cells, puzzle: self.apply(puzzle), solutions, remark: None }
    }
}
