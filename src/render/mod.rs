//! Pictures out: frames of the app as a GIF, a PNG or an SVG, and puzzles as pages.

mod colour;
mod film;
mod glyphs;
pub mod junction;
pub mod plot;
pub mod print;
mod raster;
mod svg;

pub use colour::{Rgb, indexed_rgb};
pub use film::{Film, Shot};
pub use glyphs::{QUARTERS, font_dots};
pub use raster::png;
pub use svg::svg;
