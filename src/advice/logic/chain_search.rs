//! The search for chains of any length.
//!
//! A chain rules a candidate out if supposing the candidate makes one end false, and so the other
//! true, which excludes the candidate. All candidates are supposed at once, one bit each, a link
//! further in each round. Only for those that fail is the chain itself then looked for.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use super::chain::Chain;
use super::graph::{Graph, NodeId, Reason, Strong};
use super::{Deduction, Rating, Technique};

/// The effort of following a strong link between two candidates, and the weak link after it.
const PLAIN_LINK: usize = 2;

/// The chains that `technique` allows, those of fewest links first.
pub fn find<'a>(graph: &'a Graph, technique: Technique) -> impl Iterator<Item = Deduction> + 'a {
    let mut search = Search::new(graph, technique);
    std::iter::from_fn(move || search.lengthen()).flatten().map(move |(rating, chain)| {
        let is_mixed = !matches!(technique, Technique::XChain | Technique::XyChain);
        let name = if is_mixed && chain.is_loop() { Technique::ContinuousLoop } else { technique };
        chain.deduction(name, rating)
    })
}

struct Search<'a> {
    graph: &'a Graph<'a>,
    technique: Technique,
    /// By node: the suppositions that make it false, and true.
    falsified: Vec<FixedBitSet>,
    verified: Vec<FixedBitSet>,
    /// The nodes that more suppositions made false in the last round.
    frontier: FixedBitSet,
    refuted: FixedBitSet,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, technique: Technique) -> Self {
        let none = FixedBitSet::with_capacity(graph.candidates.len());
        let mut search = Self {
            graph,
            technique,
            falsified: Vec::new(),
            verified: vec![none.clone(); graph.nodes.len()],
            frontier: (0..graph.nodes.len()).collect(),
            refuted: none,
        };
        for (id, node) in graph.nodes.iter().enumerate() {
            let mut excluded = node.excluded.clone();
            node.excluded
                .ones()
                .filter(|&it| !search.allows_weak(it, id))
                .for_each(|it| excluded.remove(it));
            search.falsified.push(excluded);
        }
        search
    }

    fn allows(&self, link: &Strong) -> bool {
        match self.technique {
            Technique::XChain => matches!(link.reason, Reason::Unit(_)),
            Technique::XyChain => link.reason == Reason::Cell,
            Technique::Aic => !self.graph.is_group(link.from) && !self.graph.is_group(link.to),
            _ => true,
        }
    }

    fn allows_weak(&self, a: NodeId, b: NodeId) -> bool {
        !matches!(self.technique, Technique::XChain | Technique::XyChain)
            || self.graph.first(a).value == self.graph.first(b).value
    }

    /// The chains that are one strong link longer than the last, easiest first.
    fn lengthen(&mut self) -> Option<Vec<(Rating, Chain<'a>)>> {
        let nodes = &self.graph.nodes;
        let mut reached = FixedBitSet::with_capacity(nodes.len());
        for link in self.frontier.ones().flat_map(|id| &nodes[id].strong) {
            if self.allows(link) && grow(&mut self.verified[link.to], &self.falsified[link.from]) {
                reached.insert(link.to);
            }
        }
        self.frontier.clear();
        let mut chains = Vec::new();
        for id in reached.ones() {
            for &next in &nodes[id].weak {
                if self.allows_weak(id, next) && grow(&mut self.falsified[next], &self.verified[id])
                {
                    self.frontier.insert(next);
                }
            }
            for suspect in self.verified[id].intersection(&nodes[id].excluded) {
                if !self.refuted.put(suspect) {
                    chains.extend(self.easiest_against(suspect));
                }
            }
        }
        chains.sort_by_cached_key(|(effort, chain)| (*effort, Reverse(chain.removals().len())));
        let rated = chains.into_iter().map(|(effort, chain)| (self.rating(effort, &chain), chain));
        (!reached.is_clear()).then(|| rated.collect())
    }

    fn effort(&self, link: &Strong) -> usize {
        match link.reason {
            Reason::Set(set) => PLAIN_LINK + self.graph.sets[set].cells.len(),
            _ => {
                PLAIN_LINK
                    + usize::from(self.graph.is_group(link.from) || self.graph.is_group(link.to))
            }
        }
    }

    /// By Dijkstra's method, over the nodes that supposing `suspect` makes true.
    fn easiest_against(&self, suspect: NodeId) -> Option<(usize, Chain<'a>)> {
        let nodes = &self.graph.nodes;
        // By node: the least effort that reaches it, its link, and the true node before that.
        let mut ways: Vec<Option<(usize, Strong, Option<NodeId>)>> = vec![None; nodes.len()];
        let mut is_false = vec![false; nodes.len()];
        let mut queue = BinaryHeap::from([Reverse((0, None))]);
        let starts: Vec<_> = (0..nodes.len()).filter(|&id| nodes[id].excluded[suspect]).collect();
        while let Some(Reverse((effort, at))) = queue.pop() {
            if at.is_some_and(|at: NodeId| nodes[at].excluded[suspect]) {
                let back = std::iter::successors(ways[at?], |way| ways[way.2?]);
                let mut links: Vec<_> = back.map(|way| way.1).collect();
                links.reverse();
                return Some((effort, Chain { graph: self.graph, links }));
            }
            for &next in at.map_or(&starts, |at| &nodes[at].weak) {
                if !self.allows_weak(at.unwrap_or(suspect), next)
                    || std::mem::replace(&mut is_false[next], true)
                {
                    continue;
                }
                for link in nodes[next].strong.iter().filter(|link| self.allows(link)) {
                    let effort = effort + self.effort(link);
                    if ways[link.to].is_none_or(|way| effort < way.0) {
                        ways[link.to] = Some((effort, *link, at));
                        queue.push(Reverse((effort, Some(link.to))));
                    }
                }
            }
        }
        None
    }

    fn rating(&self, effort: usize, chain: &Chain) -> Rating {
        match self.technique {
            Technique::XChain => {
                Rating::of_one_value(chain.links.len()).plus(chain.has_groups().into())
            }
            technique => technique.rating().for_length(effort),
        }
    }
}

/// Adds `more` to `set`, and says whether that changed it.
fn grow(set: &mut FixedBitSet, more: &FixedBitSet) -> bool {
    let mut added = 0;
    for (word, more) in set.as_mut_slice().iter_mut().zip(more.as_slice()) {
        added |= more & !*word;
        *word |= more;
    }
    added != 0
}
