//! Where the pencil marks of a cell go.

use ratatui::layout::{Position, Rect};

use super::geometry::Geometry;
use crate::draw::{Scene, Sign};
use crate::puzzle::{Cell, ValueSet};

pub struct PencilMark {
    pub at: Position,
    /// A sign such as the ellipsis has none.
    pub value: Option<u8>,
    pub symbol: char,
}

/// Each in a place of its own if there is room, as on a keypad. Otherwise one after another in
/// small figures, with a sign for any that do not fit.
pub fn lay_out(scene: &Scene, geometry: &Geometry, cell: Cell, is_ascii: bool) -> Vec<PencilMark> {
    let (view, Some(area)) = (scene.view(cell), geometry.area(cell)) else { return Vec::new() };
    let (pointed, symbol) = (view.pointed(), |value| scene.puzzle.symbol(value));
    let all = ValueSet(view.marks.0 | pointed.0);
    if let Some(place) = geometry.keypad(scene.puzzle) {
        let at = |value| Position::new(area.x + place(value).0, area.y + place(value).1);
        let mark = |value| PencilMark { at: at(value), value: Some(value), symbol: symbol(value) };
        return all.iter().map(mark).collect();
    }
    let is_asked = view.sign == Some(Sign::Waiting);
    let has_all = scene.marks_matter && (area.height > 1 || pointed.is_empty());
    let listed = match view.sign {
        Some(_) if !(is_asked && scene.marks_matter) => ValueSet::EMPTY,
        _ if has_all => all,
        _ => pointed,
    };
    // Some of a search's options would pass for all of them, and a full row would run into the next cell.
    let room =
        area.width * area.height - u16::from(area.height == 1 && !geometry.cell_size.is_ruled());
    if scene.marks_are_options && listed.len() > room.into() {
        let more = PencilMark { at: geometry.centre(area), value: None, symbol: '…' };
        return dots(listed, scene.puzzle.max_value(), area)
            .filter(|_| !is_ascii)
            .unwrap_or(vec![more]);
    }
    let mut signs: Vec<_> =
        listed.iter().map(|value| (Some(value), small(symbol(value), is_ascii))).collect();
    // With no small figures, a question mark tells a candidate from a value.
    signs.extend((is_ascii && signs.len() == 1).then_some((None, '?')));
    let (width, height) = (usize::from(area.width), usize::from(area.height));
    if signs.len() > width * height {
        signs.splice(width * height - 1.., [(None, '…')]);
    }
    // Where it can, it leaves the first column clear of the next cell's marks.
    let per_row = if signs.len() <= (width - 1) * height { width - 1 } else { width };
    let mut marks = Vec::new();
    for (y, row) in (area.y..).zip(signs.chunks(per_row.max(1))) {
        let indent = if height > 1 { width - per_row } else { (width + 1 - row.len()) / 2 };
        for (x, &(value, symbol)) in (area.x + indent as u16..).zip(row) {
            marks.push(PencilMark { at: Position::new(x, y), value, symbol });
        }
    }
    marks
}

/// A dot for each value, in its place on a keypad three wide, if the cell has room for that.
fn dots(values: ValueSet, most: u8, area: Rect) -> Option<Vec<PencilMark>> {
    const BRAILLE: u32 = 0x2800;
    const DOWN: [u32; 4] = [1, 2, 4, 64];
    let column = |across: u16| {
        let own = values.iter().map(|value| u16::from(value) - 1).filter(|at| at % 3 == across);
        let symbol =
            char::from_u32(BRAILLE + own.map(|at| DOWN[usize::from(at / 3)]).sum::<u32>())?;
        Some(PencilMark { at: Position::new(area.x + across, area.y), value: None, symbol })
    };
    (area.width == 3 && usize::from(most) <= 3 * DOWN.len())
        .then(|| (0..3).filter_map(column).collect())
}

/// A symbol that cannot be taken for a value on the board.
pub fn small(symbol: char, is_ascii: bool) -> char {
    let raised = symbol.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
    raised.filter(|_| !is_ascii).unwrap_or(symbol.to_ascii_lowercase())
}
