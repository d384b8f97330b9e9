//! The colours of a frame's cells.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::draw::swatches::{DARK, Rgb};

/// For a frame without colours.
const INK: Rgb = [220; 3];

/// The ink and the paper of a cell.
pub fn colours(cell: &Cell) -> (Rgb, Rgb) {
    let rgb = |colour, default| if let Color::Rgb(r, g, b) = colour { [r, g, b] } else { default };
    let (mut ink, mut paper) = (rgb(cell.fg, INK), rgb(cell.bg, DARK));
    if cell.modifier.contains(Modifier::REVERSED) {
        (ink, paper) = (paper, ink);
    }
    if cell.modifier.contains(Modifier::DIM) {
        ink = [0, 1, 2].map(|channel| ink[channel].midpoint(paper[channel]));
    }
    (ink, paper)
}
