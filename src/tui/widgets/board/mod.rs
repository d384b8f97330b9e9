//! The board, for both puzzles and at every size.

mod arrows;
mod cells;
mod geometry;
mod lines;
mod marks;
mod patches;
mod pixels;
mod thumbnail;
mod variants;

pub use geometry::CellSize;
pub use pixels::{draw_row, least_pitch, place, size_in_pixels};
use ratatui::layout::{Margin, Rect, Size};
pub use thumbnail::Thumbnail;

use self::geometry::Geometry;
use self::patches::Patches;
use self::variants::RulePainter;
use super::Canvas;
use crate::draw::figure;
pub use crate::draw::{Arrow, Role, Scene, Sign};
use crate::tui::keymap::Command;

/// Draws the main board: labelled, and with cells that can be clicked. Without a size of cell, it is
/// in pixels.
pub fn draw(canvas: &mut Canvas, scene: &Scene, cell_size: Option<CellSize>, area: Rect) {
    offer_figure(canvas, scene);
    let Some(cell_size) = cell_size else { return pixels::draw(canvas, scene, area) };
    let geometry = Geometry::labelled(scene.puzzle, cell_size, area, scene.focus);
    paint(canvas, scene, &geometry);
    lines::labels(canvas, scene, &geometry, area);
    // A click on the line after a cell counts for that cell.
    let line = u16::from(cell_size.is_ruled());
    for (cell, area) in geometry.cells() {
        canvas.hits.middles.push(area.inner(Margin::new(area.width / 5, area.height / 4)));
        let area = Rect { width: area.width + line, height: area.height + line, ..area };
        canvas.on_click(area, Command::Cell(cell));
    }
}

/// Draws the board as large as it goes in `area` without labels, or else the part around its
/// focus. Returns the room that it took.
pub fn draw_small(canvas: &mut Canvas, scene: &Scene, area: Rect) -> Size {
    offer_figure(canvas, scene);
    if let Some(size) = pixels::draw_small(canvas, scene, area) {
        return size;
    }
    let fits = |size: Size| size.width <= area.width && size.height <= area.height;
    if let Some(cell_size) = CellSize::largest_within(area, scene.puzzle, canvas.theme) {
        paint(canvas, scene, &Geometry::new(scene.puzzle, cell_size, area, scene.focus));
        return cell_size.bare_size(scene.puzzle);
    }
    match Thumbnail::all(scene.puzzle, canvas.theme).find(|it| fits(it.size)) {
        Some(thumbnail) => thumbnail.draw(canvas, scene, area),
        None if area.width < 2 || area.is_empty() => Size::ZERO,
        None => {
            paint(canvas, scene, &Geometry::new(scene.puzzle, CellSize::BARE, area, scene.focus));
            area.as_size()
        }
    }
}

/// Draws the cell in focus with room for every pencil mark, if `area` has that.
pub fn draw_close_up(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let geometry = Geometry::close_up(scene.puzzle, area, scene.focus);
    if geometry.rows.end <= area.bottom() && geometry.columns.end <= area.right() {
        paint(canvas, scene, &geometry);
    }
}

fn offer_figure(canvas: &mut Canvas, scene: &Scene) {
    if let Some(wanted) = &mut canvas.figure {
        wanted.get_or_insert_with(|| figure::board(scene, &canvas.hits.palette));
    }
}

fn paint(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let (puzzle, patches) = (scene.puzzle, &Patches::of(scene.puzzle));
    RulePainter { canvas, puzzle, geometry, patches }.grounds();
    geometry.cells().for_each(|(cell, area)| cells::paint(canvas, scene, geometry, cell, area));
    lines::grid(canvas, puzzle, geometry, patches);
    lines::inner_walls(canvas, puzzle, geometry);
    if geometry.cell_size.is_ruled() {
        RulePainter { canvas, puzzle, geometry, patches }
            .signs(|cell| scene.view(cell).piece.is_none());
    } else if geometry.cell_size.height > 1 {
        RulePainter { canvas, puzzle, geometry, patches }.cage_numbers();
    }
    arrows::draw(canvas, scene, geometry);
}
