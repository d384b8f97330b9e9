//! The links of a chain, drawn between candidates.

use ratatui::layout::{Position, Rect};

use super::geometry::Geometry;
use super::marks;
use crate::draw::{Arrow, Scene};
use crate::puzzle::{Kind, Placement};
use crate::tui::theme;
use crate::tui::widgets::Canvas;

/// Solid for a strong link and dotted for a weak one, wherever the board is blank. Small cells have
/// room for just one link.
pub fn draw(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let is_walked = scene.arrows.iter().any(|arrow| arrow.is_current);
    let (has_room, is_ascii) = (geometry.cell_size.height > 2, canvas.theme.is_ascii);
    let position = |at: Placement| match scene.puzzle.kind() {
        Kind::Queens => geometry.area(at.cell).map(|area| geometry.centre(area)),
        Kind::Sudoku => {
            let marks = marks::lay_out(scene, geometry, at.cell, is_ascii);
            marks.iter().find(|it| it.value == Some(at.value)).map(|it| it.at)
        }
    };
    for &Arrow { from, to, is_strong, is_current } in scene.arrows.iter().rev() {
        let ends = [from, to].map(position);
        let ([Some(from), Some(to)], true) = (ends, is_current || has_room) else { continue };
        let style = if is_current || !is_walked { theme::TRIED } else { theme::FAINT };
        let (across, down) =
            (f64::from(to.x) - f64::from(from.x), f64::from(to.y) - f64::from(from.y));
        // A column is half as wide as a row is tall.
        let symbol = match (across.abs() / 2.0, down.abs()) {
            _ if !is_strong => '·',
            (wide, tall) if tall < 0.4 * wide => '─',
            (wide, tall) if wide < 0.4 * tall => '│',
            _ if across * down > 0.0 => '╲',
            _ => '╱',
        };
        let steps = if symbol == '─' { across.abs() } else { down.abs().max(across.abs() / 2.0) };
        for share in (1..steps.ceil() as u16).map(|step| f64::from(step) / steps) {
            let [x, y] = [(from.x, across), (from.y, down)]
                .map(|(start, way)| (f64::from(start) + share * way).round() as u16);
            // A line through a large digit would spoil its shape.
            let is_on_piece = |(cell, area): (_, Rect)| {
                area.contains(Position::new(x, y)) && scene.view(cell).piece.is_some()
            };
            if !has_room || !geometry.cells().any(is_on_piece) {
                canvas.put_if_blank(x, y, symbol, style);
            }
        }
    }
}
