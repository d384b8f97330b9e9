//! What the commands share: input, options, batches, output and progress.

mod args;
mod batch;
mod destination;
pub mod diagram;
mod input;
mod progress;
mod prose;
mod remarks;
mod running;
mod sink;
mod steps;
mod task;

pub use args::{GridFlags, Output, Reading, Source, Style, Threads, limit, one_of, pool, seconds};
pub use batch::{Batch, Framing};
pub use destination::Destination;
pub use input::Input;
pub use progress::ProgressLine;
pub use prose::{wrap, wrap_with};
pub use remarks::remarks;
pub use running::Running;
pub use steps::{Steps, StrategyParser, SwitchFlags, Tuning};
pub use task::Task;
