//! The live verdict on the puzzle.

use std::time::Duration;

use crate::advice::logic::{Difficulty, Path, Rating, Technique, rate};
use crate::engine::{self, Amount, Count, Estimate, Sampler};
use crate::puzzle::Puzzle;
use crate::tui::job::{Job, Worker, Workers};

/// Rising limits, so that a board with very many solutions says so long before the time is up.
const LIMITS: [u64; 2] = [2, 1000];
/// A number of solutions beyond what the live verdict has time to count.
const COUNTLESS: f64 = 1e9;
/// For the first estimate, and for a better one.
const SAMPLING: [Duration; 2] = [Duration::from_millis(60), Duration::from_millis(700)];

/// How many solutions the board has, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LiveVerdict {
    pub count: Count,
    /// Until the count is exact.
    pub estimate: Option<Estimate>,
    pub difficulty: Option<Difficulty>,
    /// The rating, and the hardest technique needed.
    pub rating: Option<(Rating, Technique)>,
    pub is_final: bool,
}

impl LiveVerdict {
    pub const PENDING: Self = Self::so_far(Count { found: 0, exact: false });

    const fn so_far(count: Count) -> Self {
        Self { count, estimate: None, difficulty: None, rating: None, is_final: false }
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
            verdict.count = verdict.count.or(engine::count(&puzzle, Some(limit), &budget));
            worker.report(verdict);
        }
    }
    if !verdict.count.exact && verdict.count.found > 1 {
        let mut sampler = Sampler::new(&puzzle, 0);
        let is_countless = sampler.exceeds(COUNTLESS, &worker.budget.within(SAMPLING[0]));
        let estimate =
            |sampler: &Sampler, count: Count| match sampler.survey(&puzzle, count.found).amount {
                Amount::Estimated(estimate) if !count.exact => Some(estimate),
                _ => None,
            };
        if is_countless {
            sampler.work(&worker.budget.within(SAMPLING[0]));
            worker.report(LiveVerdict { estimate: estimate(&sampler, verdict.count), ..verdict });
        } else {
            verdict.count = verdict.count.or(engine::count(&puzzle, None, &budget));
        }
        if !verdict.count.exact {
            sampler.work(&worker.budget.within(SAMPLING[1]));
            verdict.estimate = estimate(&sampler, verdict.count);
        }
    }
    if verdict.count == Count::exactly(1) {
        verdict.difficulty = rate(&puzzle, &budget).ok().flatten();
        worker.report(verdict);
        verdict.rating = Path::of(&puzzle, &budget).ok().flatten().map(|path| path.hardest());
    }
    worker.report(LiveVerdict { is_final: true, ..verdict });
}
