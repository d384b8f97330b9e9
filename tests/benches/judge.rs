//! How fast a learner's output is judged, as whole processes, beside the time to count its puzzle.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use backtrail::{Action, Queens, Search, Strategy};

fn seconds(args: &[&str], file: Option<&Path>) -> f64 {
    let once = |_| {
        let (mut command, began) = (Command::new(env!("CARGO_BIN_EXE_backtrail")), Instant::now());
        command.args(args).args(file).stdout(Stdio::null()).status().unwrap();
        began.elapsed().as_secs_f64()
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

/// What a plain backtracker prints: its log, and its solutions as LeetCode shows them.
fn output(size: usize) -> (String, String) {
    let mut search = Search::new(&Queens::empty(size).unwrap().into(), Strategy::Sets).unwrap();
    let (mut log, mut boards) = (String::new(), Vec::new());
    while let Some(step) = search.next() {
        let row = |col| format!("{}Q{}", ".".repeat(col), ".".repeat(size - 1 - col));
        match step.action {
            Action::Place(at) => log += &format!("place {} {}\n", at.cell.row(), at.cell.col()),
            Action::Backtrack(at) => {
                log += &format!("remove {} {}\n", at.cell.row(), at.cell.col())
            }
            Action::Solution => {
                log += "solution\n";
                boards.push(
                    search.placements().iter().map(|at| row(at.cell.col())).collect::<Vec<_>>(),
                );
            }
            _ => {}
        }
    }
    (log, format!("{boards:?}"))
}

fn main() {
    let (folder, (log, _), (_, list)) = (tempfile::tempdir().unwrap(), output(13), output(12));
    let yardstick = seconds(&["trace", "queens", "13", "--strategy", "sets", "--summary"], None);
    let report = |name: &str, args: &[&str], text: Option<&str>| {
        let file = text.map(|text| (folder.path().join("output"), text));
        file.iter().for_each(|(path, text)| std::fs::write(path, text).unwrap());
        let time = seconds(args, file.as_ref().map(|file| &*file.0));
        println!("{name:50}{:9.0} ms{:8.2}× the search of 13 queens", time * 1e3, time / yardstick);
    };
    report(
        "the 14,200 solutions of 12 queens",
        &["judge", "queens", "12", "--solutions"],
        Some(&list),
    );
    let lines = format!("a log of {} lines", log.lines().count());
    report(&lines, &["judge", "queens", "13", "--log"], Some(&log));
    let cut = &log[..log.len() / 100 * 99];
    report(
        "the same, cut off, so that every remove is checked",
        &["judge", "queens", "13", "--log"],
        Some(cut),
    );
    report(
        "repair of 64 queens",
        &["trace", "queens", "64", "--strategy", "repair", "--summary"],
        None,
    );
}
