//! Trains the network that reads digits, on cells drawn from fonts.
//!
//! It draws 1.3 million cells from a fixed seed, with lines, highlights, pencil marks, blur and noise,
//! and takes about six minutes. Another processor rounds differently, so it gives weights as good but
//! not the same. The 43 fonts of `fonts.txt` are openly licensed, and are packaged by Debian 12.
//!
//! ```sh
//! sudo apt-get install fonts-{cantarell,comic-neue,inter,league-spartan,urw-base35,crosextra-caladea} \
//!   fonts-{crosextra-carlito,dejavu-core,dkg-handwriting,humor-sans,lato,liberation,open-sans,oxygen} \
//!   fonts-{quicksand,roboto-unhinted}
//! cargo run --release --features training --example train assets/digits.bin \
//!   $(sed 's#^#/usr/share/fonts/#' tests/training/fonts.txt)
//! ```

mod cells;

use backtrail::internal::Random;
use backtrail::internal::network::{CLASSES, LAYERS, Matrix, numbers, softmax};
use ndarray::linalg::general_mat_mul;

const SEED: u64 = 1;
const BATCH: usize = 32;
const STEPS: usize = 40_000;
const RATE: f32 = 0.003;

fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (output, fonts) = arguments.split_first().expect("a file to write, and some fonts");
    let (fonts, random) = (cells::load(fonts)?, &mut Random::new(SEED));
    let mut weights = LAYERS.map(|layer| {
        let spread = (6.0 / layer.width() as f32).sqrt();
        Matrix::from_shape_simple_fn((layer.width(), layer.outputs), || {
            cells::between(random, -spread, spread)
        })
    });
    let (mut means, mut squares) =
        (weights.clone().map(|it| it * 0.0), weights.clone().map(|it| it * 0.0));
    let mut errors = 0;
    for step in 1..=STEPS {
        let mut gradients = weights.clone().map(|it| it * 0.0);
        for _ in 0..BATCH {
            let (cell, class) = cells::draw(&fonts, random);
            errors += usize::from(!learn(&weights, cell, class, &mut gradients));
        }
        // Adam, with a rate that rises briefly and then falls to nothing.
        let rate = RATE * (step as f32 / 500.0).min(1.0 - step as f32 / STEPS as f32);
        for (((weights, gradients), means), squares) in
            weights.iter_mut().zip(&gradients).zip(&mut means).zip(&mut squares)
        {
            let moments = means.iter_mut().zip(squares);
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(moments)
            {
                // The tiny terms keep idle numbers out of the subnormal range, which is slow.
                *mean += 0.1 * (gradient - *mean + 1e-12);
                *square += 0.01 * (gradient * gradient - *square + 1e-10);
                *weight -= rate * (*mean / square.sqrt() + 0.02 * *weight);
            }
        }
        if step % 2000 == 0 {
            println!(
                "step {step}: {:.2}% wrong",
                std::mem::take(&mut errors) as f32 / 20.0 / BATCH as f32
            );
            std::fs::write(
                output,
                weights.iter().flatten().flat_map(|it| it.to_le_bytes()).collect::<Vec<_>>(),
            )?;
        }
    }
    Ok(())
}

/// Adds the gradients of the cross-entropy for one cell, and says whether it was read rightly.
fn learn(weights: &[Matrix], cell: Vec<f32>, class: usize, gradients: &mut [Matrix]) -> bool {
    let (mut inputs, mut passes) = (vec![cell], Vec::new());
    for (at, layer) in LAYERS.iter().enumerate() {
        let unfolded = layer.unfold(&inputs[at]);
        let sums = unfolded.dot(&weights[at]);
        inputs.push(layer.activate(&sums));
        passes.push((unfolded, sums));
    }
    let chances = softmax(numbers(&passes[LAYERS.len() - 1].1));
    // A cell that is read with ease has next to nothing to teach.
    if chances[class] > 0.998 {
        return true;
    }
    let mut slopes =
        Matrix::from_shape_fn((1, CLASSES), |(_, at)| chances[at] - f32::from(at == class));
    for at in (0..LAYERS.len()).rev() {
        general_mat_mul(1.0, &passes[at].0.t(), &slopes, 1.0, &mut gradients[at]);
        let Some(below) = at.checked_sub(1) else { break };
        let (unfolded, mut of_input) = (slopes.dot(&weights[at].t()), vec![0.0; inputs[at].len()]);
        LAYERS[at].runs(of_input.len(), |to, from, length| {
            of_input[from..from + length]
                .iter_mut()
                .zip(&numbers(&unfolded)[to..])
                .for_each(|(sum, slope)| *sum += slope);
        });
        slopes = passes[below].1.clone();
        let channels = LAYERS[below].outputs;
        for (pixel, mut sums) in slopes.outer_iter_mut().enumerate() {
            let first = LAYERS[below].pooled(pixel) * channels;
            for ((sum, most), slope) in
                sums.iter_mut().zip(&inputs[at][first..]).zip(&of_input[first..])
            {
                *sum = if *sum == *most { *slope } else { 0.0 };
            }
        }
    }
    chances[class] > 0.5
}
