//! Pictures out: frames of the app as an animated GIF.

mod film;
mod glyphs;
pub mod junction;
mod raster;

pub use film::{Film, Shot};
