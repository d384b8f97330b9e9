//! The plain check of a variant's rule, on a grid that may be partly filled. It is exact once the
//! rule's cells are full, and before that finds only what a person sees at once.

use std::cmp::Ordering;

use super::{Relation, Rules, Sort};
use crate::puzzle::Cell;

/// How a rule is broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breach {
    Twice(usize),
    /// The sum is this, or at least or at most this, and should be that.
    Total(Ordering, usize, usize),
    Other,
}

impl Relation {
    /// `value` gives 0 for an empty cell.
    pub fn breach(&self, rules: &Rules, value: impl Fn(Cell) -> u8) -> Option<Breach> {
        let (cells, size, number) = (&self.rule.cells, rules.size(), self.rule.number());
        let values: smallvec::SmallVec<[usize; 16]> =
            cells.iter().map(|&cell| value(cell).into()).collect();
        let (count, is_full) = (values.len(), !values.contains(&0));
        let (first, last) = (values[0], values[count - 1]);
        // Whether every two filled cells pass a test, which is told how far apart they are.
        let pairs = |test: &dyn Fn(usize, usize, usize) -> bool| {
            let passes = |a: usize, b: usize| {
                values[a] * values[b] == 0 || test(values[a], values[b], b - a)
            };
            (0..count).all(|a| (a + 1..count).all(|b| passes(a, b)))
        };
        let twice = || {
            (0..count)
                .find(|&a| {
                    values[a] > 0 && (0..a).any(|b| values[a] == values[b] && cells[a] != cells[b])
                })
                .map(|at| Breach::Twice(values[at]))
        };
        let range = |part: &[usize]| {
            part.iter().fold([0, 0], |[low, high], &value| {
                [low + value.max(1), high + if value == 0 { size } else { value }]
            })
        };
        let total = |part: &[usize], wanted: usize| match range(part) {
            [low, high] if low == high && low != wanted => {
                Some(Breach::Total(Ordering::Equal, low, wanted))
            }
            [low, _] if low > wanted => Some(Breach::Total(Ordering::Greater, low, wanted)),
            [_, high] => (high < wanted).then_some(Breach::Total(Ordering::Less, high, wanted)),
        };
        let may_agree = |ranges: &mut dyn Iterator<Item = [usize; 2]>| {
            let [low, high] = ranges.fold([0, usize::MAX], |[low, high], range| {
                [low.max(range[0]), high.min(range[1])]
            });
            low <= high
        };
        let inner = values.get(1..count - 1).unwrap_or_default();
        let is_kept = match self.rule.sort {
            Sort::Cage => {
                return twice()
                    .or_else(|| total(&values, number).filter(|_| !self.rule.numbers.is_empty()));
            }
            Sort::Sum | Sort::LittleKiller | Sort::Xv => return total(&values, number),
            Sort::Sandwich => {
                let [a, b] = [1, size].map(|end| values.iter().position(|&value| value == end));
                return total(&values[a.min(b)? + 1..a.max(b)?], number);
            }
            Sort::XSum => return total(&values[..first], number).filter(|_| first > 0),
            Sort::Arrow if values[..number].contains(&0) => {
                number > 1 || range(&values[1..])[0] <= size
            }
            Sort::Arrow => {
                return total(
                    &values[number..],
                    values[..number].iter().fold(0, |bulb, digit| 10 * bulb + digit),
                );
            }
            Sort::Skyscraper => {
                let known = &values[..values.iter().position(|&value| value == 0).unwrap_or(count)];
                let seen = (0..known.len())
                    .filter(|&at| known[..at].iter().all(|&it| it < known[at]))
                    .count();
                seen == number || seen < number && !is_full && !known.contains(&size)
            }
            Sort::Thermometer => {
                pairs(&|a, b, apart| a + apart <= b)
                    && values.iter().enumerate().all(|(at, &value)| {
                        value == 0 || value > at && value + count - at <= size + 1
                    })
            }
            Sort::SlowThermometer => pairs(&|a, b, _| a <= b),
            Sort::Palindrome => {
                values.iter().zip(values.iter().rev()).all(|(a, b)| a == b || a * b == 0)
            }
            Sort::Whisper => pairs(&|a, b, apart| apart > 1 || a.abs_diff(b) >= number),
            Sort::Renban | Sort::Nabner if twice().is_some() => return twice(),
            Sort::Renban => {
                let length = (0..count).filter(|&at| !cells[..at].contains(&cells[at])).count();
                pairs(&|a, b, _| a.abs_diff(b) < length)
            }
            Sort::Nabner => pairs(&|a, b, _| a.abs_diff(b) != 1),
            Sort::Between | Sort::Lockout if first * last == 0 => true,
            Sort::Between => inner
                .iter()
                .all(|&value| value == 0 || first.min(last) < value && value < first.max(last)),
            Sort::Lockout => {
                first.abs_diff(last) >= number
                    && inner
                        .iter()
                        .all(|value| !(first.min(last)..=first.max(last)).contains(value))
            }
            Sort::RegionSum => {
                let visits = cells.chunk_by(|&a, &b| rules.area_of(a) == rules.area_of(b));
                let mut rest = &values[..];
                may_agree(
                    &mut visits
                        .map(|visit| range(rest.split_off(..visit.len()).unwrap_or_default())),
                )
            }
            Sort::Entropic => {
                pairs(&|a, b, apart| apart > 2 || (a - 1) * 3 / size != (b - 1) * 3 / size)
            }
            Sort::Modular => pairs(&|a, b, apart| apart >= number || a % number != b % number),
            Sort::Zipper => {
                let part = |at: usize| {
                    if 2 * at + 1 == count {
                        range(&values[at..=at])
                    } else {
                        range(&[values[at], values[count - 1 - at]])
                    }
                };
                may_agree(&mut (0..count.div_ceil(2)).map(part))
            }
            Sort::DoubleArrow => may_agree(&mut [range(inner), range(&[first, last])].into_iter()),
            Sort::WhiteDot => pairs(&|a, b, _| a.abs_diff(b) == number),
            Sort::BlackDot => pairs(&|a, b, _| a == number * b || b == number * a),
            Sort::Greater | Sort::Maximum => pairs(&|a, b, _| a > b),
            Sort::Minimum => pairs(&|a, b, _| a < b),
            Sort::NonConsecutive | Sort::AllWhiteDots => pairs(&|a, b, _| a.abs_diff(b) != 1),
            Sort::AllBlackDots => pairs(&|a, b, _| a != number * b && b != number * a),
            Sort::AllXv => pairs(&|a, b, _| a + b != 5 && a + b != 10),
            Sort::Odd => first == 0 || first % 2 == 1,
            Sort::Even => first % 2 == 0,
            Sort::Candidates => first == 0 || self.rule.numbers.contains(&(first as u16)),
            Sort::Quadruple => {
                unmatched(self.rule.numbers.iter().map(|&it| it.into()), &values)
                    <= values.iter().filter(|&&it| it == 0).count()
            }
            Sort::Clone => {
                let parts = || values.chunks(count / number);
                parts().all(|a| {
                    parts().all(|b| {
                        unmatched(a.iter().copied(), b) <= b.iter().filter(|&&it| it == 0).count()
                    })
                })
            }
            Sort::ColumnIndexer | Sort::RowIndexer => {
                let own = 1 + if self.rule.sort == Sort::RowIndexer {
                    cells[0].row()
                } else {
                    cells[0].col()
                };
                first == 0 || values[first] == 0 || values[first] == own
            }
            // These are units and moves.
            Sort::Region
            | Sort::RisingDiagonal
            | Sort::FallingDiagonal
            | Sort::AntiKnight
            | Sort::AntiKing
            | Sort::Disjoint
            | Sort::Windoku
            | Sort::NoBoxes => true,
        };
        (!is_kept).then_some(Breach::Other)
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

/// How many of `wanted` have no equal of their own in `held`.
fn unmatched(wanted: impl Iterator<Item = usize>, held: &[usize]) -> usize {
    let mut left = held.to_vec();
    let mut is_matched = |value: &usize| {
        *value == 0
            || left.iter().position(|it| it == value).map(|at| left.swap_remove(at)).is_some()
    };
    wanted.filter(|value| !is_matched(value)).count()
}
