//! Makes the propagators that rules ask for, as tight as the grid's other rules let them be.

use std::array::from_fn;

use smallvec::{SmallVec, smallvec};

use super::choice::{Layout, Seen, Variable};
use super::propagators::{
    Automaton, Cases, Count, Distinct, Group, LANES, Pair, Partners, Permutation, Propagator, Sum,
};
use super::source::{Origin, Source};
use crate::puzzle::{
    BoxShape, Cell, Family, LONGEST_CASE, MOST_SETS, Memory, Placement, Post, Rules, ones, sets_of,
    weighed,
};

/// Each propagator, with its scope and its source.
pub type Posted = Vec<(Propagator, Vec<Variable>, Source)>;

pub struct Compiler<'a> {
    pub rules: &'a Rules,
    /// The source to record for the propagators that are posted next.
    pub source: Source,
    /// For each cell, the set of those that cannot hold the same value. Rows of queens need none.
    pub peers: Vec<u64>,
    pub posted: Posted,
}

impl<'a> Compiler<'a> {
    pub fn new(rules: &'a Rules, layout: Layout) -> Self {
        let peers = if let Layout::Rows(_) = layout { Vec::new() } else { peers(rules) };
        Self { rules, source: Source::default(), peers, posted: Vec::with_capacity(256) }
    }

    pub fn add(&mut self, propagator: Propagator) {
        let scope = propagator.scope();
        self.posted.push((propagator, scope, self.source.clone()));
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
                Layout::Cells(_) => Propagator::Permutation(Permutation::new(
                    &self.indexes::<Vec<_>>(rules.cells(unit)),
                )),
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

    fn indexes<T: FromIterator<Variable>>(&self, cells: &[Cell]) -> T {
        cells.iter().map(|cell| cell.index(self.rules.size()) as Variable).collect()
    }

    fn peers_of(&self, cell: Cell) -> &[u64] {
        let words = self.rules.size().pow(2).div_ceil(64);
        &self.peers[cell.index(self.rules.size()) * words..][..words]
    }

    fn are_peers(&self, a: Cell, b: Cell) -> bool {
        let b = b.index(self.rules.size());
        self.peers_of(a)[b / 64] >> (b % 64) & 1 == 1
    }

    /// A relation whose values all differ, and that has both cells.
    fn keeping_apart(&self, a: Cell, b: Cell) -> Option<usize> {
        self.rules.related(a).iter().copied().find(|&place| {
            let rule = &self.rules.relations()[place].rule;
            a != b && rule.kind.definition().is_distinct && rule.cells.contains(&b)
        })
    }

    fn differ(&self, a: Cell, b: Cell) -> bool {
        self.are_peers(a, b) || self.keeping_apart(a, b).is_some()
    }

    /// Adds to the source the relations that make these cells differ.
    fn rely_on_differing(&mut self, cells: &[Cell]) {
        for (at, &a) in cells.iter().enumerate() {
            for &b in &cells[..at] {
                if !self.are_peers(a, b)
                    && let Some(place) = self.keeping_apart(a, b)
                    && !self.source.relations.contains(&place)
                {
                    self.source.relations.push(place);
                }
            }
        }
    }

    pub fn add_sum(&mut self, sum: Sum) {
        for (_, group) in sum.groups.iter().filter(|it| it.1.len() > 1) {
            let cells: SmallVec<[_; 16]> =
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
        terms.sort_by_key(|term| term.1);
        let (families, size) = (self.rules.families(), self.rules.size());
        let tries = families.chunks(1).filter(|_| terms.len() > size).chain([families]);
        let groups = tries
            .map(|families| self.groups(&terms, families))
            .max_by_key(|groups| groups.iter().map(|it| it.1.len().pow(2)).sum::<usize>());
        Sum { groups: groups.unwrap_or_default(), total, size: size as i32 }
    }

    /// Each group starts as the terms of one weight in the fullest unit of these families. Terms of
    /// one weight must come together.
    fn groups(&self, terms: &[(Cell, i32)], families: &[Family]) -> Vec<Group> {
        let (mut left, mut groups) = (terms.to_vec(), Vec::with_capacity(terms.len()));
        let mut group = Vec::with_capacity(terms.len());
        while let Some(&(last, mut weight)) = left.last() {
            let mut fullest = (1, None);
            for family in families {
                // By unit: how many terms it has of the latest weight, and that weight.
                let mut counts = [(0_u8, 0); BoxShape::MAX_SIZE];
                for &(cell, own) in &left {
                    let Some(unit) = self.rules.unit_of(cell, family) else { continue };
                    let (count, counted) = &mut counts[unit - family.units.start];
                    (*count, *counted) = (if *counted == own { *count + 1 } else { 1 }, own);
                    if *count >= fullest.0 {
                        (fullest, weight) = ((*count, Some((family, unit))), own);
                    }
                }
            }
            let is_first = |cell| match fullest.1 {
                Some((family, unit)) => self.rules.unit_of(cell, family) == Some(unit),
                None => cell == last,
            };
            group.clear();
            group.extend(left.iter().filter(|it| it.1 == weight && is_first(it.0)).map(|it| it.0));
            left.retain(|&(cell, own)| {
                let is_in = own == weight && is_first(cell);
                let joins = own == weight
                    && !is_in
                    && group.len() < self.rules.size()
                    && group.iter().all(|&other| self.differ(cell, other));
                group.extend(joins.then_some(cell));
                !is_in && !joins
            });
            groups.push((weight, self.indexes(&group)));
        }
        groups
    }
}

impl Post for Compiler<'_> {
    fn area_of(&self, cell: Cell) -> Option<usize> {
        self.rules.area_of(cell)
    }

    fn pair(&mut self, cells @ [a, b]: [Cell; 2], test: &dyn Fn(usize, usize) -> bool) {
        let (size, differ) = (self.rules.size(), self.are_peers(a, b));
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
        let all = (1 << cells.len()) - 1;
        let mut onlookers = Vec::with_capacity(32);
        for word in 0..(size * size).div_ceil(64) {
            let mut seen = Seen::default();
            cells.iter().for_each(|&own| seen.add(self.peers_of(own)[word]));
            for cell in ones(seen.twice).map(|at| Cell::at(64 * word + at, size)) {
                let sees = |(place, &own)| u32::from(self.are_peers(own, cell)) << place;
                let unseen = all - cells.iter().enumerate().map(sees).sum::<u32>();
                if !cells.contains(&cell) {
                    onlookers.push((unseen, cell.index(size) as Variable));
                }
            }
        }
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

fn peers(rules: &Rules) -> Vec<u64> {
    let (size, words) = (rules.size(), rules.size().pow(2).div_ceil(64));
    let mut sets = vec![0; size * size * words];
    for (cell, set) in Cell::all(size).zip(sets.chunks_mut(words)) {
        rules.each_peer(cell, |it| {
            set[it.index(size) / 64] |= u64::from(it != cell) << (it.index(size) % 64)
        });
    }
    sets
}
