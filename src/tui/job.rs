//! Work on a background thread. Each job has channels of its own, so a report can only reach
//! whoever started it, and dropping the [`Job`] stops the work.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use crate::budget::Budget;

/// How often a busy worker reports, and so how soon it hears an order.
pub const FRAME: Duration = Duration::from_millis(33);

/// A worker waits when this many reports are unread, so a slow terminal costs no memory.
const UNREAD: usize = 4;

/// A report or an order. Its type is erased, so that the code of a channel is compiled only once.
type Message = Box<dyn Any + Send>;

fn unboxed<T: 'static>(message: Message) -> T {
    *message.downcast().expect("both ends of a job have the same types")
}

/// Starts jobs. The default starts none, for frames that are only drawn.
#[derive(Clone, Default)]
pub struct Workers {
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    quick_look: Duration,
}

impl Workers {
    /// How long the live verdict, and the like, work before they settle for what they have.
    pub const QUICK_LOOK: Duration = Duration::from_secs(2);

    /// `wake` is called after each report.
    pub fn new(wake: impl Fn() + Send + Sync + 'static, quick_look: Duration) -> Self {
        Self { wake: Some(Arc::new(wake)), quick_look }
    }

    pub fn start<R: Send + 'static, O: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker<R, O>) + Send + 'static,
    ) -> Job<R, O> {
        let (job, mut worker) = Job::linked(self);
        self.spawn(Box::new(move || work(&mut worker)));
        job
    }

    /// Starts a job that reports once, or never if it is stopped.
    pub fn compute<R: Send + 'static>(
        &self,
        work: impl FnOnce(&Budget) -> Option<R> + Send + 'static,
    ) -> Job<R> {
        self.start(|worker| work(&worker.budget).into_iter().for_each(|it| worker.report(it)))
    }

    /// Not generic, so that the standard library's code for threads is compiled once.
    fn spawn(&self, work: Box<dyn FnOnce() + Send>) {
        if self.wake.is_some() {
            thread::spawn(move || {
                work();
                super::memory::return_freed();
            });
        }
    }
}

/// The UI's end of a job that sends reports `R` and takes orders `O`.
pub struct Job<R, O = ()> {
    budget: Budget,
    orders: Sender<Message>,
    orders_sent: u64,
    /// Each with the number of orders taken by then.
    reports: Receiver<(Message, u64)>,
    types: PhantomData<(R, O)>,
}

/// The worker's end.
pub struct Worker<R, O = ()> {
    pub budget: Budget,
    workers: Workers,
    orders: Receiver<Message>,
    orders_taken: u64,
    reports: SyncSender<(Message, u64)>,
    types: PhantomData<(R, O)>,
}

impl<R: 'static, O: Send + 'static> Job<R, O> {
    fn linked(workers: &Workers) -> (Self, Worker<R, O>) {
        let (budget, workers, types) = (Budget::unlimited(), workers.clone(), PhantomData);
        let ((orders, taken), (sent, reports)) = (mpsc::channel(), mpsc::sync_channel(UNREAD));
        let job = Self { budget: budget.clone(), orders, orders_sent: 0, reports, types };
        (job, Worker { budget, workers, orders: taken, orders_taken: 0, reports: sent, types })
    }

    pub fn order(&mut self, order: O) {
        self.orders_sent += 1;
        // A job that has ended needs no orders.
        self.orders.send(Box::new(order)).ok();
    }

    /// The unread reports, each with whether the job had heard every order by then.
    pub fn reports(&self) -> Vec<(R, bool)> {
        let unread = self.reports.try_iter().take(UNREAD);
        unread.map(|(report, taken)| (unboxed(report), taken == self.orders_sent)).collect()
    }

    /// The last unread report, if it is up to date.
    pub fn latest(&self) -> Option<R> {
        self.reports().pop().filter(|last| last.1).map(|last| last.0)
    }
}

/// A job that was never started, and so never reports.
impl<R: 'static, O: Send + 'static> Default for Job<R, O> {
    fn default() -> Self {
        Self::linked(&Workers::default()).0
    }
}

impl<R, O> Drop for Job<R, O> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

impl<R: Send + 'static, O: 'static> Worker<R, O> {
    pub fn report(&self, report: R) {
        if self.reports.send((Box::new(report), self.orders_taken)).is_ok() {
            self.workers.wake.iter().for_each(|wake| wake());
        }
    }

    pub fn is_live(&self) -> bool {
        !self.budget.is_cancelled()
    }

    pub fn quick_look(&self) -> Budget {
        self.budget.within(self.workers.quick_look)
    }

    /// The next order, if one comes within `patience`. Cancelling ends the wait.
    pub fn order(&mut self, patience: Duration) -> Option<O> {
        let order = self.orders.recv_timeout(patience).ok().filter(|_| self.is_live())?;
        self.orders_taken += 1;
        Some(unboxed(order))
    }
}
