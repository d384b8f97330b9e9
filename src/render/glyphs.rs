//! The pixels of each character. Text comes from a bitmap font; lines, blocks and queens are drawn
//! here, so that they join up and fill their cells.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use embedded_graphics_unicodefonts::{MONO_9X18, MONO_9X18_BOLD};
use ratatui::style::Modifier;

use super::junction::{self, Weight};

pub const WIDTH: usize = 9;
pub const HEIGHT: usize = 18;

/// Inks a pixel, counted from the cell's top left corner.
type Plot<'a> = &'a mut dyn FnMut(isize, usize);

#[rustfmt::skip]
const QUEEN: [&str; 16] = [
    "        ###        ",
    "    ##  ###  ##    ",
    "    ##   #   ##    ",
    "##   #   #   #   ##",
    "##   ## ### ##   ##",
    " #   ## ### ##   # ",
    " ##  ## ### ##  ## ",
    " ### ######### ### ",
    "  ###############  ",
    "  ###############  ",
    "   #############   ",
    "    ###########    ",
    "                   ",
    "    ###########    ",
    "   #############   ",
    "   #############   ",
];

pub fn draw(symbol: char, modifier: Modifier, plot: Plot) {
    let position =
        |among: &str| among.chars().position(|known| known == symbol).map(|index| index + 1);
    if let Some(arms) = junction::arms(symbol) {
        lines(arms, plot);
    } else if let Some(eighths) = position("▁▂▃▄▅▆▇█") {
        fill(plot, |_, y| 8 * (HEIGHT - y) <= eighths * HEIGHT);
    } else if let Some(eighths) = position("▏▎▍▌▋▊▉") {
        fill(plot, |x, _| 8 * x < eighths * WIDTH);
    } else if let Some(quarters) = position("▘▝▀▖▌▞▛▗▚▐▜▄▙▟") {
        // In this order, the position of each is the set of its quarters.
        let quarter = |x, y| usize::from(x >= WIDTH / 2) + 2 * usize::from(y >= HEIGHT / 2);
        fill(plot, |x, y| quarters >> quarter(x, y) & 1 == 1);
    } else {
        match symbol {
            ' ' => {}
            '♛' => queen(plot, |_, _| true),
            '♕' => queen(plot, |x, y| (x + y) % 2 == 0),
            _ => letter(symbol, modifier.contains(Modifier::BOLD), plot),
        }
    }
    for (line, height) in [(Modifier::UNDERLINED, HEIGHT - 2), (Modifier::CROSSED_OUT, HEIGHT / 2)]
    {
        if modifier.contains(line) {
            fill(plot, |_, y| y == height);
        }
    }
}

fn fill(plot: Plot, is_inked: impl Fn(usize, usize) -> bool) {
    for y in 0..HEIGHT {
        (0..WIDTH).filter(|&x| is_inked(x, y)).for_each(|x| plot(x as isize, y));
    }
}

fn lines([up, right, down, left]: junction::Arms, plot: Plot) {
    let covers = |weight, offset: isize| match weight {
        Weight::None => false,
        Weight::Light => offset == 0,
        Weight::Heavy => (0..=1).contains(&offset),
    };
    let reach = isize::from([up, right, down, left].contains(&Weight::Heavy));
    fill(plot, |x, y| {
        let (x, y) = (x as isize - WIDTH as isize / 2, y as isize - HEIGHT as isize / 2);
        (covers(up, x) && y <= reach)
            || (covers(down, x) && y >= 0)
            || (covers(left, y) && x <= reach)
            || (covers(right, y) && x >= 0)
    });
}

/// Over its own cell and the blank that always follows it.
fn queen(plot: Plot, is_inked: impl Fn(usize, usize) -> bool) {
    for (y, row) in QUEEN.iter().enumerate() {
        let inked = row.bytes().enumerate().filter(|&(x, pixel)| pixel == b'#' && is_inked(x, y));
        inked.for_each(|(x, _)| plot(x as isize - 1, y + 1));
    }
}

fn letter(symbol: char, is_bold: bool, plot: Plot) {
    let font = if is_bold && symbol.is_ascii() { &MONO_9X18_BOLD } else { &MONO_9X18 };
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let text = symbol.to_string();
    let Ok(_) =
        Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut Pen(plot));
}

struct Pen<'a>(Plot<'a>);

impl OriginDimensions for Pen<'_> {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Pen<'_> {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|Pixel(at, _)| (self.0)(at.x as isize, at.y as usize));
        Ok(())
    }
}
