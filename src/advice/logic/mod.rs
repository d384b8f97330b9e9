//! Deductions that a person can follow.
//!
//! Each family of techniques is a file that looks for one pattern among the open candidates, and
//! `ladder` tries them from the simplest up. A deduction holds in every solution: those that assume
//! that there is only one are used only once that is known.

mod assessment;
mod bounds;
mod chain;
mod chain_search;
mod colouring;
mod combinations;
mod confinement;
mod contradiction;
mod crowding;
mod deduction;
mod direct;
mod finned_fish;
mod graph;
mod idea;
mod ladder;
mod path;
mod pencil_marks;
mod rating;
mod refutation;
mod relations;
mod short_chains;
mod singles;
mod stars;
mod subsets;
mod sue_de_coq;
mod technique;
#[cfg(test)]
mod tests;
mod tutor;
mod uniqueness;
mod wings;
mod wording;

pub use assessment::{Assessment, assess, rate, rate_up_to};
use deduction::Focus;
pub use deduction::{Deduction, Hint, Link};
pub use path::Path;
pub use rating::{Difficulty, Rating, UnknownDifficulty};
pub(super) use singles::filled_by_singles;
pub(super) use stars::squares_left;
pub use technique::Technique;
pub use tutor::{Tutor, next_hint};
