//! Deductions that a person can follow.
//!
//! Each family of techniques is a file that looks for one pattern among the open candidates, and
//! `ladder` tries them from the simplest up. No technique assumes that the solution is unique, so
//! a deduction holds in every solution.

mod colouring;
mod confinement;
mod contradiction;
mod crowding;
mod deduction;
mod ladder;

mod relations;
mod singles;
mod stars;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod tutor;
mod wings;

pub(super) use contradiction::sweep;
pub use deduction::Deduction;
use deduction::Focus;

pub use technique::{Difficulty, Technique, UnknownDifficulty};
pub use tutor::{Hint, Tutor, next_hint};
