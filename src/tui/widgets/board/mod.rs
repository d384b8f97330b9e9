//! The board, for both puzzles and at every size.

mod cells;
mod geometry;
mod lines;
mod marks;
mod scene;
mod tiles;

pub use geometry::{CellSize, Ruling};
pub use marks::Keypad;
use ratatui::layout::Rect;
pub use scene::{Role, Scene};

use self::cells::Painter;
use self::geometry::Geometry;
use self::tiles::Tiles;
use super::canvas::Canvas;
use crate::puzzle::{BoxShape, Puzzle};
use crate::tui::keymap::Command;

/// Draws the main board: labelled, and with cells that can be clicked.
pub fn draw(canvas: &mut Canvas, scene: &Scene, cell_size: CellSize, area: Rect) {
    let geometry = Geometry::labelled(scene.puzzle, cell_size, area, scene.focus);
    paint(canvas, scene, &geometry);
    lines::labels(canvas, scene, &geometry, area);
    // A click on the rule after a cell counts for that cell.
    let rule = u16::from(matches!(cell_size.ruling, Ruling::EveryCell | Ruling::Columns));
    for (cell, area) in geometry.cells() {
        let area = Rect { width: area.width + rule, height: area.height + rule, ..area };
        canvas.on_click(area, Command::Cell(cell));
    }
}

/// Draws the board as large as it goes in `area` without labels, or else the part around its
/// focus. Returns the rows that it took.
pub fn draw_small(canvas: &mut Canvas, scene: &Scene, area: Rect) -> u16 {
    if area.width < 2 || area.is_empty() {
        return 0;
    }
    let size = scene.puzzle.size();
    let laid_out = |cell_size| Geometry::new(scene.puzzle, cell_size, area, scene.focus);
    let is_whole = |geometry: &Geometry| {
        (geometry.rows.shown.len(), geometry.columns.shown.len()) == (size, size)
            && geometry.is_within(area)
    };
    let mut ladder = CellSize::ladder(scene.puzzle)
        .into_iter()
        .filter(|cell_size| cell_size.height == 1)
        .map(laid_out);
    let geometry = ladder.find(is_whole).unwrap_or_else(|| laid_out(CellSize::BARE));
    paint(canvas, scene, &geometry);
    geometry.rows.end - area.y
}

/// Draws the box around the scene's focus with room for every pencil mark; or, if that is too large
/// for `area`, its row or its cell.
pub fn draw_close_up(canvas: &mut Canvas, scene: &Scene, shape: BoxShape, area: Rect) {
    let cell_size =
        CellSize::new(2 * shape.cols() as u16 + 1, shape.rows() as u16, Ruling::EveryCell);
    let (row, col) = (scene.focus.row(), scene.focus.col());
    let block = |at: usize, side: usize| at / side * side..(at / side + 1) * side;
    let (rows, columns) = (block(row, shape.rows()), block(col, shape.cols()));
    let parts = [(rows, columns.clone()), (row..row + 1, columns), (row..row + 1, col..col + 1)];
    let mut geometries = parts.into_iter().map(|(rows, columns)| {
        Geometry::part(scene.puzzle, cell_size, area.as_position(), rows, columns)
    });
    if let Some(geometry) = geometries.find(|geometry| geometry.is_within(area)) {
        paint(canvas, scene, &geometry);
    }
}

fn paint(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let queens = match scene.puzzle {
        Puzzle::Queens(queens) => Some(queens),
        Puzzle::Sudoku(_) => None,
    };
    let tiles = queens.filter(|_| canvas.theme.is_coloured).map(Tiles::new);
    let painter = Painter { scene, geometry, tiles: tiles.as_ref() };
    geometry.cells().for_each(|(cell, area)| painter.paint(canvas, cell, area));

    let has_regions = queens.is_some_and(|queens| queens.has_regions());
    let is_chequered = tiles.is_some() && !has_regions && !canvas.theme.is_ascii;
    if is_chequered && geometry.cell_size.ruling == Ruling::EveryCell {
        tiles::close_seams(canvas, scene, geometry);
    } else {
        lines::rules(canvas, scene, geometry, tiles.as_ref().filter(|_| has_regions));
    }
    lines::slim_rules(canvas, scene.puzzle, geometry);
    lines::link(canvas, scene, geometry, tiles.is_some());
}
