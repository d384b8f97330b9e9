//! How long work is told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Permission to keep working, until it is cancelled or its time runs out.
///
/// Clones share their cancellation, so one thread can stop another.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    cancelled: Arc<Flag>,
    deadline: Option<Instant>,
}

/// On a cache line of its own, as every thread keeps reading it.
#[derive(Debug, Default)]
#[repr(align(128))]
struct Flag(AtomicBool);

/// The [`Budget`] was spent before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before the answer was known")]
pub struct Stopped;

impl Budget {
    /// A budget that ends only when it is cancelled.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// This budget, ending at the latest `time` from now. The two share their cancellation.
    #[must_use]
    pub fn within(&self, time: Duration) -> Self {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(time)).min();
        Self { cancelled: Arc::clone(&self.cancelled), deadline }
    }

    /// Stops all work that runs on this budget or on one made from it.
    pub fn cancel(&self) {
        self.cancelled.0.store(true, Ordering::Relaxed);
    }

    /// Whether work should stop. It may read the clock, so hot loops ask only now and then.
    pub fn is_spent(&self) -> bool {
        self.is_cancelled() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.0.load(Ordering::Relaxed)
    }

    /// [`Self::is_spent`], for use with `?`.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.is_spent() { Err(Stopped) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_binds_the_child_alone_and_cancelling_binds_both() {
        let parent = Budget::unlimited();
        assert!(parent.within(Duration::ZERO).within(Duration::MAX).is_spent());
        assert!(!parent.is_spent());
        let child = parent.within(Duration::MAX);
        assert!(!child.is_spent());
        parent.cancel();
        assert!(child.is_spent());
    }
}
