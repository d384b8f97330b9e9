//! Counting plain queens, beside a plain bitmask search with the mirror. Sizes may be given:
//! `cargo bench --bench queens -- 15 16 17`.

mod timing;

use backtrail::internal::{Backend, Counting, Part};
use backtrail::{Budget, Puzzle, Queens};
use timing::best_seconds;

const PARTS: u64 = 8;

fn main() {
    let mut sizes: Vec<usize> = std::env::args().filter_map(|size| size.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![14, 15, 16];
    }
    println!(
        "size  bitmask ms  counter ms  multiple  128 bits     plain  2 threads over 1  dearest of {PARTS} parts"
    );
    for size in sizes {
        let board = Puzzle::from(Queens::empty(size).expect("a size from 1 to 64"));
        let count = |counting: &Counting| counting.count(&board, &Budget::unlimited()).found;
        // Progress makes one thread cut the count as the command line does.
        let plain = Counting { progress: Some(&|_| ()), ..Counting::default() };
        let total = count(&plain);
        let narrow = Backend::available().find(|&it| it != Backend::Avx2).unwrap_or(Backend::Plain);
        let mut rivals: [&dyn Fn() -> u64; 5] = [
            &|| mirrored(size as u32),
            &|| count(&plain),
            &|| count(&Counting { backend: narrow, ..plain }),
            &|| count(&Counting { backend: Backend::Plain, ..plain }),
            &|| count(&Counting { threads: 2, ..plain }),
        ];
        let times = best_seconds(&mut rivals, |rival| assert_eq!(rival(), total));
        let [bitmask, counter, narrow, portable, threaded] =
            [0, 1, 2, 3, 4].map(|at| times[at] * 1e3);
        let mut parts: Vec<_> = (1..=PARTS).filter_map(|number| Part::new(number, PARTS)).collect();
        let parts = best_seconds(&mut parts, |&mut part| _ = count(&Counting { part, ..plain }));
        let mean = parts.iter().sum::<f64>() / PARTS as f64;
        println!(
            "{size:>4}{bitmask:>12.0}{counter:>12.1}{:>10.1}{:>10.1}{:>10.1}{:>18.2}{:>13.2} × mean",
            bitmask / counter,
            bitmask / narrow,
            bitmask / portable,
            counter / threaded,
            parts.iter().copied().fold(0.0, f64::max) / mean,
        );
    }
}

fn mirrored(size: u32) -> u64 {
    let free = u32::MAX >> (32 - size);
    let starting = |col: u32| completions(free ^ 1 << col, 2 << col, 1 << col >> 1);
    let middle = if size % 2 == 1 { starting(size / 2) } else { 0 };
    2 * (0..size / 2).map(starting).sum::<u64>() + middle
}

fn completions(free: u32, rightward: u32, leftward: u32) -> u64 {
    let (mut untried, mut total) = (free & !rightward & !leftward, u64::from(free == 0));
    while untried != 0 {
        let queen = 1 << untried.trailing_zeros();
        untried -= queen;
        total += completions(free - queen, (rightward | queen) << 1, (leftward | queen) >> 1);
    }
    total
}
