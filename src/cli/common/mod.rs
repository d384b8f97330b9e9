//! What the commands share: input, options, batches, output and progress.

mod args;
mod batch;
mod input;
mod job;
mod progress;
mod sink;

pub use args::{Reading, Source, Threads, default_format, formats, kinds, limit};
pub use batch::{Batch, Layout};
pub use input::Input;
pub use job::Job;
pub use progress::Progress;
