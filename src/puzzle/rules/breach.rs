//! What a person sees to be wrong with a relation whose cells may be partly filled. The board marks
//! it, and a search without inference tests for it.

use std::cmp::Ordering;

use super::site::{AreaOf, Site};

/// How a rule is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Twice(usize),
    /// Whether the sum found is exact, a lower bound (`Greater`) or an upper one (`Less`); that
    /// sum; and the one wanted.
    Total(Ordering, usize, usize),
    Other,
}

impl Breach {
    pub fn unless(is_kept: bool) -> Option<Self> {
        (!is_kept).then_some(Self::Other)
    }
}

/// A relation, and what stands in its cells.
pub struct Partial<'a> {
    pub rule: Site<'a>,
    pub area_of: AreaOf<'a>,
    /// With 0 for an empty cell.
    pub values: &'a [usize],
}

impl Partial<'_> {
    /// Whether every two filled cells pass a test, which is also told how far apart they are.
    pub fn pairs(&self, test: impl Fn(usize, usize, usize) -> bool) -> bool {
        let (values, count) = (self.values, self.values.len());
        let passes =
            |a: usize, b: usize| values[a] * values[b] == 0 || test(values[a], values[b], b - a);
        (0..count).all(|a| (a + 1..count).all(|b| passes(a, b)))
    }

    pub fn twice(&self) -> Option<Breach> {
        let (values, cells) = (self.values, self.rule.cells);
        let repeats = |&a: &usize| {
            values[a] > 0 && (0..a).any(|b| values[a] == values[b] && cells[a] != cells[b])
        };
        (0..values.len()).find(repeats).map(|at| Breach::Twice(values[at]))
    }

    /// The least and the greatest sum of some of the values.
    pub fn range(&self, part: &[usize]) -> [usize; 2] {
        part.iter().fold([0, 0], |[low, high], &value| {
            [low + value.max(1), high + if value == 0 { self.rule.size } else { value }]
        })
    }

    pub fn total(&self, part: &[usize], wanted: usize) -> Option<Breach> {
        match self.range(part) {
            [low, high] if low == high && low != wanted => {
                Some(Breach::Total(Ordering::Equal, low, wanted))
            }
            [low, _] if low > wanted => Some(Breach::Total(Ordering::Greater, low, wanted)),
            [_, high] => (high < wanted).then_some(Breach::Total(Ordering::Less, high, wanted)),
        }
    }

    /// A breach unless the ranges share some sum.
    pub fn equal_sums(&self, ranges: impl IntoIterator<Item = [usize; 2]>) -> Option<Breach> {
        let [low, high] = ranges
            .into_iter()
            .fold([0, usize::MAX], |[low, high], range| [low.max(range[0]), high.min(range[1])]);
        Breach::unless(low <= high)
    }

    /// The first and the last value, and those between.
    pub fn ends(&self) -> ([usize; 2], &[usize]) {
        let last = self.values.len() - 1;
        ([self.values[0], self.values[last]], &self.values[1..last])
    }
}

/// Whether each of `wanted` has an equal or an empty cell of its own in `held`.
pub fn may_hold(held: &[usize], wanted: impl Iterator<Item = usize>) -> bool {
    let mut left = held.to_vec();
    wanted.filter(|&value| value > 0).all(|value| {
        let place = [value, 0].into_iter().find_map(|it| left.iter().position(|&own| own == it));
        place.map(|at| left.swap_remove(at)).is_some()
    })
}
