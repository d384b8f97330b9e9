//! The sums that follow from others. Some whole rows, columns or boxes have a known total, and so has
//! what the cages leave of them.

use std::collections::BTreeMap;

use smallvec::{SmallVec, smallvec};

use super::compiler::Compiler;
use super::source::{Equation, Origin, Source};
use crate::puzzle::{BoxShape, Cell, Constraint, Post, Rules, UnitId, ones, weighed};

/// A longer sum seldom rules anything out.
const LONGEST: i32 = 9;
const MOST_JOINED: usize = 4;

/// A relation whose cells add up to its number, with its place in the list.
type Total<'a> = (usize, &'a Constraint);

pub fn post_sums(compiler: &mut Compiler) {
    let all = compiler.rules.relations().iter().map(|relation| &relation.rule).enumerate();
    let totals: Vec<_> = all
        .filter(|(_, rule)| rule.kind.definition().is_total && !rule.numbers.is_empty())
        .collect();
    if !totals.is_empty() {
        post_remainders(compiler, &totals);
        post_joined(compiler, &totals);
    }
}

/// Posts the sums that remain when cages are subtracted from whole units: innies and outies.
fn post_remainders(compiler: &mut Compiler, totals: &[Total]) {
    let (rules, size) = (compiler.rules, compiler.rules.size());
    let mut is_caged = vec![false; size * size];
    let is_apart = |(_, Constraint { cells, .. }): &&Total| {
        let is_new =
            |at: usize| !is_caged[cells[at].index(size)] && !cells[..at].contains(&cells[at]);
        let is_apart = (0..cells.len()).all(is_new);
        cells.iter().for_each(|cell| is_caged[cell.index(size)] |= is_apart);
        is_apart
    };
    let cages: Vec<_> = totals.iter().filter(is_apart).collect();
    // By unit and then by cage, how many cells they share.
    let mut shared = vec![0_u16; rules.units().end * cages.len()];
    for (at, (_, cage)) in cages.iter().enumerate() {
        let units = cage.cells.iter().flat_map(|&cell| rules.units_of(cell));
        units.for_each(|unit| shared[unit * cages.len() + at] += 1);
    }
    let sizes: Vec<_> = cages.iter().map(|it| it.1.cells.len() as u16).collect();
    let (mut sums, mut insides, mut taken) = (BTreeMap::new(), vec![0; cages.len()], Vec::new());
    for units in zones(rules) {
        insides.fill(0);
        for unit in &units {
            let shared = &shared[unit * cages.len()..];
            insides.iter_mut().zip(shared).for_each(|(inside, shared)| *inside += shared);
        }
        // Cages are taken away that lie wholly inside, mostly inside, or at all inside.
        let mut taken_before = 0;
        for halves in [2, 1, 0] {
            let is_taken = |inside: u16, all: u16| (2 * inside > halves * all) | (inside == all);
            let (mut count, mut length) = (0, (units.len() * size) as i32);
            for (&inside, &all) in insides.iter().zip(&sizes) {
                let times = i32::from(is_taken(inside, all));
                (count, length) =
                    (count + times, length + times * (all as i32 - 2 * inside as i32));
            }
            if std::mem::replace(&mut taken_before, count) == count || length > LONGEST {
                continue;
            }
            let places = (0..cages.len()).filter(|&at| is_taken(insides[at], sizes[at]));
            taken.clear();
            taken.extend(places.map(|at| *cages[at]));
            sums.entry(remainder(rules, &units, &taken)).or_insert_with(|| Source {
                units: units[..].into(),
                relations: Vec::from_iter(taken.iter().map(|it| it.0)).into(),
                ..Source::default()
            });
        }
    }
    for (equation, source) in sums {
        compiler.source = Source { origin: Origin::Remainder(equation.clone()), ..source };
        let Equation { plus, minus, total } = equation;
        match (plus.is_empty(), minus.is_empty(), usize::try_from(total)) {
            (true, _, Ok(0)) => {}
            (false, true, Ok(total)) => compiler.total(&plus, total),
            _ => compiler.linear(weighed(&plus, 1).chain(weighed(&minus, -1)).collect(), total),
        }
    }
}

/// What is left of `units` when `cages`, which do not overlap, are taken away.
fn remainder(rules: &Rules, units: &[UnitId], cages: &[Total]) -> Equation {
    let size = rules.size();
    let [mut zone, mut caged] = [[0_u32; BoxShape::MAX_SIZE]; 2];
    let mut total = (units.len() * size * (size + 1) / 2) as i32;
    for cell in units.iter().flat_map(|&unit| rules.cells(unit)) {
        zone[cell.row()] |= 1 << cell.col();
    }
    for (_, cage) in cages {
        cage.cells.iter().for_each(|cell| caged[cell.row()] |= 1 << cell.col());
        total -= cage.number() as i32;
    }
    let [plus, minus] = [[&zone, &caged], [&caged, &zone]].map(|[these, without]| {
        let mut cells = Vec::with_capacity(LONGEST as usize);
        for row in 0..size {
            cells.extend(ones((these[row] & !without[row]).into()).map(|col| Cell::new(row, col)));
        }
        cells
    });
    match plus < minus {
        true => Equation { plus: minus, minus: plus, total: -total },
        false => Equation { plus, minus, total },
    }
}

/// Sums side by side may have less slack together than apart, as more of their cells must differ.
fn post_joined(compiler: &mut Compiler, totals: &[Total]) {
    let is_loose = |(_, rule): &&Total| !rule.kind.definition().is_distinct && rule.cells.len() > 3;
    let loose: Vec<_> = totals.iter().filter(is_loose).take(24).copied().collect();
    let sum_of = |parts: &[Total]| {
        let terms = parts.iter().flat_map(|it| weighed(&it.1.cells, 1));
        compiler.grouped(terms, parts.iter().map(|it| it.1.number() as i32).sum())
    };
    let mut found = BTreeMap::new();
    for &first in &loose {
        let mut parts = vec![first];
        for _ in 1..MOST_JOINED {
            let is_apart = |(_, other): &&Total| {
                parts.iter().all(|part| part.1.cells.iter().all(|cell| !other.cells.contains(cell)))
            };
            let with = |&other| (sum_of(&[&parts[..], &[other]].concat()), other);
            let sums = loose.iter().filter(is_apart).map(with);
            let Some((sum, next)) =
                sums.min_by_key(|(it, _)| 1000 * it.slack().0 / it.slack().1.max(1))
            else {
                break;
            };
            parts.push(next);
            parts.sort_by_key(|part| part.1);
            if 3 * sum.slack().0 <= sum.slack().1 {
                found.insert(parts.clone(), sum);
            }
        }
    }
    for (parts, sum) in found {
        compiler.source = Source {
            origin: Origin::Joined(parts.len()),
            relations: parts.iter().map(|it| it.0).collect(),
            ..Source::default()
        };
        compiler.add_sum(sum);
    }
}

/// Sets of units that do not overlap: runs of rows or of columns, and other units alone or in pairs.
fn zones(rules: &Rules) -> Vec<SmallVec<[UnitId; 9]>> {
    let mut zones = Vec::new();
    for (index, units) in rules.families().iter().map(|family| family.units.clone()).enumerate() {
        for first in units.clone() {
            zones.extend((first..units.end).map(|last| match index < 2 || first == last {
                true => (first..=last).collect(),
                false => smallvec![first, last],
            }));
        }
    }
    zones
}
