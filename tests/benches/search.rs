//! How fast the watchable search runs, and how fast it goes back after many steps of 16 queens, or
//! with `-- sudoku` of an empty grid.

use std::hint::black_box;
use std::time::{Duration, Instant};

use backtrail::internal::{Goal, Measure, Timeline, Tree};
use backtrail::{BoxShape, Budget, Puzzle, Queens, Search, Strategy, Sudoku};

const BILLION: u64 = 1_000_000_000;
const SEEKS: u64 = 200;

/// The most memory that the process has held, where the system tells.
fn peak_mebibytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches(" kB").parse::<u64>().ok()? / 1024)
}

fn main() {
    let mut wanted: Vec<_> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let puzzle: Puzzle = match wanted.extract_if(.., |word| word == "sudoku").count() {
        0 => Queens::empty(16).unwrap().into(),
        _ => Sudoku::empty(BoxShape::new(3, 3).unwrap()).into(),
    };
    let budget = Budget::unlimited();
    println!("strategy  M steps/s  worst seek ms  run ÷ worst seek  worst tree ms  peak MiB");
    use Strategy::*;
    let quick =
        [Sets, Scan, Sweep, Bits, Fewest, Cover, Forward, Jump, Arc].map(|it| (it, BILLION));
    for (strategy, steps) in quick.into_iter().chain([
        (Norvig, BILLION / 10),
        (Engine, BILLION / 10),
        (Sat, BILLION / 100),
    ]) {
        let is_wanted = wanted.is_empty() || wanted.contains(&strategy.to_string());
        let (true, Ok(start)) = (is_wanted, Search::new(&puzzle, strategy)) else { continue };
        let mut timeline = Timeline::new(start);
        let began = Instant::now();
        let reached = timeline.seek(&Goal::step(steps), &budget).1.tally().steps;
        let run = began.elapsed();

        let mut worst = Duration::ZERO;
        for step in (1..=SEEKS).map(|number| number * 618_033_989 % reached) {
            let began = Instant::now();
            let state = timeline.seek(&Goal::step(step), &budget).1;
            black_box((
                timeline.log(&state, Measure::Steps, 200, &budget),
                timeline.stretches(1024),
            ));
            worst = worst.max(began.elapsed());
        }
        // Deeper roots have fewer checkpoints under them, and so need more replays.
        let here = timeline.seek(&Goal::step(reached / 3), &budget).1;
        let tree = |depth| {
            let began = Instant::now();
            Tree::under(&mut timeline, &here, depth, &budget).refine(&mut timeline, &budget);
            began.elapsed()
        };
        let worst_tree = (0..here.placements().len()).map(tree).max().unwrap_or_default();
        println!(
            "{strategy:8}{:11.1}{:15.1}{:18.0}{:15.0}{:>10}",
            reached as f64 / run.as_secs_f64() / 1e6,
            worst.as_secs_f64() * 1e3,
            run.div_duration_f64(worst),
            worst_tree.as_secs_f64() * 1e3,
            peak_mebibytes().map_or("?".into(), |peak| peak.to_string()),
        );
    }
}
