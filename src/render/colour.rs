//! The colours of a frame's cells.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

pub type Rgb = [u8; 3];

/// For a frame without colours.
const PAPER: Rgb = [24; 3];
const INK: Rgb = [220; 3];

/// One of the 240 colours of a terminal that follow the first sixteen.
pub fn indexed_rgb(index: u8) -> Rgb {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        ..232 => [36, 6, 1].map(|place| level(index.saturating_sub(16) / place % 6)),
        232.. => [8 + 10 * (index - 232); 3],
    }
}

/// The ink and the paper of a cell.
pub fn colours(cell: &Cell) -> (Rgb, Rgb) {
    let rgb = |colour, default| if let Color::Rgb(r, g, b) = colour { [r, g, b] } else { default };
    let (mut ink, mut paper) = (rgb(cell.fg, INK), rgb(cell.bg, PAPER));
    if cell.modifier.contains(Modifier::REVERSED) {
        (ink, paper) = (paper, ink);
    }
    if cell.modifier.contains(Modifier::DIM) {
        ink = [0, 1, 2].map(|channel| ink[channel].midpoint(paper[channel]));
    }
    (ink, paper)
}
