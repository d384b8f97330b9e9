//! The sums that follow from cages: some whole rows, columns or boxes have a known total, and so has
//! what the cages leave of them.

use std::collections::{BTreeMap, BTreeSet};

use super::Filter;
use super::maker::{Maker, weigh};
use crate::puzzle::{Cell, Rules, Sort, Variant};

/// A longer sum seldom rules anything out.
const LONGEST: usize = 9;
const MOST_JOINED: usize = 4;

pub fn implied_sums(rules: &Rules) -> Vec<Filter> {
    let (size, make) = (rules.size(), Maker(rules));
    // Cages that do not overlap.
    let (mut cages, mut is_caged) = (Vec::new(), vec![false; size * size]);
    for rule in rules.relations().iter().map(|relation| &relation.rule) {
        let is_sum = matches!(rule.sort, Sort::Cage | Sort::Sum | Sort::Xv | Sort::LittleKiller)
            && !rule.numbers.is_empty();
        let is_simple = || {
            (0..rule.cells.len()).all(|at| {
                !is_caged[rule.cells[at].index(size)] && !rule.cells[..at].contains(&rule.cells[at])
            })
        };
        if is_sum && is_simple() {
            rule.cells.iter().for_each(|cell| is_caged[cell.index(size)] = true);
            cages.push(rule);
        }
    }
    let mut sums = BTreeSet::new();
    for units in zones(rules).into_iter().filter(|_| !cages.is_empty()) {
        let mut is_inside = vec![false; size * size];
        units
            .iter()
            .flat_map(|&unit| rules.cells(unit))
            .for_each(|cell| is_inside[cell.index(size)] = true);
        // Cages are taken away that lie wholly inside, mostly inside, or at all inside.
        for share in
            [|inside, all| inside == all, |inside, all| 2 * inside > all, |inside, _| inside > 0]
                as [fn(usize, usize) -> bool; 3]
        {
            let (mut weights, mut total) = (
                is_inside.iter().map(|&it| i32::from(it)).collect::<Vec<_>>(),
                (units.len() * size * (size + 1) / 2) as i32,
            );
            let inside =
                |cells: &[Cell]| cells.iter().filter(|cell| is_inside[cell.index(size)]).count();
            let mut is_new = false;
            for cage in cages.iter().filter(|cage| share(inside(&cage.cells), cage.cells.len())) {
                cage.cells.iter().for_each(|cell| weights[cell.index(size)] -= 1);
                (total, is_new) = (total - cage.number() as i32, true);
            }
            let with = |weight| {
                Cell::all(size)
                    .zip(&weights)
                    .filter(|it| *it.1 == weight)
                    .map(|it| it.0)
                    .collect::<Vec<_>>()
            };
            let (plus, minus) = (with(1), with(-1));
            if is_new && plus.len() + minus.len() <= LONGEST {
                sums.insert(if plus < minus {
                    (minus, plus, -total)
                } else {
                    (plus, minus, total)
                });
            }
        }
    }
    let filters = |(plus, minus, total): (Vec<Cell>, Vec<Cell>, i32)| match (
        minus.is_empty(),
        usize::try_from(total),
    ) {
        _ if plus.is_empty() && total == 0 => Vec::new(),
        (true, Ok(total)) if !plus.is_empty() => make.total(&plus, total),
        _ => vec![make.sum(weigh(&plus, 1).chain(weigh(&minus, -1)), total)],
    };
    sums.into_iter().flat_map(filters).chain(joined_sums(rules)).collect()
}

/// Sums side by side may have less slack together than apart, as more of their cells must differ.
fn joined_sums(rules: &Rules) -> Vec<Filter> {
    let is_loose = |rule: &&Variant| {
        matches!(rule.sort, Sort::Sum | Sort::LittleKiller) && rule.cells.len() > 3
    };
    let sum_of = |parts: &[&Variant]| {
        Maker(rules).grouped(
            parts.iter().flat_map(|it| weigh(&it.cells, 1)),
            parts.iter().map(|it| it.number() as i32).sum(),
        )
    };
    let loose: Vec<_> =
        rules.relations().iter().map(|relation| &relation.rule).filter(is_loose).take(24).collect();
    let mut found = BTreeMap::new();
    for &first in &loose {
        let mut parts = vec![first];
        for _ in 0..MOST_JOINED - 1 {
            let is_apart = |other: &&&Variant| {
                parts.iter().all(|part| part.cells.iter().all(|cell| !other.cells.contains(cell)))
            };
            let with = |&other| (sum_of(&[&parts[..], &[other]].concat()), other);
            let Some((sum, next)) = loose
                .iter()
                .filter(is_apart)
                .map(with)
                .min_by_key(|(sum, _)| 1000 * sum.slack().0 / sum.slack().1.max(1))
            else {
                break;
            };
            parts.push(next);
            parts.sort();
            if 3 * sum.slack().0 <= sum.slack().1 {
                found.insert(parts.clone(), Filter::Sum(sum));
            }
        }
    }
    found.into_values().collect()
}

/// Sets of units that do not overlap: runs of rows or of columns, and other units alone or in pairs.
fn zones(rules: &Rules) -> Vec<Vec<usize>> {
    let mut zones = Vec::new();
    for (index, units) in rules.families().iter().map(|family| family.units.clone()).enumerate() {
        for (first, last) in
            units.clone().flat_map(|first| (first..units.end).map(move |last| (first, last)))
        {
            zones.push(if index < 2 || first == last {
                (first..=last).collect()
            } else {
                vec![first, last]
            });
        }
    }
    zones
}
