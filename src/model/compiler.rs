//! Makes the propagators that rules ask for, as tight as the grid's other rules let them be.

use std::array::from_fn;

use smallvec::smallvec;

use super::choice::{Layout, Variable};
use super::propagators::{
    Automaton, Cases, Count, Distinct, LANES, Pair, Partners, Permutation, Propagator, Sum,
};
use super::source::{Origin, Source};
use crate::puzzle::{
    Cell, Family, LONGEST_CASE, MOST_SETS, Memory, Placement, Post, Rules, sets_of, weighed,
};

pub type Posted = Vec<(Propagator, Source)>;

pub struct Compiler<'a> {
    pub rules: &'a Rules,
    /// The source to record for the propagators that are posted next.
    pub source: Source,
    posted: Posted,
}

impl<'a> Compiler<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, source: Source::default(), posted: Vec::new() }
    }

    /// What has been posted since the last time.
    pub fn take(&mut self) -> Posted {
        std::mem::take(&mut self.posted)
    }

    pub fn add(&mut self, propagator: Propagator) {
        self.posted.push((propagator, self.source.clone()));
    }

    /// A sudoku's units are permutations of the values, and so are the rows of queens of the columns.
    /// Any other unit is a count.
    pub fn post_units(&mut self, layout: Layout) {
        let (rules, size) = (self.rules, self.rules.size());
        let mut counted = rules.units();
        if let Layout::Rows(_) = layout {
            self.source.units = (size..2 * size).collect();
            self.add(Propagator::Permutation(Permutation::new(&Vec::from_iter(
                0..size as Variable,
            ))));
            counted.start = 2 * size;
        }
        let count = |cells: &[Cell], count| {
            let choices = cells.iter().map(|&cell| layout.choice(Placement::queen(cell)));
            Propagator::Count(Count::new(choices, count))
        };
        for unit in counted {
            self.source = Source::unit(unit);
            self.add(match layout {
                Layout::Cells(_) => {
                    Propagator::Permutation(Permutation::new(&self.indexes(rules.cells(unit))))
                }
                _ => count(rules.cells(unit), rules.quota()),
            });
        }
        if let Some(regions) = rules.families().get(2).filter(|_| layout != Layout::Cells(size)) {
            let unpainted: Vec<_> =
                Cell::all(size).filter(|&it| rules.unit_of(it, regions).is_none()).collect();
            if !unpainted.is_empty() || regions.units.len() != size {
                self.source.origin = Origin::Unpainted;
                self.source.units = (0..size).chain(regions.units.clone()).collect();
                let spare = size.checked_sub(regions.units.len());
                self.add(count(&unpainted, spare.map_or(usize::MAX, |it| it * rules.quota())));
            }
        }
    }

    /// What the textbook inferences do on rows of queens, where the engine does otherwise.
    pub fn post_arcs(&mut self, layout: Layout) {
        let (rules, size) = (self.rules, self.rules.size());
        for row in 0..size {
            self.source = Source::unit(row);
            self.add(Propagator::Partners(Partners::new(rules, row)));
        }
        for region in 2 * size..rules.units().end {
            self.source = Source::unit(region);
            let queens = rules.cells(region).iter().map(|&it| layout.choice(Placement::queen(it)));
            self.add(Propagator::LastPlace(Count::new(queens, 1)));
        }
    }

    pub fn post_relations(&mut self) {
        for (place, relation) in self.rules.relations().iter().enumerate() {
            self.source = Source {
                origin: Origin::Relation,
                units: smallvec![],
                relations: smallvec![place],
            };
            relation.post(self.rules.size(), self);
        }
    }

    fn indexes(&self, cells: &[Cell]) -> Vec<Variable> {
        cells.iter().map(|cell| cell.index(self.rules.size()) as Variable).collect()
    }

    /// A relation whose values all differ, and that has both cells.
    fn keeping_apart(&self, a: Cell, b: Cell) -> Option<usize> {
        self.rules.related(a).iter().copied().find(|&place| {
            let rule = &self.rules.relations()[place].rule;
            a != b && rule.kind.definition().is_distinct && rule.cells.contains(&b)
        })
    }

    fn differ(&self, a: Cell, b: Cell) -> bool {
        self.rules.are_peers(a, b) || self.keeping_apart(a, b).is_some()
    }

    /// Adds to the source the relations that make these cells differ.
    fn rely_on_differing(&mut self, cells: &[Cell]) {
        for (at, &a) in cells.iter().enumerate() {
            for &b in cells[..at].iter().filter(|&&b| !self.rules.are_peers(a, b)) {
                let new = self.keeping_apart(a, b).filter(|it| !self.source.relations.contains(it));
                self.source.relations.extend(new);
            }
        }
    }

    pub fn add_sum(&mut self, sum: Sum) {
        for (_, group) in &sum.groups {
            let cells: Vec<_> =
                group.iter().map(|&it| Cell::at(it.into(), self.rules.size())).collect();
            self.rely_on_differing(&cells);
        }
        self.add(Propagator::Sum(sum));
    }

    /// The larger the groups of cells that differ, the tighter the bounds. It tries the groups of each
    /// family of units, and greedy ones.
    pub fn grouped(&self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Sum {
        let mut terms = Vec::from_iter(terms);
        terms.sort_unstable();
        terms.dedup_by(|later, first| (later.0 == first.0).then(|| first.1 += later.1).is_some());
        terms.retain(|term| term.1 != 0);
        let (families, size) = (self.rules.families(), self.rules.size());
        let tries = families.chunks(1).filter(|_| terms.len() > size).chain([families]);
        let groups = tries
            .map(|families| self.groups(terms.clone(), families))
            .max_by_key(|groups| groups.iter().map(|it| it.1.len().pow(2)).sum::<usize>());
        Sum { groups: groups.unwrap_or_default(), total, size: size as i32 }
    }

    /// Each group starts as the terms of one weight in the fullest unit of these families.
    fn groups(&self, mut left: Vec<(Cell, i32)>, families: &[Family]) -> Vec<(i32, Vec<Variable>)> {
        let homes = |&(cell, weight): &(Cell, i32)| {
            families
                .iter()
                .map(move |family| (self.rules.unit_of(cell, family).ok_or(cell), weight))
        };
        let mut all = Vec::with_capacity(left.len() * families.len());
        left.iter().for_each(|term| all.extend(homes(term).map(|home| (home, term.0))));
        all.sort_unstable();
        all.dedup();
        let (mut groups, mut group) =
            (Vec::with_capacity(left.len()), Vec::with_capacity(left.len()));
        loop {
            let Some(fullest) = all.chunk_by(|a, b| a.0 == b.0).max_by_key(|same| same.len())
            else {
                return groups;
            };
            let home = fullest[0].0;
            group.clear();
            group.extend(fullest.iter().map(|it| it.1));
            left.retain(|term| !group.contains(&term.0));
            left.retain(|&(cell, weight)| {
                let joins = weight == home.1
                    && group.len() < self.rules.size()
                    && group.iter().all(|&other| self.differ(cell, other));
                group.extend(joins.then_some(cell));
                !joins
            });
            all.retain(|it| !group.contains(&it.1));
            groups.push((home.1, self.indexes(&group)));
        }
    }
}

impl Post for Compiler<'_> {
    fn area_of(&self, cell: Cell) -> Option<usize> {
        self.rules.area_of(cell)
    }

    fn pair(&mut self, cells @ [a, b]: [Cell; 2], test: &dyn Fn(usize, usize) -> bool) {
        let (size, differ) = (self.rules.size(), self.rules.are_peers(a, b));
        let fits = |x, y| x <= size && test(x, y) && if x == y { !differ } else { a != b };
        let partners = |x| (1..=size).filter(|&y| fits(x, y)).map(|y| 1 << y).sum();
        let lanes = |first: usize| {
            [from_fn(|lane| 1_u32 << (first + lane)), from_fn(|lane| partners(first + lane))]
        };
        self.add(Propagator::Pair(Pair {
            cells: cells.map(|cell| cell.index(size) as Variable),
            partners: (1..=size).step_by(LANES).map(lanes).collect(),
        }));
    }

    fn distinct(&mut self, cells: &[Cell], sets: Option<Vec<u32>>) {
        let size = self.rules.size();
        // More cells than values can make no set.
        let (cells, sets) =
            if cells.len() > size { (&cells[..1], Some(Vec::new())) } else { (cells, sets) };
        let mut seen = vec![0_u32; size * size];
        for (place, &own) in cells.iter().enumerate() {
            self.rules.each_peer(own, |peer| seen[peer.index(size)] |= 1 << place)
        }
        cells.iter().for_each(|own| seen[own.index(size)] = 0);
        let unseen = |(cell, seen): (Variable, u32)| (!seen & ((1 << cells.len()) - 1), cell);
        let mut onlookers = Vec::from_iter(
            (0..).zip(seen).filter(|it| it.1 & it.1.wrapping_sub(1) != 0).map(unseen),
        );
        onlookers.sort_unstable();
        let group = |same: &[(u32, Variable)]| (same[0].0, same.iter().map(|it| it.1).collect());
        let in_lanes = |sets: &[u32]| from_fn(|lane| sets[lane % sets.len()]);
        self.add(Propagator::Distinct(Distinct {
            cells: self.indexes(cells),
            sets: sets.map(|sets| sets.chunks(LANES).map(in_lanes).collect()),
            onlookers: onlookers.chunk_by(|a, b| a.0 == b.0).map(group).collect(),
        }));
    }

    fn cage(&mut self, cells: &[Cell], total: usize) {
        let sets = sets_of(self.rules.size(), cells.len(), total);
        if sets.len() > MOST_SETS {
            self.distinct(cells, None);
            return self.linear(weighed(cells, 1).collect(), total as i32);
        }
        if let [a, b] = *cells {
            self.pair([a, b], &|x, y| x + y == total && x != y);
        }
        self.distinct(cells, Some(sets));
    }

    /// It is a cage if its cells are known to differ.
    fn total(&mut self, cells: &[Cell], total: usize) {
        if (0..cells.len()).all(|a| (0..a).all(|b| self.differ(cells[a], cells[b]))) {
            self.rely_on_differing(cells);
            self.cage(cells, total);
        } else {
            self.linear(weighed(cells, 1).collect(), total as i32);
        }
    }

    fn linear(&mut self, terms: Vec<(Cell, i32)>, total: i32) {
        self.add_sum(self.grouped(terms, total));
    }

    fn automaton(
        &mut self,
        cells: &[Cell],
        step: &dyn Fn(Memory, usize, usize) -> Option<Memory>,
        accepts: &dyn Fn(Memory) -> bool,
    ) {
        self.add(Propagator::Automaton(Automaton::new(
            self.indexes(cells),
            self.rules.size(),
            step,
            accepts,
        )));
    }

    fn cases(&mut self, cells: &[Cell], cases: Vec<[u32; LONGEST_CASE]>) {
        self.add(Propagator::Cases(Cases { cells: self.indexes(cells), cases }));
    }

    fn alike(&mut self, lists: [&[Cell]; 2]) {
        self.add(Propagator::Alike(lists.map(|cells| self.indexes(cells))));
    }
}
