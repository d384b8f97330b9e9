//! Puzzles on paper, in black and white.

mod board;
mod booklet;
mod font;
mod layout;
mod page;
mod pdf;
mod rules;
mod svg;

use std::path::Path;

pub use booklet::{Booklet, Item, Paper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Pdf,
    Svg,
}

impl Medium {
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_string_lossy().to_lowercase() {
            "pdf" => Some(Self::Pdf),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }
}

impl Booklet {
    /// What the pages will not show rightly of the words.
    pub fn warning(&self, medium: Medium) -> Option<&'static str> {
        let words = self.items.iter().map(|item| &item.words);
        let texts = words.flat_map(|it| [&it.title, &it.author, &it.prose]).chain([&self.title]);
        texts.flatten().filter(|_| medium == Medium::Pdf).find_map(|text| font::fault(text))
    }

    /// An SVG has its pages one below the other.
    pub fn write(&self, medium: Medium) -> Vec<u8> {
        let (pages, title) = (layout::pages(self), self.title.as_deref());
        match medium {
            Medium::Pdf => pdf::write(&pages, title),
            Medium::Svg => svg::write(&pages, title).into(),
        }
    }
}
