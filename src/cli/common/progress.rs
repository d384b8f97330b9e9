//! Progress and time left, for work that lasts.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::puzzle::words::grouped;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(125);
const BAR_STEPS: u64 = 1000;

/// A line on standard error, if that is a terminal. Dropping it clears the line.
pub struct ProgressLine {
    state: Arc<Mutex<State>>,
    /// Dropping the sender wakes the drawing thread, which then ends.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

#[derive(Default)]
struct State {
    share: f64,
    puzzles: u64,
    bar: Option<ProgressBar>,
}

impl ProgressLine {
    pub fn start() -> Self {
        let state = Arc::<Mutex<State>>::default();
        let painter = io::stderr().is_terminal().then(|| {
            let (alive, ended) = mpsc::channel();
            let (state, started) = (Arc::clone(&state), Instant::now());
            let painter = thread::spawn(move || {
                let mut pause = PATIENCE;
                while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                    lock(&state).draw(started.elapsed());
                    pause = REDRAW;
                }
            });
            (alive, painter)
        });
        Self { state, painter }
    }

    /// Reports how much of the work is done, from 0 to 1.
    pub fn set_share(&self, share: f64) {
        lock(&self.state).share = share;
    }

    /// Adds to the count of finished puzzles.
    pub fn add_puzzles(&self, puzzles: u64) {
        lock(&self.state).puzzles += puzzles;
    }

    /// Keeps the line out of the way while `print` writes to the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &lock(&self.state).bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some((alive, painter)) = self.painter.take() {
            drop(alive);
            let _ = painter.join();
        }
        if let Some(bar) = &lock(&self.state).bar {
            bar.finish_and_clear();
        }
    }
}

impl State {
    fn draw(&mut self, elapsed: Duration) {
        let left = time_left(elapsed, self.share);
        let mut message = match left {
            Some(left) => format!("about {} left", HumanDuration(left)),
            None => format!("working for {}", HumanDuration(elapsed)),
        };
        if self.puzzles > 1 {
            message = format!("{} puzzles, {message}", grouped(self.puzzles));
        }
        let template =
            if left.is_some() { "{bar:24} {percent:>2}% {wide_msg}" } else { "{wide_msg}" };
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(BAR_STEPS));
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        bar.set_message(message);
        bar.set_position((self.share * BAR_STEPS as f64) as u64);
    }
}

fn time_left(elapsed: Duration, share: f64) -> Option<Duration> {
    // Beyond a few million years the figure would overflow, and has stopped mattering.
    let seconds = (elapsed.as_secs_f64() * (1.0 - share) / share).min(1e14);
    (share > 0.0 && share < 1.0).then(|| Duration::from_secs_f64(seconds))
}

/// Locks state that a panic elsewhere cannot leave half changed.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_left_follows_the_share_done() {
        let left = |share| time_left(Duration::from_secs(10), share).map(|left| left.as_secs());
        assert_eq!(
            [left(0.25), left(0.0), left(1.0), left(f64::NAN)],
            [Some(30), None, None, None]
        );
    }
}
