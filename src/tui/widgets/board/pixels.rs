//! The board in pixels, fitted to the characters round it.

use ratatui::layout::{Rect, Size};

use crate::draw::Scene;
use crate::draw::board::{self, Place};
use crate::puzzle::{Kind, Puzzle};
use crate::tui::keymap::Command;
use crate::tui::widgets::Canvas;
use crate::tui::widgets::picture::{LARGEST, SPARE};

/// The most rows of text that a cell is tall.
const TALLEST: f32 = 6.0;

/// The smallest cell, in pixels, in which a piece can be made out.
pub fn least_pitch(puzzle: &Puzzle) -> f32 {
    if puzzle.kind() == Kind::Sudoku { 10.0 } else { 4.0 }
}

/// Where the main board goes in a `room` of characters, each of so many pixels. The mouse reports
/// only characters, so cells are whole rows tall if that costs little.
pub fn place(puzzle: &Puzzle, room: Size, character: Size) -> Place {
    let (row, size) = (f32::from(character.height), puzzle.size() as f32);
    let most = f32::min(LARGEST.into(), (TALLEST * size + 3.0) * row);
    let side = |count: u16, each: u16| f32::from(count.min(most as u16 / each) * each);
    let room = (
        side(room.width, character.width) - SPARE.0,
        side(room.height, character.height) - SPARE.1,
    );
    let free = Place::within(puzzle, room, (0.5 * row).round());
    let pitch = (free.pitch / row).floor() * row;
    let ruled = Place { origin: (free.origin.0, row), pitch, ..free };
    let fits = board::margin(puzzle) == 0.0 && ruled.end(puzzle).1 <= room.1;
    if fits && pitch >= 0.9 * free.pitch { ruled } else { free }
}

/// The characters that a board at `place` covers.
pub fn size_in_pixels(puzzle: &Puzzle, place: Place, character: Size) -> Size {
    let (right, bottom) = place.end(puzzle);
    let (right, bottom) = (right + SPARE.0, bottom + SPARE.1);
    Size::new((right as u16).div_ceil(character.width), (bottom as u16).div_ceil(character.height))
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let Some(character) = canvas.theme.pixels else { return };
    let place = place(scene.puzzle, area.as_size(), character);
    canvas.picture(area, |pen, _| board::draw(pen, scene, place));
    for at in area.positions() {
        let (x, y) = canvas.middle(area, at.x, at.y);
        let Some(cell) = place.cell_at(scene.puzzle, (x, y)) else { continue };
        let across = (x - place.origin.0) / place.pitch - cell.centre().0;
        let down = (y - place.origin.1) / place.pitch - cell.centre().1;
        canvas
            .hits
            .middles
            .extend((across.abs() + down.abs() < 0.45).then_some(Rect::new(at.x, at.y, 1, 1)));
        canvas.on_click(Rect::new(at.x, at.y, 1, 1), Command::Cell(cell));
    }
}

/// Without labels. Returns the room that it took, or `None` if characters must serve.
pub fn draw_small(canvas: &mut Canvas, scene: &Scene, area: Rect) -> Option<Size> {
    let (area, room) = canvas.room_for_picture(area)?;
    let place = Some(Place::within(scene.puzzle, room, 0.0))
        .filter(|place| place.pitch >= least_pitch(scene.puzzle))?;
    let size = size_in_pixels(scene.puzzle, place, canvas.theme.pixels?);
    let area = Rect::from((area.as_position(), size)).intersection(area);
    canvas.picture(area, |pen, _| board::draw(pen, scene, place)).map(|()| size)
}

/// Small boards side by side, each in its area. They are one picture, as xterm keeps few.
pub fn draw_row(canvas: &mut Canvas, boards: &[(Rect, Scene)]) {
    let Some((_, room)) = boards.first().and_then(|it| canvas.room_for_picture(it.0)) else {
        return;
    };
    let whole = boards[0].0.union(boards[boards.len() - 1].0);
    let column = canvas.theme.pixels.map_or(0.0, |character| character.width.into());
    canvas.picture(whole, |pen, _| {
        for (area, scene) in boards {
            let pen = &mut pen.moved((f32::from(area.x - whole.x) * column, 0.0), 1.0);
            board::draw(pen, scene, Place::within(scene.puzzle, room, 0.0));
        }
    });
}
