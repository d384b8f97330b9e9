//! Parts of a frame that are pixels. They lie in the frame like any text: what is written later
//! covers them.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};

use crate::draw::{Page, Point, Raster, Rasteriser};

/// The most pixels along a side, which bounds the memory that a huge window takes.
pub const LARGEST: u16 = 2000;
/// The pixels at the right and the bottom that are left empty. Konsole fills the last band of a sixel
/// picture, and wipes the text in any character that it touches, so sixel stops short of them.
pub const SPARE: Point = (1.0, 5.0);
/// Until a frame is finished, each character of a picture holds this plus the picture's number.
const PLACEHOLDER: u32 = 0xf_0000;

#[derive(Clone, PartialEq)]
pub enum Content {
    Drawing(Page),
    /// A square, which is made as large as it goes, on an empty page.
    Photo(Arc<Raster>, Page),
}

#[derive(Clone, PartialEq)]
pub struct Picture {
    pub area: Rect,
    pub content: Content,
    /// The stretches of its rows that nothing covers, from the top.
    pub visible: Vec<Rect>,
}

impl Picture {
    pub fn raster(&self, rasteriser: &mut Rasteriser) -> Raster {
        match &self.content {
            Content::Drawing(page) => rasteriser.draw(page, 1.0),
            Content::Photo(photo, page) => {
                let mut raster = rasteriser.draw(page, 1.0);
                raster.paste(
                    &photo.scaled(raster.width.min(raster.height).saturating_sub(SPARE.1 as usize)),
                    0,
                    0,
                );
                raster
            }
        }
    }

    /// The left, top, right and bottom of some of its characters, in its own pixels.
    pub fn bounds(&self, part: Rect, character: Size) -> [usize; 4] {
        let across = |x: u16| usize::from(x - self.area.x) * usize::from(character.width);
        let down = |y: u16| usize::from(y - self.area.y) * usize::from(character.height);
        [across(part.left()), down(part.top()), across(part.right()), down(part.bottom())]
    }
}

/// Records which parts of each picture are uncovered, and blanks their characters. Those are marked
/// hidden so that they differ from ordinary blanks, and are redrawn when the picture goes.
pub fn settle(pictures: &mut [Picture], buffer: &mut Buffer) {
    for (index, picture) in pictures.iter_mut().enumerate() {
        for at in picture.area.positions() {
            let cell = &mut buffer[at];
            if cell.symbol().starts_with(placeholder(index)) {
                cell.set_char(' ').set_style(Style::reset().add_modifier(Modifier::HIDDEN));
                match picture.visible.last_mut().filter(|it| (it.right(), it.y) == (at.x, at.y)) {
                    Some(stretch) => stretch.width += 1,
                    None => picture.visible.push(Rect::new(at.x, at.y, 1, 1)),
                }
            }
        }
    }
}

pub fn placeholder(index: usize) -> char {
    char::from_u32(PLACEHOLDER + index as u32).unwrap_or(' ')
}
