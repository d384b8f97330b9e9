//! Undoing a photo's perspective.
//!
//! The lines of a grid meet in two vanishing points. Each is the one from which the picture's edges
//! line up best, and sending both to infinity makes the lines parallel and evenly spaced.

use std::f32::consts::FRAC_PI_2;

use image::{RgbImage, imageops};

use super::decode::shrunk;
use super::projection::{Projection, warped};

/// The vanishing points are looked for in a picture with at most this longer side.
const SIDE: u32 = 480;
/// At most one pixel in this many is kept as an edge, the steepest first.
const SHARE: usize = 8;
/// A Gaussian with a deviation of 0.8, and the two factors of the Sobel operator.
const BLUR: [f32; 5] = [0.022, 0.2285, 0.499, 0.2285, 0.022];
const SLOPE: [f32; 3] = [-1.0, 0.0, 1.0];
const SPREAD: [f32; 3] = [1.0, 2.0, 1.0];

/// An edge pixel and its gradient. `at` is measured from the picture's middle, in halves of its
/// longer side.
struct Edge {
    at: (f32, f32),
    slope: (f32, f32),
}

/// The lines that run at `angle` through the middle, and meet at a distance of 1 over `nearness`.
#[derive(Clone, Copy)]
struct Pencil {
    angle: f32,
    nearness: f32,
}

/// The picture seen straight on, and the way back from that to the picture. `None` if it is so already.
pub fn straightened(image: &RgbImage) -> Option<(RgbImage, Projection)> {
    let edges = edges(image);
    let mut votes = [0.0; 90];
    edges.iter().for_each(|it| {
        votes[(it.slope.1.atan2(it.slope.0).to_degrees() + 225.5) as usize % 90] += 1.0
    });
    let around = |degree: usize| (0..9).map(|near| votes[(degree + 86 + near) % 90]).sum::<f32>();
    let tilt =
        ((0..90).max_by(|&a, &b| around(a).total_cmp(&around(b)))? as f32 - 45.0).to_radians();
    let [level, upright] = [tilt, tilt + FRAC_PI_2].map(|angle| best_pencil(&edges, angle));
    if [level.angle, upright.angle - FRAC_PI_2].iter().all(|it| it.abs() < 0.005)
        && level.nearness.hypot(upright.nearness) < 0.012
    {
        return None;
    }

    let (width, height) = (image.width() as f32, image.height() as f32);
    let half = width.max(height) / 2.0;
    let [(y1, x1), (y2, x2)] = [level, upright].map(|it| it.angle.sin_cos());
    let horizon = [level.nearness / half, upright.nearness / half, 1.0];
    let to_image = Projection([[x1, x2, 0.0], [y1, y2, 0.0], horizon])
        .then(Projection::scaled(1.0, (width / 2.0, height / 2.0)));
    let corners = [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)]
        .map(|corner| to_image.inverse().apply(corner));
    let reach =
        |of: fn(&(f32, f32)) -> f32| corners.iter().map(of).fold(8.0, f32::max).min(1.3 * half);
    let (left, top) = (reach(|it| -it.0), reach(|it| -it.1));
    let back = Projection::scaled(1.0, (-left, -top)).then(to_image);
    let (across, down) = (left + reach(|it| it.0), top + reach(|it| it.1));
    // A long strip that lies aslant would take far more room than the picture does.
    if across * down > 4.0 * width * height {
        return None;
    }
    Some((warped(image, back, across as u32, down as u32), back))
}

fn edges(image: &RgbImage) -> Vec<Edge> {
    let longer = image.width().max(image.height());
    let factor = longer.div_ceil(SIDE).min(image.width().min(image.height()) / 8);
    let small = imageops::grayscale(&shrunk(image, factor as usize));
    let (width, height) = (small.width() as usize, small.height() as usize);
    let separable = |pixels: &[f32], across: &[f32], down: &[f32]| {
        filtered(&filtered(pixels, width, across), height, down)
    };
    let greys: Vec<_> = small.iter().map(|&grey| f32::from(grey)).collect();
    let blurred = separable(&greys, &BLUR, &BLUR);
    let (across, down) =
        (separable(&blurred, &SLOPE, &SPREAD), separable(&blurred, &SPREAD, &SLOPE));
    let centred =
        |at: usize, length: usize| (2.0 * at as f32 - length as f32) / (longer / factor) as f32;
    let edge = |at: usize| Edge {
        at: (centred(at % width, width), centred(at / width, height)),
        slope: (across[at].round(), down[at].round()),
    };
    let mut edges: Vec<_> =
        (0..small.len()).map(edge).filter(|it| it.slope != (0.0, 0.0)).collect();
    let (steepness, kept) =
        (|it: &Edge| it.slope.0.powi(2) + it.slope.1.powi(2), small.len() / SHARE);
    if kept < edges.len() {
        edges.select_nth_unstable_by(kept, |a, b| steepness(b).total_cmp(&steepness(a)));
        edges.truncate(kept);
    }
    edges
}

/// Filters each row by `kernel`. The result is transposed, so that a second call does the columns.
fn filtered(pixels: &[f32], width: usize, kernel: &[f32]) -> Vec<f32> {
    let (height, reach, mut sums) =
        (pixels.len() / width, kernel.len() / 2, vec![0.0; pixels.len()]);
    for (y, row) in pixels.chunks_exact(width).enumerate() {
        let padded = [&vec![row[0]; reach], row, &vec![row[width - 1]; reach]].concat();
        for (x, near) in padded.windows(kernel.len()).enumerate() {
            sums[x * height + y] = near.iter().zip(kernel).map(|(a, b)| a * b).sum();
        }
    }
    sums
}

fn best_pencil(edges: &[Edge], angle: f32) -> Pencil {
    // Each counts alike, so that one bold edge cannot outvote the grid.
    let (sin, cos) = angle.sin_cos();
    let across = |it: &Edge| (it.slope.1 * cos - it.slope.0 * sin) / it.slope.0.hypot(it.slope.1);
    let points: Vec<_> =
        edges.iter().map(|it| (it.at, across(it))).filter(|it| it.1.abs() > 0.88).collect();
    let sharpness = |pencil: Pencil, bins: usize, stride: usize| {
        let ((sin, cos), mut profile) = (pencil.angle.sin_cos(), vec![0.0; bins]);
        for &((x, y), sign) in points.iter().step_by(stride) {
            let place = (y * cos - x * sin) / (1.0 - pencil.nearness * (x * cos + y * sin));
            profile
                .get_mut(((place / 4.0 + 0.5) * bins as f32) as usize)
                .into_iter()
                .for_each(|bin| *bin += sign);
        }
        profile[1..].iter().map(|it| it * it).sum::<f32>()
    };
    let mut best = Pencil { angle, nearness: 0.0 };
    for (steps, turn, approach, bins, stride) in
        [(16, 0.014, 0.028, 400, 3), (4, 0.004, 0.008, 800, 1)]
    {
        let offsets =
            (-steps..=steps).flat_map(|a| (-steps..=steps).map(move |b| (a as f32, b as f32)));
        let pencils = offsets.map(|(a, b)| Pencil {
            angle: best.angle + a * turn,
            nearness: best.nearness + b * approach,
        });
        best = pencils
            .map(|it| (sharpness(it, bins, stride), it))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(best, |it| it.1);
    }
    best
}
