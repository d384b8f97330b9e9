//! DejaVu Sans, which a PDF carries with it. Lengths are shares of the font's size.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub const DIGIT_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// The font units in an em, for both the regular and the bold font.
pub const UNITS_PER_EM: f32 = 2048.0;

impl Weight {
    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            let files = [dejavu::sans::regular(), dejavu::sans::bold()];
            files.map(|file| Face::parse(file, 0).expect("it is a font"))
        });
        &FACES[self as usize]
    }

    /// An empty box, for a character that the font lacks.
    pub fn glyph(self, symbol: char) -> GlyphId {
        self.face().glyph_index(symbol).unwrap_or_default()
    }

    /// In the font's own units.
    pub fn advance(self, symbol: char) -> f32 {
        self.face().glyph_hor_advance(self.glyph(symbol)).unwrap_or_default().into()
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|symbol| self.advance(symbol)).sum::<f32>() / UNITS_PER_EM
    }
}

/// A warning if `text` would be drawn wrongly in a PDF, which sets a character at a time from the left.
pub fn fault(text: &str) -> Option<&'static str> {
    // Unicode's blocks for Hebrew, Arabic and their like, and for their presentation forms.
    let is_right_to_left =
        |symbol| matches!(u32::from(symbol), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc);
    if text.chars().any(is_right_to_left) {
        Some(
            "right-to-left text comes out backwards and unjoined in a PDF; an SVG draws it rightly",
        )
    } else if text.chars().any(|it| !it.is_whitespace() && Weight::Regular.glyph(it).0 == 0) {
        Some("the font lacks some characters, which show as boxes; an SVG uses the system's fonts")
    } else {
        None
    }
}

pub fn width(text: &str) -> f32 {
    Weight::Regular.width(text)
}

/// `text` and its size, made smaller and then shorter until it fits in `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> (String, f32) {
    let size = (room / width(text)).clamp(0.6 * size, size);
    if width(text) * size <= room + 0.01 {
        return (text.into(), size);
    }
    let mut left = room / size - width("…");
    let fits = |symbol: &char| {
        left -= Weight::Regular.advance(*symbol) / UNITS_PER_EM;
        left >= 0.0
    };
    (text.chars().take_while(fits).chain(['…']).collect(), size)
}

pub fn wrapped(text: &str, size: f32, room: f32) -> Vec<String> {
    let (mut lines, mut line, mut left) = (Vec::new(), String::new(), room / size);
    for word in text.split_whitespace() {
        // A word that no line can hold, such as a link, is broken wherever it must be.
        let is_long = width(word) * size > room;
        let mut gap = " ";
        for part in word.split_inclusive(|_| is_long) {
            if !line.is_empty() && width(gap) + width(part) > left {
                lines.push(std::mem::take(&mut line));
                left = room / size;
            }
            for text in [if line.is_empty() { "" } else { gap }, part] {
                line += text;
                left -= width(text);
            }
            gap = "";
        }
    }
    lines.extend(Some(line).filter(|it| !it.is_empty()));
    lines
}
