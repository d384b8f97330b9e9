//! DejaVu Sans, which a PDF carries with it. Lengths are shares of the font's size.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

pub const DIGIT_HEIGHT: f32 = 0.73;

pub static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("it is a font"));

/// An empty box, for a character that the font lacks.
pub fn glyph(symbol: char) -> GlyphId {
    FACE.glyph_index(symbol).unwrap_or_default()
}

pub fn can_draw(text: &str) -> bool {
    text.chars().all(|symbol| FACE.glyph_index(symbol).is_some())
}

/// In the font's own units.
pub fn advance(symbol: char) -> f32 {
    FACE.glyph_hor_advance(glyph(symbol)).unwrap_or_default().into()
}

pub fn width(text: &str) -> f32 {
    text.chars().map(advance).sum::<f32>() / f32::from(FACE.units_per_em())
}

/// `text` and its size, made smaller and then shorter until it fits in `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> (String, f32) {
    let size = (room / width(text)).clamp(0.6 * size, size);
    if width(text) * size <= room + 0.01 {
        return (text.into(), size);
    }
    let mut left = room / size - width("…");
    let fits = |symbol: &char| {
        left -= advance(*symbol) / f32::from(FACE.units_per_em());
        left >= 0.0
    };
    (text.chars().take_while(fits).chain(['…']).collect(), size)
}

pub fn wrapped(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if (width(line) + width(" ") + width(word)) * size <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
