//! From what a colour means to the colour, on one paper.

use ratatui::style::{Color, Style};

use super::swatches::{self, DARK, LIGHT, Rgb, contrast, mix};
use super::tone::Tone;
use crate::puzzle::Hue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// From 0, the ink of text, to 1, the paper.
    Grey(f32),
    /// By the number that [`Tone::colour`] gives it.
    Tone(u8),
    /// A rule's usual colour, or without colours this grey.
    Hue(Hue, f32),
    Exact(Rgb),
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Self {
        Self::Tone(if let Color::Indexed(tone) = colour { tone } else { Tone::Text as u8 })
    }
}

impl From<Tone> for Paint {
    fn from(tone: Tone) -> Self {
        Self::Tone(tone as u8)
    }
}

impl From<Style> for Paint {
    fn from(style: Style) -> Self {
        style.fg.unwrap_or_default().into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Inks {
    Colours,
    Greys,
    /// Black and a few greys, which any printer and copier keeps.
    Print,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    pub paper: Rgb,
    inks: Inks,
    /// The colours of the first regions, in place of our own.
    regions: Vec<Rgb>,
}

impl Default for Palette {
    fn default() -> Self {
        Self::new(DARK, true, &[])
    }
}

impl Palette {
    pub const PRINT: Self = Self { paper: LIGHT, inks: Inks::Print, regions: Vec::new() };

    pub fn new(paper: Rgb, has_colours: bool, regions: &[Rgb]) -> Self {
        let inks = if has_colours { Inks::Colours } else { Inks::Greys };
        Self { paper, inks, regions: regions.into() }
    }

    pub fn is_print(&self) -> bool {
        self.inks == Inks::Print
    }

    pub fn of(&self, paint: impl Into<Paint>) -> Rgb {
        let thinned = |ink, grey: f32| mix(ink, self.paper, (grey * 100.0).round() as u8);
        match (paint.into(), self.inks) {
            (Paint::Exact(colour), _) => colour,
            // Light ink on dark paper looks thinner than its share.
            (Paint::Grey(grey), _) if !swatches::is_light(self.paper) && grey < 1.0 => {
                thinned(self.of(Tone::Text), 0.94 * grey)
            }
            (Paint::Grey(grey), _) => thinned(self.of(Tone::Text), grey),
            (Paint::Hue(hue, grey), Inks::Colours) => thinned(rgb_of(hue), grey * grey),
            (Paint::Hue(_, grey), _) => self.of(Paint::Grey(grey)),
            (Paint::Tone(tone), Inks::Print) => [printed(tone); 3],
            (Paint::Tone(tone), inks) => {
                let colour @ [r, g, b] =
                    swatches::colours(tone.into(), self.paper, &self.regions).0;
                let grey = (3 * u16::from(r) + 6 * u16::from(g) + u16::from(b)) / 10;
                let is_kept = inks == Inks::Colours || tone == Tone::Paper as u8;
                if is_kept { colour } else { [grey as u8; 3] }
            }
        }
    }

    /// `ink`, made as much stronger as it must be to be read on `ground`.
    pub fn legible(&self, ink: impl Into<Paint>, ground: Rgb) -> Paint {
        let ink = self.of(ink);
        let enough = swatches::bolder(ink, ground).find(|&it| contrast(it, ground) >= 4.5);
        Paint::Exact(enough.unwrap_or(ink))
    }
}

fn rgb_of(hue: Hue) -> Rgb {
    let [_, colour @ ..] = u32::to_be_bytes(match hue {
        Hue::Red => 0xf0465a,
        Hue::Orange => 0xff8c28,
        Hue::Olive => 0xbeb428,
        Hue::Green => 0x28c846,
        Hue::Teal => 0x14bebe,
        Hue::Blue => 0x2896ff,
        Hue::Violet => 0xa06eff,
        Hue::Pink => 0xf550dc,
    });
    colour
}

fn printed(tone: u8) -> u8 {
    let is = |wanted: Tone| tone == wanted as u8;
    match () {
        () if is(Tone::Text) || is(Tone::Wall) => 0,
        () if tone < Tone::Paper as u8 => 105,
        () if is(Tone::Paper) || is(Tone::OtherSquare) || tone >= Tone::Heat as u8 => 255,
        () => 224,
    }
}
