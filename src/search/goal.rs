//! Places to go in a search. Each is a condition that stays true once it holds, so the first step
//! at which it holds can be found by bisecting checkpoints, forwards or backwards.

use super::{Action, Reason, Search, Standing, Step};
use crate::puzzle::{Cell, Placement, Solution};

/// Something that a search only ever has more of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Steps,
    /// Steps other than rejections and prunes.
    Moves,
    /// Guesses, and the solutions that they lead to.
    Guesses,
    Backtracks,
    Solutions,
    /// Placements and backtracks in a cell.
    Changes(Cell),
    /// Placements at a depth, from 0.
    Opened(usize),
    /// Backtracks at a depth, from 0.
    Closed(usize),
}

impl Measure {
    pub fn of(self, search: &Search) -> u64 {
        let tally = search.tally();
        match self {
            Self::Steps => tally.steps,
            Self::Moves => tally.steps - tally.rejections - tally.prunes,
            Self::Backtracks => tally.backtracks,
            Self::Solutions => tally.solutions,
            Self::Guesses => tally.guesses + tally.solutions,
            Self::Changes(cell) => search.stepper().changes(cell, search.puzzle().size()),
            Self::Opened(depth) => search.profile().get(depth).copied().unwrap_or(0),
            Self::Closed(depth) => {
                Self::Opened(depth).of(search) - u64::from(search.depth() > depth)
            }
        }
    }

    /// Whether `step`, which led to `search`, added to this measure.
    fn counts(self, step: &Step, search: &Search) -> bool {
        let action = step.action;
        match (self, action) {
            (Self::Steps, _) | (Self::Backtracks, Action::Backtrack(_)) => true,
            (Self::Solutions | Self::Guesses, Action::Solution) => true,
            (Self::Guesses, Action::Place(_)) => {
                matches!(step.reason, Reason::Option { of: 2.., .. })
            }
            (Self::Moves, _) => !action.is_refusal(),
            (Self::Changes(cell), Action::Move(to, from)) => [to.cell, from].contains(&cell),
            (Self::Changes(cell), Action::Place(at) | Action::Backtrack(at)) => at.cell == cell,
            (Self::Opened(depth), Action::Place(_)) => search.depth() == depth + 1,
            (Self::Closed(depth), Action::Backtrack(_)) => search.depth() == depth,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The step that brings a measure to this count.
    Count(Measure, u64),
    /// The step that tries the last of these placements, with the others on the board.
    Node(Vec<Placement>),
    /// The step that reports this solution.
    Solution(Solution),
    /// Whichever of two comes first.
    Either(Box<[Goal; 2]>),
    End,
}

impl Goal {
    pub fn step(number: u64) -> Self {
        Self::Count(Measure::Steps, number)
    }

    pub fn is_reached(&self, search: &Search) -> bool {
        match self {
            Self::Count(measure, count) => measure.of(search) >= *count,
            Self::Node(path) => has_tried(search, path.len(), |depth, at| path[depth] == at),
            Self::Solution(solution) => {
                search.stepper().has_reported(solution).unwrap_or_else(|| {
                    let is_unreported = || {
                        search.depth() == search.full_depth()
                            && !search.is_at_solution()
                            && search.placements().iter().all(|&placed| solution.contains(placed))
                    };
                    has_tried(search, search.full_depth(), |_, at| solution.contains(at))
                        && !is_unreported()
                })
            }
            Self::Either(goals) => goals.iter().any(|goal| goal.is_reached(search)),
            Self::End => false,
        }
    }
}

/// Whether the search has got as far as the node at `depth` on the way that `is_on_way` marks out.
fn has_tried(search: &Search, depth: usize, is_on_way: impl Fn(usize, Placement) -> bool) -> bool {
    let path = search.calls();
    for (index, level) in path.iter().take(depth).enumerate() {
        match level.options.iter().find(|option| is_on_way(index, option.0)) {
            Some((_, Standing::Current)) => {}
            Some((_, Standing::Failed | Standing::Solved | Standing::Rejected)) => return true,
            Some((_, Standing::Waiting { .. })) | None => return false,
        }
    }
    path.len() >= depth
}

/// A debugger's move, from wherever the search stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    To(Goal),
    Next(Measure),
    Previous(Measure),
    /// To the backtrack that ends the subtree under the latest placement.
    Over,
    /// To the placement that began this subtree.
    Back,
}

impl Motion {
    /// Where this leads from `search`, whose last step was `last`. `None` if nothing lies that way.
    pub fn goal(&self, search: &Search, last: Option<&Step>) -> Option<Goal> {
        let action = last.map(|step| step.action);
        let depth = search.depth();
        match *self {
            Self::To(ref goal) => Some(goal.clone()),
            Self::Next(measure) => Some(Goal::Count(measure, measure.of(search) + 1)),
            Self::Previous(measure) => {
                let count = measure.of(search) - u64::from(measure.counts(last?, search));
                let has_start =
                    matches!(measure, Measure::Steps | Measure::Moves | Measure::Guesses);
                (count > 0 || has_start).then_some(Goal::Count(measure, count))
            }
            Self::Over => Self::Next(Measure::Closed(depth.saturating_sub(1))).goal(search, last),
            Self::Back => {
                // A backtrack belongs to the subtree that it ends, and a placement to its parent's.
                let level = match action? {
                    Action::Backtrack(_) => Some(depth),
                    Action::Place(_) => depth.checked_sub(2),
                    _ => depth.checked_sub(1),
                };
                let opened = level.map(Measure::Opened);
                Some(
                    opened
                        .map_or(Goal::step(0), |measure| Goal::Count(measure, measure.of(search))),
                )
            }
        }
    }
}
