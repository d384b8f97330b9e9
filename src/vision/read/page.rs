//! Cutting a page of several grids into one picture for each.

use image::{RgbImage, imageops};

use super::colour::distance;
use super::decode::shrunk;

/// The page is searched at about this many pixels on its longer side.
const SIDE: u32 = 900;
const LEAST_STEP: f32 = 14.0;

/// The first and the last pixel, across and down.
type Bounds = [[u32; 2]; 2];

/// The grids in reading order. A grid's lines all touch, so it is one large and nearly square patch
/// of edges.
pub fn grids(page: &RgbImage) -> Vec<RgbImage> {
    let factor =
        page.width().max(page.height()).div_ceil(SIDE).min(page.width().min(page.height()));
    let mut patches = patches(&shrunk(page, factor as usize));
    let length = |it: &Bounds, way: usize| it[way][1] - it[way][0];
    patches.retain(|it| {
        length(it, 0) >= 40 && (0..2).all(|way| 4 * length(it, way) > 3 * length(it, 1 - way))
    });
    // A frame round the page is no grid, and neither is a part of one.
    let holds = |a: &Bounds, b: &Bounds| {
        a != b && (0..2).all(|way| a[way][0] <= b[way][0] && b[way][1] <= a[way][1])
    };
    let all = patches.clone();
    patches.retain(|outer| {
        all.iter().filter(|it| holds(outer, it) && 4 * length(it, 0) > length(outer, 0)).count() < 2
    });
    let largest = patches.iter().map(|it| length(it, 0)).max().unwrap_or(0);
    let all = patches.clone();
    patches
        .retain(|inner| 2 * length(inner, 0) > largest && !all.iter().any(|it| holds(it, inner)));
    let all = patches.clone();
    let row_top = |it: &Bounds| {
        all.iter().map(|other| other[1][0]).filter(|top| top + largest / 2 > it[1][0]).min()
    };
    patches.sort_by_key(|it| (row_top(it), it[0][0]));
    let crop = |it: &Bounds| {
        let margin = 2 + length(it, 0) / 40;
        let [left, top] = it.map(|span| span[0].saturating_sub(margin) * factor);
        let [width, height] = [0, 1].map(|way| (length(it, way) + 2 * margin) * factor);
        imageops::crop_imm(page, left, top, width, height).to_image()
    };
    patches.iter().map(crop).collect()
}

fn patches(image: &RgbImage) -> Vec<Bounds> {
    let (width, height) = image.dimensions();
    let colour = |x: u32, y: u32| image[(x.min(width - 1), y.min(height - 1))].0.map(f32::from);
    // The longer step joins the two sides of a thick line.
    let is_edge = |x, y| {
        [colour(x + 1, y), colour(x, y + 1), colour(x + 5, y), colour(x, y + 5)]
            .iter()
            .any(|&it| distance(it, colour(x, y)) > LEAST_STEP)
    };
    let mut is_unvisited: Vec<_> =
        (0..width * height).map(|at| is_edge(at % width, at / width)).collect();
    let mut found = Vec::new();
    for start in 0..width * height {
        let (mut stack, mut bounds) = (vec![], [[u32::MAX, 0]; 2]);
        stack.extend(
            std::mem::take(&mut is_unvisited[start as usize])
                .then_some([start % width, start / width]),
        );
        while let Some(place @ [x, y]) = stack.pop() {
            bounds =
                [0, 1].map(|way| [bounds[way][0].min(place[way]), bounds[way][1].max(place[way])]);
            for y in y.saturating_sub(1)..height.min(y + 2) {
                for x in x.saturating_sub(1)..width.min(x + 2) {
                    stack.extend(
                        std::mem::take(&mut is_unvisited[(y * width + x) as usize])
                            .then_some([x, y]),
                    );
                }
            }
        }
        found.extend((bounds[0][0] < bounds[0][1]).then_some(bounds));
    }
    found
}
