//! Large and constrained boards, and far solutions. The files are read from `../shared`.

use std::fs::File;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use backtrail::internal::Catalog;
use backtrail::{BoxShape, Budget, Kind, Puzzle, Queens, ReadOptions, Sudoku};

fn main() {
    let budget = &Budget::unlimited();
    println!("{:<52}{:>8}{:>10}{:>10}", "in ms", "boards", "mean", "worst");
    for (file, kind, limit) in [
        ("bench/16x16.txt", Kind::Sudoku, Some(2)),
        ("bench/25x25.txt", Kind::Sudoku, Some(1)),
        ("bench/queens-regions.txt", Kind::Queens, None),
        ("samples/queens-blocked-28-asp.param", Kind::Queens, None),
    ] {
        let goal = limit.map_or("in full".into(), |limit| format!("to {limit}"));
        row(&format!("{file}, {goal}"), &read(file, kind), |puzzle| {
            backtrail::count(puzzle, limit, budget)
        });
    }

    let grid = |size| Puzzle::from(Sudoku::empty(BoxShape::usual(size).unwrap()));
    let queens = |size| Puzzle::from(Queens::empty(size).unwrap());
    let plain: Vec<_> = (1..=64).map(queens).collect();
    row("plain queens to 64, a solution", &plain, |puzzle| backtrail::solve(puzzle, budget));
    row("1,000,000 queens, a solution", &[1_000_000], |&size| {
        backtrail::internal::place_queens(size)
    });
    for (name, puzzle, index) in [
        ("empty 25x25, solution 1", grid(25), 0),
        ("64 queens, solution 1", queens(64), 0),
        ("empty 9x9, solution 5,000,000", grid(9), 4_999_999),
        ("16 queens, solution 5,000,000", queens(16), 4_999_999),
    ] {
        row(name, &[puzzle], |puzzle| Catalog::new(puzzle, false).get(index, budget));
    }
}

fn read(file: &str, kind: Kind) -> Vec<Puzzle> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(file);
    let Ok(input) = File::open(path) else { return Vec::new() };
    backtrail::read(input, kind, ReadOptions::default())
        .map(|entry| entry.unwrap().puzzle)
        .collect()
}

fn row<T, R>(name: &str, boards: &[T], work: impl Fn(&T) -> R) {
    let time = |board| {
        let started = Instant::now();
        black_box(work(board));
        started.elapsed().as_secs_f64() * 1e3
    };
    let times: Vec<_> = boards.iter().map(time).collect();
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    match times.iter().copied().reduce(f64::max) {
        Some(worst) => println!("{name:<52}{:>8}{mean:>10.2}{worst:>10.2}", times.len()),
        None => println!("{name:<52}  no such file"),
    }
}
