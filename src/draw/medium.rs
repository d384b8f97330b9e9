//! The kinds of file that pages are written as.

use std::path::Path;

use super::page::Page;
use super::pixels::Rasteriser;
use super::{pdf, svg};

/// A slide is often shown at more than one pixel to the point.
const PIXELS_PER_POINT: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Svg,
    Png,
}

impl Medium {
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_string_lossy().to_lowercase() {
            "pdf" => Some(Self::Pdf),
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    pub fn has_pages(self) -> bool {
        self != Self::Png
    }

    /// An SVG has its pages one below the other, and a PNG has only the first.
    pub fn write(self, pages: &[Page], title: Option<&str>) -> Vec<u8> {
        match self {
            Self::Pdf => pdf::write(pages, title),
            Self::Svg => svg::write(pages, title).into(),
            Self::Png => Rasteriser::default().draw(&pages[0], PIXELS_PER_POINT).png(),
        }
    }
}
