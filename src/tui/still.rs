//! A frame of the Search screen without the app, for a film or a picture.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::document::Document;
use super::job::Workers;
use super::keymap::Panel;
use super::registry::ScreenId;
use super::screens;
use super::theme::Theme;
use super::widgets::board::CellSize;
use super::widgets::{Areas, Canvas, Picture};
use super::workspace::Workspace;
use crate::draw::{Raster, Rasteriser};
use crate::render::{self, HEIGHT, MARGIN, Shot, WIDTH};
use crate::store::Shelf;

pub struct Still {
    pub buffer: Buffer,
    pictures: Vec<Picture>,
}

impl Still {
    /// The pixels of a character.
    pub const CHARACTER: Size = Size::new(WIDTH as u16, HEIGHT as u16);

    pub fn raster(&self, rasteriser: &mut Rasteriser) -> Raster {
        let mut raster = render::raster(&self.buffer);
        for picture in &self.pictures {
            let whole = picture.raster(rasteriser);
            for &part in &picture.visible {
                let (x, y) = (usize::from(part.x) * WIDTH, usize::from(part.y) * HEIGHT);
                raster.paste(
                    &whole.part(picture.bounds(part, Self::CHARACTER)),
                    MARGIN + x,
                    MARGIN + y,
                );
            }
        }
        raster
    }
}

/// Draws one shot of a film as the Search screen would, or just its board and sentence.
pub fn draw_shot(
    shot: Shot,
    size: Size,
    theme: &Theme,
    panel: Option<Panel>,
    is_board_only: bool,
) -> Still {
    let (puzzle, window) = (shot.search.puzzle().clone(), Rect::from((Position::ORIGIN, size)));
    let mut workspace =
        Workspace::new(Document::new(puzzle.clone().into(), Shelf::default(), Workers::default()));
    let screen = screens::showing(shot, panel);
    let alone = Areas::board_only(window, &puzzle, &CellSize::ladder(&puzzle, theme));
    let cropped = Rect::new(0, 0, alone.caption.right() + 1, alone.caption.bottom());
    let mut buffer = Buffer::empty(if is_board_only { cropped } else { window });
    let mut canvas = Canvas::new(&mut buffer, theme, &[]);
    if is_board_only {
        screen.draw(&mut canvas, &workspace.shared.document, &alone);
    } else {
        workspace.show(ScreenId::Search, screen);
        workspace.draw(&mut canvas, None);
    }
    let pictures = canvas.finish().pictures;
    Still { buffer, pictures }
}
