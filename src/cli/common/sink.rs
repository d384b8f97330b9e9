//! Prints what many threads produce in the order of the input, holding only so much back.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::ProgressLine;
use super::progress::lock;
use crate::budget::Budget;
use crate::cli::outcome::{Failure, Outcome, Status};

/// How many bytes of finished work may wait for a slow puzzle before the other threads do.
const HELD_BACK: usize = 8 << 20;

/// What a run of consecutive puzzles prints.
#[derive(Default)]
pub struct Printout {
    pub text: Vec<u8>,
    /// Lines for standard error, each with the length that `text` had at the time.
    pub notes: Vec<(usize, String)>,
    pub status: Status,
    pub puzzles: u64,
    /// The share of the input that is done once this is printed.
    pub share: Option<f64>,
}

impl Printout {
    fn weight(&self) -> usize {
        size_of::<Self>()
            + self.text.len()
            + self.notes.iter().map(|(_, note)| note.len()).sum::<usize>()
    }
}

/// Each run of puzzles has a ticket, and the tickets print in turn.
pub struct Sink {
    queue: Mutex<Queue>,
    moved: Condvar,
    to_terminal: bool,
    /// Cancelled when printing has failed, which ends all work.
    pub budget: Budget,
    pub progress: ProgressLine,
}

#[derive(Default)]
struct Queue {
    turn: u64,
    finished: BTreeMap<u64, Printout>,
    weight: usize,
    status: Status,
    failure: Option<Failure>,
}

impl Sink {
    pub fn new() -> Self {
        Self {
            queue: Mutex::default(),
            moved: Condvar::new(),
            to_terminal: io::stdout().is_terminal(),
            budget: Budget::unlimited(),
            progress: ProgressLine::start(),
        }
    }

    /// Prints and empties the start of a ticket's output if it has the turn, or with `wait` once
    /// it has.
    pub fn print_early(&self, ticket: u64, printout: &mut Printout, wait: bool) {
        let mut queue = self.lock_when(|queue| !wait || queue.turn == ticket);
        if queue.turn == ticket {
            self.print(&mut queue, printout);
            printout.text.clear();
            printout.notes.clear();
        }
    }

    /// Takes the rest of a ticket's output, and prints all that has waited for it.
    pub fn finish(&self, ticket: u64, printout: Printout) {
        let mut guard = self.lock_when(|queue| queue.turn == ticket || queue.weight < HELD_BACK);
        let queue = &mut *guard;
        queue.weight += printout.weight();
        queue.finished.insert(ticket, printout);
        while let Some(printout) = queue.finished.remove(&queue.turn) {
            self.print(queue, &printout);
            queue.turn += 1;
            queue.weight -= printout.weight();
            queue.status = queue.status.max(printout.status);
            self.progress.add_puzzles(printout.puzzles);
            if let Some(share) = printout.share {
                self.progress.set_share(share);
            }
        }
        self.moved.notify_all();
    }

    /// Ends the batch. The first failure is the one reported.
    pub fn fail(&self, failure: Failure) {
        self.fail_locked(&mut lock(&self.queue), failure);
    }

    pub fn outcome(&self) -> Outcome {
        let mut queue = lock(&self.queue);
        queue.failure.take().map_or(Ok(queue.status), Err)
    }

    fn fail_locked(&self, queue: &mut Queue, failure: Failure) {
        queue.failure.get_or_insert(failure);
        self.budget.cancel();
        self.moved.notify_all();
    }

    fn lock_when(&self, ready: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let waiting = |queue: &mut Queue| queue.failure.is_none() && !ready(queue);
        self.moved.wait_while(lock(&self.queue), waiting).unwrap_or_else(PoisonError::into_inner)
    }

    fn print(&self, queue: &mut Queue, printout: &Printout) {
        let write = || self.write(printout);
        let shows = self.to_terminal || !printout.notes.is_empty();
        if queue.failure.is_none()
            && let Err(error) = if shows { self.progress.suspend(write) } else { write() }
        {
            self.fail_locked(queue, error.into());
        }
    }

    /// On a terminal each note follows its result. Elsewhere fewer writes matter more.
    fn write(&self, printout: &Printout) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let (mut printed, mut notes) = (0, String::new());
        for (position, note) in &printout.notes {
            if self.to_terminal {
                out.write_all(&printout.text[printed..*position])?;
                printed = *position;
                let _ = io::stderr().write_all(note.as_bytes());
            } else {
                notes.push_str(note);
            }
        }
        out.write_all(&printout.text[printed..])?;
        out.flush()?;
        let _ = io::stderr().write_all(notes.as_bytes());
        Ok(())
    }
}
