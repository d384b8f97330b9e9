//! From a picture to its readings.

mod colour;
mod decode;
mod digits;
mod drawings;
mod edges;
mod grid;
mod lattice;
pub mod network;
mod page;
mod perspective;
mod projection;
mod regions;
mod styles;

use std::collections::BTreeSet;

use image::{RgbImage, imageops};

use self::digits::Digits;
use self::edges::Edges;
use self::grid::Grid;
use self::lattice::Window;
use self::projection::Projection;
use self::regions::Regions;
use crate::puzzle::{Cell, Kind, Puzzle};
use crate::vision::{CROP_SIDE, PHOTO_SIDE, Picture, PictureError, Reading, Sight};

/// The bounds on the pixel count of the scaled copy in which the grid is looked for.
const MOST_SEARCHED: f32 = 1.0e6;
const LEAST_SEARCHED: f32 = 1.2e5;
const SIZES: std::ops::RangeInclusive<usize> = 4..=25;
/// The fit below which there is no grid, and above which no perspective is worth undoing.
const LEAST_FIT: f32 = 0.12;
const GOOD_FIT: f32 = 0.66;
/// The least size at which a second grid counts as a board. A smaller one may be a keypad.
const LEAST_NEIGHBOUR: usize = 6;

/// A scaled or straightened copy of a picture, with the grids that it may have.
struct View {
    image: RgbImage,
    edges: [Edges; 2],
    windows: Vec<Window>,
    to_image: Projection,
}

impl View {
    fn new(image: RgbImage, to_image: Projection) -> Self {
        let edges = Edges::both_ways(&image);
        let mut windows = lattice::windows(&edges, SIZES);
        windows.retain(|it| it.fit >= LEAST_FIT);
        windows.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        Self { image, edges, windows, to_image }
    }

    fn grid<'a>(&self, image: &'a RgbImage, window: Window) -> Grid<'a> {
        Grid::new(image, window, &self.edges, self.to_image)
    }

    /// The best window whose cells are about square.
    fn best_square(&self) -> Option<&Window> {
        self.windows.iter().find(|it| (0.7..1.4).contains(&(it.combs[0].pitch / it.combs[1].pitch)))
    }

    /// Whether its best window is only several clearer grids whose lines happen to agree.
    fn spans_several(&self) -> bool {
        let best = self.windows[0];
        let is_clearer = |it: &&Window| {
            (LEAST_NEIGHBOUR..=best.size / 2).contains(&it.size) && it.fit > best.fit + 0.1
        };
        let clearer = self.windows.iter().filter(is_clearer);
        let is_before = |a: &Window, b: &Window| (0..2).any(|way| a.span(way)[1] < b.span(way)[0]);
        clearer.clone().any(|a| clearer.clone().any(|b| is_before(a, b)))
    }

    /// Whether a second grid of at least `size`, about as large and as clear, lies beside the best.
    /// Its lines may be too near the best's lattice to be told from it, so each margin is searched alone.
    fn has_neighbour(&self, size: usize) -> bool {
        let best = *self.best_square().unwrap_or(&self.windows[0]);
        let whole = [self.image.width(), self.image.height()];
        let margins = (0..2).flat_map(|way| {
            let [start, end] = best.span(way).map(|at| (at as u32).min(whole[way]));
            [(way, 0, start), (way, end, whole[way] - end)]
        });
        let is_large = |way, length: f32| length > 0.7 * (best.span(way)[1] - best.span(way)[0]);
        margins.filter(|&(way, _, length)| is_large(way, length as f32)).any(
            |(way, from, length)| {
                let (mut corner, mut sides) = ([0, 0], whole);
                (corner[way], sides[way]) = (from, length);
                let margin =
                    imageops::crop_imm(&self.image, corner[0], corner[1], sides[0], sides[1]);
                Self::new(margin.to_image(), self.to_image).windows.iter().any(|it| {
                    it.size >= size
                        && it.fit > 0.75 * best.fit
                        && is_large(way, it.span(way)[1] - it.span(way)[0])
                })
            },
        )
    }

    fn weight(&self) -> f32 {
        self.windows.first().map_or(0.0, Window::weight)
    }
}

/// Reads each grid of the picture as one of `kinds`. A grid that is none of them gives the error for
/// the first kind.
pub fn look(picture: Picture, kinds: &[Kind]) -> Vec<Result<Sight, PictureError>> {
    let image = match decode::decode(picture) {
        Ok(image) => image,
        Err(error) => return vec![Err(error)],
    };
    let whole = look_at(&image, kinds);
    if matches!(whole, Err(PictureError::Several | PictureError::Size(_) | PictureError::NoDigits))
    {
        let mut parts: Vec<_> = page::grids(&image).iter().map(|it| look_at(it, kinds)).collect();
        parts.retain(|it| !matches!(it, Err(PictureError::NoGrid)));
        if parts.len() > 1 && parts.iter().any(Result::is_ok) {
            return parts;
        }
    }
    vec![whole]
}

fn look_at(image: &RgbImage, kinds: &[Kind]) -> Result<Sight, PictureError> {
    let view = best_view(image).ok_or(PictureError::NoGrid)?;
    if view.spans_several() {
        return Err(PictureError::Several);
    }
    let is_worth_reading = kinds.contains(&Kind::Sudoku) || view.windows[0].size == 9;
    let sudoku =
        if is_worth_reading { read_sudoku(image, &view) } else { Err(PictureError::NoDigits) };
    let sight = match (sudoku, kinds[0]) {
        (Ok(sight), _) if kinds.contains(&Kind::Sudoku) => Ok(sight),
        (Ok(_), _) => Err(PictureError::Sudoku),
        (Err(error), _) if !kinds.contains(&Kind::Queens) => Err(error),
        (Err(error), first) => {
            read_queens(image, &view).map_err(|own| if first == Kind::Queens { own } else { error })
        }
    };
    // A photo of a newspaper often has part of the next sudoku.
    let least = match sight.as_ref().map(|it| &it.readings[0].puzzle) {
        Ok(Puzzle::Sudoku(grid)) => grid.size(),
        Ok(Puzzle::Queens(board)) => board.size().min(LEAST_NEIGHBOUR),
        Err(_) => LEAST_NEIGHBOUR,
    };
    if view.has_neighbour(least) { Err(PictureError::Several) } else { sight }
}

fn best_view(image: &RgbImage) -> Option<View> {
    let (width, height) = image.dimensions();
    let pixels = width as f32 * height as f32;
    let scale = if pixels < LEAST_SEARCHED {
        1.0 / (LEAST_SEARCHED / pixels).sqrt().ceil()
    } else {
        (pixels / MOST_SEARCHED).sqrt().ceil()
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
    // A pixel's place is that of its centre.
    let to_image = Projection::scaled(scale, ((scale - 1.0) / 2.0, (scale - 1.0) / 2.0));
    let mut view = View::new(small, to_image);
    if view.windows.first().is_none_or(|it| it.fit < GOOD_FIT)
        && let Some((straight, back)) = perspective::straightened(&view.image)
    {
        let other = View::new(straight, back.then(to_image));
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
    let (_, digits) = best.ok_or(PictureError::NoDigits)?;
    let drawings = drawings::find(&digits.grid, &digits.likeliest());
    match digits.are_legible() {
        true => {
            let splits = styles::splits(&digits.grid, &digits.likeliest());
            Ok(Sight {
                drawings,
                splits,
                ..sight(&digits.grid, digits.readings(), digits.least_clear())
            })
        }
        false if drawings.is_empty() => Err(PictureError::NoDigits),
        false => Err(PictureError::Variant(drawings)),
    }
}

fn read_queens(image: &RgbImage, view: &View) -> Result<Sight, PictureError> {
    let grid = view.grid(image, *view.best_square().ok_or(PictureError::NoGrid)?);
    let (readings, least_clear) = Regions::of(&grid).readings().ok_or(PictureError::NoRegions)?;
    let [crowns, crosses] = styles::crowns_and_crosses(&grid);
    Ok(Sight { crowns, crosses, ..sight(&grid, readings, least_clear) })
}

fn sight(grid: &Grid, readings: Vec<Reading>, least_clear: Vec<Cell>) -> Sight {
    let patch = |centre, reach, side| {
        let colours = grid.patch(centre, reach, side, 1).into_iter();
        colours.map(|colour| colour.map(|it| it as u8)).collect()
    };
    let half = grid.size as f32 / 2.0;
    let doubted: BTreeSet<_> =
        readings.iter().flat_map(|it| &it.doubtful).chain(&least_clear).copied().collect();
    Sight {
        crops: doubted
            .into_iter()
            .map(|cell| (cell, patch(cell.centre(), 0.7, CROP_SIDE)))
            .collect(),
        photo: patch((half, half), half + 0.08, PHOTO_SIDE),
        readings,
        least_clear,
        ..Sight::default()
    }
}
