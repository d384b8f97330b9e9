//! The live verdict on the puzzle.

use crate::advice::logic::{Difficulty, Path, Rating, Technique, rate};
use crate::engine::{self, Count};
use crate::puzzle::Puzzle;
use crate::tui::job::{Job, Worker, Workers};

/// Rising limits, so that a board with very many solutions says so long before the time is up.
const LIMITS: [Option<u64>; 3] = [Some(2), Some(1000), None];

/// How many solutions the board has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveVerdict {
    pub count: Count,
    pub difficulty: Option<Difficulty>,
    /// The rating, and the hardest technique needed.
    pub rating: Option<(Rating, Technique)>,
    pub is_final: bool,
}

impl LiveVerdict {
    pub const PENDING: Self = Self::so_far(Count { found: 0, exact: false });

    const fn so_far(count: Count) -> Self {
        Self { count, difficulty: None, rating: None, is_final: false }
    }

    pub fn is_unsolvable(self) -> bool {
        self.count == Count::exactly(0)
    }
}

pub fn start(workers: &Workers, puzzle: Puzzle) -> Job<LiveVerdict> {
    workers.start(|worker| find(puzzle, worker))
}

fn find(puzzle: Puzzle, worker: &mut Worker<LiveVerdict>) {
    let (budget, mut verdict) = (worker.quick_look(), LiveVerdict::PENDING);
    for limit in LIMITS {
        if !verdict.count.exact {
            verdict.count = verdict.count.or(engine::count(&puzzle, limit, &budget));
            worker.report(verdict);
        }
    }
    if verdict.count == Count::exactly(1) {
        verdict.difficulty = rate(&puzzle, &budget).ok().flatten();
        worker.report(verdict);
        verdict.rating = Path::of(&puzzle, &budget).ok().flatten().map(|path| path.hardest());
    }
    worker.report(LiveVerdict { is_final: true, ..verdict });
}
