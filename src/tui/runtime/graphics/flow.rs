//! How many bytes of pictures may be on their way. A link such as SSH takes megabytes without
//! blocking, and the answer to a key would wait behind them all. So each batch is followed by a
//! question, and the next waits for the answer.

use std::time::{Duration, Instant};

/// How long a batch should take to arrive.
const BATCH: Duration = Duration::from_millis(110);
const LEAST: usize = 12_000;
const FIRST: usize = 48_000;
/// A terminal that has not answered by then is no longer waited for.
const PATIENCE: Duration = Duration::from_millis(700);

pub struct Flow {
    /// Whether the terminal answers.
    is_heard: bool,
    allowance: usize,
    /// When the batch on its way was begun, and its bytes.
    pending: Option<(Instant, usize)>,
}

impl Flow {
    pub fn new(is_heard: bool) -> Self {
        Self { is_heard, allowance: FIRST, pending: None }
    }

    /// How long to hold pictures back.
    pub fn wait(&self) -> Duration {
        self.pending.map_or(Duration::ZERO, |(since, _)| PATIENCE.saturating_sub(since.elapsed()))
    }

    /// The bytes that may go now.
    pub fn allowance(&mut self) -> usize {
        if !self.wait().is_zero() {
            return 0;
        }
        self.is_heard &= self.pending.take().is_none();
        if self.is_heard { self.allowance } else { usize::MAX }
    }

    /// Notes a batch, and says whether to ask after it.
    pub fn note(&mut self, began: Instant, bytes: usize) -> bool {
        self.pending = self.is_heard.then_some((began, bytes));
        self.is_heard
    }

    pub fn hear_answer(&mut self) {
        self.is_heard = true;
        if let Some((since, bytes)) = self.pending.take() {
            let fitting = (bytes as f64 * BATCH.div_duration_f64(since.elapsed())) as usize;
            // A small batch that was quick says nothing of the link's limit.
            let is_slow = since.elapsed() > BATCH;
            self.allowance = if is_slow { fitting.max(LEAST) } else { fitting.max(self.allowance) };
        }
    }
}
