//! A frame of the app as pixels.

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::colour::colours;
use super::glyphs::{self, HEIGHT, MARGIN, Rectangle, WIDTH};
use crate::draw::Raster;

pub fn raster(buffer: &Buffer) -> Raster {
    let width = usize::from(buffer.area.width) * WIDTH + 2 * MARGIN;
    let height = usize::from(buffer.area.height) * HEIGHT + 2 * MARGIN;
    let mut raster = Raster::new(width, height, colours(&buffer.content[0]).1);
    for (at, cell) in buffer.area.positions().zip(&buffer.content) {
        let (x, y) = (MARGIN + usize::from(at.x) * WIDTH, MARGIN + usize::from(at.y) * HEIGHT);
        let mut fill = |[left, top, right, bottom]: Rectangle, colour| {
            raster.fill([x + left, y + top, x + right, y + bottom], colour)
        };
        let (ink, paper) = colours(cell);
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
    raster
}
