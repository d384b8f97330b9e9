//! A search tree: nodes and branches while they fit, and beyond that an icicle.

pub mod icicle;

use std::ops::SubAssign;

use super::page::{Ink, Pen, Point};
use super::tone::Tone;
use crate::puzzle::{Kind, Puzzle};
use crate::search::{Node, Search, Tree};

/// The least room for a node, in pixels or points.
const CROWDED: f32 = 3.5;

pub fn label(puzzle: &Puzzle, node: &Node) -> String {
    match puzzle.kind() {
        Kind::Sudoku => puzzle.symbol(node.placement.value).into(),
        Kind::Queens => (node.placement.cell.col() + 1).to_string(),
    }
}

/// The x of each node, and last of the root. Leaves stand `pitch` apart, the last one `pitch` left
/// of `end`. A parent stands `midway` between its first child and its last.
pub fn spread<T: Copy + SubAssign>(
    nodes: &[Node],
    mut end: T,
    pitch: T,
    midway: fn(T, T) -> T,
) -> Vec<T> {
    let root = nodes.len();
    let (mut xs, mut spans) = (vec![end; root + 1], vec![None; root + 1]);
    for at in (0..root).rev().chain([root]) {
        if spans[at].is_none() {
            end -= pitch;
        }
        xs[at] = spans[at].map_or(end, |(first, last)| midway(first, last));
        if let Some(node) = nodes.get(at) {
            spans[node.parent.unwrap_or(root)].get_or_insert((xs[at], xs[at])).0 = xs[at];
        }
    }
    xs
}

/// Where each node goes, in pixels or points.
pub struct Layout {
    /// By node, and last for the root.
    pub points: Vec<Point>,
    radius: f32,
}

impl Layout {
    pub fn within(nodes: &[Node], (width, height): Point) -> Option<Self> {
        let levels = nodes.iter().map(|node| node.depth + 1).max()? as f32;
        let leaves = nodes.iter().filter(|node| node.is_leaf).count() as f32;
        let (pitch, drop) =
            ((width / (leaves + 1.0)).min(80.0), (height / (levels + 1.0)).min(64.0));
        let xs = spread(nodes, (width + pitch * (leaves + 1.0)) / 2.0, pitch, f32::midpoint);
        let rows = nodes.iter().map(|node| node.depth as f32 + 1.4).chain([0.4]);
        let points = xs.into_iter().zip(rows).map(|(x, row)| (x, drop * row)).collect();
        let room = pitch.min(0.85 * drop);
        let radius = if room >= 17.0 { (0.44 * room).min(13.0) } else { (0.33 * room).min(3.2) };
        (room >= CROWDED).then_some(Self { points, radius })
    }

    /// Whether its nodes are too small for their labels.
    pub fn is_crowded(&self) -> bool {
        self.radius < 7.0
    }

    /// `chosen` is the step that placed the node to be ringed.
    pub fn draw(&self, pen: &mut Pen, tree: &Tree, search: &Search, chosen: Option<u64>) {
        let (nodes, now, radius) = (&tree.nodes, search.steps(), self.radius);
        let tone = |node: &Node| match now >= node.placed_at {
            true if now < node.taken_back_at && !(node.is_leaf && node.is_solved) => Tone::Placed,
            true if node.is_solved => Tone::Solved,
            true => Tone::Past,
            false if node.is_solved && node.is_leaf => Tone::FutureSolved,
            false => Tone::Future,
        };
        let has_labels = !self.is_crowded();
        for layer in [Tone::Future, Tone::FutureSolved, Tone::Past, Tone::Solved, Tone::Placed] {
            let own = nodes.iter().zip(&self.points).filter(|it| tone(it.0) == layer);
            let branches =
                own.map(|(node, &at)| [self.points[node.parent.unwrap_or(nodes.len())], at]);
            let width = if matches!(layer, Tone::Placed | Tone::Solved) { 2.0 } else { 1.0 };
            pen.lines(branches, Ink::line(layer.into(), width));
        }
        pen.circle(self.points[nodes.len()], radius.min(4.0), Ink::solid(Tone::Placed.into()));
        for (node, &at) in nodes.iter().zip(&self.points) {
            let (tone, is_taken_back) = (tone(node), node.taken_back_at < u64::MAX);
            let is_failed =
                node.is_leaf && !node.is_solved && now > node.placed_at && is_taken_back;
            let is_filled = matches!(tone, Tone::Placed | Tone::Solved);
            if chosen == Some(node.placed_at) {
                pen.circle(at, radius + 3.0, Ink::line(Tone::Accent.into(), 2.0));
            }
            if has_labels {
                let (ground, ink) = match tone {
                    _ if is_filled => (tone, Tone::Paper),
                    Tone::Past => (Tone::Paper, Tone::Text),
                    _ => (Tone::Paper, Tone::Faint),
                };
                pen.circle(at, radius, Ink::line(tone.into(), 1.0).filled(ground.into()));
                pen.bold(is_filled).centred(
                    label(search.puzzle(), node),
                    at,
                    1.2 * radius,
                    ink.into(),
                );
            }
            // A dead end is a cross and a solution a larger dot, so that neither needs its colour.
            let (sign, reach) =
                if has_labels { ((at.0, at.1 + radius + 5.0), 3.0) } else { (at, radius) };
            match () {
                () if is_failed => pen.cross(sign, reach, Ink::line(Tone::Clash.into(), 1.3)),
                () if node.is_leaf && node.is_solved => {
                    pen.circle(sign, reach + 1.0, Ink::solid(tone.into()))
                }
                () if !has_labels => pen.circle(at, radius, Ink::solid(tone.into())),
                () => {}
            }
        }
    }
}
