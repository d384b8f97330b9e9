//! A puzzle's rules, compiled once into variables and propagators.
//!
//! - A *variable* takes one *option*: a sudoku cell takes a value, a row of queens takes a column, and
//!   a square of a Star Battle takes a star or none. Its *domain* is the set of options that remain.
//! - A *state* is the domain of each variable. A variable with one option is *fixed*.
//! - A fixed variable strikes out the options that it *excludes*, and a *propagator* strikes out those
//!   that its rule does not allow. To *propagate* is to do both up to a *fixpoint*, where nothing
//!   more goes, or a *failure*, where a rule cannot be kept.
//! - An [`Observer`] hears each option that goes. A [`Trail`] is one that can undo them, and work out
//!   their [`Reason`]s.

mod choice;
mod clause_learning;
mod compiled;
mod compiler;
mod implied;
mod matching;
mod propagate;
mod propagators;
mod reason;
mod source;
mod state;
mod sweep;
#[cfg(test)]
mod tests;
mod tighten;
mod trail;
mod weights;

pub use choice::{Choice, Layout, Variable, is_single, off_centre};
pub use clause_learning::{ClauseLearning, Verdict};
pub use compiled::Model;
pub use matching::{can_match, smallest_hall_set};
pub use propagate::{Agenda, Cause, Failure, Observer};
pub use propagators::{Count, Distinct, Propagator};
pub use reason::Reason;
pub use source::Origin;
pub use state::State;
pub use trail::{Strike, Trail};
pub use weights::FailureWeights;
