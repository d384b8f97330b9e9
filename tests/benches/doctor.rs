//! The time of a whole diagnosis, on 9×9 puzzles spoilt in one place and on boards that may be
//! too large to finish. `cargo bench --bench doctor -- spoilt` or `-- large` runs one table.

use std::path::Path;
use std::time::Instant;

use backtrail::{BoxShape, Budget, Cell, Diagnosis, Kind, Puzzle, Queens, Sudoku, diagnose};

const PUZZLES: usize = 41;

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    if only.as_deref() != Some("large") {
        spoilt();
    }
    if only.as_deref() != Some("spoilt") {
        large();
    }
}

fn spoilt() {
    println!("{:<28}{:>10}{:>10}{:>10}", "9x9, in ms", "median", "90%", "worst");
    for file in ["top1465.txt", "hardest-1106.txt", "17clue.txt"] {
        let grids = read(file);
        row(file, "as set", grids.iter().map(|grid| grid.clone().into()));
        row(file, "typo", grids.iter().zip(0..).filter_map(|(grid, at)| with_typo(grid, at)));
        row(file, "clue lost", grids.iter().zip(0..).map(|(grid, at)| less_a_clue(grid, at)));
    }
}

fn row(file: &str, fault: &str, puzzles: impl Iterator<Item = Puzzle>) {
    let mut times: Vec<_> = puzzles.map(|puzzle| timed(&puzzle).0).collect();
    times.sort_by(f64::total_cmp);
    if let Some(worst) = times.last() {
        let (median, high) = (times[times.len() / 2], times[times.len() * 9 / 10]);
        println!("{file:<18}{fault:<10}{median:>10.1}{high:>10.1}{worst:>10.1}");
    }
}

fn large() {
    println!("\nlarge boards: ms, solutions, and what is exact");
    let empty = |size| Sudoku::empty(BoxShape::usual(size).unwrap()).into();
    let mut boards: Vec<(&str, Puzzle)> = vec![
        ("empty 9x9", empty(9)),
        ("empty 16x16", empty(16)),
        ("empty 25x25", empty(25)),
        ("64 queens", Queens::empty(64).unwrap().into()),
    ];
    for (file, name, spoilt) in
        [("16x16.txt", "16x16", "16x16, typo"), ("25x25.txt", "25x25", "25x25, typo")]
    {
        if let Some(grid) = read(file).first() {
            boards.push((name, grid.clone().into()));
            boards.extend(with_typo(grid, 0).map(|typo| (spoilt, typo)));
        }
    }
    for (name, puzzle) in boards {
        let (time, diagnosis) = timed(&puzzle);
        let exactness =
            if diagnosis.is_exact() { "all".into() } else { diagnosis.exactness().join(" ") };
        println!("{name:<18}{time:>8.0}{:>8}  {exactness}", diagnosis.count().found);
    }
}

fn timed(puzzle: &Puzzle) -> (f64, Diagnosis) {
    let started = Instant::now();
    let diagnosis = diagnose(puzzle, &Budget::unlimited(), |_| {});
    (started.elapsed().as_secs_f64() * 1e3, diagnosis)
}

/// Puzzles spread evenly over one of the benchmark sets, or none if it is not there.
fn read(file: &str) -> Vec<Sudoku> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/bench").join(file);
    let Ok(text) = std::fs::File::open(&path) else {
        eprintln!("skipped: {} is missing", path.display());
        return Vec::new();
    };
    let entries: Vec<_> = backtrail::read(text, Kind::Sudoku, Default::default()).collect();
    let step = (entries.len() / PUZZLES).max(1);
    let grid = |puzzle| if let Puzzle::Sudoku(grid) = puzzle { Some(grid) } else { None };
    entries
        .into_iter()
        .step_by(step)
        .take(PUZZLES)
        .filter_map(|e| grid(e.unwrap().puzzle))
        .collect()
}

/// The cells with clues, starting further on for each `turn`.
fn clues(grid: &Sudoku, turn: usize) -> Vec<Cell> {
    let mut cells: Vec<_> = Puzzle::from(grid.clone()).givens().map(|clue| clue.cell).collect();
    let start = turn * 7 % cells.len();
    cells.rotate_left(start);
    cells
}

fn with(grid: &Sudoku, cell: Cell, value: Option<u8>) -> Puzzle {
    let mut grid = grid.clone();
    grid.set(cell, value);
    grid.into()
}

fn less_a_clue(grid: &Sudoku, turn: usize) -> Puzzle {
    with(grid, clues(grid, turn)[0], None)
}

/// One clue changed so that there is no solution but nothing clashes, which is the slow case.
fn with_typo(grid: &Sudoku, turn: usize) -> Option<Puzzle> {
    let values = 1..=grid.size() as u8;
    let changes =
        clues(grid, turn).into_iter().flat_map(|cell| values.clone().map(move |v| (cell, v)));
    changes.map(|(cell, value)| with(grid, cell, Some(value))).find(|typo| {
        typo.clashes().is_empty() && backtrail::solve(typo, &Budget::unlimited()) == Ok(None)
    })
}
