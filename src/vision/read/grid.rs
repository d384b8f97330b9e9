//! A grid as it lies in a picture, where a curved page may bend its lines.

use image::RgbImage;

use super::colour::Colour;
use super::edges::Edges;
use super::lattice::Window;
use super::projection::{Point, Projection, colour_at};
use crate::puzzle::Cell;

#[derive(Clone)]
pub struct Grid<'a> {
    image: &'a RgbImage,
    pub size: usize,
    /// Where its lines cross, by rows.
    crossings: Vec<Point>,
}

impl<'a> Grid<'a> {
    /// Moves the lines of `window` onto the nearest `edges`. `to_image` leads from those to the image.
    pub fn new(
        image: &'a RgbImage,
        window: Window,
        edges: &[Edges; 2],
        to_image: Projection,
    ) -> Self {
        let Window { size, combs, .. } = window;
        let places = [0, 1].map(|way| {
            let (comb, across) = (combs[way], combs[1 - way]);
            // By line and cell: how far off the side is, times how sure that is; and how sure.
            let side = |line, cell| {
                let x = comb.line(line);
                let means = edges[way]
                    .means([x - 0.16 * comb.pitch, x + 0.16 * comb.pitch], across.gap(cell));
                let (moment, mass) = means.clone().fold((0.0, 1e-6), |sum, (at, mean)| {
                    (sum.0 + (at as f32 - x) * mean.powi(6), sum.1 + mean.powi(6))
                });
                let weight = means.fold(0.0, |most, it| it.1.max(most)).powi(4);
                (weight * moment / mass, weight)
            };
            let sides: Vec<Vec<_>> =
                (0..=size).map(|line| (0..size).map(|cell| side(line, cell)).collect()).collect();
            move |line: usize, crossing: usize| {
                let near = sides[line][crossing.saturating_sub(3)..size.min(crossing + 3)].iter();
                let (offset, weight) =
                    near.fold((0.0, 0.2), |sum, it| (sum.0 + it.0, sum.1 + it.1));
                comb.line(line) + offset / weight
            }
        });
        let crossing = |at: Cell| {
            to_image.apply((places[0](at.col(), at.row()), places[1](at.row(), at.col())))
        };
        Self { image, size, crossings: Cell::all(size + 1).map(crossing).collect() }
    }

    /// The same, with what was its top right corner at the top left.
    pub fn turned(&self) -> Self {
        let from = |at: Cell| {
            self.crossings[Cell::new(at.col(), self.size - at.row()).index(self.size + 1)]
        };
        Self { crossings: Cell::all(self.size + 1).map(from).collect(), ..*self }
    }

    fn point(&self, (x, y): Point) -> Point {
        let (col, row) =
            (usize::from(x as u8).min(self.size - 1), usize::from(y as u8).min(self.size - 1));
        let mix =
            |a: Point, b: Point, share: f32| (a.0 + share * (b.0 - a.0), a.1 + share * (b.1 - a.1));
        let along = |row: usize| {
            let first = row * (self.size + 1) + col;
            mix(self.crossings[first], self.crossings[first + 1], x - col as f32)
        };
        mix(along(row), along(row + 1), y - row as f32)
    }

    /// A square of `side` pixels each way, which extends `reach` cells from its `centre`. Each pixel
    /// is the mean of up to `most_samples` samples each way.
    pub fn patch(
        &self,
        centre: Point,
        reach: f32,
        side: usize,
        most_samples: usize,
    ) -> Vec<Colour> {
        let (first, last) = (self.crossings[0], self.crossings[self.size]);
        let pitch = (first.0 - last.0).hypot(first.1 - last.1) / self.size as f32;
        let samples = ((2.0 * reach * pitch / side as f32).ceil() as usize).clamp(1, most_samples);
        let places: Vec<_> = (0..side * samples)
            .map(|at| reach * ((2 * at + 1) as f32 / (side * samples) as f32 - 1.0))
            .collect();
        let mut patch = vec![[0.0; 3]; side * side];
        for (row, downs) in patch.chunks_mut(side).zip(places.chunks(samples)) {
            for (sum, rights) in row.iter_mut().zip(places.chunks(samples)) {
                for down in downs {
                    for right in rights {
                        let point = self.point((centre.0 + right, centre.1 + down));
                        let colour = colour_at(self.image, point);
                        (0..3).for_each(|at| sum[at] += colour[at]);
                    }
                }
                sum.iter_mut().for_each(|channel| *channel /= samples.pow(2) as f32);
            }
        }
        patch
    }
}
