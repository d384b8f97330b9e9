//! A frame of the app as pixels, in the terminal's own 256 colours.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use super::glyphs::{self, HEIGHT, WIDTH};

const PAPER: u8 = 234;
const INK: u8 = 252;
/// The first sixteen colours differ between terminals, so the app never uses them.
const UNCHANGED: u8 = 0;
const MARGIN: usize = 8;

pub struct Picture {
    pub width: u16,
    pub height: u16,
    pixels: Vec<u8>,
}

fn rgb(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        0..16 => [0; 3],
        16..232 => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        232.. => [8 + 10 * (index - 232); 3],
    }
}

pub fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(rgb).collect()
}

/// The colour of the palette nearest to halfway between two.
fn blend(a: u8, b: u8) -> u8 {
    let wanted = [0, 1, 2].map(|channel| rgb(a)[channel].midpoint(rgb(b)[channel]));
    let distance = |&index: &u8| -> u32 {
        rgb(index)
            .into_iter()
            .zip(wanted)
            .map(|(is, ought)| u32::from(is.abs_diff(ought)).pow(2))
            .sum()
    };
    (16..=u8::MAX).min_by_key(distance).unwrap_or(a)
}

/// The ink and the paper of a cell.
fn colours(cell: &Cell) -> (u8, u8) {
    let index = |colour, default| if let Color::Indexed(index) = colour { index } else { default };
    let (mut ink, mut paper) = (index(cell.fg, INK), index(cell.bg, PAPER));
    if cell.modifier.contains(Modifier::REVERSED) {
        (ink, paper) = (paper, ink);
    }
    (if cell.modifier.contains(Modifier::DIM) { blend(ink, paper) } else { ink }, paper)
}

impl Picture {
    /// A picture that differs from any frame in every pixel.
    pub fn blank(window: Size) -> Self {
        let width = usize::from(window.width) * WIDTH + 2 * MARGIN;
        let height = usize::from(window.height) * HEIGHT + 2 * MARGIN;
        Self { width: width as u16, height: height as u16, pixels: vec![UNCHANGED; width * height] }
    }

    pub fn of(buffer: &Buffer) -> Self {
        let mut picture = Self::blank(buffer.area.as_size());
        picture.pixels.fill(PAPER);
        let width = usize::from(picture.width);
        let cells = buffer.area.positions().zip(&buffer.content).map(|(at, cell)| {
            (
                MARGIN + usize::from(at.x) * WIDTH + (MARGIN + usize::from(at.y) * HEIGHT) * width,
                cell,
                colours(cell),
            )
        });
        let cells: Vec<_> = cells.collect();
        for &(corner, _, (_, paper)) in &cells {
            (0..HEIGHT).for_each(|y| picture.pixels[corner + y * width..][..WIDTH].fill(paper));
        }
        // After all the paper, as a queen reaches into the blank beside it.
        for &(corner, cell, (ink, _)) in &cells {
            glyphs::draw(
                cell.symbol().chars().next().unwrap_or(' '),
                cell.modifier,
                &mut |x, y| {
                    if let Some(pixel) =
                        picture.pixels.get_mut((corner + y * width).wrapping_add_signed(x))
                    {
                        *pixel = ink;
                    }
                },
            );
        }
        picture
    }

    /// A frame that turns `before` into this: transparent wherever they agree.
    pub fn over(&self, before: &Self) -> gif::Frame<'static> {
        let changes = self
            .pixels
            .iter()
            .zip(&before.pixels)
            .map(|(&new, &old)| if new == old { UNCHANGED } else { new });
        gif::Frame {
            width: self.width,
            height: self.height,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: changes.collect(),
            ..gif::Frame::default()
        }
    }
}
