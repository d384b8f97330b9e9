//! One vector drawing of a board, a tree or a chart, with back ends for pixels, SVG and PDF.

pub mod board;
pub mod chart;
pub mod figure;
pub mod font;
mod indexed;
mod medium;
mod page;
mod palette;
mod pdf;
mod pixels;
mod raster;
mod scene;
pub mod step;
#[cfg(test)]
mod step_tests;
mod svg;
pub mod swatches;
#[cfg(test)]
mod tests;
pub mod tone;
pub mod tree;

pub use indexed::Indexed;
pub use medium::Medium;
pub use page::{Align, BLACK, Ink, Page, Pen, Point};
pub use palette::{Paint, Palette};
pub use pixels::Rasteriser;
pub use raster::Raster;
pub use scene::{Arrow, CellView, Role, Scene, Sign};
pub use svg::{escaped, hex};
pub use swatches::{Rgb, indexed_rgb};
