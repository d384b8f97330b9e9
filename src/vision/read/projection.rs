//! Projective maps of the plane, and the colour at any point of a picture.

use image::RgbImage;

use super::colour::Colour;

pub type Point = (f32, f32);

/// A 3×3 matrix by rows, which acts on homogeneous coordinates.
#[derive(Clone, Copy)]
pub struct Projection(pub [[f32; 3]; 3]);

impl Projection {
    /// Scales about the origin, and then moves it to `origin`.
    pub fn scaled(scale: f32, origin: Point) -> Self {
        Self([[scale, 0.0, origin.0], [0.0, scale, origin.1], [0.0, 0.0, 1.0]])
    }

    pub fn then(self, next: Self) -> Self {
        let product = |row: [f32; 3], col: usize| (0..3).map(|at| row[at] * self.0[at][col]).sum();
        Self(next.0.map(|row| [0, 1, 2].map(|col| product(row, col))))
    }

    /// The adjugate is enough, as a multiple of a matrix is the same map.
    pub fn inverse(self) -> Self {
        let at = |row: usize, col: usize| self.0[row % 3][col % 3];
        let cofactor = |r: usize, c: usize| {
            at(r + 1, c + 1) * at(r + 2, c + 2) - at(r + 1, c + 2) * at(r + 2, c + 1)
        };
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|col| cofactor(col, row))))
    }

    pub fn apply(self, (x, y): Point) -> Point {
        let row = |at: usize| self.0[at][0] * x + self.0[at][1] * y + self.0[at][2];
        (row(0) / row(2), row(1) / row(2))
    }
}

/// Interpolated between the four nearest pixels. Outside the picture it is that of the edge.
#[inline]
pub fn colour_at(image: &RgbImage, (x, y): Point) -> Colour {
    let (width, height) = image.dimensions();
    let (x, y) = (x.clamp(0.0, width as f32 - 1.01), y.clamp(0.0, height as f32 - 1.01));
    let (col, row) = (x as u32, y as u32);
    let (right, down, first) = (x - col as f32, y - row as f32, 3 * (row * width + col) as usize);
    let upper = &image.as_raw()[first..][..6];
    let lower = &image.as_raw()[first + 3 * width as usize..][..6];
    let mix = |a: f32, b: f32, share: f32| a + share * (b - a);
    let along = |pair: &[u8], at: usize| mix(pair[at].into(), pair[at + 3].into(), right);
    let channel = |at| mix(along(upper, at), along(lower, at), down);
    [channel(0), channel(1), channel(2)]
}

/// A picture of the given size, whose pixels are those of `image` that `to_image` leads to.
pub fn warped(image: &RgbImage, to_image: Projection, width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let [red, green, blue] = colour_at(image, to_image.apply((x as f32, y as f32)));
        image::Rgb([red as u8, green as u8, blue as u8])
    })
}
