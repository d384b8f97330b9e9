//! The 9×9 solver on the public puzzle sets in `../shared/bench`, or in the folder `BENCH_DATA`.
//!
//! The binary is timed as a whole process too, in turn with the programs that `YARDSTICK` lists as
//! `PATH` would. Each of those must take `sudoku FILE LIMIT`.

mod timing;

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use backtrail::Budget;
use backtrail::internal::Backend;
use timing::best_seconds;

/// Each set, and how far its puzzles are counted.
const SETS: [(&str, u64); 6] = [
    ("17clue", 2),
    ("serg", 2),
    ("top1465", 2),
    ("hardest-11plus", 2),
    ("hardest-1106", 2),
    ("sparse", 1_000_000_000),
];

fn main() {
    let default = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/bench");
    let folder = env::var_os("BENCH_DATA").map_or(default, PathBuf::from);
    let yardsticks: Vec<_> = env::var_os("YARDSTICK").iter().flat_map(env::split_paths).collect();
    print!("{:16}", "set");
    Backend::available().for_each(|backend| print!("{:>9} µs", backend.name()));
    print!("  process ms  2 threads over 1");
    for yardstick in &yardsticks {
        print!("{:>12}", format!("over {}", yardstick.file_name().unwrap_or_default().display()));
    }
    println!();
    for (set, limit) in SETS {
        let file = folder.join(set).with_extension("txt");
        let Ok(text) = std::fs::read_to_string(&file) else {
            println!("{set:16}cannot read {}", file.display());
            continue;
        };
        let puzzles: Vec<_> = text.lines().map(parse).collect();
        let solver = best_seconds(&mut Vec::from_iter(Backend::available()), |&mut backend| {
            let budget = Budget::unlimited();
            assert!(puzzles.iter().all(|puzzle| backend.count(puzzle, limit, &budget).0 > 0));
        });
        print!("{set:16}");
        solver.iter().for_each(|time| print!("{:12.2}", time * 1e6 / puzzles.len() as f64));
        let process = process_seconds(&yardsticks, &file, limit);
        let (ours, threaded) = (process[0], process[1]);
        print!("{:12.1}{:18.2}", ours * 1e3, ours / threaded);
        process[2..].iter().for_each(|theirs| print!("{:12.2}", theirs / ours));
        println!();
    }
}

fn parse(line: &str) -> [u8; 81] {
    std::array::from_fn(|index| char::from(line.as_bytes()[index]).to_digit(10).unwrap_or(0) as u8)
}

/// The times of our binary on one thread and on two, and then of each yardstick.
fn process_seconds(yardsticks: &[PathBuf], file: &Path, limit: u64) -> Vec<f64> {
    let limit = limit.to_string();
    let ours = ["1", "2"].map(|threads| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_backtrail"));
        command.args(["count", "sudoku"]).arg(file).args(["--limit", &limit, "--threads", threads]);
        command
    });
    let theirs = yardsticks.iter().map(|yardstick| {
        let mut command = Command::new(yardstick);
        command.arg("sudoku").arg(file).arg(&limit);
        command
    });
    best_seconds(&mut ours.into_iter().chain(theirs).collect::<Vec<_>>(), |command| {
        let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()), "{command:?} failed");
    })
}
