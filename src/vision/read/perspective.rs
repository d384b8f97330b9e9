//! Undoing a photo's perspective.
//!
//! The lines of a grid meet in two vanishing points. Each is the one from which the picture's edges
//! line up best, and sending both to infinity makes the lines parallel and evenly spaced.

use std::f32::consts::FRAC_PI_2;

use image::{Rgb, RgbImage, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use imageproc::gradients::{horizontal_sobel, vertical_sobel};

use super::decode::shrunk;

/// The vanishing points are looked for in a picture with at most this longer side.
const SIDE: u32 = 480;
/// Only the steepest are used, one of every so many pixels.
const SHARE: usize = 8;

/// From the picture's middle, in halves of its longer side.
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
    let slant = Projection::from_matrix([
        x1,
        x2,
        0.0,
        y1,
        y2,
        0.0,
        level.nearness / half,
        upright.nearness / half,
        1.0,
    ])?;
    let to_image = Projection::translate(width / 2.0, height / 2.0) * slant;
    let corners = [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)]
        .map(|corner| to_image.invert() * corner);
    let reach =
        |of: fn(&(f32, f32)) -> f32| corners.iter().map(of).fold(8.0, f32::max).min(1.3 * half);
    let (left, top) = (reach(|it| -it.0), reach(|it| -it.1));
    let back = to_image * Projection::translate(-left, -top);
    let (across, down) = (left + reach(|it| it.0), top + reach(|it| it.1));
    // A long strip that lies aslant would take far more room than the picture does.
    if across * down > 4.0 * width * height {
        return None;
    }
    let mut straight = RgbImage::new(across as u32, down as u32);
    warp_into(
        image,
        back.invert(),
        Interpolation::Bilinear,
        Border::<Rgb<u8>>::Replicate,
        &mut straight,
    );
    Some((straight, back))
}

fn edges(image: &RgbImage) -> Vec<Edge> {
    let longer = image.width().max(image.height());
    let factor = longer.div_ceil(SIDE).min(image.width().min(image.height()) / 8);
    let small = imageproc::filter::gaussian_blur_f32(
        &imageops::grayscale(&shrunk(image, factor as usize)),
        0.8,
    );
    let ((width, height), side) = (small.dimensions(), (longer / factor) as f32);
    let (across, down) = (horizontal_sobel(&small), vertical_sobel(&small));
    let edge = |(x, y, _): (u32, u32, _)| Edge {
        at: ((2.0 * x as f32 - width as f32) / side, (2.0 * y as f32 - height as f32) / side),
        slope: (across[(x, y)][0].into(), down[(x, y)][0].into()),
    };
    let mut edges: Vec<_> =
        small.enumerate_pixels().map(edge).filter(|it| it.slope != (0.0, 0.0)).collect();
    let (steepness, kept) =
        (|it: &Edge| it.slope.0.powi(2) + it.slope.1.powi(2), small.len() / SHARE);
    if kept < edges.len() {
        edges.select_nth_unstable_by(kept, |a, b| steepness(b).total_cmp(&steepness(a)));
        edges.truncate(kept);
    }
    edges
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
