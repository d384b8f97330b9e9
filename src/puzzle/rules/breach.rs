//! What a person sees to be wrong with a relation whose cells may be partly filled. The board marks
//! it, and a search without inference tests for it.

use std::cmp::Ordering;

use super::definition::{Effect, Pair};
use super::{Constraint, Relation, Rules};
use crate::puzzle::Cell;

/// How a rule is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Twice(usize),
    /// The sum is this, or at least or at most this, and should be that.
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
    pub rule: &'a Constraint,
    pub rules: &'a Rules,
    /// With 0 for an empty cell.
    pub values: &'a [usize],
    pub number: usize,
    pub size: usize,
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
        let (values, cells) = (self.values, &self.rule.cells);
        let repeats = |&a: &usize| {
            values[a] > 0 && (0..a).any(|b| values[a] == values[b] && cells[a] != cells[b])
        };
        (0..values.len()).find(repeats).map(|at| Breach::Twice(values[at]))
    }

    /// The least and the greatest sum of some of the values.
    pub fn range(&self, part: &[usize]) -> [usize; 2] {
        part.iter().fold([0, 0], |[low, high], &value| {
            [low + value.max(1), high + if value == 0 { self.size } else { value }]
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

impl Relation {
    /// `value` gives 0 for an empty cell.
    pub fn breach(&self, rules: &Rules, value: impl Fn(Cell) -> u8) -> Option<Breach> {
        let (rule, size, number) = (&self.rule, rules.size(), self.rule.number());
        let values: smallvec::SmallVec<[usize; 16]> =
            rule.cells.iter().map(|&cell| value(cell).into()).collect();
        let partial = Partial { rule, rules, values: &values, number, size };
        match rule.kind.definition().effect {
            Effect::Value(test) => Breach::unless(values[0] == 0 || test(values[0], rule)),
            Effect::Pairs { reach, test } => {
                Breach::unless(partial.pairs(|a, b, apart| {
                    apart > reach(number) || test(Pair { a, b, number, size })
                }))
            }
            Effect::Other { breach, .. } => breach(&partial),
            Effect::Areas | Effect::Units(..) | Effect::Apart(_) => None,
        }
    }

    /// What the rule's cells do wrong, after a verb that `conjugate` gives its form: `add up to 19, not 15`.
    pub fn describe(&self, breach: Breach, conjugate: impl Fn(&str) -> String) -> String {
        match breach {
            Breach::Twice(value) => format!("{} two {value}s", conjugate("hold")),
            Breach::Total(bound, found, wanted) => {
                let bound = ["at most ", "", "at least "][(1 + bound as isize) as usize];
                format!("{} up to {bound}{found}, not {wanted}", conjugate("add"))
            }
            Breach::Other => format!("{}: {}", conjugate("fail"), self.rule.meaning()),
        }
    }
}
