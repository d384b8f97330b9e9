//! Cells as screens and cameras show them. Lengths are in cells, from the middle of this one.

use std::f32::consts::{FRAC_PI_2, PI};

use ab_glyph::{Font as _, FontVec};
use backtrail::internal::Random;
use backtrail::internal::network::{SIDE, TURNED, normalised};
use image::{ImageBuffer, Luma, imageops};

/// They are drawn at twice the size.
const FINE: usize = 2 * SIDE;
/// A glyph's mask has so many pixels each way, and the glyph is half as tall.
const MASK: usize = 96;
/// After the digits, what else apps put in a cell.
const SYMBOLS: &str = "123456789x?.";

type Mask = ImageBuffer<Luma<f32>, Vec<f32>>;
pub struct Font(Vec<Mask>);

pub fn load(paths: &[String]) -> std::io::Result<Vec<Font>> {
    let load = |path| {
        let font = FontVec::try_from_vec(std::fs::read(path)?).map_err(std::io::Error::other)?;
        let outline = |symbol, size| {
            font.outline_glyph(font.glyph_id(symbol).with_scale(size)).expect("the font has it")
        };
        let size = 100.0 * (MASK / 2) as f32 / outline('8', 100.0).px_bounds().height();
        let mask = |symbol| {
            let (glyph, mut mask) = (outline(symbol, size), Mask::new(MASK as u32, MASK as u32));
            let [left, top] = [glyph.px_bounds().width(), glyph.px_bounds().height()]
                .map(|it| (MASK as u32 - it as u32) / 2);
            glyph.draw(|x, y, ink| mask.put_pixel(left + x, top + y, Luma([ink])));
            // A soft edge lets a threshold make the strokes thinner or thicker.
            imageops::blur(&mask, 1.2)
        };
        Ok(Font(SYMBOLS.chars().map(mask).collect()))
    };
    paths.iter().map(load).collect()
}

pub fn between(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * (random.bits() >> 40) as f32 / (1 << 24) as f32
}

/// Up to `most` either way, and usually much less.
fn stray(random: &mut Random, most: f32) -> f32 {
    between(random, -most, most) * between(random, 0.2, 1.0)
}

fn chance(random: &mut Random, percent: usize) -> bool {
    random.below(100) < percent
}

struct Canvas {
    pixels: Vec<f32>,
    /// Where the grid was taken to be, against where it is.
    centre: (f32, f32),
    scale: f32,
}

struct Stamp {
    at: (f32, f32),
    size: (f32, f32),
    angle: f32,
    threshold: f32,
    ink: f32,
}

impl Canvas {
    /// Lays on `ink`, as opaque as `cover` says.
    fn paint(&mut self, ink: f32, cover: impl Fn(f32, f32) -> f32) {
        let place = |at: usize| ((at as f32 + 0.5) / FINE as f32 - 0.5) * self.scale;
        for (y, row) in self.pixels.chunks_mut(FINE).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel += (ink - *pixel)
                    * cover(place(x) + self.centre.0, place(y) + self.centre.1).clamp(0.0, 1.0);
            }
        }
    }

    fn stamp(&mut self, mask: &Mask, Stamp { at, size, angle, threshold, ink }: Stamp) {
        let ((sin, cos), reach) = (angle.sin_cos(), 0.7 * size.0.abs().max(size.1));
        self.paint(ink, |x, y| {
            let (x, y) = (x - at.0, y - at.1);
            if x.abs().max(y.abs()) > reach {
                return 0.0;
            }
            let [x, y] = [(x * cos + y * sin) / size.0, (y * cos - x * sin) / size.1]
                .map(|it| ((1.0 + it) * (MASK / 2) as f32) as u32);
            mask.get_pixel_checked(x, y).map_or(0.0, |it| 0.5 + 2.5 * (it[0] - threshold))
        });
    }

    fn blurred(&self, spread: f32) -> Vec<f32> {
        let weights: [f32; 9] =
            std::array::from_fn(|at| (-((at as f32 - 4.0) / spread).powi(2) / 2.0).exp());
        let (total, mut pixels) = (weights.iter().sum::<f32>(), self.pixels.clone());
        // Down the columns, and then turned so that the same does the rows.
        for _ in 0..2 {
            let mut sums = vec![0.0; FINE * FINE];
            for (y, row) in sums.chunks_mut(FINE).enumerate() {
                for (at, weight) in weights.iter().enumerate() {
                    let from = &pixels[(y + at).saturating_sub(4).min(FINE - 1) * FINE..];
                    row.iter_mut()
                        .zip(from)
                        .for_each(|(sum, pixel)| *sum += pixel * weight / total);
                }
            }
            pixels = (0..FINE * FINE).map(|at| sums[at % FINE * FINE + at / FINE]).collect();
        }
        pixels
    }
}

/// A cell as the network is given it, and its class.
pub fn draw(fonts: &[Font], random: &mut Random) -> (Vec<f32>, usize) {
    let centre = (stray(random, 0.14), stray(random, 0.14));
    let mut canvas =
        Canvas { pixels: vec![0.0; FINE * FINE], centre, scale: 1.0 + stray(random, 0.12) };
    let font = &fonts[random.below(fonts.len())].0;
    ground(&mut canvas, font, random);
    let (class, height) = contents(&mut canvas, font, random);

    let spread =
        between(random, 0.3, 1.0) * if chance(random, 50) { 1.0 } else { 0.6 + 3.6 * height };
    let mut fine = canvas.blurred(spread);
    if chance(random, 25) {
        let sharpening = between(random, 0.3, 1.5);
        fine.iter_mut()
            .zip(canvas.blurred(spread + 1.5))
            .for_each(|(pixel, soft)| *pixel += sharpening * (*pixel - soft));
    }
    let contrast = (1.3 / spread).min(1.0);
    let [grain, mottle] =
        [0.16, 0.18].map(|most| contrast * stray(random, most) * f32::from(chance(random, 65)));
    let blotches: Vec<_> = (0..SIDE * SIDE).map(|_| between(random, -mottle, mottle)).collect();
    let (slope, blotch_size) = ((stray(random, 0.3), stray(random, 0.3)), 2 + random.below(3));
    let pixel = |at: usize| {
        let (x, y) = (at % SIDE, at / SIDE);
        let mean =
            [0, 1, FINE, FINE + 1].map(|step| fine[2 * (y * FINE + x) + step]).iter().sum::<f32>()
                / 4.0;
        let blotch = [0, 1]
            .map(|step| blotches[(y + step) / blotch_size * SIDE + (x + step) / blotch_size])
            .iter()
            .sum::<f32>()
            / 2.0;
        mean + blotch
            + between(random, -grain, grain)
            + contrast * (slope.0 * x as f32 + slope.1 * y as f32) / SIDE as f32
    };
    let cell: Vec<_> = (0..SIDE * SIDE).map(pixel).collect();
    (normalised(&cell, contrast * between(random, 0.2, 0.8)), class)
}

/// Print that shows through, a highlight, and the lines with what lies beyond them.
fn ground(canvas: &mut Canvas, font: &[Mask], random: &mut Random) {
    for _ in 0..if chance(random, 20) { 1 + random.below(4) } else { 0 } {
        let (at, height) = ((stray(random, 0.7), stray(random, 0.7)), between(random, 0.2, 0.9));
        canvas.stamp(
            &font[random.below(9)],
            Stamp {
                at,
                size: (-height, height),
                angle: 0.0,
                threshold: 0.4,
                ink: between(random, 0.0, 0.16),
            },
        );
    }
    if chance(random, 20) {
        let (radius, roundness, ink) =
            (between(random, 0.38, 0.5), [2, 2, 4, 12][random.below(4)], stray(random, 1.0));
        let (ink, rim) = if chance(random, 30) {
            (1.0, between(random, 0.03, 0.08))
        } else {
            (ink.min(0.4) * 1.3, 1.0)
        };
        let inside = |x: f32, y: f32, radius: f32| {
            f32::from(
                radius > 0.0 && x.powi(roundness) + y.powi(roundness) < radius.powi(roundness),
            )
        };
        canvas.paint(ink, |x, y| inside(x, y, radius) - inside(x, y, radius - rim));
    }
    let usual = between(random, -0.4, 1.1);
    for side in 0..4 {
        let (sin, cos) = (side as f32 * FRAC_PI_2 + stray(random, 0.04)).sin_cos();
        if chance(random, 25) {
            canvas.paint(stray(random, 1.5), |x, y| (x * cos + y * sin - 0.5) * FINE as f32);
        }
        let (ink, half) = if chance(random, 35) {
            (between(random, -0.7, 2.2), between(random, 0.02, 0.11))
        } else {
            (usual, between(random, 0.005, 0.04))
        };
        canvas.paint(ink, |x, y| 0.5 + (half - (x * cos + y * sin - 0.5).abs()) * FINE as f32);
    }
}

/// Gives the class, and the height of what was written.
fn contents(canvas: &mut Canvas, font: &[Mask], random: &mut Random) -> (usize, f32) {
    let (height, digit) = (between(random, 0.33, 0.84), 1 + random.below(9));
    let width = height
        * if chance(random, 15) { between(random, 0.55, 1.5) } else { between(random, 0.8, 1.15) };
    let (at, threshold) = (
        (stray(random, 0.1), stray(random, 0.1 + (0.84 - height) / 5.0)),
        between(random, 0.24, 0.55),
    );
    let large =
        Stamp { at, size: (width, height), angle: stray(random, 0.12), threshold, ink: 1.0 };
    match random.below(100) {
        ..58 => {
            canvas.stamp(&font[digit - 1], large);
            return (digit, height);
        }
        58..66 => {
            // Upside down, these look like digits still.
            let angle = if [1, 6, 8, 9].contains(&digit) {
                [1, 3][random.below(2)]
            } else {
                1 + random.below(3)
            } as f32
                * PI
                / 2.0;
            canvas.stamp(&font[digit - 1], Stamp { angle: angle + large.angle, ..large });
            return (TURNED, height);
        }
        66..69 => canvas.stamp(&font[9 + random.below(3)], large),
        69..86 => {
            let (height, ink, share) =
                (between(random, 0.13, 0.27), between(random, 0.3, 1.1), 10 + random.below(75));
            let (pitch, is_in_place) =
                (between(random, (height + 0.03).max(0.24), 0.33), chance(random, 75));
            let step = if is_in_place { pitch } else { 0.8 * height };
            for place in 0..9 {
                let at = (((place % 3) as f32 - 1.0) * step, ((place / 3) as f32 - 1.0) * pitch);
                let mask = &font[if is_in_place { place } else { random.below(9) }];
                if chance(random, share) {
                    canvas.stamp(
                        mask,
                        Stamp { at, size: (height, height), angle: 0.0, threshold, ink },
                    );
                }
            }
        }
        _ => {}
    }
    (0, height)
}
