//! What the commands share: input, options, batches, output and progress.

mod args;
mod batch;
mod input;
mod job;
pub mod picture;
mod progress;
mod prose;
mod remarks;
mod replace;
mod sink;
mod steps;

pub use args::{Grid, Output, Reading, Source, Style, Threads, limit, one_of, seconds};
pub use batch::{Batch, Framing};
pub use input::Input;
pub use job::Job;
pub use progress::Progress;
pub use prose::{wrap, wrap_with};
pub use remarks::remarks;
pub use replace::only_replace;
pub use steps::{Steps, Tuning, strategies};
