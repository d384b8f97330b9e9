//! A picture as pixels.

use super::swatches::Rgb;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// By rows: red, green, blue and 255, as the rasteriser needs them.
    bytes: Vec<u8>,
}

pub type Pixel = [u8; 4];

pub fn opaque([red, green, blue]: Rgb) -> Pixel {
    [red, green, blue, u8::MAX]
}

impl Raster {
    pub fn new(width: usize, height: usize, paper: Rgb) -> Self {
        Self { width, height, bytes: opaque(paper).repeat(width * height) }
    }

    pub fn square(side: usize, pixels: &[Rgb]) -> Self {
        Self { width: side, height: side, bytes: pixels.iter().copied().flat_map(opaque).collect() }
    }

    pub fn pixels(&self) -> &[Pixel] {
        self.bytes.as_chunks().0
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.bytes.as_chunks_mut().0
    }

    /// Left, top, right and bottom. What lies outside is dropped.
    pub fn fill(&mut self, [left, top, right, bottom]: [usize; 4], colour: Rgb) {
        let (width, right) = (self.width, right.min(self.width));
        for y in (top..bottom.min(self.height)).filter(|_| left < right) {
            self.pixels_mut()[y * width..][left..right].fill(opaque(colour));
        }
    }

    pub fn part(&self, [left, top, right, bottom]: [usize; 4]) -> Self {
        let rows = (top..bottom).map(|y| &self.bytes[4 * y * self.width..][4 * left..4 * right]);
        Self { width: right - left, height: bottom - top, bytes: rows.collect::<Vec<_>>().concat() }
    }

    /// `other` must fit.
    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (y, row) in (top..).zip(other.bytes.chunks(4 * other.width.max(1))) {
            self.bytes[4 * (y * self.width + left)..][..row.len()].copy_from_slice(row);
        }
    }

    /// As a square of another size.
    pub fn scaled(&self, side: usize) -> Self {
        use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, PixmapRef, Transform};
        let source = PixmapRef::from_bytes(&self.bytes, self.width as u32, self.height as u32);
        let Some((source, mut target)) = source.zip(Pixmap::new(side as u32, side as u32)) else {
            return Self::default();
        };
        let [across, down] = [self.width, self.height].map(|it| side as f32 / it as f32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        target.draw_pixmap(0, 0, source, &paint, Transform::from_scale(across, down), None);
        Self { width: side, height: side, bytes: target.take() }
    }
}
