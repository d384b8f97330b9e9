//! Cells whose values, each times a weight, add up to a total.

use smallvec::SmallVec;

use super::store::{Store, all_if, bits, if_single, is_single};
use crate::model::choice::Variable;

/// With no more open cells than this, each value is tested and not just the bounds.
const FEW: usize = 3;

/// A weight, with cells that have it and are known to differ.
pub type Group = (i32, SmallVec<[Variable; 8]>);

#[derive(Clone, Debug)]
pub struct Sum {
    pub groups: Vec<Group>,
    pub total: i32,
    /// The greatest value.
    pub size: i32,
}

/// The least and the greatest values that cells which differ can have, as sets and as sums.
#[derive(Clone, Copy, Default)]
struct Extremes {
    sets: [u32; 2],
    sums: [i32; 2],
    /// The values of those that are fixed, and how many are not.
    fixed: u32,
    open: usize,
}

impl Extremes {
    /// Each cell takes the nearest value to its own extreme that no earlier cell has taken.
    #[inline(always)]
    fn add(&mut self, values: u32) {
        let least = (!(self.sets[0] | (values - 1) & !values) | 1 << 31).trailing_zeros();
        let greatest = (!self.sets[1] & u32::MAX >> (values | 1).leading_zeros() | 1).ilog2();
        self.sets = [self.sets[0] | 1 << least, self.sets[1] | 1 << greatest];
        self.sums = [self.sums[0] + least as i32, self.sums[1] + greatest as i32];
        self.fixed |= if_single(values);
        self.open += usize::from(!is_single(values));
    }
}

impl Sum {
    pub fn cells(&self) -> impl Iterator<Item = Variable> {
        self.groups.iter().flat_map(|group| group.1.iter().copied())
    }

    /// How far the total is from the nearer of its bounds on an empty grid, and how far apart those are.
    pub fn slack(&self) -> (i32, i32) {
        let [low, high] = self.groups.iter().fold([0, 0], |[low, high], (weight, cells)| {
            let least = (cells.len() * (cells.len() + 1) / 2) as i32;
            let [a, b] =
                [least, cells.len() as i32 * (self.size + 1) - least].map(|sum| weight * sum);
            [low + a.min(b), high + a.max(b)]
        });
        ((self.total - low).min(high - self.total), high - low)
    }

    #[inline(always)]
    fn extremes(cells: &[Variable], store: &impl Store) -> Extremes {
        let mut extremes = Extremes::default();
        cells.iter().for_each(|&cell| extremes.add(store.get(cell)));
        extremes
    }

    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        let (mut low, mut high, mut open, mut is_plain) = (0, 0, 0, true);
        let mut all = SmallVec::<[_; 8]>::new();
        for (weight, cells) in &self.groups {
            let extremes = Self::extremes(cells, store);
            let [a, b] = extremes.sums.map(|sum| weight * sum);
            (low, high, open) = (low + a.min(b), high + a.max(b), open + extremes.open);
            is_plain &= (extremes.open == 0) | (weight.abs() == 1);
            all.push(extremes.sets.map(|set| set & !extremes.fixed));
        }
        let spare = [self.total - low, high - self.total];
        if spare[0] < 0 || spare[1] < 0 {
            return None;
        } else if open == 0 {
            return Some(());
        } else if open <= FEW && is_plain {
            self.test_each(store);
            return Some(());
        }
        // No value may be further from the extremes of its group than the sum has to spare.
        for ((weight, cells), &[least, greatest]) in self.groups.iter().zip(&all) {
            let [up, down] = match *weight {
                1 => spare,
                -1 => [spare[1], spare[0]],
                2.. => spare.map(|spare| spare / weight),
                _ => [spare[1], spare[0]].map(|spare| spare / -weight),
            };
            if up.min(down) < self.size - 1 {
                // Each of a set, moved by up to so many places.
                let spread = |set: u32, far: i32, shift: fn(u32, u32) -> u32| {
                    let count = (far + 1).min(32) as u32;
                    let steps = [1, 2, 4, 8, 16].map(|step| count.saturating_sub(step).min(step));
                    steps.into_iter().fold(set, |all, step| all | shift(all, step))
                        | all_if(far >= self.size - 1)
                };
                let (above, below) = (
                    spread(least, up, |set, by| set << by),
                    spread(greatest, down, |set, by| set >> by),
                );
                cells
                    .iter()
                    .for_each(|&cell| store.keep(cell, above & below | if_single(store.get(cell))));
            }
        }
        Some(())
    }

    /// Keeps the values with which the few open cells, of weight 1 or -1, can make the total.
    fn test_each(&self, store: &mut impl Store) {
        let (mut open, mut count, mut rest) = ([(0, 0, 0); FEW + 1], 0, self.total);
        for (group, (weight, cells)) in self.groups.iter().enumerate() {
            for &cell in cells {
                let values = store.get(cell);
                (open[count], count) =
                    ((cell, *weight, group), count + usize::from(!is_single(values)));
                rest -= weight * (if_single(values) | 1).ilog2() as i32;
            }
        }
        // A value that is taken away counts as 31 less it, and a cell that is not there holds 0.
        let signed = |values: u32, weight| if weight < 0 { values.reverse_bits() } else { values };
        let mut terms = [(1, usize::MAX), (1, usize::MAX - 1), (1, usize::MAX - 2)];
        for (term, &(cell, weight, group)) in terms.iter_mut().rev().zip(&open[..count]) {
            *term = (signed(store.get(cell), weight), group);
            rest += if weight < 0 { 31 } else { 0 };
        }
        let ([a, b, c], mut kept) = (terms, [0; FEW]);
        let mirrored = c.0.reverse_bits();
        for x in bits(a.0) {
            let Some(left) = u32::try_from(rest - x as i32).ok().filter(|&left| left < 63) else {
                continue;
            };
            let unless = |is_same: bool, value: u32| !(u32::from(is_same) << (value % 32));
            let ends = mirrored & unless(a.1 == c.1, 31 - x as u32);
            let ys = (u64::from(ends) << left >> 31) as u32
                & b.0
                & unless(a.1 == b.1, x as u32)
                & unless(b.1 == c.1 && left % 2 == 0, left / 2);
            kept = [
                kept[0] | u32::from(ys != 0) << x,
                kept[1] | ys,
                kept[2] | (u64::from(ys) << 31 >> left) as u32,
            ];
        }
        kept[2] = kept[2].reverse_bits();
        kept.iter()
            .rev()
            .zip(&open[..count])
            .for_each(|(&kept, &(cell, weight, _))| store.keep(cell, signed(kept, weight)));
    }
}
