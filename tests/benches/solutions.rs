//! How near the estimates come, and how soon a pin is answered.

use std::time::{Duration, Instant};

use backtrail::internal::{Amount, Census, Narrowing, Surveying};
use backtrail::{BoxShape, Budget, Cell, Placement, Puzzle, Queens, Sudoku};
use rayon::prelude::*;

fn main() {
    let seeds: u64 = std::env::var("SEEDS").map_or(200, |it| it.parse().expect("a number"));
    let grid = Puzzle::from(Sudoku::empty(BoxShape::usual(9).expect("a size")));
    let queens = |size| Puzzle::from(Queens::empty(size).expect("a size"));
    println!("{:12}{:>14}{:>14}{:>16}", "2 s each", "worst error", "within 5%", "interval holds");
    for (name, puzzle, truth) in
        [("empty 9x9", grid, 6.670_903_752e21), ("27 queens", queens(27), 2.349_079_672e17_f64)]
    {
        let estimate = |seed| {
            let surveying =
                Surveying { time: Duration::from_secs(2), seed, has_shares: false, threads: 1 };
            let Amount::Estimated(it) = surveying.survey(&puzzle, &Budget::unlimited()).amount
            else {
                panic!("none")
            };
            (
                ((it.value.0 - truth.ln()).exp() - 1.0).abs(),
                (it.low.0..=it.high.0).contains(&truth.ln()),
            )
        };
        let all: Vec<_> = (0..seeds).into_par_iter().map(estimate).collect();
        let worst = 100.0 * all.iter().map(|it| it.0).fold(0.0, f64::max);
        let (near, held) =
            (all.iter().filter(|it| it.0 < 0.05).count(), all.iter().filter(|it| it.1).count());
        println!("{name:12}{worst:13.1}%{near:8} of {seeds}{held:10} of {seeds}");
    }

    let (puzzle, began) = (queens(15), Instant::now());
    let census = Census::of(&puzzle, &Narrowing::default(), &Budget::unlimited()).expect("it fits");
    let listing = began.elapsed();
    let mut narrowing = Narrowing::default();
    narrowing.toggle(Placement::queen(Cell::new(7, 7)), false);
    let began = Instant::now();
    let left = census.survey(&narrowing).amount;
    let pin = began.elapsed();
    println!(
        "\n15 queens are listed in {listing:.1?}. A ban leaves {left:?} in {pin:.1?}, {:.0} times sooner.",
        listing.div_duration_f64(pin)
    );
}
