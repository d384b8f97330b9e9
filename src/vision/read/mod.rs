//! From a picture to its readings.

mod decode;
mod digits;
mod edges;
mod grid;
mod lattice;
pub mod network;
mod perspective;
mod regions;

use std::collections::BTreeSet;

use image::{RgbImage, imageops};
use imageproc::geometric_transformations::Projection;

use self::digits::Digits;
use self::edges::Edges;
use self::grid::Grid;
use self::lattice::Window;
use self::regions::Regions;
use crate::puzzle::{Cell, Kind};
use crate::vision::{CROP_SIDE, Picture, PictureError, Reading, Sight};

/// The grid is looked for in a copy of about this many pixels at most, and at least.
const MOST_PIXELS: f32 = 1.0e6;
const LEAST_PIXELS: f32 = 1.2e5;
const SIZES: std::ops::RangeInclusive<usize> = 4..=25;
/// The fit below which there is no grid, and above which no perspective is worth undoing.
const LEAST_FIT: f32 = 0.12;
const GOOD_FIT: f32 = 0.66;

/// One way of seeing a picture, with the grids that it may have.
struct View {
    edges: [Edges; 2],
    windows: Vec<Window>,
    to_image: Projection,
}

impl View {
    fn new(image: &RgbImage, to_image: Projection) -> Self {
        let edges = Edges::both_ways(image);
        let mut windows = lattice::windows(&edges, SIZES);
        windows.retain(|it| it.fit >= LEAST_FIT);
        windows.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        Self { edges, windows, to_image }
    }

    fn grid<'a>(&self, image: &'a RgbImage, window: Window) -> Grid<'a> {
        Grid::new(image, window, &self.edges, self.to_image)
    }

    fn weight(&self) -> f32 {
        self.windows.first().map_or(0.0, Window::weight)
    }
}

/// Reads it as one of `kinds`. If it is none, the error is that of the first.
pub fn look(picture: Picture, kinds: &[Kind]) -> Result<Sight, PictureError> {
    let image = decode::decode(picture)?;
    let view = best_view(&image).ok_or(PictureError::NoGrid)?;
    let is_worth_reading = kinds.contains(&Kind::Sudoku) || view.windows[0].size == 9;
    let sudoku =
        if is_worth_reading { read_sudoku(&image, &view) } else { Err(PictureError::NoDigits) };
    match (sudoku, kinds[0]) {
        (Ok(sight), _) if kinds.contains(&Kind::Sudoku) => Ok(sight),
        (Ok(_), _) => Err(PictureError::Sudoku),
        (Err(error), _) if !kinds.contains(&Kind::Queens) => Err(error),
        (Err(error), first) => read_queens(&image, &view)
            .map_err(|own| if first == Kind::Queens { own } else { error }),
    }
}

fn best_view(image: &RgbImage) -> Option<View> {
    let (width, height) = image.dimensions();
    let pixels = width as f32 * height as f32;
    let scale = if pixels < LEAST_PIXELS {
        1.0 / (LEAST_PIXELS / pixels).sqrt().ceil()
    } else {
        (pixels / MOST_PIXELS).sqrt().ceil()
    };
    let [across, down] = [width, height].map(|side| (side as f32 / scale) as u32);
    if width.min(height) < 36 || across.min(down) < 36 {
        return None;
    }
    let small = if scale < 1.0 {
        imageops::resize(image, across, down, imageops::Triangle)
    } else {
        decode::shrunk(image, scale as usize)
    };
    let to_image = Projection::translate(-0.5, -0.5)
        * Projection::scale(scale, scale)
        * Projection::translate(0.5, 0.5);
    let mut view = View::new(&small, to_image);
    if view.windows.first().is_none_or(|it| it.fit < GOOD_FIT)
        && let Some((straight, back)) = perspective::straightened(&small)
    {
        let other = View::new(&straight, to_image * back);
        view = if other.weight() > view.weight() { other } else { view };
    }
    (!view.windows.is_empty()).then_some(view)
}

fn read_sudoku(image: &RgbImage, view: &View) -> Result<Sight, PictureError> {
    // A row of buttons or a frame may make the grid look a little larger than it is.
    let (largest, nines) = (view.windows[0], view.windows.iter().filter(|it| it.size == 9));
    let most = nines.clone().next().map_or(0.0, Window::weight);
    if most < 0.62 * largest.weight() {
        return Err(PictureError::Size(largest.size));
    }
    let mut best: Option<(f32, Digits)> = None;
    for &window in nines.take_while(|it| it.weight() > 0.6 * most).take(4) {
        let digits = match &best {
            Some((_, best)) if best.are_legible() => {
                Digits::turned(view.grid(image, window), best.turns)
            }
            _ => Digits::of(view.grid(image, window)),
        };
        let faults = digits.faults() + 10.0 * (1.0 - window.weight() / most);
        best = best.into_iter().chain([(faults, digits)]).min_by(|a, b| a.0.total_cmp(&b.0));
        if faults < 1.5 {
            break;
        }
    }
    let (_, digits) = best.filter(|it| it.1.are_legible()).ok_or(PictureError::NoDigits)?;
    Ok(sight(&digits.grid, digits.readings(), digits.least_clear()))
}

fn read_queens(image: &RgbImage, view: &View) -> Result<Sight, PictureError> {
    let is_square = |it: &&Window| (0.7..1.4).contains(&(it.combs[0].pitch / it.combs[1].pitch));
    let grid = view.grid(image, *view.windows.iter().find(is_square).ok_or(PictureError::NoGrid)?);
    let (readings, least_clear) = Regions::of(&grid).readings().ok_or(PictureError::NoRegions)?;
    Ok(sight(&grid, readings, least_clear))
}

fn sight(grid: &Grid, readings: Vec<Reading>, least_clear: Vec<Cell>) -> Sight {
    let crop = |cell: Cell| {
        grid.patch(cell.centre(), 0.7, CROP_SIDE, 1)
            .into_iter()
            .map(|colour| colour.map(|it| it as u8))
            .collect()
    };
    let doubted: BTreeSet<_> =
        readings.iter().flat_map(|it| &it.doubtful).chain(&least_clear).copied().collect();
    Sight {
        crops: doubted.into_iter().map(|cell| (cell, crop(cell))).collect(),
        readings,
        least_clear,
    }
}
