//! The watchable search. A strategy makes a `Stepper`, a [`Search`] holds one, and the timeline
//! and the race know nothing but that.

mod board;
mod call;
mod compare;
mod depth_first;
mod explain;
mod goal;
mod method;
mod moment;
mod program;
mod properties;
mod race;
mod replay;
mod resumable;
mod settings;
mod step;
mod stepper;
mod strategies;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

pub use call::{Call, Standing, estimate};
pub use compare::{Cost, Quantity, Study};
pub use goal::{Goal, Measure, Motion};
pub use moment::{Cause, Moment};
pub use program::{Language, Program};
pub use race::{Race, Runner};
pub use resumable::Search;
pub use settings::{Settings, Values};
pub use step::{Action, Focus, Reason, Step, Tally};
pub use stepper::{Ending, Workings};
pub use strategies::{MOST_MOVES, Manner, Strategy, StrategyError};
pub use timeline::{Arrival, Stretch, Timeline};
pub use tree::{Node, Sample, Tree};

#[cfg(test)]
mod variant_tests;
