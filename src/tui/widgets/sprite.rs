//! Digits, crowns and crosses at the size of a cell, drawn in quarter blocks.
//!
//! A character holds two by two dots, each twice as tall as it is wide.

use std::collections::HashMap;
use std::sync::LazyLock;

use embedded_graphics::mono_font::{MonoFont, ascii};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Canvas;
use crate::render::{QUARTERS, font_dots};

pub const CROWN: char = '♛';
pub const CROSS: char = '×';

#[rustfmt::skip]
const DIGITS: [&str; 5] = [
    " ####    ##   #####  #####  ##  ## ######  ####  ######  ####   #### ",
    "##  ## ####       ##     ## ##  ## ##     ##         ## ##  ## ##  ##",
    "##  ##   ##     ###   ####  ###### #####  #####     ##   ####   #####",
    "##  ##   ##    ##        ##     ##     ## ##  ##   ##   ##  ##     ##",
    " ####  ###### ###### #####      ## #####   ####    ##    ####   #### ",
];

#[rustfmt::skip]
const CROWNS: [&[&str]; 5] = [
    &["# ## #",
      "######",
      " #### "],
    &["#  ##  #",
      "########",
      " ###### "],
    &["#   ##   #",
      "## #### ##",
      "##########",
      " ######## ",
      " ######## "],
    &["     ##     ",
      "##  ####  ##",
      "############",
      " ########## ",
      "            ",
      " ########## "],
    &["#      ##      #",
      "##    ####    ##",
      "####  ####  ####",
      " ############## ",
      " ############## ",
      "  ############  ",
      "                ",
      "  ############  "],
];

const CROSSES: [&[&str]; 2] =
    [&["##  ##", "  ##  ", "##  ##"], &["##    ##", "  ####  ", "  ####  ", "##    ##"]];

/// Rows of dots, each a bit mask from the left.
struct Sprite {
    width: usize,
    rows: Vec<u64>,
}

impl Sprite {
    fn drawn<'a>(rows: impl IntoIterator<Item = &'a str>) -> Self {
        let dots = rows
            .into_iter()
            .enumerate()
            .flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x, y)));
        Self::of(dots.collect())
    }

    /// A font's dots are square, so each becomes two of ours.
    fn printed(font: &MonoFont, symbol: char) -> Self {
        Self::of(
            font_dots(font, symbol)
                .into_iter()
                .flat_map(|(x, y)| [(2 * x, y), (2 * x + 1, y)])
                .collect(),
        )
    }

    /// Without the margin round the dots.
    fn of(dots: Vec<(usize, usize)>) -> Self {
        let (left, top) =
            dots.iter().fold((usize::MAX, usize::MAX), |(x, y), dot| (x.min(dot.0), y.min(dot.1)));
        let mut sprite = Self { width: 0, rows: Vec::new() };
        for (x, y) in dots.into_iter().map(|(x, y)| (x - left, y - top)) {
            sprite.rows.resize(sprite.rows.len().max(y + 1), 0);
            sprite.rows[y] |= 1 << x;
            sprite.width = sprite.width.max(x + 1);
        }
        sprite
    }

    fn doubled(&self) -> Self {
        let wide = |row: u64| crate::puzzle::ones(row).map(|x| 3 << (2 * x)).sum();
        Self {
            width: 2 * self.width,
            rows: self.rows.iter().flat_map(|&row| [wide(row); 2]).collect(),
        }
    }
}

/// For each symbol its sprites, from the smallest, each with the rows of text that it asks for.
static SPRITES: LazyLock<HashMap<char, Vec<(u16, Sprite)>>> = LazyLock::new(|| {
    let glyphs = |symbol: char| {
        let small = match symbol.to_digit(10).map(|digit| 7 * digit as usize) {
            Some(at) => Sprite::drawn(DIGITS.map(|row| &row[at..at + 6])),
            None => Sprite::printed(&ascii::FONT_4X6, symbol),
        };
        let fonts = [(5, &ascii::FONT_6X10), (7, &ascii::FONT_9X15_BOLD), (9, &ascii::FONT_10X20)];
        let larger = fonts.map(|(rows, font)| (rows, Sprite::printed(font, symbol)));
        (symbol, [(3, small)].into_iter().chain(larger).collect())
    };
    let drawn = |rows: &[&str]| Sprite::drawn(rows.iter().copied());
    let mut crowns: Vec<_> = [2, 2, 3, 4, 5].into_iter().zip(CROWNS.map(drawn)).collect();
    crowns.extend([(7, drawn(CROWNS[3]).doubled()), (9, drawn(CROWNS[4]).doubled())]);
    let crosses =
        vec![(3, drawn(CROSSES[0])), (5, drawn(CROSSES[1])), (8, drawn(CROSSES[0]).doubled())];
    ('0'..='9').chain('A'..='Y').map(glyphs).chain([(CROWN, crowns), (CROSS, crosses)]).collect()
});

/// Draws `symbol` as large as it goes in the middle of `area`, or returns false if nothing larger
/// than a character does.
pub fn draw(canvas: &mut Canvas, area: Rect, symbol: char, style: Style) -> bool {
    if area.height < 2 || canvas.theme.is_ascii {
        return false;
    }
    let (width, height) = (2 * usize::from(area.width), 2 * usize::from(area.height));
    let fits = |(rows, sprite): &&(u16, Sprite)| *rows <= area.height && sprite.width + 2 <= width;
    let Some((_, sprite)) = SPRITES.get(&symbol).and_then(|all| all.iter().rfind(fits)) else {
        return false;
    };
    let (left, top) = ((width - sprite.width) / 2, (height - sprite.rows.len()).div_ceil(2));
    let dots =
        |y: usize| y.checked_sub(top).and_then(|y| sprite.rows.get(y)).map_or(0, |row| row << left);
    for (y, line) in (area.top()..area.bottom()).zip(0..) {
        let (upper, lower) = (dots(2 * line), dots(2 * line + 1));
        for (x, column) in (area.left()..area.right()).zip(0..32) {
            let quarters = (upper >> (2 * column) & 3) | (lower >> (2 * column) & 3) << 2;
            if quarters != 0 {
                canvas.put(x, y, QUARTERS[quarters as usize], style);
            }
        }
    }
    true
}
