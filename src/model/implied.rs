//! The sums that follow from others. Some whole rows, columns or boxes have a known total, and so has
//! what the cages leave of them.

use std::collections::BTreeMap;

use super::compiler::Compiler;
use super::source::{Equation, Origin, Source};
use crate::puzzle::{Cell, Constraint, Post, Rules, UnitId, weighed};

/// A longer sum seldom rules anything out.
const LONGEST: usize = 9;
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
    // Cages are taken away that lie wholly inside, mostly inside, or at all inside.
    let shares: [fn(usize, usize) -> bool; 3] =
        [|inside, all| inside == all, |inside, all| 2 * inside > all, |inside, _| inside > 0];
    let mut sums = BTreeMap::new();
    for units in zones(rules) {
        let mut zone = vec![0_i8; size * size];
        units
            .iter()
            .flat_map(|&unit| rules.cells(unit))
            .for_each(|cell| zone[cell.index(size)] = 1);
        let inside =
            |cage: &&Total| cage.1.cells.iter().filter(|it| zone[it.index(size)] == 1).count();
        let insides: Vec<_> = cages.iter().map(inside).collect();
        for share in shares {
            let taken = cages.iter().zip(&insides).filter(|it| share(*it.1, it.0.1.cells.len()));
            let add = |length, (cage, inside): (&&Total, &usize)| {
                length + cage.1.cells.len() - 2 * inside
            };
            if taken.clone().next().is_none()
                || taken.clone().fold(units.len() * size, add) > LONGEST
            {
                continue;
            }
            let (mut weights, mut total) =
                (zone.clone(), (units.len() * size * (size + 1) / 2) as i32);
            let relations = taken.clone().map(|((place, _), _)| *place);
            for ((_, cage), _) in taken {
                cage.cells.iter().for_each(|cell| weights[cell.index(size)] -= 1);
                total -= cage.number() as i32;
            }
            let [mut plus, mut minus] = [(); 2].map(|()| Vec::with_capacity(LONGEST));
            for (at, &weight) in weights.iter().enumerate().filter(|it| *it.1 != 0) {
                if weight > 0 { &mut plus } else { &mut minus }.push(Cell::at(at, size));
            }
            let (plus, minus, total) =
                if plus < minus { (minus, plus, -total) } else { (plus, minus, total) };
            sums.entry(Equation { plus, minus, total }).or_insert_with(|| Source {
                units: units[..].into(),
                relations: Vec::from_iter(relations).into(),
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
fn zones(rules: &Rules) -> Vec<Vec<UnitId>> {
    let mut zones = Vec::new();
    for (index, units) in rules.families().iter().map(|family| family.units.clone()).enumerate() {
        for first in units.clone() {
            zones.extend((first..units.end).map(|last| match index < 2 || first == last {
                true => (first..=last).collect(),
                false => vec![first, last],
            }));
        }
    }
    zones
}
