//! The chains of two or three strong links that have names of their own.

use super::chain::Chain;
use super::graph::{Graph, Reason, Strong};
use super::{Deduction, Rating, Technique};
use crate::puzzle::{Unit, ValueSet};

/// What the Explainer gives any two links on one value, if they have a group.
const WITH_GROUPS: Rating = Rating::tenths(43);

/// Skyscrapers, kites, turbot fish or empty rectangles: two strong links on one value.
pub fn on_one_value<'a>(
    graph: &'a Graph,
    wanted: Technique,
) -> impl Iterator<Item = Deduction> + 'a {
    let unit = |link: Strong| match link.reason {
        Reason::Unit(unit) => Some(graph.marks.rules.unit(unit)),
        _ => None,
    };
    let pairs = graph
        .strong_links()
        .filter(|a| a.reason != Reason::Cell)
        .flat_map(|a| graph.after(a).filter(move |b| a.from < b.to).map(move |b| (a, b)));
    let named = pairs.filter_map(|(a, b)| {
        let (units, chain) = ((unit(a)?, unit(b)?), Chain::useful(graph, &[a, b])?);
        let [left, right] = [a.to, b.from].map(|it| graph.first(it));
        let is_level = left.cell.row() == right.cell.row() || left.cell.col() == right.cell.col();
        let technique = match units {
            (Unit::Row(_), Unit::Row(_)) | (Unit::Column(_), Unit::Column(_)) => {
                match (is_level, chain.has_groups()) {
                    (true, false) => Technique::Skyscraper,
                    (true, true) => Technique::FinnedXWing,
                    (false, _) => Technique::TurbotFish,
                }
            }
            (Unit::Row(_), Unit::Column(_)) | (Unit::Column(_), Unit::Row(_)) => {
                Technique::TwoStringKite
            }
            _ if chain.has_groups() => Technique::EmptyRectangle,
            _ => Technique::TurbotFish,
        };
        (technique == wanted).then_some(chain)
    });
    let mut chains: Vec<_> = named.collect();
    chains.sort_by_key(Chain::has_groups);
    chains.into_iter().map(move |chain| {
        chain.deduction(wanted, if chain.has_groups() { WITH_GROUPS } else { wanted.rating() })
    })
}

/// Two cells with the same two values, joined by a strong link on one of them.
pub fn w_wings<'a>(graph: &'a Graph) -> impl Iterator<Item = Deduction> + 'a {
    let pair = |link: Strong| {
        (link.reason == Reason::Cell).then(|| graph.marks.candidates(graph.first(link.to).cell))
    };

    let bridges = graph.strong_links().filter(move |&a| pair(a).is_some()).flat_map(move |a| {
        let is_bridge = move |b: &Strong| {
            b.reason != Reason::Cell && !graph.is_group(b.from) && !graph.is_group(b.to)
        };
        graph.after(a).filter(is_bridge).map(move |b| (a, b))
    });
    bridges
        .flat_map(move |(a, b)| {
            let is_twin = move |&c: &Strong| pair(c) == pair(a) && c.to != a.from;
            graph.after(b).filter(is_twin).filter_map(move |c| Chain::useful(graph, &[a, b, c]))
        })
        .map(|chain| chain.deduction(Technique::WWing, Technique::WWing.rating()))
}

/// Two almost locked sets that share a value which at most one of them can hold, and another that
/// one of them therefore must. The smallest come first.
pub fn als_xz<'a>(graph: &'a Graph) -> impl Iterator<Item = Deduction> + 'a {
    let link = |set: usize, from: u8, to: u8| {
        let (values, nodes) = (graph.sets[set].values, &graph.sets[set].nodes[..]);
        let [from, to] =
            [from, to].map(|value| nodes[ValueSet(values.0 & ValueSet::up_to(value - 1).0).len()]);
        Strong { from, to, reason: if nodes.len() == 2 { Reason::Cell } else { Reason::Set(set) } }
    };
    let mut sets_at = vec![Vec::new(); graph.nodes.len()];
    for (index, set) in graph.sets.iter().enumerate() {
        set.nodes.iter().for_each(|&node| sets_at[node].push(index));
    }
    let mut found = Vec::new();
    for (a, one) in graph.sets.iter().enumerate() {
        for (x, &node) in one.values.iter().zip(&one.nodes) {
            let linked = graph.nodes[node].weak.iter().filter(|&&it| graph.first(it).value == x);
            for &b in linked.flat_map(|&it| &sets_at[it]).filter(|&&b| b > a) {
                let other = &graph.sets[b];
                for z in ValueSet(one.values.0 & other.values.0).iter().filter(|&z| z != x) {
                    let links = [link(a, z, x), link(b, x, z)];
                    // A loop may rule out the sets' other values, and nothing else.
                    let is_loop = z < x
                        && one.cells.len() + other.cells.len() > 2
                        && graph.is_weak(links[0].from, links[1].to);
                    let as_loop = || {
                        is_loop
                            .then(|| Chain { graph, links: links.into() })
                            .filter(|it| !it.removals().is_empty())
                    };
                    let chain = Chain::useful(graph, &links).or_else(as_loop);
                    let sizes = (one.cells.len(), other.cells.len());
                    found.extend(
                        chain.map(|chain| (als_xz_rating(sizes), sizes.0 + sizes.1, chain)),
                    );
                }
            }
        }
    }
    found.sort_by_key(|&(rating, cells, _)| (rating, cells));
    found.into_iter().map(|(rating, _, chain)| chain.deduction(Technique::AlsXz, rating))
}

/// With one cell for the smaller set it is one of the Explainer's larger wings.
fn als_xz_rating(sizes: (usize, usize)) -> Rating {
    match sizes {
        (1, ..=3) => Technique::AlsXz.rating(),
        (1, 4) => Rating::tenths(63),
        (1, 5) => Rating::tenths(66),
        (a, b) => Technique::AlsChain.rating().for_length(4 + a + b),
    }
}
