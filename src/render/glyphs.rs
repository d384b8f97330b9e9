//! The shape of each character. Lines and blocks are rectangles, so that they join up and fill
//! their cells; the rest come from a bitmap font.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};
use ratatui::style::Modifier;

use super::junction::{self, Weight};

pub const WIDTH: usize = 9;
pub const HEIGHT: usize = 18;
/// The margin round a frame, in pixels.
pub const MARGIN: usize = 8;

/// The quadrant block characters, indexed by a bit for each filled quarter in reading order.
pub const QUARTERS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Left, top, right and bottom, within a cell.
pub type Rectangle = [usize; 4];

/// The rectangles of a line or a block.
pub fn shape(symbol: char) -> Option<Vec<Rectangle>> {
    let eighths = |among: &str| among.chars().position(|known| known == symbol).map(|at| at + 1);
    let (x, y) = (WIDTH / 2, HEIGHT / 2);
    if let Some(arms) = junction::arms(symbol) {
        let across = |arm: usize| 1 + usize::from(arms[arm] == Weight::Heavy);
        let all = [
            [x, 0, x + across(0), y + 1],
            [x, y, WIDTH, y + across(1)],
            [x, y, x + across(2), HEIGHT],
            [0, y, x + 1, y + across(3)],
        ];
        return Some((0..4).filter(|&arm| arms[arm] != Weight::None).map(|arm| all[arm]).collect());
    }
    if let Some(quarters) = QUARTERS.iter().position(|&known| known == symbol) {
        let all = [[0, 0, x, y], [x, 0, WIDTH, y], [0, y, x, HEIGHT], [x, y, WIDTH, HEIGHT]];
        return Some(crate::puzzle::ones(quarters as u64).map(|quarter| all[quarter]).collect());
    }
    let rising = eighths("▁▂▃▄▅▆▇").map(|up| [0, HEIGHT - up * HEIGHT / 8, WIDTH, HEIGHT]);
    rising.or(eighths("▏▎▍▌▋▊▉").map(|along| [0, 0, along * WIDTH / 8, HEIGHT])).map(|it| vec![it])
}

/// An underline and a line through, if the cell has them.
pub fn lines_across(modifier: Modifier) -> impl Iterator<Item = Rectangle> {
    let lines =
        [(Modifier::UNDERLINED, HEIGHT - 1), (Modifier::CROSSED_OUT, HEIGHT / 2)].into_iter();
    lines.filter(move |line| modifier.contains(line.0)).map(|(_, y)| [0, y, WIDTH, y + 1])
}

pub fn letter(symbol: char, is_bold: bool) -> Vec<(usize, usize)> {
    font_dots(if is_bold && symbol.is_ascii() { &MONO_9X18_BOLD } else { &MONO_9X18 }, symbol)
}

/// The inked dots of a character, each right and down from its corner.
pub fn font_dots(font: &MonoFont, symbol: char) -> Vec<(usize, usize)> {
    let (text, mut dots) = (symbol.to_string(), Dots(Vec::new()));
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let Ok(_) = Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut dots);
    dots.0
}

struct Dots(Vec<(usize, usize)>);

impl OriginDimensions for Dots {
    fn size(&self) -> Size {
        Size::new(32, 32)
    }
}

impl DrawTarget for Dots {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.0.extend(pixels.into_iter().map(|Pixel(at, _)| (at.x as usize, at.y as usize)));
        Ok(())
    }
}
