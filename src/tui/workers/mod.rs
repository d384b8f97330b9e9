//! The background threads. Each job has a thread, a [`Budget`] that cancels it, and an identity
//! that makes its late reports harmless.

mod browser;
mod errands;
mod files;
mod pace;
mod player;
mod racer;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

pub use browser::{Overflow, Page};
pub use errands::{Commission, Verdict, better};
pub use files::{Completion, Opened, Written, complete, gather, path_typed, write};
pub use pace::Pace;
pub use player::{Remark, Snapshot};
pub use racer::Standings;

use crate::advice::coach::{self, Counsel};
use crate::advice::doctor::{Diagnosis, Fix, Judgement};
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Kind, Puzzle, Solution, ValueSet};
use crate::search::{Measure, Motion, Race, Search};
use crate::store::Board;

/// How often a busy worker reports, and so how soon it hears an order.
const FRAME: Duration = Duration::from_millis(33);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId {
    pub board: Kind,
    pub number: u64,
}

/// Work that the UI thread must not do.
#[derive(Clone, Debug)]
pub enum Task {
    Verdict(Puzzle),
    Search(Box<Search>),
    Race(Race),
    Browse { puzzle: Puzzle, is_distinct: bool },
    Possibilities(Puzzle),
    Diagnose { puzzle: Puzzle, answers: Box<[Puzzle; 2]>, favourite: Option<Solution> },
    Judge { puzzle: Puzzle, answers: Box<[Puzzle; 2]> },
    Check(Board),
    Hint(Board),
    Generate(Commission),
    Open(PathBuf, Kind),
}

/// An instruction to a running job.
#[derive(Clone, Debug)]
pub enum Order {
    Run,
    RunBackwards,
    Pause,
    SetPace(Pace),
    Go(Motion),
    /// What a search counts as one step while it runs, and lists in its log.
    StepBy(Measure),
    /// The solution at an index, from 0.
    Show(u64, Overflow),
}

/// What a search or a race is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Paused,
    Running,
    Reversing,
    /// On the way to somewhere far, at full speed.
    Seeking,
}

#[derive(Clone, Debug)]
pub enum Report {
    Verdict(Verdict),
    Search(Box<Snapshot>),
    Race(Standings),
    Page(Page),
    Possibilities(Vec<ValueSet>),
    Diagnosis(Box<Diagnosis>),
    Fix(Box<Fix>),
    Judgements(Box<[Option<Judgement>; 2]>),
    Counsel(Counsel),
    Generated(Result<Puzzle, String>),
    Opened(Opened),
}

/// A report, with its job and the number of orders that the job had taken by then.
#[derive(Clone, Debug)]
pub struct Message {
    pub job: JobId,
    pub orders_taken: u64,
    pub report: Report,
}

/// Hands a message to the UI, waiting while its queue is full.
pub type Post = Arc<dyn Fn(Message) + Send + Sync>;

/// The running jobs. Dropping this cancels them all.
pub struct Workers {
    post: Post,
    quick_look: Duration,
    jobs: HashMap<JobId, Handle>,
}

struct Handle {
    budget: Budget,
    orders: Sender<Order>,
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}

impl Workers {
    /// How long the live verdict, and the like, work before they settle for what they have.
    pub const QUICK_LOOK: Duration = Duration::from_secs(2);

    pub fn new(post: Post, quick_look: Duration) -> Self {
        Self { post, quick_look, jobs: HashMap::new() }
    }

    pub fn start(&mut self, job: JobId, task: Task) -> io::Result<()> {
        let (budget, (sender, orders)) = (Budget::unlimited(), mpsc::channel());
        self.jobs.insert(job, Handle { budget: budget.clone(), orders: sender });
        let link = Link {
            job,
            budget,
            quick_look: self.quick_look,
            orders,
            orders_taken: 0,
            post: Arc::clone(&self.post),
        };
        thread::Builder::new().name("solver".into()).spawn(move || task.run(link)).map(drop)
    }

    pub fn steer(&self, job: JobId, order: Order) {
        if let Some(handle) = self.jobs.get(&job) {
            // A job that has ended needs no orders.
            handle.orders.send(order).ok();
        }
    }

    pub fn cancel(&mut self, job: JobId) {
        self.jobs.remove(&job);
    }
}

impl Task {
    fn run(self, mut link: Link) {
        match self {
            Self::Verdict(puzzle) => errands::verdict(&puzzle, &link),
            Self::Search(start) => player::run(*start, &mut link),
            Self::Race(race) => racer::run(race, &mut link),
            Self::Browse { puzzle, is_distinct } => browser::run(&puzzle, is_distinct, &mut link),
            Self::Possibilities(puzzle) => errands::possibilities(&puzzle, &link),
            Self::Diagnose { puzzle, answers, favourite } => {
                errands::diagnose(&puzzle, &answers, favourite.as_ref(), &link)
            }
            Self::Judge { puzzle, answers } => errands::judge(&puzzle, &answers, &link),
            Self::Check(board) => {
                link.advise(coach::check(&board.puzzle, &board.progress, &link.budget))
            }
            Self::Hint(board) => {
                link.advise(coach::hint(&board.puzzle, &board.progress, &link.budget))
            }
            Self::Generate(commission) => errands::generate(commission, &link),
            Self::Open(path, kind) => {
                link.report(Report::Opened(files::open(&path, kind, &link.budget)))
            }
        }
    }
}

/// A worker's end of its job.
struct Link {
    job: JobId,
    budget: Budget,
    quick_look: Duration,
    orders: Receiver<Order>,
    orders_taken: u64,
    post: Post,
}

impl Link {
    fn report(&self, report: Report) {
        if self.is_live() {
            (self.post)(Message { job: self.job, orders_taken: self.orders_taken, report });
        }
    }

    fn advise(&self, counsel: Result<Counsel, Stopped>) {
        counsel.into_iter().for_each(|counsel| self.report(Report::Counsel(counsel)));
    }

    fn is_live(&self) -> bool {
        !self.budget.is_cancelled()
    }

    /// The next order, if one comes within `patience`. Cancelling ends the wait.
    fn order(&mut self, patience: Duration) -> Option<Order> {
        match self.orders.recv_timeout(patience) {
            Ok(order) if self.is_live() => {
                self.orders_taken += 1;
                Some(order)
            }
            Ok(_) | Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => None,
        }
    }
}
