//! Pictures on the terminal. Each is cut into tiles, and only the tiles that change are sent.

mod flow;
mod kitty;
mod sixel;

use std::hash::BuildHasher;
use std::io::Write;

pub use flow::Flow;
pub use kitty::{DELETE_ALL, QUESTION as KITTY_QUESTION};
use ratatui::layout::{Rect, Size};
use rustc_hash::FxBuildHasher;

use crate::draw::{Raster, Rasteriser};
use crate::tui::widgets::Picture;

/// A tile has about this many pixels, or more in a picture that would have too many tiles.
const TILE: u32 = 30_000;
const MOST_STRIPS: u16 = 9;
/// Unless it is told otherwise, xterm cuts off a picture that is wider.
const WIDEST: u16 = 1000;
/// xterm keeps so many pictures, and can't draw an older one again when its window is uncovered.
const KEPT: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    /// With so many colours in a picture.
    Sixel(u16),
}

impl Protocol {
    /// For a terminal that does not say how many colours it has.
    pub const SIXEL: Self = Self::Sixel(256);
}

struct Tile {
    area: Rect,
    /// Which picture of the frame it is part of, the edges of that part, and a hash of its pixels.
    picture: usize,
    bounds: [usize; 4],
    digest: u64,
    /// What the terminal has here: its hash, and its number among all that were sent.
    sent: Option<(u64, u32)>,
}

pub struct Display {
    pub protocol: Protocol,
    character: Size,
    rasteriser: Rasteriser,
    pictures: Vec<(Picture, Raster)>,
    tiles: Vec<Tile>,
    sent: u32,
}

impl Display {
    /// For a blank screen, on which a character has so many pixels.
    pub fn new(protocol: Protocol, character: Size) -> Self {
        let (rasteriser, pictures, tiles) = Default::default();
        Self { protocol, character, rasteriser, pictures, tiles, sent: 0 }
    }

    /// Takes the pictures of a new frame. Returns what removes the tiles that have no place in it.
    pub fn stage(&mut self, pictures: &[Picture]) -> Vec<u8> {
        let (mut before, mut old) =
            (std::mem::take(&mut self.pictures), std::mem::take(&mut self.tiles));
        for (index, picture) in pictures.iter().enumerate() {
            let same =
                before.iter().position(|it| it.0 == *picture).map(|at| before.swap_remove(at));
            let is_same = same.is_some();
            let (picture, raster) =
                same.unwrap_or_else(|| (picture.clone(), picture.raster(&mut self.rasteriser)));
            let areas = tiles(&picture, self.character);
            for &area in &areas {
                let bounds = self.bounds(&picture, area, &areas);
                let earlier =
                    old.iter().position(|it| it.area == area).map(|at| old.swap_remove(at));
                let digest = match &earlier {
                    Some(earlier) if is_same && earlier.bounds == bounds => earlier.digest,
                    _ => digest(&raster, bounds),
                };
                self.tiles.push(Tile {
                    area,
                    picture: index,
                    bounds,
                    digest,
                    sent: earlier.and_then(|it| it.sent),
                });
            }
            self.pictures.push((picture, raster));
        }
        // Sixel has no such command, so its tiles go only when the screen is wiped.
        let gone =
            old.iter().filter_map(|tile| tile.sent).filter(|_| self.protocol == Protocol::Kitty);
        gone.flat_map(|(_, number)| kitty::delete(number).into_bytes()).collect()
    }

    /// A tile's edges in pixels. Sixel needs whole bands of six rows, so such a tile overlaps the
    /// one below it, or stops short if there is none.
    fn bounds(&self, picture: &Picture, area: Rect, all: &[Rect]) -> [usize; 4] {
        let [left, top, right, bottom] = picture.bounds(area, self.character);
        if self.protocol == Protocol::Kitty {
            return [left, top, right, bottom];
        }
        let is_below =
            |it: &Rect| it.y == area.bottom() && it.x <= area.x && it.right() >= area.right();
        let is_beside = |it: &Rect| (it.x, it.y) == (area.right(), area.y);
        let bands = (bottom - top + if all.iter().any(is_below) { 5 } else { 0 }) / 6;
        [left, top, right - usize::from(!all.iter().any(is_beside)), top + 6 * bands]
    }

    /// Whether some tile on the screen has no place among these pictures.
    pub fn would_lose_a_tile(&self, pictures: &[Picture]) -> bool {
        let areas: Vec<_> = pictures.iter().flat_map(|it| tiles(it, self.character)).collect();
        self.tiles.iter().any(|tile| tile.sent.is_some() && !areas.contains(&tile.area))
    }

    /// The tile that has waited longest to be sent.
    fn waiting(&self) -> Option<usize> {
        let is_lost = |number: u32| {
            self.protocol != Protocol::Kitty
                && self.tiles.len() < KEPT as usize - 2
                && self.sent - number >= KEPT - 1
        };
        let is_due = |tile: &Tile| tile.sent.is_none_or(|it| it.0 != tile.digest || is_lost(it.1));
        let due = self.tiles.iter().enumerate().filter(|it| is_due(it.1));
        due.min_by_key(|it| it.1.sent.map(|sent| sent.1)).map(|it| it.0)
    }

    pub fn is_behind(&self) -> bool {
        self.waiting().is_some()
    }

    /// What brings one more tile up to date, if any is not.
    pub fn next_tile(&mut self) -> Option<Vec<u8>> {
        let waiting = self.waiting()?;
        let (tile, mut bytes) = (&mut self.tiles[waiting], Vec::new());
        let pixels = self.pictures[tile.picture].1.part(tile.bounds);
        self.sent += 1;
        _ = write!(bytes, "\x1b[{};{}H", tile.area.y + 1, tile.area.x + 1);
        let replaced = tile.sent.replace((tile.digest, self.sent));
        match self.protocol {
            Protocol::Sixel(colours) => sixel::write(&mut bytes, &pixels, colours),
            Protocol::Kitty => {
                kitty::write(&mut bytes, &pixels, self.sent, tile.area.as_size());
                // Delete the old tile after drawing the new one, so that the area is never blank.
                replaced
                    .into_iter()
                    .for_each(|(_, number)| bytes.extend(kitty::delete(number).bytes()));
            }
        }
        Some(bytes)
    }
}

fn digest(raster: &Raster, [left, top, right, bottom]: [usize; 4]) -> u64 {
    let row = |y: usize| raster.pixels()[y * raster.width..][left..right].as_flattened();
    FxBuildHasher.hash_one((top..bottom).map(row).collect::<Vec<_>>())
}

/// The parts of a picture that are in sight, in strips.
fn tiles(picture: &Picture, character: Size) -> Vec<Rect> {
    let Rect { y: top, width, height, .. } = picture.area;
    let row = u32::from(width) * u32::from(character.width) * u32::from(character.height);
    let rows = (TILE.div_ceil(row) as u16).max(height.div_ceil(MOST_STRIPS));
    let (widest, mut tiles) = ((WIDEST / character.width).max(1), Vec::<Rect>::new());
    for stretch in &picture.visible {
        for x in (stretch.left()..stretch.right()).step_by(widest.into()) {
            let part = Rect { x, width: widest.min(stretch.right() - x), ..*stretch };
            let is_above =
                |it: &&mut Rect| (it.x, it.width, it.bottom()) == (x, part.width, part.y);
            match tiles.iter_mut().find(is_above).filter(|_| !(part.y - top).is_multiple_of(rows)) {
                Some(tile) => tile.height += 1,
                None => tiles.push(part),
            }
        }
    }
    tiles
}
