//! Puzzles on paper, in black and white.

mod booklet;
mod layout;
mod worksheet;

pub use booklet::{Booklet, Item, Paper};
pub use worksheet::Worksheet;

use crate::draw::{Medium, font};

impl Booklet {
    /// A warning if a title or caption has characters that `medium` draws wrongly.
    pub fn warning(&self, medium: Medium) -> Option<&'static str> {
        let words = self.items.iter().map(|item| &item.words);
        let texts = words.flat_map(|it| [&it.title, &it.author, &it.prose]).chain([&self.title]);
        texts.flatten().filter(|_| medium == Medium::Pdf).find_map(|text| font::fault(text))
    }

    pub fn write(&self, medium: Medium) -> Vec<u8> {
        medium.write(&layout::pages(self), self.title.as_deref())
    }
}
