//! The cells of a picture that may have been misread.

use ratatui::style::Color;

use crate::draw::Raster;
use crate::puzzle::Cell;
use crate::tui::screens::prelude::*;
use crate::vision::{CROP_SIDE, Rgb};

/// Moves the cursor to the next doubtful cell, and from the last to the first.
pub fn go_to_next(document: &mut Document, way: Way) {
    let (here, mut cells) = (document.caret.cell, document.doubts().keys().copied());
    let next = match way {
        Way::Forward => cells.clone().find(|&cell| cell > here).or(cells.next()),
        Way::Back => cells.clone().rfind(|&cell| cell < here).or(cells.next_back()),
    };
    document.caret = next.map_or(document.caret, Into::into);
}

pub fn draw(canvas: &mut Canvas, cell: Cell, crop: &[Rgb], area: Rect) {
    let rest = canvas.section(area, &format!("{cell} in the picture"), "");
    if canvas.photo(rest, Raster::square(CROP_SIDE, crop).into()).is_some() {
        return;
    }
    // A character is two pixels, one above the other.
    let side = usize::from(rest.width.min(2 * rest.height)).min(CROP_SIDE) & !1;
    let pixel = |x: usize, y: usize| {
        let span = |at: usize| at * CROP_SIDE / side..(at + 1) * CROP_SIDE / side;
        let pixels: Vec<_> = span(y).flat_map(|y| &crop[y * CROP_SIDE..][span(x)]).collect();
        [0, 1, 2].map(|at| {
            (pixels.iter().map(|it| usize::from(it[at])).sum::<usize>() / pixels.len()) as u8
        })
    };
    let light = |colour: &Rgb| colour.iter().map(|&it| usize::from(it)).sum::<usize>();
    let least = crop.iter().map(light).min().unwrap_or(0);
    let most = crop.iter().map(light).max().unwrap_or(0);
    for (x, y) in (0..side / 2).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let (upper, lower) = (pixel(x, 2 * y), pixel(x, 2 * y + 1));
        let (symbol, style) = if canvas.theme.has_blocks() {
            let [upper, lower] =
                [upper, lower].map(|[red, green, blue]| Color::Rgb(red, green, blue));
            ('▀', Style::new().fg(upper).bg(lower))
        } else {
            let darkness = most.saturating_sub((light(&upper) + light(&lower)) / 2);
            ([' ', '.', ':', '+', '#'][(5 * darkness / (most - least + 1)).min(4)], theme::PLAIN)
        };
        canvas.put_in(rest, x, y, symbol, style);
    }
}
