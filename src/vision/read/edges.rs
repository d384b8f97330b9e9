//! Where a picture has upright edges, however faint.

use image::RgbImage;

/// An edge is followed so far up and down, which evens out noise.
const REACH: usize = 3;

/// Each pixel is from 0, for flat, to 1, for plainly an edge. They are summed down each column, so
/// that any stretch costs one subtraction.
pub struct Edges {
    pub width: usize,
    pub height: usize,
    sums: Vec<f32>,
}

impl Edges {
    /// The vertical edges of `image`, and its horizontal edges transposed.
    pub fn both_ways(image: &RgbImage) -> [Self; 2] {
        [
            Self::of(image),
            Self::of(&RgbImage::from_fn(image.height(), image.width(), |x, y| image[(y, x)])),
        ]
    }

    fn of(image: &RgbImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        let rows: Vec<_> = image.as_raw().chunks_exact(3 * width).collect();
        let (mut window, mut slopes) = (vec![0i16; 3 * width], Vec::with_capacity(width * height));
        let mut by_channel = vec![0; 3 * (width - 2)];
        for y in 0..height + 2 * REACH {
            window
                .iter_mut()
                .zip(rows[y.saturating_sub(REACH).min(height - 1)])
                .for_each(|(sum, &it)| *sum += i16::from(it));
            let Some(y) = y.checked_sub(2 * REACH) else { continue };
            by_channel
                .iter_mut()
                .zip(window.iter().zip(&window[6..]))
                .for_each(|(slope, (a, b))| *slope = a.abs_diff(*b));
            slopes.push(0);
            slopes.extend(
                by_channel
                    .as_chunks::<3>()
                    .0
                    .iter()
                    .map(|[red, green, blue]| *red.max(green).max(blue)),
            );
            slopes.push(0);
            window
                .iter_mut()
                .zip(rows[y.saturating_sub(REACH)])
                .for_each(|(sum, &it)| *sum -= i16::from(it));
        }
        let mut sample: Vec<_> = slopes.iter().copied().step_by(37).collect();
        let middle = sample.len() / 2;
        let noise =
            1.8 * (2 * REACH + 1) as f32 + 1.8 * f32::from(*sample.select_nth_unstable(middle).1);
        let mut sums = vec![0.0; width * (height + 1)];
        for (y, slopes) in slopes.chunks_exact(width).enumerate() {
            let (above, row) = sums[y * width..].split_at_mut(width);
            for ((sum, above), (&slope, steepest)) in
                row.iter_mut().zip(above).zip(slopes.iter().zip(steepest_near(slopes)))
            {
                // JPEG leaves ripples beside a sharp edge.
                let (slope, noise) = (f32::from(slope), noise.max(0.15 * f32::from(steepest)));
                *sum = *above + slope * slope / (slope * slope + noise * noise);
            }
        }
        Self { width, height, sums }
    }

    /// The mean from `top` to `bottom`, of each column from `left` to `right` that is in the picture.
    pub fn means(
        &self,
        [left, right]: [f32; 2],
        [top, bottom]: [f32; 2],
    ) -> impl Iterator<Item = (usize, f32)> + Clone {
        let [top, bottom] = [top, bottom].map(|y| (y as usize).min(self.height));
        let columns = left.round() as usize..((right.round() + 1.0) as usize).min(self.width);
        let length = (bottom - top).max(1) as f32;
        columns.map(move |x| {
            (x, (self.sums[bottom * self.width + x] - self.sums[top * self.width + x]) / length)
        })
    }
}

/// For each pixel, the steepest slope within seven pixels of it.
fn steepest_near(slopes: &[u16]) -> Vec<u16> {
    [1, 2, 4].into_iter().fold(slopes.to_vec(), |near, step| {
        let mut wider = near.clone();
        wider.iter_mut().zip(&near[step..]).for_each(|(most, it)| *most = *it.max(most));
        wider[step..].iter_mut().zip(&near).for_each(|(most, it)| *most = *it.max(most));
        wider
    })
}
