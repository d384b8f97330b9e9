//! Starting the threads that share a piece of work.

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// A pool whose threads start work at once, beside the calling thread.
pub fn pool(threads: usize) -> Result<ThreadPool, ThreadPoolBuildError> {
    let builder = ThreadPoolBuilder::new().num_threads(threads);
    #[cfg(target_os = "linux")]
    let builder = {
        let crowded = rustix::thread::sched_getcpu();
        builder.start_handler(move |_| leave(crowded))
    };
    let pool = builder.build();
    // A new thread that is queued behind this one cannot move until it has run.
    std::thread::yield_now();
    pool
}

/// Moves this thread off a core, and leaves it free to go anywhere that it could before.
///
/// In a virtual machine Linux may keep a new thread on its parent's core for 10 to 20 ms, which is
/// as long as many a batch takes.
#[cfg(target_os = "linux")]
fn leave(core: usize) {
    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    let Ok(allowed) = sched_getaffinity(None) else { return };
    if sched_getcpu() == core && core < CpuSet::MAX_CPU {
        let mut others = allowed;
        others.unset(core);
        // This fails if there is no other core, and then the thread stays.
        if sched_setaffinity(None, &others).is_ok() {
            let _ = sched_setaffinity(None, &allowed);
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use rustix::thread::{sched_getaffinity, sched_getcpu};

    #[test]
    fn a_thread_that_moved_may_still_use_every_core() {
        let allowed = sched_getaffinity(None).unwrap();
        super::leave(sched_getcpu());
        assert_eq!(sched_getaffinity(None).unwrap(), allowed);
    }
}
