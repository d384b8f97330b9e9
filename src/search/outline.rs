//! The whole tree of a small search.

use super::{Action, Search};
use crate::puzzle::Placement;

/// A search with more placements than this is not drawn whole in any window.
const MAX_NODES: usize = 400;

/// Every placement of a search, in the order that it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub nodes: Vec<Node>,
    pub leaves: usize,
    pub height: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub placement: Placement,
    pub parent: Option<usize>,
    pub depth: usize,
    /// How many leaves lie to its left.
    pub leaf: usize,
    pub placed_at: u64,
    pub taken_back_at: u64,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Branches,
    DeadEnd,
    Solution,
}

impl Outline {
    /// Runs `search` from step 0. `None` if it proves too large, or places nothing.
    pub fn of(search: Search) -> Option<Self> {
        let mut outline = Self { nodes: Vec::new(), leaves: 0, height: 0 };
        let mut path: Vec<usize> = Vec::new();
        for step in search {
            match step.action {
                Action::Place(_) if outline.nodes.len() == MAX_NODES => return None,
                Action::Place(placement) => {
                    let parent = path.last().copied();
                    if let Some(parent) = parent {
                        outline.nodes[parent].fate = Fate::Branches;
                    }
                    outline.nodes.push(Node {
                        placement,
                        parent,
                        depth: path.len(),
                        leaf: outline.leaves,
                        placed_at: step.number,
                        taken_back_at: step.number,
                        fate: Fate::DeadEnd,
                    });
                    path.push(outline.nodes.len() - 1);
                    outline.height = outline.height.max(path.len());
                }
                Action::Solution => outline.nodes[*path.last()?].fate = Fate::Solution,
                Action::Backtrack(_) => {
                    let node = &mut outline.nodes[path.pop()?];
                    node.taken_back_at = step.number;
                    outline.leaves += usize::from(node.fate != Fate::Branches);
                }
                Action::Reject(..) => {}
            }
        }
        (!outline.nodes.is_empty()).then_some(outline)
    }
}
