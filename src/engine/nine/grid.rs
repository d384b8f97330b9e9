//! The candidates of all 81 cells, and what follows from them without guessing.

use super::lanes::{BOXES, LANES, Lanes, lane};

/// The set of all nine values. Value `v` is bit `v - 1`.
pub const ALL: u16 = 0x1ff;

#[inline(always)]
pub fn three<T>(make: impl Fn(usize) -> T) -> [T; 3] {
    [make(0), make(1), make(2)]
}

macro_rules! each {
    (|$index:ident| $body:expr) => {
        $crate::engine::nine::grid::three(
            #[inline(always)]
            |$index| $body,
        )
    };
}

#[inline(always)]
pub fn union<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a | b | c
}

#[inline(always)]
pub fn sum<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.plus(b).plus(c)
}

#[inline(always)]
pub fn least<L: Lanes>([a, b, c]: [L; 3]) -> L {
    a.min(b).min(c)
}

#[inline(always)]
pub fn others<L: Lanes>(sets: [L; 3], index: usize) -> L {
    sets[(index + 1) % 3] | sets[(index + 2) % 3]
}

#[inline(always)]
pub fn repeated<L: Lanes>([a, b, c]: [L; 3]) -> L {
    (a & b) | ((a | b) & c)
}

#[inline(always)]
pub fn transposed<L: Lanes>(cells: [[L; 3]; 3]) -> [[L; 3]; 3] {
    each!(|col| each!(|row| cells[row][col]))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Dead,
    Solved,
    Open,
}

#[derive(Clone, Copy)]
pub struct Grid<L>(pub [[L; 3]; 3]);

#[inline(always)]
fn triads<L: Lanes>(cells: [[L; 3]; 3], placed: [[L; 3]; 3], next: impl Fn(L) -> L) -> [L; 3] {
    let placed = each!(|line| union(placed[line]));
    let here = each!(|line| union(cells[line]).without(others(placed, line)));
    let beside = each!(|line| next(here[line]));
    each!(|line| {
        let (a, b) = ((line + 1) % 3, (line + 2) % 3);
        here[line] & next((here[a] & beside[b]) | (here[b] & beside[a]))
    })
}

impl<L: Lanes> Grid<L> {
    #[inline(always)]
    pub fn new(values: &[u8; 81]) -> Self {
        let mut cells = [[[0; LANES]; 3]; 3];
        for band in 0..3 {
            for row in 0..3 {
                for stack in 0..3 {
                    for col in 0..3 {
                        let value = values[27 * band + 9 * row + 3 * stack + col];
                        cells[row][col][lane(band, stack)] =
                            if value == 0 { ALL } else { 1 << (value - 1) };
                    }
                }
            }
        }
        Self(each!(|row| each!(|col| L::new(cells[row][col]))))
    }

    #[inline(always)]
    pub fn values(&self) -> [u8; 81] {
        let cells = each!(|row| each!(|col| self.0[row][col].to_array()));
        std::array::from_fn(|i| {
            cells[i / 9 % 3][i % 3][lane(i / 27, i % 9 / 3)].trailing_zeros() as u8 + 1
        })
    }

    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let mut cells = self.0;
        let mut before = sum(each!(|row| sum(cells[row])));
        loop {
            let placed = each!(|row| each!(
                |col| cells[row][col] & cells[row][col].without_lowest().zeros()
            ));
            let rows = triads(cells, placed, L::next_in_band);
            let cols = triads(transposed(cells), transposed(placed), L::next_in_stack);
            let several = repeated(rows) | repeated(cols);
            cells = each!(|row| each!(|col| {
                let left = cells[row][col] & rows[row] & cols[col];
                left.without(several).or_else(left)
            }));
            let empty = least(each!(|row| least(cells[row]))).zeros();
            let missing = L::splat(ALL).without(union(rows) & union(cols));
            if !((empty | missing) & L::new(BOXES)).is_zero() {
                return Outcome::Dead;
            }
            let after = sum(each!(|row| sum(cells[row])));
            if after.minus(before).is_zero() {
                self.0 = cells;
                let open = union(each!(|row| union(each!(|col| cells[row][col].without_lowest()))));
                return if open.is_zero() {
                    Outcome::Solved
                } else if open.without(several).is_zero() {
                    Outcome::Open
                } else {
                    Outcome::Dead
                };
            }
            before = after;
        }
    }

    #[inline(always)]
    pub fn split(&mut self) -> Self {
        let cells = self.0;
        let spare = each!(|row| each!(|col| cells[row][col].without_lowest()));
        let open = each!(|row| each!(|col| L::splat(1).min(spare[row][col])));
        let rows = each!(|row| sum(open[row]));
        let cols = each!(|col| sum(transposed(open)[col]));
        let boxes = sum(rows);
        let rows = each!(|row| rows[row].plus(rows[row].next_in_band()).next_in_band().plus(boxes));
        let cols = each!(|col| cols[col].plus(cols[col].next_in_stack()).next_in_stack());
        let ids = L::new(std::array::from_fn(|lane| lane as u16));
        let keys = each!(|row| least(each!(|col| {
            let rank = spare[row][col]
                .count_ones()
                .min(L::splat(7))
                .times(L::splat(32))
                .plus(L::splat(31))
                .minus(rows[row].plus(cols[col]));
            rank.times(L::splat(256))
                | ids
                | L::splat(16 * (3 * row + col) as u16)
                | spare[row][col].zeros()
        })));
        let best = least(keys).least() & 255;
        let at = usize::from(best / 16);
        let chosen = self.0.as_flattened()[at];
        let lane = ids.equals(L::splat(best % 16));
        let rest = chosen.without_lowest();
        let mut other = *self;
        self.0.as_flattened_mut()[at] = chosen.without(rest & lane);
        other.0.as_flattened_mut()[at] = rest | chosen.without(lane);
        other
    }
}
