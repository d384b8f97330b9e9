//! The watchable search. A strategy makes a `Stepper`, a [`Search`] holds one, and the timeline
//! and the race run any `Search`.

mod board;
mod call;
mod clause;
mod compare;
mod definition;
mod depth_first;
mod explain;
mod goal;
mod inference;
mod local;
mod matrix;
mod method;
mod mix;
#[cfg(test)]
pub mod mix_tests;
mod moment;
mod parting;
mod phrases;
mod program;
mod properties;
mod quiz;
mod race;
mod replay;
mod resumable;
mod settings;
mod steering;
#[cfg(test)]
mod steering_tests;
mod step;
mod stepper;
mod strategies;
#[cfg(test)]
mod tests;
mod timeline;
#[cfg(test)]
mod timeline_tests;
mod tree;
#[cfg(test)]
mod variant_tests;
mod workings;

pub use call::{Call, Standing};
pub use clause::Clause;
pub use compare::{Cost, Quantity, Runs, Study};
pub use definition::Manner;
pub use goal::{Goal, Measure, Motion};
pub use matrix::Matrix;
pub use mix::{Inference, Mix, Order, Retreat, Switch, Switches};
pub use moment::{Cause, Moment};
pub use parting::Parting;
pub use program::{Language, Program};
pub use quiz::{Answer, Asks, Question};
pub use race::{Race, Runner};
pub use resumable::Search;
pub use settings::{Settings, Values};
pub use steering::Outlook;
pub use step::{Action, Chosen, Focus, Reason, Step, Tally, Unavailable};
pub use stepper::Ending;
pub use strategies::{Strategy, StrategyError};
pub use timeline::{Arrival, Stretch, Timeline};
pub use tree::{Node, Sample, Tree};
pub use workings::{Breeding, Curve, Inquiry, Why, Workings};
