//! How long a player waits for a hint or a new puzzle. An argument picks `hints`, `variants`, `rate` or `generate`.

use std::path::Path;
use std::time::{Duration, Instant};

use backtrail::internal::difficulties;
use backtrail::{Budget, Hint, Kind, Mark, Puzzle, ReadOptions, generate, next_hint};

/// A file of benchmark puzzles, and how many of them to play.
const PLAYED: [(Kind, &str, usize); 4] = [
    (Kind::Sudoku, "top1465.txt", 300),
    (Kind::Sudoku, "hardest-1106.txt", 10),
    (Kind::Sudoku, "16x16.txt", 5),
    (Kind::Queens, "queens-regions.txt", usize::MAX),
];
const VARIANTS: [(Kind, &str, &str); 3] = [
    (Kind::Sudoku, "sudoku.tsv", "killer solo"),
    (Kind::Sudoku, "sudoku.tsv", "fpuzzles"),
    (Kind::Queens, "stars.tsv", "two stars"),
];
/// A board, and how many seeds to try at each difficulty.
const MADE: [(Kind, usize, u64); 5] = [
    (Kind::Sudoku, 6, 7),
    (Kind::Sudoku, 9, 21),
    (Kind::Sudoku, 16, 7),
    (Kind::Queens, 9, 21),
    (Kind::Queens, 12, 7),
];

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let wanted = |part| only.as_deref().is_none_or(|only| only == part);
    println!(
        "{:<32}{:>8}{:>12}{:>12}{:>12}{:>12}",
        "", "runs", "median ms", "99% ms", "worst ms", "all, s"
    );
    for (kind, file, count) in PLAYED.into_iter().filter(|_| wanted("hints")) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/bench").join(file);
        let Ok(input) = std::fs::File::open(&path) else {
            println!("skipped: cannot open {}", path.display());
            continue;
        };
        let entries = backtrail::read(input, kind, ReadOptions::default()).take(count);
        let times = entries.flat_map(|entry| play(entry.expect("a readable puzzle").puzzle));
        report(&format!("hint, {file}"), times.collect());
    }
    for (kind, table, sets) in VARIANTS.into_iter().filter(|_| wanted("variants")) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/variants").join(table);
        let text = std::fs::read_to_string(path).unwrap_or_default();
        let rows = text.lines().map(|row| Vec::from_iter(row.split('\t')));
        let is_wanted = |row: &Vec<&str>| match kind {
            Kind::Sudoku => sets.split(' ').any(|it| it == row[0]) && row[2..4] == ["solve", "1"],
            _ => row[2..5] == ["10", "2", "1"],
        };
        let times = rows.filter(is_wanted).flat_map(|row| {
            let mut entries = backtrail::read(row[1].as_bytes(), kind, ReadOptions::default());
            play(entries.next().expect("a row").expect("a puzzle").puzzle)
        });
        report(&format!("hint, {sets}"), times.collect());
    }
    let rated = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/hints/rated.tsv");
    if let (true, Ok(table)) = (wanted("rate"), std::fs::read_to_string(rated)) {
        let times = table.lines().map(|row| {
            let mut entries =
                backtrail::read(&row.as_bytes()[..81], Kind::Sudoku, ReadOptions::default());
            let puzzle = entries.next().expect("a line").expect("a puzzle").puzzle;
            let started = Instant::now();
            backtrail::assess(&puzzle, &Budget::unlimited()).expect("no limit");
            started.elapsed()
        });
        report("rate, rated.tsv", times.collect());
    }
    for (kind, size, seeds) in MADE.into_iter().filter(|_| wanted("generate")) {
        for difficulty in difficulties(kind, size) {
            let times = (0..seeds).map(|seed| {
                let started = Instant::now();
                generate(kind, size, difficulty, seed, &Budget::unlimited()).expect("on offer");
                started.elapsed()
            });
            report(&format!("generate {kind} {size}, {difficulty}"), times.collect());
        }
    }
}

/// The time of each hint to the end, asked for afresh as the app does.
fn play(mut position: Puzzle) -> Vec<Duration> {
    let (mut times, mut removed) = (Vec::new(), Vec::new());
    loop {
        let started = Instant::now();
        let hint = next_hint(&position, &removed, &Budget::unlimited());
        times.push(started.elapsed());
        let Ok(Hint::Step(step)) = hint else { return times };
        removed.extend(step.remove);
        for placement in step.place {
            match &mut position {
                Puzzle::Sudoku(grid) => grid.set(placement.cell, Some(placement.value)),
                Puzzle::Queens(board) => board.set_mark(placement.cell, Mark::Queen),
                _ => unreachable!("there are two kinds of puzzle"),
            }
        }
    }
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, most, worst] =
        [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100].as_secs_f64() * 1e3);
    let all = times.iter().sum::<Duration>().as_secs_f64();
    println!("{name:<32}{:>8}{median:>12.2}{most:>12.2}{worst:>12.2}{all:>12.2}", times.len());
}
