//! A board with all that can be on it, drawn in units of one cell.

mod cells;
mod grid;
mod links;
mod place;
mod rules;

pub use place::Place;
pub use rules::{key, margin};

use self::cells::CellPainter;
use super::page::{Align, Ink, Pen};
use super::palette::Paint;
use super::scene::Scene;
use super::tone::Tone;
use crate::puzzle::Cell;

/// Draws the board at its `place`, with the numbers of its rows and columns if that has room.
pub fn draw(pen: &mut Pen, scene: &Scene, place: Place) {
    let (pen, puzzle) = (&mut pen.moved(place.origin, place.pitch), scene.puzzle);
    let (size, palette, areas) = (puzzle.size(), pen.page.palette.clone(), grid::areas(puzzle));
    let mut grounds: Vec<_> = puzzle.cells().map(|it| grid::ground(scene, it, &palette)).collect();
    for (cell, paint) in rules::shades(puzzle, &areas) {
        if scene.wash_of(cell).is_none() {
            grounds[cell.index(size)] = palette.of(paint);
        }
    }
    let ground = |cell: Cell| grounds[cell.index(size)];
    for cell in puzzle.cells().filter(|&cell| ground(cell) != palette.paper) {
        pen.shade([cell], Paint::Exact(ground(cell)));
    }
    rules::draw_under(pen, puzzle, &areas);
    grid::lines(pen, puzzle, &areas);
    rules::draw_over(pen, puzzle, |cell| Paint::Exact(ground(cell)));
    links::causes(pen, scene);
    let keypad = cells::Keypad::of(puzzle);
    links::chain(pen, scene, keypad);
    let beneath = rules::beneath(puzzle);
    for cell in puzzle.cells() {
        let ground = beneath[cell.index(size)].map_or(ground(cell), |paint| palette.of(paint));
        CellPainter { pen, scene, cell, ground, keypad }.paint();
    }
    if let Some(cell) = scene.cursor {
        pen.rectangle(cell.centre(), (0.48, 0.48), Ink::line(Tone::Accent.into(), 0.06));
    }
    if place.label > 0.0 {
        labels(pen, scene, place.label / place.pitch);
    }
}

fn labels(pen: &mut Pen, scene: &Scene, size: f32) {
    // Where they would touch, only every fifth is given.
    let every = if size > 0.72 { 5 } else { 1 };
    // They stand beyond any clues on their side of the grid.
    let [left, top] =
        rules::clues_before(scene.puzzle).map(|has| if has { margin(scene.puzzle) } else { 0.0 });
    let asked = scene.cursor.map_or(scene.asked, |cell| (Some(cell.row()), Some(cell.col())));
    let lit = if scene.cursor.is_some() { Tone::Accent } else { Tone::Text };
    for index in (0..scene.puzzle.size()).filter(|index| (index + 1) % every == 0) {
        let along = index as f32 + 0.5;
        for (at, align, is_asked) in [
            ((-left - 0.5 * size, along), Align::Right, asked.0 == Some(index)),
            ((along, -top - 0.75 * size), Align::Centre, asked.1 == Some(index)),
        ] {
            let tone = if is_asked { lit } else { Tone::Faint };
            pen.bold(is_asked).text((index + 1).to_string(), at, align, size, tone.into());
        }
    }
}
