//! The open calls of a search: the way from the root to where it stands.

use super::Focus;
use crate::puzzle::Placement;

/// One question on the path, and each answer that it offers, in the order they are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub focus: Focus,
    pub options: Vec<(Placement, Standing)>,
}

/// What has become of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Rejected,
    /// Placed and taken back, with no solution below it.
    Failed,
    /// Placed and taken back, with a solution below it.
    Solved,
    /// On the board now.
    Current,
    Waiting {
        fits: bool,
    },
}

impl Call {
    pub fn count(&self, is_wanted: impl Fn(Standing) -> bool) -> usize {
        self.options.iter().filter(|option| is_wanted(option.1)).count()
    }

    pub fn waiting(&self) -> impl Iterator<Item = Placement> {
        let is_waiting = |option: &&(_, Standing)| matches!(option.1, Standing::Waiting { .. });
        self.options.iter().filter(is_waiting).map(|option| option.0)
    }

    /// The number of its options that are or will be placed.
    pub fn branches(&self) -> usize {
        self.count(|it| !matches!(it, Standing::Rejected | Standing::Waiting { fits: false }))
    }
}

/// The share of the tree that lies before these calls, supposing that siblings are of equal size.
pub fn share_before(calls: &[Call]) -> f64 {
    let (mut done, mut weight) = (0.0, 1.0);
    for call in calls {
        weight /= call.branches().max(1) as f64;
        done += weight * call.count(|it| matches!(it, Standing::Failed | Standing::Solved)) as f64;
    }
    done
}
