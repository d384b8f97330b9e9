//! Which cell to guess at.

use super::grid::{Grid, index};
use super::three::Direction::{self, Across, Down};
use super::three::{Cells, each, least, sum};
use super::vector::{LANES, Vector, lane};

/// Cell numbers are below this, so a rank times this, plus a cell number, orders cells without ties.
const SPAN: u16 = 128;

/// Each cell's number, laid out as its candidates are. They run box by box.
const NUMBERS: Cells<[u16; LANES]> = each!(|row, col| {
    let mut lanes = [SPAN - 1; LANES];
    each!(|band, stack| lanes[lane(band, stack)] = (27 * band + 9 * stack + 3 * row + col) as u16);
    lanes
});

/// What one more candidate adds to a cell's rank: more than 21 peers and two bonuses can take off.
const CHOICE_COST: u16 = 28;

/// How many open peers it is worth to have all of a cell's candidates further along a line.
const REACH_BONUS: u16 = 3;

/// The number of an open cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Guess(u16);

impl Guess {
    /// The cell's place in reading order.
    pub fn index(self) -> usize {
        let number = usize::from(self.0);
        index(number / 27, number / 3 % 3, number / 9 % 3, number % 3)
    }

    /// Among the cells with the fewest candidates, the one likely to settle the most others: it has
    /// many open peers, and its lines have all its candidates in other boxes too.
    #[inline(always)]
    pub fn most_telling<V: Vector>(grid: &Grid<V>) -> Self {
        let spare = grid.spare();
        let open = each!(|row, col| spare[row][col].min(V::splat(1)));
        let open_in_box = sum(each!(|row| sum(open[row])));
        let (rows, cols) = (Beyond::new(Across, grid, open), Beyond::new(Down, grid, open));
        let ranks = each!(|row, col| {
            let cell = grid.cells[row][col];
            let peers = open_in_box.plus(rows.open[row]).plus(cols.open[col]);
            let reach = rows.bonus(row, cell).plus(cols.bonus(col, cell));
            let choices = spare[row][col].count_ones().times(CHOICE_COST);
            choices.plus(V::splat(CHOICE_COST)).minus(peers).minus(reach)
        });
        Self::lowest(grid, ranks)
    }

    /// The first of the cells with the fewest candidates.
    #[inline(always)]
    pub fn first_narrowest<V: Vector>(grid: &Grid<V>) -> Self {
        let spare = grid.spare();
        Self::lowest(grid, each!(|row, col| spare[row][col].count_ones()))
    }

    /// The open cell of lowest rank. Ranks are below 256.
    #[inline(always)]
    fn lowest<V: Vector>(grid: &Grid<V>, ranks: Cells<V>) -> Self {
        let spare = grid.spare();
        let keys = each!(|row, col| {
            let key = ranks[row][col].times(SPAN) | V::new(NUMBERS[row][col]);
            key | spare[row][col].zeros()
        });
        Self(least(each!(|row| least(keys[row]))).least() % SPAN)
    }

    /// The grid with the cell's lowest candidate placed, and the grid with it struck out.
    #[inline(always)]
    pub fn split<V: Vector>(self, grid: &Grid<V>) -> (Grid<V>, Grid<V>) {
        let spare = grid.spare();
        let chosen = each!(|row, col| (V::new(NUMBERS[row][col]) ^ V::splat(self.0)).zeros());
        let placed =
            each!(|row, col| grid.cells[row][col].without(chosen[row][col] & spare[row][col]));
        let struck =
            each!(|row, col| grid.cells[row][col].without(chosen[row][col] & placed[row][col]));
        (Grid { cells: placed }, Grid { cells: struck })
    }
}

/// For each triad, what its line holds in the other two boxes.
struct Beyond<V> {
    /// The number of open cells.
    open: [V; 3],
    /// The union of the candidates.
    values: [V; 3],
}

impl<V: Vector> Beyond<V> {
    #[inline(always)]
    fn new(direction: Direction, grid: &Grid<V>, open: Cells<V>) -> Self {
        let open = each!(|line| sum(direction.triads(open)[line]));
        let values = direction.unions(grid.cells);
        Self {
            open: each!(|line| direction.next(open[line].plus(direction.next(open[line])))),
            values: each!(|line| direction.next(values[line] | direction.next(values[line]))),
        }
    }

    #[inline(always)]
    fn bonus(&self, line: usize, candidates: V) -> V {
        candidates.without(self.values[line]).zeros() & V::splat(REACH_BONUS)
    }
}
