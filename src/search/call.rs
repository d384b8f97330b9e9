//! The open calls of a search: the way from the root to where it stands.

use super::Focus;
use crate::puzzle::Placement;

/// One question on the path, and each answer that it offers, in the order they are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub focus: Focus,
    pub options: Vec<(Placement, Standing)>,
}

/// How far the search has got with an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Rejected,
    /// Placed, and taken back since.
    Explored,
    /// On the board now.
    Current,
    Waiting {
        fits: bool,
    },
}

/// The share of the tree that lies before this path, supposing that siblings are of equal size.
pub fn estimate(path: &[Call]) -> f64 {
    let (mut done, mut weight) = (0.0, 1.0);
    for level in path {
        let count = |wanted| level.options.iter().filter(|option| option.1 == wanted).count();
        let explored = count(Standing::Explored);
        let open = count(Standing::Current) + count(Standing::Waiting { fits: true });
        weight /= (explored + open).max(1) as f64;
        done += weight * explored as f64;
    }
    done
}
