//! The tree of a search, or the part under one node, in a form that can be drawn at any size.

use super::{Action, Goal, Measure, Search, Timeline};
use crate::budget::Budget;
use crate::puzzle::Placement;

/// No window draws more nodes than this one by one.
const MAX_NODES: u64 = 400;
/// How many moments of a larger tree are looked at.
const SAMPLES: u64 = 160;
/// Up to this many solutions each get a sample of their own.
const FEW_SOLUTIONS: u64 = 100;

#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The placements that lead to its root.
    pub root: Vec<Placement>,
    /// Its first step and its last, as far as the search has been run.
    pub steps: (u64, u64),
    pub is_whole: bool,
    /// Every placement below the root in the order that it is made, if there are few.
    pub nodes: Vec<Node>,
    /// Ascending, and about evenly spaced.
    pub samples: Vec<Sample>,
    /// The root's number among the nodes of its depth.
    root_number: u64,
    /// Where the samples that are still to be taken belong, the last first.
    pending: Vec<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub placement: Placement,
    pub parent: Option<usize>,
    /// From 0, for a child of the root.
    pub depth: usize,
    pub placed_at: u64,
    pub taken_back_at: u64,
    pub is_leaf: bool,
    /// Whether it is a solution, or has one below it.
    pub is_solved: bool,
}

/// The path at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub step: u64,
    /// The solutions up to here.
    pub solutions: u64,
    pub is_solution: bool,
    /// For each node on the path, its number among those of its depth.
    pub path: Vec<u64>,
}

impl Sample {
    pub fn of(search: &Search) -> Self {
        Self {
            step: search.steps(),
            solutions: search.tally().solutions,
            is_solution: search.is_at_solution(),
            path: search.profile()[..search.depth()].to_vec(),
        }
    }
}

impl Tree {
    /// Whether this is the tree under the node at `depth` on the path of `here`, and the search has
    /// not been run much further since.
    pub fn is_current(&self, timeline: &Timeline, here: &Search, depth: usize) -> bool {
        let (first, last) = self.steps;
        let has_grown =
            timeline.end().is_some() || timeline.frontier().steps() - last > (last - first) / 16;
        (self.root.len(), self.root_number) == (depth, number_at(here, depth))
            && !self.samples.is_empty()
            && (self.is_whole || !has_grown)
    }

    /// The tree under the node at `depth` on the path of `here`. Samples that need a replay are
    /// left for [`Self::refine`].
    pub fn under(timeline: &mut Timeline, here: &Search, depth: usize, budget: &Budget) -> Self {
        let root_number = number_at(here, depth);
        let (opening, closing) = match depth.checked_sub(1) {
            None => (Goal::step(0), Goal::End),
            Some(level) => (
                Goal::Count(Measure::Opened(level), root_number),
                Goal::Count(Measure::Closed(level), root_number),
            ),
        };
        let is_closed = closing.is_reached(timeline.frontier());
        let start = timeline.seek(&opening, budget).1;
        let end =
            if is_closed { timeline.seek(&closing, budget).1 } else { timeline.frontier().clone() };
        let (before, after) = (start.tally(), end.tally());
        let mut tree = Self {
            root: start.placements(),
            steps: (before.steps, after.steps),
            is_whole: is_closed || timeline.end().is_some(),
            samples: vec![Sample::of(&start), Sample::of(&end)],
            root_number,
            ..Self::default()
        };
        let length = after.steps - before.steps;
        let border = |part: u64| {
            before.steps + (u128::from(length) * u128::from(part) / u128::from(SAMPLES)) as u64
        };
        for part in (0..SAMPLES).rev().filter(|&part| border(part) < border(part + 1)) {
            match timeline.checkpoint_within(border(part)..border(part + 1)) {
                Some(state) => tree.add(state),
                None => tree.pending.push(Goal::step(border(part))),
            }
        }
        if after.solutions - before.solutions <= FEW_SOLUTIONS {
            let solutions = before.solutions + 1..=after.solutions;
            tree.pending.extend(solutions.map(|number| Goal::Count(Measure::Solutions, number)));
        }
        if tree.is_whole && after.placements - before.placements <= MAX_NODES {
            tree.nodes = nodes(start, length);
        }
        tree
    }

    /// The tree of the first `steps` steps from `start`, and the search as they leave it.
    pub fn so_far(start: Search, steps: u64) -> (Self, Search) {
        let (mut timeline, budget) = (Timeline::new(start.clone()), &Budget::unlimited());
        let here = timeline.seek(&Goal::step(steps), budget).1;
        let mut tree = Self::under(&mut timeline, &here, 0, budget);
        tree.refine(&mut timeline, budget);
        tree.samples.retain(|sample| sample.step <= here.steps());
        tree.steps.1 = here.steps();
        let is_small = here.tally().placements <= MAX_NODES;
        tree.nodes = if is_small { nodes(start, here.steps()) } else { Vec::new() };
        (tree, here)
    }

    /// Forgets all that comes after the step of `here`.
    pub fn hide_future(&mut self, here: &Search) {
        let now = here.steps();
        self.nodes.retain(|node| node.placed_at <= now);
        let has_child =
            |at: usize| self.nodes.get(at + 1).is_some_and(|next| next.parent == Some(at));
        let leaves: Vec<_> = (0..self.nodes.len()).map(|at| !has_child(at)).collect();
        for (node, is_leaf) in
            self.nodes.iter_mut().zip(leaves).filter(|it| it.0.taken_back_at > now)
        {
            (node.is_leaf, node.is_solved, node.taken_back_at) = (is_leaf, false, u64::MAX);
        }
        self.samples.retain(|sample| sample.step < now);
        self.samples.push(Sample::of(here));
        (self.steps.1, self.is_whole) = (now.max(self.steps.0), false);
    }

    pub fn is_refined(&self) -> bool {
        self.pending.is_empty()
    }

    /// Takes more samples, until all are taken or the budget is spent.
    pub fn refine(&mut self, timeline: &mut Timeline, budget: &Budget) {
        while let Some(goal) = self.pending.pop_if(|_| !budget.is_spent()) {
            self.add(&timeline.seek(&goal, &Budget::unlimited()).1);
        }
    }

    fn add(&mut self, state: &Search) {
        if let Err(place) = self.samples.binary_search_by_key(&state.steps(), |it| it.step) {
            self.samples.insert(place, Sample::of(state));
        }
    }
}

fn number_at(here: &Search, depth: usize) -> u64 {
    depth.checked_sub(1).map_or(0, |level| here.profile()[level])
}

/// The placements of the next `steps` steps.
fn nodes(search: Search, steps: u64) -> Vec<Node> {
    let (mut nodes, mut path) = (Vec::<Node>::new(), Vec::<usize>::new());
    for step in search.take(steps as usize) {
        match step.action {
            Action::Place(placement) => {
                let (parent, placed_at) = (path.last().copied(), step.number);
                parent.into_iter().for_each(|parent| nodes[parent].is_leaf = false);
                let (depth, taken_back_at) = (path.len(), u64::MAX);
                path.push(nodes.len());
                nodes.push(Node {
                    placement,
                    parent,
                    depth,
                    placed_at,
                    taken_back_at,
                    is_leaf: true,
                    is_solved: false,
                });
            }
            Action::Solution => path.iter().for_each(|&node| nodes[node].is_solved = true),
            Action::Backtrack(_) => {
                path.pop().into_iter().for_each(|node| nodes[node].taken_back_at = step.number)
            }
            _ => {}
        }
    }
    nodes
}
