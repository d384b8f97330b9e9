//! How many bytes of pictures may be on their way. A link such as SSH takes megabytes without
//! blocking, and the answer to a key would wait behind them all. So each batch is followed by a
//! question, and the next waits for the answer.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// How long a batch should take to arrive.
const BATCH: Duration = Duration::from_millis(110);
const LEAST: usize = 8_000;
const FIRST: usize = 30_000;
/// The bytes a second that are sent to a terminal that does not answer. It leaves room for the text.
const BLIND_RATE: f64 = 90_000.0;
/// A terminal that has not answered for so long, or so often, counts as one that does not.
const PATIENCE: Duration = Duration::from_secs(5);
const MOST_UNANSWERED: usize = 8;

pub struct Flow {
    /// Whether the terminal has answered after a batch.
    is_heard: bool,
    allowance: usize,
    /// When each batch that may be on its way was begun, and its bytes.
    unanswered: VecDeque<(Instant, usize)>,
    /// When the last batch will have arrived, at the blind rate.
    arrival: Instant,
}

impl Default for Flow {
    fn default() -> Self {
        Self {
            is_heard: false,
            allowance: FIRST,
            unanswered: VecDeque::new(),
            arrival: Instant::now(),
        }
    }
}

impl Flow {
    /// How long to hold pictures back.
    pub fn wait(&self) -> Duration {
        let until = match self.unanswered.back() {
            Some(&(began, _)) if self.is_heard => began + PATIENCE,
            None if self.is_heard => return Duration::ZERO,
            _ => self.arrival,
        };
        until.saturating_duration_since(Instant::now())
    }

    /// Whether an answer is surely still to come.
    pub fn is_owed(&self) -> bool {
        self.is_heard && !self.unanswered.is_empty()
    }

    pub fn is_settled(&self) -> bool {
        self.unanswered.is_empty()
    }

    /// The bytes that may go now.
    pub fn allowance(&mut self) -> usize {
        if !self.wait().is_zero() {
            return 0;
        }
        if self.is_owed() {
            *self = Self::default();
        }
        self.allowance
    }

    /// Notes a batch, and says whether to ask after it.
    pub fn note(&mut self, began: Instant, bytes: usize) -> bool {
        self.arrival = began + Duration::from_secs_f64(bytes as f64 / BLIND_RATE);
        let asks = self.unanswered.len() < MOST_UNANSWERED;
        self.unanswered.extend(asks.then_some((began, bytes)));
        asks
    }

    pub fn hear_answer(&mut self) {
        let Some((began, bytes)) = self.unanswered.pop_front() else { return };
        let fitting = (bytes as f64 * BATCH.div_duration_f64(began.elapsed())) as usize;
        // A small batch that was quick says nothing of the link's limit.
        let is_slow = began.elapsed() > BATCH;
        self.allowance = fitting.max(if is_slow { LEAST } else { self.allowance });
        self.is_heard = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_answer_shrinks_the_next_batch_and_none_goes_before_it() {
        let (mut flow, second) = (Flow::default(), Duration::from_secs(1));
        assert!(flow.note(Instant::now() - second, 200_000));
        flow.hear_answer();
        assert!((LEAST..=22_000).contains(&flow.allowance()));
        flow.note(Instant::now() - second, 20_000);
        assert_eq!(flow.allowance(), 0);
    }

    #[test]
    fn without_answers_batches_are_paced_and_the_questions_stop() {
        let mut flow = Flow::default();
        let asked = (0..20).filter(|_| flow.note(Instant::now(), 17_000_000)).count();
        assert_eq!((asked, flow.allowance()), (MOST_UNANSWERED, 0));
        flow.note(Instant::now() - Duration::from_secs(1), 50_000);
        assert_eq!(flow.allowance(), FIRST);
    }
}
