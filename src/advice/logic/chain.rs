//! An alternating inference chain: what it rules out, and its links in words.

use super::graph::{Graph, NodeId, Reason, Strong};
use super::{Deduction, Focus, Link, Rating, Technique, wording};
use crate::puzzle::{Placement, Rule, words};

/// Strong links, each weakly linked to the next. So its first node or its last is true.
pub struct Chain<'a> {
    pub graph: &'a Graph<'a>,
    pub links: Vec<Strong>,
}

impl Chain<'_> {
    fn ends(&self) -> (NodeId, NodeId) {
        (self.links[0].from, self.links[self.links.len() - 1].to)
    }

    /// The chain made of `links`, if some candidate sees both its ends.
    pub fn useful<'a>(graph: &'a Graph, links: &[Strong]) -> Option<Chain<'a>> {
        let [first, last] = [links[0].from, links[links.len() - 1].to].map(|it| &graph.nodes[it]);
        (!first.excluded.is_disjoint(&last.excluded))
            .then(|| Chain { graph, links: links.to_vec() })
    }

    pub fn is_loop(&self) -> bool {
        let (first, last) = self.ends();
        self.links.len() > 1 && self.graph.is_weak(first, last)
    }

    pub fn has_groups(&self) -> bool {
        self.links.iter().any(|link| self.graph.is_group(link.from) || self.graph.is_group(link.to))
    }

    /// In a loop any weak link can serve as the two ends, and each set keeps its other values.
    pub fn removals(&self) -> Vec<Placement> {
        let mut pairs = vec![self.ends()];
        if self.is_loop() {
            pairs.extend(self.links.windows(2).map(|pair| (pair[0].to, pair[1].from)));
            for link in &self.links {
                let Reason::Set(set) = link.reason else { continue };
                let kept = self.graph.sets[set].nodes.iter();
                pairs.extend(
                    kept.filter(|it| ![link.from, link.to].contains(it)).map(|&it| (it, it)),
                );
            }
        }
        let mut removals: Vec<_> =
            pairs.into_iter().flat_map(|(a, b)| self.graph.excluded_by_both(a, b)).collect();
        removals.sort_unstable();
        removals.dedup();
        removals
    }

    pub fn deduction(&self, technique: Technique, rating: Rating) -> Deduction {
        let (graph, (first, last), remove) = (self.graph, self.ends(), self.removals());
        let gone = wording::candidates(&graph.marks.puzzle, &remove);
        let (one, other) = (self.claim(first, true), self.claim(last, true));
        let is_placed = first == last && !graph.is_group(first);
        let conclusion = match (is_placed, self.is_loop()) {
            (true, _) => format!("{one} either way"),
            (_, true) => format!("one end of each link holds, which rules out {gone}"),
            _ if first == last => format!("{one} either way, which rules out {gone}"),
            _ => format!("{one} or {other}, and either rules out {gone}"),
        };
        let links = 2 * self.links.len() - usize::from(!self.is_loop());
        let shape = if self.is_loop() { "loop" } else { "chain" };
        let why = format!("A {shape} of {links} links shows that {conclusion}.");
        let lead = if self.is_loop() { "That closes a loop, so" } else { "So" };
        let mut walk = self.walk();
        walk.push(Link::conclusion(format!("{lead} {conclusion}.")));
        let pattern: Vec<_> = walk.iter().flat_map(|link| link.candidates.clone()).collect();
        let focus = match pattern.iter().all(|it| it.value == pattern[0].value) {
            true => Focus::on_value(graph.marks, pattern[0].value),
            false => Focus::around(&graph.marks.rules, pattern[0].cell),
        };
        let mut deduction = Deduction::removing(technique, remove, focus, pattern, why);
        if is_placed {
            (deduction.place, deduction.remove) = (vec![graph.first(first)], Vec::new());
        }
        Deduction { rating, links: walk, ..deduction }
    }

    fn walk(&self) -> Vec<Link> {
        let link = |node, is_true, cause: Option<NodeId>, why| Link {
            candidates: self.graph.members(node).collect(),
            cause: cause.map(|cause| self.graph.first(cause)),
            is_true,
            ..Link::conclusion(why)
        };
        let (mut walk, mut before) = (Vec::new(), None);
        for &strong @ Strong { from, to, reason } in &self.links {
            let denial = self.claim(from, false);
            let why = match before {
                None => format!("Suppose that {denial}."),
                Some(before) => format!("So {denial}: {}.", self.why_weak(before, from)),
            };
            walk.push(link(from, false, before.replace(to), why));
            let why = format!("Then {}: {}.", self.claim(to, true), self.why_strong(strong));
            let area = match reason {
                Reason::Cell => vec![self.graph.first(to).cell],
                Reason::Unit(unit) => self.graph.marks.rules.cells(unit).to_vec(),
                Reason::Set(set) => self.graph.sets[set].cells.to_vec(),
            };
            let is_of_set = matches!(reason, Reason::Set(_));
            walk.push(Link { area, is_of_set, ..link(to, true, Some(from), why) });
        }
        walk
    }

    /// `r1c2 is 5`, or `none of r1c2 and r1c3 is 5`.
    fn claim(&self, node: NodeId, is_true: bool) -> String {
        let cells = self.graph.members(node).map(|it| it.cell);
        let symbol = self.graph.marks.puzzle.symbol(self.graph.first(node).value);
        match (self.graph.is_group(node), is_true) {
            (false, true) => format!("{} is {symbol}", words::all_of(cells)),
            (false, false) => format!("{} is not {symbol}", words::all_of(cells)),
            (true, true) => format!("one of {} is {symbol}", words::all_of(cells)),
            (true, false) => format!("{} are not {symbol}", words::all_of(cells)),
        }
    }

    fn why_strong(&self, link: Strong) -> String {
        let marks = self.graph.marks;
        match link.reason {
            Reason::Cell => "that is its only other value".into(),
            Reason::Unit(unit) => format!("{} has no other place for it", marks.rules.unit(unit)),
            Reason::Set(set) => {
                let set = &self.graph.sets[set];
                let left = set.values.iter().filter(|&it| it != self.graph.first(link.from).value);
                let values = words::all_of(left.map(|value| marks.puzzle.symbol(value)));
                format!("{} are left with just {values}", words::all_of(&set.cells))
            }
        }
    }

    fn why_weak(&self, a: NodeId, b: NodeId) -> String {
        let (rules, puzzle) = (&self.graph.marks.rules, &self.graph.marks.puzzle);
        let (first, cells) =
            (self.graph.first(a), self.graph.members(a).chain(self.graph.members(b)));
        let holds_all = |&unit: &_| cells.clone().all(|it| rules.cells(unit).contains(&it.cell));
        match rules.units_of(first.cell).find(holds_all).map(|unit| Rule::Unit(rules.unit(unit))) {
            _ if first.value != self.graph.first(b).value => {
                format!("it is {}", puzzle.symbol(first.value))
            }
            Some(Rule::Unit(unit)) => format!("{unit} has only one"),
            _ => format!("that {} rules it out", puzzle.symbol(first.value)),
        }
    }
}
