//! Pictures out: frames of the app as a GIF, a PNG or an SVG, plots in characters, and puzzles as pages.

mod colour;
mod film;
mod glyphs;
pub mod junction;
pub mod plot;
pub mod print;
mod raster;
mod svg;

pub use film::{Film, Shot};
pub use glyphs::{HEIGHT, MARGIN, QUARTERS, WIDTH, font_dots};
pub use raster::raster;
pub use svg::svg;
