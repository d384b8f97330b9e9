//! Colours, and the measures of them that the readers share.

use crate::puzzle::Cell;

/// Red, green and blue, each from 0 to 255.
pub type Colour = [f32; 3];

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// The greatest difference between two colours in any one channel.
pub fn distance(a: Colour, b: Colour) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).abs()).fold(0.0, f32::max)
}

pub fn euclidean(a: Colour, b: Colour) -> f32 {
    (0..3).map(|at| (a[at] - b[at]).powi(2)).sum::<f32>().sqrt()
}

pub fn median(mut numbers: Vec<f32>) -> f32 {
    let place = numbers.len() / 2;
    *numbers.select_nth_unstable_by(place, f32::total_cmp).1
}

pub fn median_colour(colours: impl Iterator<Item = Colour> + Clone) -> Colour {
    [0, 1, 2].map(|channel| median(colours.clone().map(|it| it[channel]).collect()))
}

pub fn is_on_rim(pixel: Cell, side: usize) -> bool {
    [pixel.row(), pixel.col()].iter().any(|it| [0, side - 1].contains(it))
}

/// The median colour on the rim of a square patch.
pub fn rim_colour(patch: &[Colour], side: usize) -> Colour {
    median_colour(Cell::all(side).zip(patch).filter(|it| is_on_rim(it.0, side)).map(|it| *it.1))
}
