//! Filters for given cells, as tight as the grid's other rules let them be.

use std::array::from_fn;
use std::collections::BTreeMap;

use super::{Filter, LANES, Pair, Sets, Sum};
use crate::puzzle::{Cell, Family, Relation, Rules, Sort};

/// A cage with more sets of values than this is filtered as a sum.
const MOST_SETS: usize = 300;

/// Makes filters for one grid.
#[derive(Clone, Copy)]
pub struct Maker<'a>(pub &'a Rules);

pub fn weigh(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

impl Maker<'_> {
    pub fn indexes(self, cells: &[Cell]) -> Vec<u16> {
        cells.iter().map(|cell| cell.index(self.0.size()) as u16).collect()
    }

    /// Whether two cells differ in every solution, by a unit, a move or a cage.
    fn differ(self, a: Cell, b: Cell) -> bool {
        let shares = |relation: &Relation| {
            matches!(relation.rule.sort, Sort::Cage | Sort::Renban | Sort::Thermometer)
                && relation.rule.cells.contains(&b)
        };
        self.0.are_peers(a, b) || a != b && self.0.relations_at(a).any(shares)
    }

    pub fn pair(self, cells @ [a, b]: [Cell; 2], test: &dyn Fn(usize, usize) -> bool) -> Filter {
        let (size, differ) = (self.0.size(), self.0.are_peers(a, b));
        let fits = |x, y| x <= size && test(x, y) && if x == y { !differ } else { a != b };
        let partners = |x| (1..=size).filter(|&y| fits(x, y)).map(|y| 1 << y).sum();
        let lanes = |first: usize| {
            [from_fn(|lane| 1_u32 << (first + lane)), from_fn(|lane| partners(first + lane))]
        };
        Filter::Pair(Pair {
            cells: cells.map(|cell| cell.index(size) as u16),
            partners: (1..=size).step_by(LANES).map(lanes).collect(),
        })
    }

    pub fn sets(self, cells: &[Cell], sets: Option<Vec<u32>>) -> Filter {
        let size = self.0.size();
        // More cells than values can make no set.
        let (cells, sets) =
            if cells.len() > size { (&cells[..1], Some(Vec::new())) } else { (cells, sets) };
        let mut seen = vec![0_u32; size * size];
        cells.iter().enumerate().for_each(|(place, &own)| {
            self.0.each_peer(own, |peer| seen[peer.index(size)] |= 1 << place)
        });
        cells.iter().for_each(|own| seen[own.index(size)] = 0);
        let mut onlookers = BTreeMap::<_, Vec<_>>::new();
        for (cell, seen) in (0..).zip(seen).filter(|it| it.1.count_ones() > 1) {
            onlookers.entry(!seen & ((1 << cells.len()) - 1)).or_default().push(cell);
        }
        let in_lanes = |sets: &[u32]| from_fn(|lane| sets[lane % sets.len()]);
        Filter::Sets(Sets {
            cells: self.indexes(cells),
            sets: sets.map(|sets| sets.chunks(LANES).map(in_lanes).collect()),
            onlookers: onlookers.into_iter().collect(),
        })
    }

    pub fn sum(self, terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> Filter {
        Filter::Sum(self.grouped(terms, total))
    }

    /// The larger the groups, the tighter the bounds. It tries those of each family of units, and greedy ones.
    pub fn grouped(self, terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> Sum {
        let mut weights = BTreeMap::<Cell, i32>::new();
        terms.for_each(|(cell, weight)| *weights.entry(cell).or_default() += weight);
        let terms: Vec<_> = weights.into_iter().filter(|term| term.1 != 0).collect();
        let starting_with = |families: &[Family]| {
            let (mut left, mut groups) = (terms.clone(), Vec::new());
            loop {
                let homes = |&(cell, weight): &(Cell, i32)| {
                    families
                        .iter()
                        .map(move |family| (self.0.unit_of(cell, family).ok_or(cell), weight))
                };
                let mut all: Vec<_> = left.iter().flat_map(homes).collect();
                all.sort_unstable();
                let Some(&[home, ..]) = all.chunk_by(|a, b| a == b).max_by_key(|same| same.len())
                else {
                    break groups;
                };
                let mut group: Vec<_> = left
                    .extract_if(.., |term| homes(term).any(|it| it == home))
                    .map(|term| term.0)
                    .collect();
                left.retain(|&(cell, weight)| {
                    let joins = weight == home.1
                        && group.len() < self.0.size()
                        && group.iter().all(|&other| self.differ(cell, other));
                    group.extend(joins.then_some(cell));
                    !joins
                });
                groups.push((home.1, self.indexes(&group)));
            }
        };
        let families = self.0.families();
        let tries = families
            .chunks(1)
            .filter(|_| terms.len() > self.0.size())
            .chain([families])
            .map(starting_with);
        let groups =
            tries.max_by_key(|groups| groups.iter().map(|it| it.1.len().pow(2)).sum::<usize>());
        Sum { groups: groups.unwrap_or_default(), total, size: self.0.size() as i32 }
    }

    /// A plain sum, which is a cage if its cells are known to differ.
    pub fn total(self, cells: &[Cell], total: usize) -> Vec<Filter> {
        match (0..cells.len()).all(|a| (0..a).all(|b| self.differ(cells[a], cells[b]))) {
            true => self.cage(cells, total),
            false => vec![self.sum(weigh(cells, 1), total as i32)],
        }
    }

    pub fn cage(self, cells: &[Cell], total: usize) -> Vec<Filter> {
        let sets = sets_of(self.0.size(), cells.len(), total);
        match *cells {
            _ if sets.len() > MOST_SETS => {
                vec![self.sets(cells, None), self.sum(weigh(cells, 1), total as i32)]
            }
            [a, b] => vec![
                self.pair([a, b], &|x, y| x + y == total && x != y),
                self.sets(cells, Some(sets)),
            ],
            _ => vec![self.sets(cells, Some(sets))],
        }
    }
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
    sets.extend((count == 0).then_some(set));
    for value in (1..=most.min(total)).filter(|_| count > 0) {
        add_sets(set | 1 << value, value - 1, count - 1, total - value, sets);
    }
}

/// The sets of `count` values up to `most` that add up to `total`, or just over [`MOST_SETS`] of them.
pub fn sets_of(most: usize, count: usize, total: usize) -> Vec<u32> {
    let mut sets = Vec::new();
    add_sets(0, most, count, total, &mut sets);
    sets
}
