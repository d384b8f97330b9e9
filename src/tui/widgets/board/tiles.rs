//! The coloured squares of a queens board.

use ratatui::layout::Rect;
use ratatui::style::Color::{self, Indexed};
use ratatui::style::Style;

use super::geometry::Geometry;
use super::scene::Scene;
use crate::puzzle::{Cell, Queens};
use crate::tui::widgets::canvas::Canvas;

/// Each square's colour when free, and when attacked.
type Shades = [u8; 2];

const CHEQUER: [Shades; 2] = [[189, 145], [147, 103]];
const UNPAINTED: Shades = [253, 248];
/// Pale enough for black ink, and ordered so that neighbours in the list differ most.
#[rustfmt::skip]
const REGIONS: [Shades; 18] = [
    [183, 140], [223, 180], [153, 110], [151, 108], [217, 174], [229, 186], [252, 247], [116, 73],
    [218, 175], [215, 173], [147, 104], [192, 149], [181, 138], [123, 80], [221, 178], [114, 71],
    [210, 167], [111, 68],
];

pub struct Tiles<'a> {
    queens: &'a Queens,
    /// By region index: its place among the regions in use.
    ranks: [usize; 64],
}

impl<'a> Tiles<'a> {
    pub fn new(queens: &'a Queens) -> Self {
        let mut ranks = [0; 64];
        for (rank, region) in queens.regions().into_iter().enumerate() {
            ranks[region.index()] = rank;
        }
        Self { queens, ranks }
    }

    fn shades(&self, cell: Cell) -> Shades {
        match self.queens.region(cell) {
            Some(region) => REGIONS[self.ranks[region.index()] % REGIONS.len()],
            None if self.queens.has_regions() => UNPAINTED,
            None => CHEQUER[(cell.row() + cell.col()) % 2],
        }
    }

    pub fn colour(&self, cell: Cell, is_attacked: bool) -> Color {
        Indexed(self.shades(cell)[usize::from(is_attacked)])
    }

    /// A light rule within the region of `cell`.
    pub fn rule_style(&self, cell: Cell, is_attacked: bool) -> Style {
        Style::new().fg(self.colour(cell, !is_attacked)).bg(self.colour(cell, is_attacked))
    }
}

/// Closes the gaps left for rules, to make a chequerboard: each square spreads over the column to
/// its right, and over half of the row above and below.
pub fn close_seams(canvas: &mut Canvas, scene: &Scene, geometry: &Geometry) {
    let colour_at =
        |canvas: &Canvas, x, y| canvas.buffer.cell((x, y)).map_or(Color::Reset, |cell| cell.bg);
    for (cell, area) in geometry.cells() {
        let colour = colour_at(canvas, area.x, area.y);
        canvas.fill(Rect { x: area.right(), width: 1, ..area }, ' ', Style::new().bg(colour));
        let seam = |y| Rect { y, width: area.width + 1, height: 1, ..area };
        if cell.row() == 0 || cell.row() == geometry.rows.shown.start {
            canvas.fill(seam(area.y - 1), '▄', Style::new().fg(colour));
        }
        let below = cell.offset(1, 0, scene.puzzle.size()).and_then(|below| geometry.area(below));
        let under = below.map_or(Color::Reset, |below| colour_at(canvas, below.x, below.y));
        canvas.fill(seam(area.bottom()), '▀', Style::new().fg(colour).bg(under));
    }
}
