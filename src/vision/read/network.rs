//! A small convolutional network that reads one cell. `tests/training` makes its weights.

use std::sync::LazyLock;

use ndarray::Array2;

/// A cell is seen as so many pixels each way.
pub const SIDE: usize = 24;
/// A blank, the nine digits, and a digit that is not upright.
pub const CLASSES: usize = 11;
pub const TURNED: usize = 10;

/// A row for each pixel, and a column for each channel. It is stored by rows.
pub type Matrix = Array2<f32>;

/// Above a `side` of 1 it is a 3×3 convolution that is then pooled to half the side.
#[derive(Clone, Copy)]
pub struct Layer {
    pub side: usize,
    pub inputs: usize,
    pub outputs: usize,
}

pub const LAYERS: [Layer; 5] = [
    Layer { side: SIDE, inputs: 1, outputs: 16 },
    Layer { side: SIDE / 2, inputs: 16, outputs: 32 },
    Layer { side: SIDE / 4, inputs: 32, outputs: 48 },
    Layer { side: 1, inputs: 9 * 48, outputs: 64 },
    Layer { side: 1, inputs: 64, outputs: CLASSES },
];

impl Layer {
    /// The numbers that one output is made from. The last is always 1, for the bias.
    pub fn width(self) -> usize {
        self.inputs * if self.side > 1 { 9 } else { 1 } + 1
    }

    /// Visits each run of an input of `length` numbers that goes into [`Self::unfold`]: where it
    /// goes, where it comes from, and its length.
    pub fn runs(self, length: usize, mut visit: impl FnMut(usize, usize, usize)) {
        let (side, reach) = (self.side, usize::from(self.side > 1));
        for pixel in 0..length / self.inputs {
            let (x, y) = (pixel % side, pixel / side % side);
            let (left, right) = (reach.min(x), reach.min(side - 1 - x));
            for row in reach - reach.min(y)..=reach + reach.min(side - 1 - y) {
                let to = pixel * self.width() + (3 * row + reach - left) * self.inputs;
                visit(
                    to,
                    (pixel + row * side - reach * side - left) * self.inputs,
                    (left + 1 + right) * self.inputs,
                );
            }
        }
    }

    /// A row for each pixel, with all that it sees.
    pub fn unfold(self, input: &[f32]) -> Matrix {
        let shape = (input.len() / self.inputs, self.width());
        let mut rows = vec![0.0; shape.0 * shape.1];
        rows.chunks_exact_mut(shape.1).for_each(|row| row[shape.1 - 1] = 1.0);
        self.runs(input.len(), |to, from, length| {
            rows[to..to + length].copy_from_slice(&input[from..from + length])
        });
        Matrix::from_shape_vec(shape, rows).expect("it has that shape")
    }

    /// The pixel of the next layer that `pixel` is pooled into.
    pub fn pooled(self, pixel: usize) -> usize {
        if self.side == 1 {
            pixel
        } else {
            pixel / self.side / 2 * (self.side / 2) + pixel % self.side / 2
        }
    }

    /// The greatest of each pool, or 0.
    pub fn activate(self, sums: &Matrix) -> Vec<f32> {
        let mut output = vec![0.0; sums.len() / if self.side > 1 { 4 } else { 1 }];
        for (pixel, sums) in numbers(sums).chunks_exact(self.outputs).enumerate() {
            for (most, &sum) in output[self.pooled(pixel) * self.outputs..].iter_mut().zip(sums) {
                *most = if sum > *most { sum } else { *most };
            }
        }
        output
    }
}

pub fn numbers(matrix: &Matrix) -> &[f32] {
    matrix.as_slice().expect("it is stored by rows")
}

/// The file has each layer's matrix, as little-endian numbers.
static WEIGHTS: LazyLock<[Matrix; 5]> = LazyLock::new(|| {
    let mut file = include_bytes!("../../../assets/digits.bin").as_chunks().0.iter();
    let mut next = || f32::from_le_bytes(*file.next().expect("it has every weight"));
    LAYERS.map(|layer| Matrix::from_shape_simple_fn((layer.width(), layer.outputs), &mut next))
});

/// The chance of each class, for a cell that is [`normalised`].
pub fn classify(cell: &[f32]) -> [f32; CLASSES] {
    let (mut input, mut sums) = (cell.to_vec(), Matrix::zeros((0, 0)));
    for (layer, weights) in LAYERS.iter().zip(&*WEIGHTS) {
        sums = layer.unfold(&input).dot(weights);
        input = layer.activate(&sums);
    }
    softmax(numbers(&sums))
}

pub fn softmax(sums: &[f32]) -> [f32; CLASSES] {
    let most = sums.iter().copied().fold(f32::MIN, f32::max);
    let weights: [_; CLASSES] = std::array::from_fn(|class| (sums[class] - most).exp());
    weights.map(|weight| weight / weights.iter().sum::<f32>())
}

/// The brightness of a cell's ground, and how far its ink is from that, up or down.
pub fn ground_and_ink(cell: &[f32]) -> (f32, f32) {
    let within = |margin: usize| {
        cell.chunks(SIDE)
            .take(SIDE - margin)
            .skip(margin)
            .flat_map(move |row| &row[margin..SIDE - margin])
    };
    let mut inner: Vec<_> = within(3).copied().collect();
    let ground = *inner.select_nth_unstable_by((SIDE - 6).pow(2) / 2, f32::total_cmp).1;
    let sign = within(5).map(|it| (it - ground).powi(3)).sum::<f32>().signum();
    (ground, sign * within(5).map(|it| sign * (it - ground)).fold(0.0, f32::max))
}

/// With its ground at 0 and its ink at 1, unless that is fainter than `least_ink`.
pub fn normalised(cell: &[f32], least_ink: f32) -> Vec<f32> {
    let (ground, ink) = ground_and_ink(cell);
    let scale = ink.abs().max(least_ink).copysign(ink);
    cell.iter().map(|it| ((it - ground) / scale).clamp(-1.5, 1.5)).collect()
}
