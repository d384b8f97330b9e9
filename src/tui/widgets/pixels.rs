//! Drawing on a frame in pixels.

use std::sync::Arc;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::Canvas;
use super::picture::{Content, LARGEST, Picture, SPARE, placeholder};
use crate::draw::{Page, Pen, Point, Raster};

impl Canvas<'_> {
    /// The part of `area` that a picture can take, and its size in pixels, if there are pixels. A
    /// sixel picture that came near the last row would scroll the screen.
    pub fn room_for_picture(&self, area: Rect) -> Option<(Rect, Point)> {
        let (character, window) = (self.theme.pixels?, self.buffer.area);
        let area = area.intersection(Rect { height: window.height.saturating_sub(2), ..window });
        let width = area.width.min(LARGEST / character.width);
        let height = area.height.min(LARGEST / character.height);
        let (across, down) = (width * character.width, height * character.height);
        let size = (f32::from(across) - SPARE.0, f32::from(down) - SPARE.1);
        (!area.is_empty()).then_some((Rect { width, height, ..area }, size))
    }

    /// Draws in pixels, given their number across and down. Returns `None` if there are none.
    pub fn picture<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Pen, Point) -> T) -> Option<T> {
        let (area, size) = self.room_for_picture(area)?;
        let mut page = self.page(size);
        let drawn = draw(&mut page.pen(), size);
        self.place(area, Content::Drawing(page));
        Some(drawn)
    }

    /// Returns the rows that it takes, if there are pixels.
    pub fn photo(&mut self, area: Rect, photo: Arc<Raster>) -> Option<u16> {
        let (area, (width, _)) = self.room_for_picture(area)?;
        let rows = area.height.min(width as u16 / self.theme.pixels?.height);
        let (area, size) = self.room_for_picture(Rect { height: rows, ..area })?;
        self.place(area, Content::Photo(photo, self.page(size)));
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

    fn page(&self, (width, height): Point) -> Page {
        Page::new((width + SPARE.0, height + SPARE.1), &self.hits.palette)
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
}
