//! What comes out of `update`.

use std::io;
use std::path::PathBuf;

use super::event::Event;
use super::workers::{self, JobId, Order, Task, Workers};
use crate::store::Saved;

/// Something that `update` wants done to the world.
#[derive(Clone, Debug)]
pub enum Effect {
    Start(JobId, Task),
    Steer(JobId, Order),
    Cancel(JobId),
    Save(Box<Saved>),
    Copy(String),
    /// Look up what a partly typed path may go on to.
    Complete(String),
    Write {
        path: PathBuf,
        text: String,
        may_overwrite: bool,
    },
    Suspend,
    Quit,
}

/// What is left of an effect once all that needs no terminal and no store is done.
pub enum Remainder {
    Nothing,
    /// For `update`, before any other event.
    Reply(Event),
    Undone(Effect),
}

impl Effect {
    /// Completing and writing happen on the spot: the next key must meet the completed path, and
    /// quitting must not overtake a write.
    pub fn carry_out(self, workers: &mut Workers) -> io::Result<Remainder> {
        match self {
            Self::Start(job, task) => workers.start(job, task)?,
            Self::Steer(job, order) => workers.steer(job, order),
            Self::Cancel(job) => workers.cancel(job),
            Self::Complete(typed) => {
                return Ok(Remainder::Reply(Event::Completed(workers::complete(&typed))));
            }
            Self::Write { path, text, may_overwrite } => {
                return Ok(Remainder::Reply(Event::Written(workers::write(
                    path,
                    text,
                    may_overwrite,
                ))));
            }
            other => return Ok(Remainder::Undone(other)),
        }
        Ok(Remainder::Nothing)
    }
}
