//! The candidates of all 81 cells, and what follows from them without a guess.

use super::three::Direction::{self, Across, Down};
use super::three::{Cells, each, least, others, repeated, sum, union};
use super::vector::{BOXES, LANES, Vector, lane};

/// The set of all nine values. Value `v` is bit `v - 1`.
const ALL: u16 = 0x1ff;

/// The candidates of a cell by the byte given for it: all for a blank, none for what is no value.
const CANDIDATES: [u16; 256] = {
    let mut table = [0; 256];
    table[0] = ALL;
    let mut value = 1;
    while value <= 9 {
        table[value] = 1 << (value - 1);
        value += 1;
    }
    table
};

/// Where propagation leaves a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    DeadEnd,
    Solved,
    /// Some cell has several candidates, and only a guess will tell.
    Open,
}

/// Each cell's candidates. `cells[row][col]` holds the cell at that place in each of the nine
/// boxes, so work within boxes is plain logic between vectors, and only work along a whole line
/// moves lanes. The padding stays zero.
#[derive(Clone, Copy)]
pub struct Grid<V> {
    pub cells: Cells<V>,
}

impl<V: Vector> Grid<V> {
    #[inline(always)]
    pub fn new(values: &[u8; 81]) -> Self {
        let cells = each!(|row, col| {
            let mut lanes = [0; LANES];
            each!(|band, stack| {
                let value = values[index(band, row, stack, col)];
                lanes[lane(band, stack)] = CANDIDATES[usize::from(value)];
            });
            V::new(lanes)
        });
        Self { cells }
    }

    /// Each cell's candidates, in reading order.
    #[inline(always)]
    pub fn candidates(&self) -> [u16; 81] {
        let mut candidates = [0; 81];
        each!(|row, col| {
            let lanes = self.cells[row][col].to_array();
            each!(|band, stack| candidates[index(band, row, stack, col)] = lanes[lane(band, stack)])
        });
        candidates
    }

    /// Each cell's candidates but the lowest, which leaves zero in all but the open cells.
    #[inline(always)]
    pub fn spare(&self) -> Cells<V> {
        each!(|row, col| self.cells[row][col].without_lowest())
    }

    /// Applies naked singles, hidden singles and locked candidates until they yield nothing more.
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let mut before = self.total();
        loop {
            let spare = self.spare();
            let placed = each!(|row, col| self.cells[row][col] & spare[row][col].zeros());
            let rows = self.confine(Across, placed);
            let cols = self.confine(Down, placed);
            let unsettled = repeated(rows) | repeated(cols);
            self.place_hidden_singles(unsettled);

            let has_empty_cell = least(each!(|row| least(self.cells[row]))).zeros();
            let homeless = V::splat(ALL).without(union(cols));
            if !((has_empty_cell | homeless) & V::new(BOXES)).is_zero() {
                return Outcome::DeadEnd;
            }
            let after = self.total();
            if (after ^ before).is_zero() {
                return self.verdict(unsettled);
            }
            before = after;
        }
    }

    /// Candidates only ever go, so this changes whenever the grid does.
    #[inline(always)]
    fn total(&self) -> V {
        sum(each!(|row| sum(self.cells[row])))
    }

    /// Keeps each value to the triads that it can still take in one direction, and returns them.
    ///
    /// A value takes one triad in each of three boxes in a line, each on a different line. So it
    /// can take a triad only if the other two boxes can share out the other two lines.
    #[inline(always)]
    fn confine(&mut self, direction: Direction, placed: Cells<V>) -> [V; 3] {
        let (possible, placed) = (direction.unions(self.cells), direction.unions(placed));
        let here = each!(|line| possible[line].without(others(placed, line)));
        let next = each!(|line| direction.next(here[line]));
        let kept = each!(|line| {
            let (a, b) = ((line + 1) % 3, (line + 2) % 3);
            here[line] & direction.next((here[a] & next[b]) | (here[b] & next[a]))
        });
        let triads = direction.triads(self.cells);
        self.cells = direction.triads(each!(|line, cell| triads[line][cell] & kept[line]));
        kept
    }

    /// A value with one row and one column left in a box has one cell, and takes it. A value with
    /// one cell in a line comes to the same, once [`Self::confine`] has cleared the rest of its box.
    #[inline(always)]
    fn place_hidden_singles(&mut self, unsettled: V) {
        self.cells = each!(|row, col| {
            let cell = self.cells[row][col];
            cell.without(unsettled).or_else(cell)
        });
    }

    /// The state of a grid that propagation no longer changes.
    #[inline(always)]
    fn verdict(&self, unsettled: V) -> Outcome {
        let spare = union(Across.unions(self.spare()));
        if spare.is_zero() {
            Outcome::Solved
        } else if spare.without(unsettled).is_zero() {
            Outcome::Open
        } else {
            // Two values have settled on the same cell.
            Outcome::DeadEnd
        }
    }
}

/// A cell's place in reading order.
pub const fn index(band: usize, row: usize, stack: usize, col: usize) -> usize {
    9 * (3 * band + row) + 3 * stack + col
}
