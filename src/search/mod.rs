//! The watchable search. A strategy makes a `Stepper`, a [`Search`] holds one, and the timeline
//! and the race know nothing but that.

mod board;
mod call;
mod depth_first;
mod explain;
mod goal;
mod moment;
mod program;
mod race;
mod resumable;
mod step;
mod stepper;
mod strategies;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

pub use call::{Call, Standing, estimate};
pub use goal::{Goal, Measure, Motion};
pub use moment::Moment;
pub use program::{Language, Program};
pub use race::{Race, Runner};
pub use resumable::Search;
pub use step::{Action, Focus, Reason, Step, Tally};
pub use strategies::{Strategy, StrategyError};
pub use timeline::{Arrival, Stretch, Timeline};
pub use tree::{Node, Sample, Tree};
