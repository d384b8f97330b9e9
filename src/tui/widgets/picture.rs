//! Parts of a frame that are pixels. They lie in the frame like any text: what is written later
//! covers them.

use std::sync::Arc;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};

use super::Canvas;
use crate::draw::{Page, Pen, Point, Raster, Rasteriser};

/// The most pixels along a side, which bounds the memory that a huge window takes.
pub const LARGEST: u16 = 2000;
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
                raster.paste(&photo.scaled(raster.width.min(raster.height)), 0, 0);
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

impl Canvas<'_> {
    /// The part of `area` that a picture can take, and its size in pixels, if there are pixels. A
    /// sixel picture that came near the last row would scroll the screen.
    pub fn room_for_picture(&self, area: Rect) -> Option<(Rect, Point)> {
        let (character, window) = (self.theme.pixels?, self.buffer.area);
        let area = area.intersection(Rect { height: window.height.saturating_sub(2), ..window });
        let width = area.width.min(LARGEST / character.width);
        let height = area.height.min(LARGEST / character.height);
        let size = (f32::from(width * character.width), f32::from(height * character.height));
        (!area.is_empty()).then_some((Rect { width, height, ..area }, size))
    }

    /// Draws in pixels, given their number across and down. Returns `None` if there are none.
    pub fn picture<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Pen, Point) -> T) -> Option<T> {
        let (area, size) = self.room_for_picture(area)?;
        let mut page = Page::new(size, &self.hits.palette);
        let drawn = draw(&mut page.pen(), size);
        self.place(area, Content::Drawing(page));
        Some(drawn)
    }

    /// Returns the rows that it takes, if there are pixels.
    pub fn photo(&mut self, area: Rect, photo: Arc<Raster>) -> Option<u16> {
        let (area, (width, _)) = self.room_for_picture(area)?;
        let rows = area.height.min(width as u16 / self.theme.pixels?.height);
        let (area, size) = self.room_for_picture(Rect { height: rows, ..area })?;
        self.place(area, Content::Photo(photo, Page::new(size, &self.hits.palette)));
        Some(rows)
    }

    /// The size, in pixels, of the words in a picture.
    pub fn small_print(&self) -> f32 {
        self.theme.pixels.map_or(0.0, |character| (0.55 * f32::from(character.height)).round())
    }

    /// The middle of a character, in pixels from the corner of `area`.
    pub fn middle(&self, area: Rect, x: u16, y: u16) -> Point {
        let Size { width, height } = self.theme.pixels.unwrap_or_default();
        let middle = |at: u16, side: u16| (f32::from(at) + 0.5) * f32::from(side);
        (middle(x - area.x, width), middle(y - area.y, height))
    }

    fn place(&mut self, area: Rect, content: Content) {
        self.fill(area, placeholder(self.hits.pictures.len()), Style::reset());
        self.hits.pictures.push(Picture { area, content, visible: Vec::new() });
    }

    /// For what stands behind a dialog. A photo can't fade, so it goes.
    pub fn fade_pictures(&mut self) {
        for Picture { content, .. } in &mut self.hits.pictures {
            match content {
                Content::Drawing(page) => page.fade(),
                Content::Photo(_, page) => *content = Content::Drawing(page.clone()),
            }
        }
    }

    /// Notes what is left in sight of each picture, and makes its characters blank. They are hidden
    /// too, so that they differ from any that replace them, and are written again when it goes.
    pub(super) fn settle_pictures(&mut self) {
        for (index, picture) in self.hits.pictures.iter_mut().enumerate() {
            for at in picture.area.positions() {
                let cell = &mut self.buffer[at];
                if cell.symbol().starts_with(placeholder(index)) {
                    cell.set_char(' ').set_style(Style::reset().add_modifier(Modifier::HIDDEN));
                    match picture.visible.last_mut().filter(|it| (it.right(), it.y) == (at.x, at.y))
                    {
                        Some(stretch) => stretch.width += 1,
                        None => picture.visible.push(Rect::new(at.x, at.y, 1, 1)),
                    }
                }
            }
        }
    }
}

fn placeholder(index: usize) -> char {
    char::from_u32(PLACEHOLDER + index as u32).unwrap_or(' ')
}
