//! A frame of the app as pixels.

use std::io;

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::colour::{Rgb, colours};
use super::glyphs::{self, HEIGHT, MARGIN, Rectangle, WIDTH};

/// The first colour stands for a pixel that is as in the frame before.
pub const UNCHANGED: u8 = 0;

/// The colours met so far.
pub struct Palette(Vec<Rgb>);

impl Palette {
    pub fn new() -> Self {
        Self(vec![[0; 3]])
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.concat()
    }

    /// Once it is full, the nearest colour serves.
    fn index(&mut self, colour: Rgb) -> u8 {
        if self.0.len() < 256 && !self.0[1..].contains(&colour) {
            self.0.push(colour);
        }
        let distance = |&at: &usize| {
            (0..3)
                .map(|channel| u32::from(self.0[at][channel].abs_diff(colour[channel])))
                .sum::<u32>()
        };
        (1..self.0.len()).min_by_key(distance).unwrap_or(1) as u8
    }
}

pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn of(buffer: &Buffer, palette: &mut Palette) -> Self {
        let width = usize::from(buffer.area.width) * WIDTH + 2 * MARGIN;
        let height = usize::from(buffer.area.height) * HEIGHT + 2 * MARGIN;
        let mut pixels = vec![palette.index(colours(&buffer.content[0]).1); width * height];
        let mut latest = None;
        for (at, cell) in buffer.area.positions().zip(&buffer.content) {
            let corner =
                MARGIN + usize::from(at.x) * WIDTH + (MARGIN + usize::from(at.y) * HEIGHT) * width;
            let mut fill = |[left, top, right, bottom]: Rectangle, colour| {
                (top..bottom).for_each(|y| pixels[corner + y * width..][left..right].fill(colour));
            };
            let wanted = colours(cell);
            latest.take_if(|(known, _)| *known != wanted);
            let (_, [ink, paper]) = *latest
                .get_or_insert_with(|| (wanted, [wanted.0, wanted.1].map(|it| palette.index(it))));
            fill([0, 0, WIDTH, HEIGHT], paper);
            let symbol = cell.symbol().chars().next().unwrap_or(' ');
            let shape = glyphs::shape(symbol).unwrap_or_else(|| {
                let dots = glyphs::letter(symbol, cell.modifier.contains(Modifier::BOLD));
                dots.into_iter().map(|(x, y)| [x, y, x + 1, y + 1]).collect()
            });
            shape
                .into_iter()
                .chain(glyphs::lines_across(cell.modifier))
                .for_each(|part| fill(part, ink));
        }
        Self { width, height, pixels }
    }
}

pub fn png(frame: &Buffer) -> io::Result<Vec<u8>> {
    let (mut palette, mut bytes) = (Palette::new(), Vec::new());
    let picture = Picture::of(frame, &mut palette);
    let mut encoder = png::Encoder::new(&mut bytes, picture.width as u32, picture.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.bytes());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.pixels)?;
    writer.finish()?;
    Ok(bytes)
}
