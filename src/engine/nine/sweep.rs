//! This solver's propagation, lent to the general search for the variants that have classic boxes.

use super::grid::{Grid, Outcome, index};
use super::three::each;
use super::vector::{LANES, Task, Vector, lane};
use crate::model::Variable;
use crate::puzzle::ones;

pub struct Sweep<'a> {
    pub domains: &'a mut [u64; 81],
    pub changed: &'a mut [Variable],
}

/// For the cells counted box by box: the place in reading order, and among the lanes of a grid.
const PLACES: [(u8, u8); 128] = {
    let mut places = [(0, 0); 128];
    each!(|band, stack| each!(|row, col| {
        let among_lanes = LANES * (3 * row + col) + lane(band, stack);
        places[27 * band + 9 * stack + 3 * row + col] =
            (index(band, row, stack, col) as u8, among_lanes as u8)
    }));
    places
};

impl Task for Sweep<'_> {
    type Output = Option<usize>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Option<usize> {
        // The model has value `v` as bit `v`, one higher than a grid.
        let before = each!(|row, col| {
            let mut lanes = [0; LANES];
            each!(|band, stack| {
                lanes[lane(band, stack)] = self.domains[index(band, row, stack, col)] as u16 >> 1
            });
            V::new(lanes)
        });
        let mut grid = Grid { cells: before };
        if grid.propagate() == Outcome::DeadEnd {
            return None;
        }
        let mut by_box = V::splat(0);
        let after = each!(|row, col| {
            let is_same = (grid.cells[row][col] ^ before[row][col]).zeros();
            by_box = by_box | V::splat(1 << (3 * row + col)).without(is_same);
            grid.cells[row][col].to_array()
        });
        let (by_box, mut changed, mut count) = (by_box.to_array(), 0, 0);
        each!(|band, stack| {
            changed |= u128::from(by_box[lane(band, stack)]) << (27 * band + 9 * stack)
        });
        for (first, half) in [(0, changed as u64), (64, (changed >> 64) as u64)] {
            for (cell, lane) in ones(half).map(|at| PLACES[first + at]) {
                let values = after.as_flattened().as_flattened()[usize::from(lane)];
                self.domains[usize::from(cell)] = u64::from(values) << 1;
                (self.changed[count], count) = (cell.into(), count + 1);
            }
        }
        Some(count)
    }
}
