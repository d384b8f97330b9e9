//! The terminal app.
//!
//! Input and worker reports become [`event::Event`]s. `update` changes the `state` and returns
//! effects, which the `runtime` carries out. `view` only reads. Nothing on the UI thread solves:
//! that is for the `workers`.

mod builtin;
mod effect;
mod event;
mod film;
mod headless;
mod hits;
mod keymap;
mod runtime;
mod state;
#[cfg(test)]
mod tests;
mod update;
mod view;
mod workers;

pub use film::Film;
pub use headless::Headless;
pub use runtime::run;
pub use state::App;
pub use view::{MIN_HEIGHT, MIN_WIDTH, Theme};
pub use workers::gather;
