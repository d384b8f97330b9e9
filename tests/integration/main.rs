//! Tests from outside the crate. They are one binary, so that they are linked once.

mod check;
mod cli;
mod compare;
mod count;
mod figures;
mod games;
mod generate;
mod hint;
mod judge;
mod layers;
#[cfg(feature = "pictures")]
mod pictures;
mod programs;
mod running;
mod samples;
mod setting;
mod support;
#[cfg(unix)]
mod terminal;
mod trace;
mod variants;
