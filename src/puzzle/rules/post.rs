//! The propagators that a kind of rule can be made of. The model implements them.

use crate::puzzle::Cell;

/// A cage with more sets of values than this is propagated as a sum.
pub const MOST_SETS: usize = 300;
/// The most cells that [`Post::cases`] takes.
pub const LONGEST_CASE: usize = 12;

/// What an automaton remembers of the cells so far. It starts as zeros.
pub type Memory = [usize; 2];

/// Sets of values have the value `v` as bit `v`.
pub trait Post {
    /// The box or region that a cell is in.
    fn area_of(&self, cell: Cell) -> Option<usize>;

    /// The values of two cells pass a test.
    fn pair(&mut self, cells: [Cell; 2], test: &dyn Fn(usize, usize) -> bool);

    /// The values differ, and make one of `sets` if that is given.
    fn distinct(&mut self, cells: &[Cell], sets: Option<Vec<u32>>);

    /// The values differ, and add up to `total`.
    fn cage(&mut self, cells: &[Cell], total: usize);

    /// The values add up to `total`.
    fn total(&mut self, cells: &[Cell], total: usize);

    /// The values, each times its weight, add up to `total`.
    fn linear(&mut self, terms: Vec<(Cell, i32)>, total: i32);

    /// `step` takes the memory, a cell's place and its value, and gives the next memory unless the
    /// rule is broken. `accepts` judges the last.
    fn automaton(
        &mut self,
        cells: &[Cell],
        step: &dyn Fn(Memory, usize, usize) -> Option<Memory>,
        accepts: &dyn Fn(Memory) -> bool,
    );

    /// A whole row or column fits one of `cases`, which give a set for each cell. The sets past the
    /// last cell must have bit 0.
    fn cases(&mut self, cells: &[Cell], cases: Vec<[u32; LONGEST_CASE]>);

    /// Two lists of cells hold the same values, in any order.
    fn alike(&mut self, lists: [&[Cell]; 2]);

    /// Any two cells that are at most `reach` apart in the list pass a test.
    fn pairs(&mut self, cells: &[Cell], reach: usize, test: &dyn Fn(usize, usize) -> bool) {
        for (at, &a) in cells.iter().enumerate() {
            cells[at + 1..].iter().take(reach).for_each(|&b| self.pair([a, b], test));
        }
    }

    /// All the parts have the same sum. Of many, each is tied only to the next.
    fn equal_sums(&mut self, parts: &[&[Cell]]) {
        let reach = if parts.len() > 8 { 1 } else { parts.len() };
        for (at, a) in parts.iter().enumerate() {
            for b in parts[at + 1..].iter().take(reach) {
                self.linear(weighed(a, 1).chain(weighed(b, -1)).collect(), 0);
            }
        }
    }
}

pub fn weighed(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

/// The sets of `count` values up to `most` that add up to `total`, or just over [`MOST_SETS`] of them.
pub fn sets_of(most: usize, count: usize, total: usize) -> Vec<u32> {
    let mut sets = Vec::new();
    add_sets(0, most, count, total, &mut sets);
    sets
}

/// Adds each way to extend `set` by `count` values up to `most` that add up to `total`.
fn add_sets(set: u32, most: usize, count: usize, total: usize, sets: &mut Vec<u32>) {
    let least = count * (count + 1) / 2;
    if count > most
        || !(least..=least + count * (most - count)).contains(&total)
        || sets.len() > MOST_SETS
    {
        return;
    }
    if count <= 1 {
        return sets.push(set | (count as u32) << total);
    }
    // The greatest value is at least the mean.
    for value in total.div_ceil(count)..=most.min(total) {
        add_sets(set | 1 << value, value - 1, count - 1, total - value, sets);
    }
}
