//! The filters of each sort of rule.

use std::array::from_fn;

use super::cases::WIDTH;
use super::diagram::Memory;
use super::maker::{Maker, sets_of, weigh};
use super::{Cases, Diagram, Filter};
use crate::puzzle::{Cell, Relation, Rules, Sort};

pub fn filters_of(relation: &Relation, rules: &Rules) -> Vec<Filter> {
    let (make, size, rule) = (Maker(rules), rules.size(), &relation.rule);
    let (cells, number, count) = (&rule.cells[..], rule.number(), rule.cells.len());
    // A test for each two cells that are at most `reach` apart.
    let along = |reach: usize, test: &dyn Fn(usize, usize) -> bool| {
        let pairs = (0..count)
            .flat_map(|a| (a + 1..count.min(a + reach + 1)).map(move |b| [cells[a], cells[b]]));
        pairs.map(|pair| make.pair(pair, test)).collect()
    };
    let line = |cells: &[Cell],
                step: &dyn Fn(Memory, usize, usize) -> Option<Memory>,
                accepts: &dyn Fn(Memory) -> bool| {
        vec![Filter::Diagram(Diagram::new(make.indexes(cells), size, step, accepts))]
    };
    let only = |test: &dyn Fn(usize) -> bool| {
        line(cells, &|memory, _, value| test(value).then_some(memory), &|_| true)
    };
    let ends_first = || [&[cells[0], cells[count - 1]], &cells[1..count - 1]].concat();
    let with_ends = |gap: usize, is_inside: bool| {
        let step = move |[low, high]: Memory, place, value: usize| match place {
            0 => Some([value, value]),
            1 => (value.abs_diff(low) >= gap).then_some([low.min(value), low.max(value)]),
            _ if is_inside => (low < value && value < high).then_some([low, high]),
            _ => (value < low || high < value).then_some([low, high]),
        };
        line(&ends_first(), &step, &|_| true)
    };
    let all_equal = |parts: Vec<&[Cell]>| {
        let reach = if parts.len() > 8 { 1 } else { parts.len() };
        let pairs = (0..parts.len())
            .flat_map(|a| (a + 1..parts.len().min(a + reach + 1)).map(move |b| (a, b)));
        pairs.map(|(a, b)| make.sum(weigh(parts[a], 1).chain(weigh(parts[b], -1)), 0)).collect()
    };
    match rule.sort {
        Sort::Cage if rule.numbers.is_empty() => vec![make.sets(cells, None)],
        Sort::Cage => make.cage(cells, number),
        Sort::Sum | Sort::LittleKiller => make.total(cells, number),
        Sort::Xv => along(1, &|a, b| a + b == number),
        Sort::Arrow => {
            let bulb = cells[..number]
                .iter()
                .rev()
                .zip([-1, -10, -100])
                .map(|(&cell, weight)| (cell, weight));
            vec![make.sum(bulb.chain(weigh(&cells[number..], 1)), 0)]
        }
        Sort::DoubleArrow => all_equal(vec![&ends_first()[..2], &cells[1..count - 1]]),
        Sort::RegionSum => {
            all_equal(cells.chunk_by(|&a, &b| rules.area_of(a) == rules.area_of(b)).collect())
        }
        Sort::Zipper => {
            let pairs: Vec<_> =
                (0..count / 2).map(|at| [cells[at], cells[count - 1 - at]]).collect();
            let middle = Some(&cells[count / 2..=count / 2]).filter(|_| count % 2 == 1);
            all_equal(middle.into_iter().chain(pairs.iter().map(|pair| &pair[..])).collect())
        }
        Sort::Renban => {
            let mut cells = cells.to_vec();
            cells.sort_unstable();
            cells.dedup();
            let runs = (1..(size + 2).saturating_sub(cells.len()))
                .map(|from| ((1 << cells.len()) - 1) << from);
            vec![make.sets(&cells, Some(runs.collect()))]
        }
        Sort::Nabner => {
            let pairs = (0..count)
                .flat_map(|a| (0..a).map(move |b| [cells[a], cells[b]]))
                .filter(|pair| pair[0] != pair[1]);
            pairs.take(size * size).map(|pair| make.pair(pair, &|a, b| a.abs_diff(b) > 1)).collect()
        }
        Sort::Thermometer | Sort::Minimum => along(1, &|a, b| a < b),
        Sort::SlowThermometer => along(1, &|a, b| a <= b),
        Sort::Greater | Sort::Maximum => along(1, &|a, b| a > b),
        Sort::Whisper => along(1, &|a, b| a.abs_diff(b) >= number),
        Sort::Entropic => along(2, &|a, b| (a - 1) / (size / 3) != (b - 1) / (size / 3)),
        Sort::Modular => {
            along((number - 1).min(size), &|a, b| !a.abs_diff(b).is_multiple_of(number))
        }
        Sort::WhiteDot => along(1, &|a, b| a.abs_diff(b) == number),
        Sort::BlackDot => along(1, &|a, b| a.max(b) == number * a.min(b) || number == 1 && a == b),
        Sort::NonConsecutive | Sort::AllWhiteDots => along(1, &|a, b| a.abs_diff(b) != 1),
        Sort::AllBlackDots => along(1, &|a, b| a.max(b) != number * a.min(b)),
        Sort::AllXv => along(1, &|a, b| ![5, 10].contains(&(a + b))),
        Sort::Palindrome => (0..count / 2)
            .map(|at| make.pair([cells[at], cells[count - 1 - at]], &|a, b| a == b))
            .collect(),
        Sort::Clone => {
            let parts: Vec<_> =
                cells.chunks(count / number).map(|part| make.indexes(part)).collect();
            parts.windows(2).map(|pair| Filter::Alike([pair[0].clone(), pair[1].clone()])).collect()
        }
        Sort::Odd => only(&|value| value % 2 == 1),
        Sort::Even => only(&|value| value % 2 == 0),
        Sort::Candidates => only(&|value| rule.numbers.contains(&(value as u16))),
        Sort::Between => with_ends(0, true),
        Sort::Lockout => with_ends(number, false),
        // It remembers which of the values it has met.
        Sort::Quadruple => {
            let step = |[met, _]: Memory, _, value| {
                let new = (0..rule.numbers.len())
                    .find(|&at| usize::from(rule.numbers[at]) == value && met >> at & 1 == 0);
                Some([met | new.map_or(0_usize, |at| 1 << at), 0])
            };
            line(cells, &step, &|[met, _]| met.count_ones() as usize == rule.numbers.len())
        }
        Sort::Sandwich if size <= WIDTH => {
            let (inner, mut cases) = ((1 << size) - 4, Vec::new());
            for (a, b) in
                (0..size).flat_map(|a| (0..size).map(move |b| (a, b))).filter(|(a, b)| a != b)
            {
                for filling in sets_of(size - 1, a.abs_diff(b) - 1, number)
                    .into_iter()
                    .filter(|set| set & 2 == 0)
                {
                    cases.push(from_fn(|at| match at {
                        _ if at == a => 2,
                        _ if at == b => 1 << size,
                        _ if a.min(b) < at && at < a.max(b) => filling,
                        _ => inner & !filling | 1,
                    }));
                }
            }
            vec![Filter::Cases(Cases { cells: make.indexes(cells), cases })]
        }
        Sort::XSum if size <= WIDTH => {
            let led_by = |first: usize| {
                let sets = sets_of(size, first, number)
                    .into_iter()
                    .filter(move |set| set >> first & 1 == 1);
                sets.map(move |set| {
                    from_fn(|at| {
                        if at == 0 {
                            1 << first
                        } else if at < first {
                            set ^ 1 << first
                        } else {
                            !set
                        }
                    })
                })
            };
            vec![Filter::Cases(Cases {
                cells: make.indexes(cells),
                cases: (1..=size).flat_map(led_by).collect(),
            })]
        }
        // It remembers which ends it has met, and the sum since the first.
        Sort::Sandwich => {
            let step = |[ends, sum]: Memory, _, value: usize| match (
                ends,
                usize::from(value == 1) + 2 * usize::from(value == size),
            ) {
                (0 | 3, 0) => Some([ends, 0]),
                (_, 0) => (sum + value <= number).then_some([ends, sum + value]),
                (_, end) => {
                    (ends & end == 0 && (ends == 0 || sum == number)).then_some([ends | end, 0])
                }
            };
            line(cells, &step, &|[ends, _]| ends == 3)
        }
        // It remembers how many are still to add, and their sum so far.
        Sort::XSum => {
            let step = |[left, sum]: Memory, place, value: usize| match if place == 0 {
                value
            } else {
                left
            } {
                0 => Some([0, 0]),
                1 => (sum + value == number).then_some([0, 0]),
                left => (sum + value < number).then_some([left - 1, sum + value]),
            };
            line(cells, &step, &|[left, _]| left == 0)
        }
        // It remembers the greatest so far, and how many have been seen. No more than `greatest` lie below it.
        Sort::Skyscraper => {
            let step = |[greatest, seen]: Memory, place, value: usize| {
                Some([greatest.max(value), seen + usize::from(value > greatest)])
                    .filter(|next| value != greatest && next[0] > place && next[1] <= number)
            };
            line(cells, &step, &|[_, seen]| seen == number)
        }
        Sort::ColumnIndexer | Sort::RowIndexer => {
            let own =
                1 + if rule.sort == Sort::RowIndexer { cells[0].row() } else { cells[0].col() };
            (1..=size)
                .map(|at| make.pair([cells[0], cells[at]], &|a, b| (a == at) == (b == own)))
                .collect()
        }
        // These are units and moves.
        Sort::Region
        | Sort::RisingDiagonal
        | Sort::FallingDiagonal
        | Sort::AntiKnight
        | Sort::AntiKing
        | Sort::Disjoint
        | Sort::Windoku
        | Sort::NoBoxes => Vec::new(),
    }
}
