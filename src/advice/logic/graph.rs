//! The strong and weak links among the open candidates.
//!
//! A *node* is a candidate, or a group of one value's candidates, and is true if any member is. Of
//! two nodes with a *strong* link at least one is true, and of two with a *weak* link at most one.

use fixedbitset::FixedBitSet;
use smallvec::{SmallVec, smallvec};

use super::pencil_marks::PencilMarks;
use super::subsets::{Cells, open_subsets};
use crate::puzzle::{Cell, Placement, UnitId, ValueSet, ones};

/// The candidates come first, in reading order, and then the groups.
pub type NodeId = usize;
type Members = SmallVec<[NodeId; 8]>;

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A cell has two values left.
    Cell,
    /// A value has no other place in this unit.
    Unit(UnitId),
    /// Two values of this one of [`Graph::sets`].
    Set(usize),
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strong {
    pub from: NodeId,
    pub to: NodeId,
    pub reason: Reason,
}

pub struct Node {
    members: Members,
    first: Placement,
    /// The candidates that are false if it is true.
    pub excluded: FixedBitSet,
    pub strong: Vec<Strong>,
    pub weak: Vec<NodeId>,
}

/// Cells of one unit with one value more than their number: without any one, they hold all the rest.
pub struct AlmostLockedSet {
    pub cells: Cells,
    pub values: ValueSet,
    /// One for each value, ascending.
    pub nodes: Members,
}

/// Which almost locked sets a graph has. They take most of its time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sets {
    None,
    /// Cells with two values, and small sets that are linked to one. There are no links in units.
    OfWings,
    All,
}

pub struct Graph<'a> {
    pub marks: &'a PencilMarks,
    pub candidates: Vec<Placement>,
    pub nodes: Vec<Node>,
    pub sets: Vec<AlmostLockedSet>,
    /// By cell: the number of its first candidate.
    firsts: Vec<NodeId>,
    /// By candidate: the nodes whose first member it is.
    leading: Vec<Members>,
}

impl<'a> Graph<'a> {
    pub fn new(marks: &'a PencilMarks, which: Sets) -> Self {
        let candidates: Vec<_> = marks.open().collect();
        let cells = marks.puzzle.cells();
        let firsts = cells.map(|cell| candidates.partition_point(|it| it.cell < cell)).collect();
        let leading = (0..candidates.len()).map(|id| smallvec![id]).collect();
        let (nodes, sets) = (Vec::with_capacity(4 * candidates.len()), Vec::new());
        let mut graph = Self { marks, candidates, nodes, sets, firsts, leading };
        graph.add_candidates();
        if which != Sets::OfWings {
            marks.units().for_each(|unit| graph.link_within(unit));
        }
        if which != Sets::None {
            graph.add_sets(which);
        }
        graph.link_weakly();
        graph
    }

    /// The node of an open candidate.
    pub fn id(&self, Placement { cell, value }: Placement) -> NodeId {
        let lower = self.marks.candidates(cell).0 & ValueSet::up_to(value - 1).0;
        self.firsts[cell.index(self.marks.puzzle.size())] + lower.count_ones() as usize
    }

    pub fn members(&self, node: NodeId) -> impl Iterator<Item = Placement> + Clone {
        self.nodes[node].members.iter().map(|&member| self.candidates[member])
    }

    pub fn first(&self, node: NodeId) -> Placement {
        self.nodes[node].first
    }

    pub fn is_group(&self, node: NodeId) -> bool {
        node >= self.candidates.len()
    }

    pub fn is_weak(&self, a: NodeId, b: NodeId) -> bool {
        self.nodes[b].members.iter().all(|&member| self.nodes[a].excluded.contains(member))
    }

    /// The candidates that are false whichever of two nodes is true.
    pub fn excluded_by_both(&self, a: NodeId, b: NodeId) -> impl Iterator<Item = Placement> {
        self.nodes[a].excluded.intersection(&self.nodes[b].excluded).map(|id| self.candidates[id])
    }

    pub fn strong_links(&self) -> impl Iterator<Item = Strong> {
        self.nodes.iter().flat_map(|node| &node.strong).copied()
    }

    /// The strong links that can come next, after a weak link on the same value.
    pub fn after(&self, link: Strong) -> impl Iterator<Item = Strong> {
        let value = self.first(link.to).value;
        let linked =
            self.nodes[link.to].weak.iter().filter(move |&&it| self.first(it).value == value);
        linked.flat_map(|&next| &self.nodes[next].strong).copied()
    }

    fn add_candidates(&mut self) {
        for (id, &Placement { cell, value }) in self.candidates.iter().enumerate() {
            let mut excluded = FixedBitSet::with_capacity(self.candidates.len());
            self.marks.placements(cell).for_each(|other| excluded.insert(self.id(other)));
            self.marks.rules.each_peer(cell, |peer| {
                if self.marks.candidates(peer).contains(value) {
                    excluded.insert(self.id(Placement::new(peer, value)));
                }
            });
            excluded.remove(id);
            let pair =
                self.marks.placements(cell).filter(|_| self.marks.candidates(cell).len() == 2);
            let strong = pair.filter(|other| other.value != value).map(|other| Strong {
                from: id,
                to: self.id(other),
                reason: Reason::Cell,
            });
            let node = Node {
                members: smallvec![id],
                first: self.candidates[id],
                excluded,
                strong: strong.collect(),
                weak: vec![],
            };
            self.nodes.push(node);
        }
    }

    /// The node of `value` in those of `cells` that have it, which must be in reading order.
    fn group(&mut self, cells: impl Iterator<Item = Cell>, value: u8) -> NodeId {
        let holders = cells.filter(|&cell| self.marks.candidates(cell).contains(value));
        let members: Members = holders.map(|cell| self.id(Placement::new(cell, value))).collect();
        let (first, id) = (members[0], self.nodes.len());
        if let Some(&known) =
            self.leading[first].iter().find(|&&it| self.nodes[it].members == members)
        {
            return known;
        }
        let mut excluded = self.nodes[first].excluded.clone();
        members[1..].iter().for_each(|&it| excluded.intersect_with(&self.nodes[it].excluded));
        self.leading[first].push(id);
        self.nodes.push(Node {
            members,
            first: self.candidates[first],
            excluded,
            strong: vec![],
            weak: vec![],
        });
        id
    }

    /// Links the two parts of a value's places, where each part lies in some other unit.
    fn link_within(&mut self, unit: UnitId) {
        let (marks, rules) = (self.marks, &self.marks.rules);
        let cells = rules.cells(unit);
        // The places that this unit shares with each other one.
        let mut parts = vec![0u64; rules.units().len()];
        for (place, &cell) in cells.iter().enumerate() {
            rules
                .units_of(cell)
                .for_each(|other| parts[other] |= u64::from(other != unit) << place);
        }
        parts.sort_unstable();
        parts.dedup();
        for value in 1..=marks.puzzle.max_value() {
            let has = |&place: &usize| marks.candidates(cells[place]).contains(value);
            let places: u64 = (0..cells.len()).filter(has).map(|place| 1 << place).sum();
            for halves in parts.iter().map(|part| [places & part, places & !part]) {
                if halves.contains(&0) || parts.iter().all(|part| halves[1] & !part != 0) {
                    continue;
                }
                let [a, b] = halves.map(|half| self.group(ones(half).map(|it| cells[it]), value));
                for (from, to) in [(a, b), (b, a)] {
                    let link = Strong { from, to, reason: Reason::Unit(unit) };
                    if !self.nodes[from].strong.contains(&link) {
                        self.nodes[from].strong.push(link);
                    }
                }
            }
        }
    }

    fn add_sets(&mut self, which: Sets) {
        let marks = self.marks;
        let rules = &marks.rules;
        let in_unit = |unit| {
            let sets =
                open_subsets(marks, rules.cells(unit), |count, values| values.len() == count + 1);
            // A set that lies in several units is taken from the first.
            sets.into_iter().filter(move |(cells, _)| {
                let holds_all =
                    |&other: &UnitId| cells.iter().all(|it| rules.cells(other).contains(it));
                rules.units_of(cells[0]).find(holds_all) == Some(unit)
            })
        };
        let pairs: Vec<_> = marks.pairs().collect();
        let is_of_wing = |(cells, values): &(Cells, ValueSet)| {
            let sees_all = |pivot, value| {
                cells
                    .iter()
                    .all(|&it| !marks.candidates(it).contains(value) || rules.are_peers(pivot, it))
            };
            let mut within = pairs.iter().filter(|(_, pair)| pair.0 & !values.0 == 0);
            cells.len() == 1
                || cells.len() <= 5
                    && within.any(|&(pivot, pair)| {
                        !cells.contains(&pivot) && pair.iter().any(|value| sees_all(pivot, value))
                    })
        };
        for (cells, values) in
            marks.units().flat_map(in_unit).filter(|set| which == Sets::All || is_of_wing(set))
        {
            let nodes: Members =
                values.iter().map(|value| self.group(cells.iter().copied(), value)).collect();
            let reason = Reason::Set(self.sets.len());
            // A set of one cell has its link already, and a group that excludes nothing needs none.
            let is_useful = |&it: &NodeId| cells.len() > 1 && !self.nodes[it].excluded.is_clear();
            let ends: Members = nodes.iter().copied().filter(is_useful).collect();
            for &from in &ends {
                let others = ends.iter().filter(|&&to| to != from);
                self.nodes[from].strong.extend(others.map(|&to| Strong { from, to, reason }));
            }
            self.sets.push(AlmostLockedSet { cells, values, nodes });
        }
    }

    /// A chain goes on only from a node with a strong link, so no other gets weak ones.
    fn link_weakly(&mut self) {
        for leading in &mut self.leading {
            leading.retain(|id| !self.nodes[*id].strong.is_empty());
        }
        let mut weak = Vec::new();
        for &id in self.leading.iter().flatten() {
            for first in self.nodes[id].excluded.ones() {
                weak.extend(self.leading[first].iter().filter(|&&it| self.is_weak(id, it)));
            }
            self.nodes[id].weak = weak.clone();
            weak.clear();
        }
    }
}
