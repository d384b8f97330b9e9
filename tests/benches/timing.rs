//! Timing that holds up on a machine with other work to do.

use std::time::{Duration, Instant};

const LEAST_ROUNDS: usize = 2;
/// Short work is repeated for this long, to outlast a busy spell.
const LEAST_TIME: Duration = Duration::from_secs(10);

/// Runs rivals in turn, so that a busy spell slows them all, and keeps the best time of each.
pub fn best_seconds<T>(rivals: &mut [T], run: impl Fn(&mut T)) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; rivals.len()];
    let (began, mut rounds) = (Instant::now(), 0);
    while rounds < LEAST_ROUNDS || began.elapsed() < LEAST_TIME {
        for (rival, best) in rivals.iter_mut().zip(&mut best) {
            let start = Instant::now();
            run(rival);
            *best = best.min(start.elapsed().as_secs_f64());
        }
        rounds += 1;
    }
    best
}
