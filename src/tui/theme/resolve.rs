//! From tones to the colours that one terminal can show.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use super::ascii::ascii;
use crate::draw::swatches::{self, TONES, contrast};
use crate::draw::tone::Tone;
use crate::draw::{Palette, Rgb, indexed_rgb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    None,
    Named,
    Indexed,
    True,
}

#[derive(Clone, Debug)]
pub struct Theme {
    pub depth: Depth,
    pub is_ascii: bool,
    /// If boards and charts are drawn in pixels: how many of them a character takes.
    pub pixels: Option<Size>,
    paper: Rgb,
    paints: bool,
    /// By the tone of the ink, and then of the ground.
    pairs: Arc<[(Color, Color, Modifier)]>,
}

impl Default for Theme {
    fn default() -> Self {
        Self::new(swatches::DARK, true, Depth::True, false)
    }
}

impl Theme {
    /// For a background of `paper`. With `paints` that is drawn too, rather than left to the terminal.
    pub fn new(paper: Rgb, paints: bool, depth: Depth, is_ascii: bool) -> Self {
        let pairs =
            (0..TONES * TONES).map(|at| pair(at / TONES, at % TONES, paper, paints, depth, &[]));
        Self { depth, is_ascii, pixels: None, paper, paints, pairs: pairs.collect() }
    }

    pub fn with_pixels(self, pixels: Option<Size>) -> Self {
        Self { pixels, ..self }
    }

    /// The same colours, for a drawing.
    pub fn palette(&self, regions: &[Rgb]) -> Palette {
        Palette::new(self.paper, self.depth > Depth::None, regions)
    }

    fn nearest(&self, colour: Color) -> Color {
        match colour {
            Color::Rgb(red, green, blue) if self.depth < Depth::True => {
                Color::Indexed(swatches::nearest_indexed([red, green, blue]))
            }
            _ => colour,
        }
    }

    /// Whether grounds can be told apart. If not, lines and signs must do their work.
    pub fn has_tints(&self) -> bool {
        self.depth >= Depth::Indexed
    }

    /// Whether coloured blocks can stand for pixels.
    pub fn has_blocks(&self) -> bool {
        self.has_tints() && !self.is_ascii
    }

    /// The dot that looks black or white. In light ink, the solid one is the white one. Without
    /// colour the background is not known, and the solid one is black, as in print.
    pub fn dot(&self, is_black: bool) -> char {
        let has_dark_ink =
            self.is_ascii || self.depth == Depth::None || swatches::is_light(self.paper);
        if is_black == has_dark_ink { '●' } else { '○' }
    }

    /// In true colour, `regions` are the colours of the first regions in place of our own.
    pub fn apply(&self, buffer: &mut Buffer, regions: &[Rgb]) {
        let mut own = HashMap::new();
        let tone = |colour, default: Tone| match colour {
            Color::Indexed(tone) => usize::from(tone),
            _ => default as usize,
        };
        for cell in &mut buffer.content {
            let (ink, ground) = (tone(cell.fg, Tone::Text), tone(cell.bg, Tone::Paper));
            let (fg, bg, modifier) = match (cell.fg, cell.bg) {
                // The pixels of a picture have colours of their own.
                (Color::Rgb(..), Color::Rgb(..)) => {
                    (self.nearest(cell.fg), self.nearest(cell.bg), Modifier::empty())
                }
                _ if regions.is_empty() || self.depth < Depth::True => {
                    self.pairs[ink * TONES + ground]
                }
                _ => *own.entry((ink, ground)).or_insert_with(|| {
                    pair(ink, ground, self.paper, self.paints, self.depth, regions)
                }),
            };
            (cell.fg, cell.bg, cell.modifier) = (fg, bg, cell.modifier | modifier);
            if self.is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or(' ', ascii));
            }
        }
    }
}

fn pair(
    ink: usize,
    ground: usize,
    paper: Rgb,
    paints: bool,
    depth: Depth,
    regions: &[Rgb],
) -> (Color, Color, Modifier) {
    let is = |tone: usize, wanted: Tone| tone == wanted as usize;
    let (is_chip, is_bare) = (ground < Tone::Wall as usize, is(ground, Tone::Paper));
    let (fg, bg) =
        (swatches::colours(ink, paper, regions), swatches::colours(ground, paper, regions));
    if depth < Depth::Indexed {
        // Under NO_COLOR, crossterm answers any colour but Reset by wiping the modifiers.
        let colour = if is_chip { bg.2 } else { fg.2 };
        let is_dim = [Tone::Faint, Tone::Line, Tone::Future].into_iter().any(|dim| is(ink, dim));
        let modifier = match () {
            () if is_chip || is(ground, Tone::Cursor) => Modifier::REVERSED,
            () if is_dim && depth == Depth::None => Modifier::DIM,
            () => Modifier::empty(),
        };
        return (if depth == Depth::None { Color::Reset } else { colour }, Color::Reset, modifier);
    }
    let is_bar = (Tone::WidePath as usize..Tone::Heat as usize).contains(&ground);
    let is_text =
        (ink < Tone::Wall as usize && !is_chip && !is_bar) || (is(ink, Tone::Paper) && is_chip);
    let least = if is_text {
        4.5
    } else if is(ink, Tone::Wall) {
        3.0
    } else {
        1.0
    };
    let (fg, bg) = if depth == Depth::True {
        let [r, g, b] =
            swatches::bolder(fg.0, bg.0).find(|&ink| contrast(ink, bg.0) >= least).unwrap_or(fg.0);
        (Color::Rgb(r, g, b), Color::Rgb(bg.0[0], bg.0[1], bg.0[2]))
    } else {
        let under = if is_bare && !paints { paper } else { indexed_rgb(bg.1) };
        let bolder = swatches::bolder(indexed_rgb(fg.1), under).map(swatches::nearest_indexed);
        let legible = [fg.1]
            .into_iter()
            .chain(bolder)
            .find(|&ink| contrast(indexed_rgb(ink), under) >= least);
        (Color::Indexed(legible.unwrap_or(fg.1)), Color::Indexed(bg.1))
    };
    (fg, if is_bare && !paints { Color::Reset } else { bg }, Modifier::empty())
}
