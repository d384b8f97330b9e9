//! The 9×9 solver on the public puzzle sets in `../shared/bench`, or in the folder `BENCH_DATA`.
//!
//! With `YARDSTICK` naming a program that takes `sudoku FILE LIMIT`, it also times that program and
//! ours in turn, as whole processes.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use backtrail::Budget;
use backtrail::internal::Backend;

/// Each set, and how far its puzzles are counted.
const SETS: [(&str, u64); 6] = [
    ("17clue", 2),
    ("serg", 2),
    ("top1465", 2),
    ("hardest-11plus", 2),
    ("hardest-1106", 2),
    ("sparse", 1_000_000_000),
];

const ROUNDS: usize = 3;

fn main() {
    let default = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/bench");
    let folder = env::var_os("BENCH_DATA").map_or(default, PathBuf::from);
    let yardstick = env::var_os("YARDSTICK").map(PathBuf::from);
    let last_heading = if yardstick.is_some() { "  process ms  yardstick ms  ratio" } else { "" };
    println!("{:16}{:>12}{:>13}{last_heading}", "set", "vector µs", "portable µs");
    for (set, limit) in SETS {
        let file = folder.join(set).with_extension("txt");
        let Ok(text) = std::fs::read_to_string(&file) else {
            println!("{set:16}cannot read {}", file.display());
            continue;
        };
        let puzzles: Vec<_> = text.lines().map(parse).collect();
        let [vector, portable] =
            best_seconds([Backend::Fastest, Backend::Portable], |&mut backend| {
                let budget = Budget::unlimited();
                assert!(puzzles.iter().all(|puzzle| backend.count(puzzle, limit, &budget).0 > 0));
            })
            .map(|seconds| seconds * 1e6 / puzzles.len() as f64);
        print!("{set:16}{vector:12.2}{portable:13.2}");
        if let Some(yardstick) = &yardstick {
            let [ours, theirs] = process_seconds(yardstick, &file, limit);
            print!("{:12.1}{:14.1}{:7.2}", ours * 1e3, theirs * 1e3, theirs / ours);
        }
        println!();
    }
}

fn parse(line: &str) -> [u8; 81] {
    std::array::from_fn(|index| char::from(line.as_bytes()[index]).to_digit(10).unwrap_or(0) as u8)
}

/// The times of our binary and of the yardstick.
fn process_seconds(yardstick: &Path, file: &Path, limit: u64) -> [f64; 2] {
    let limit = limit.to_string();
    let mut ours = Command::new(env!("CARGO_BIN_EXE_backtrail"));
    ours.args(["count", "sudoku"]).arg(file).args(["--limit", &limit, "--threads", "1"]);
    let mut theirs = Command::new(yardstick);
    theirs.arg("sudoku").arg(file).arg(&limit);
    best_seconds([ours, theirs], |command| {
        let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
    })
}

/// Runs two rivals in turn, so that a busy spell slows both, and keeps the best time of each.
fn best_seconds<T>(mut rivals: [T; 2], run: impl Fn(&mut T)) -> [f64; 2] {
    let mut best = [f64::INFINITY; 2];
    for _ in 0..ROUNDS {
        for (rival, best) in rivals.iter_mut().zip(&mut best) {
            let start = Instant::now();
            run(rival);
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    best
}
