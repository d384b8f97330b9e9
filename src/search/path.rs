//! The way from the root to where a search stands, rebuilt from its stack.

use super::board::Board;
use super::trail::{Phase, Trail};
use super::{Focus, Strategy};
use crate::puzzle::{Placement, ones};

/// One question on the path, and each answer that it offers, in the order they are tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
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

pub fn levels(board: &impl Board, trail: &Trail, strategy: Strategy) -> Vec<Level> {
    let mut board = board.clone();
    trail.moves().rev().for_each(|placed| board.take(placed));

    let top = (trail.top.phase == Phase::Branching).then_some((&trail.top, None));
    let frames = trail.stack.iter().map(|frame| (frame, frame.placed)).chain(top);
    let mut levels = Vec::new();
    for (frame, current) in frames {
        let options = ones(frame.branch.options).map(|bit| {
            let candidate = frame.branch.option(&board, bit);
            let fits = !strategy.rejects() || board.sets_allow(candidate, &mut 0);
            let standing = match fits {
                _ if frame.waiting >> bit & 1 == 1 => Standing::Waiting { fits },
                _ if current == Some(candidate) => Standing::Current,
                true => Standing::Explored,
                false => Standing::Rejected,
            };
            (board.placement(candidate), standing)
        });
        levels.push(Level { focus: board.focus(frame.branch.demand), options: options.collect() });
        if let Some(placed) = current {
            board.put(placed);
        }
    }
    levels
}

/// The share of the tree that lies before this path, supposing that siblings are of equal size.
pub fn estimate(path: &[Level]) -> f64 {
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
