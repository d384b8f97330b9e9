//! The cells of a picture that may have been misread.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::puzzle::Cell;
use crate::tui::document::Document;
use crate::tui::keymap::Way;
use crate::tui::theme;
use crate::tui::widgets::{Canvas, TextBlock, skip_rows};
use crate::vision::{CROP_SIDE, Rgb};

/// Moves the cursor to the next, going round.
pub fn go_to_next(document: &mut Document, way: Way) {
    let (here, mut cells) = (document.caret.cell, document.doubts().keys().copied());
    let next = match way {
        Way::On => cells.clone().find(|&cell| cell > here).or(cells.next()),
        Way::Back => cells.clone().rfind(|&cell| cell < here).or(cells.next_back()),
    };
    document.caret = next.map_or(document.caret, Into::into);
}

pub fn draw(canvas: &mut Canvas, cell: Cell, crop: &[Rgb], area: Rect) {
    let mut block = TextBlock::new(area);
    block.heading(&format!("{cell} in the picture"));
    let rest = skip_rows(area, block.height());
    block.draw(canvas, area, 0);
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
    let (least, most) = crop
        .iter()
        .map(light)
        .fold((usize::MAX, 0), |range, it| (range.0.min(it), range.1.max(it)));
    for (x, y) in (0..side / 2).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let (upper, lower) = (pixel(x, 2 * y), pixel(x, 2 * y + 1));
        let (symbol, style) = if canvas.theme.has_tints() && !canvas.theme.is_ascii {
            let [upper, lower] =
                [upper, lower].map(|[red, green, blue]| Color::Rgb(red, green, blue));
            ('▀', Style::new().fg(upper).bg(lower))
        } else {
            let darkness = most.saturating_sub((light(&upper) + light(&lower)) / 2);
            ([' ', '.', ':', '+', '#'][(5 * darkness / (most - least + 1)).min(4)], theme::PLAIN)
        };
        canvas.put(rest.x + x as u16, rest.y + y as u16, symbol, style);
    }
}
