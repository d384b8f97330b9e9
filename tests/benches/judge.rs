//! How fast a learner's output is judged, as whole processes, beside the time to count its puzzle.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use backtrail::{Action, Budget, Queens, Search, Strategy};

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

/// As many solutions of 15 queens as fit in 64 MB, on a line each.
fn long_list() -> String {
    let (puzzle, mut text) = (Queens::empty(15).unwrap().into(), String::new());
    let listed = backtrail::for_each_solution(&puzzle, &Budget::unlimited(), |solution| {
        text += &format!("{:?}\n", solution.choices()).replace(['[', ']', ' '], "");
        if text.len() < 64_000_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    listed.unwrap();
    text
}

/// The time that the judge takes to read `list` from a pipe, and on Linux its memory by then.
fn stream(name: &str, size: &str, list: &str) {
    let (mut command, began) = (Command::new(env!("CARGO_BIN_EXE_backtrail")), Instant::now());
    command.args(["judge", "queens", size, "--solutions", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(list.as_bytes()).unwrap();
    let time = began.elapsed().as_secs_f64();
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?");
    assert_eq!(child.wait().unwrap().code(), Some(1));
    println!("{name:50}{:9.0} ms{:>14}", time * 1e3, peak.trim());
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
    let programs = include_str!("../integration/learners.txt");
    for (name, size) in [("grid.py", "8"), ("grid.js", "6"), ("grid.js", "8")] {
        let source = programs.split(&format!("=== {name} | queens 6 | right\n")).nth(1).unwrap();
        let (source, file) = (source.split("\n---").next().unwrap(), folder.path().join(name));
        std::fs::write(&file, source.replace("N = 6", "N = 8")).unwrap();
        let args = ["judge", "queens", size, "--run", file.to_str().unwrap()];
        report(&format!("{name} on {size} queens, traced and judged"), &args, None);
    }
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
    for millions in [1, 4] {
        let log = "place 0 0\nremove 0 0\n".repeat(500_000 * millions);
        let name = format!("{millions} million lines that try one square");
        report(&name, &["judge", "queens", "6", "--log"], Some(&log));
    }
    let list = long_list();
    stream("64 MB of different solutions", "15", &list);
    let nested =
        format!("[[{}]]", list[..60_000_000].rsplit_once('\n').unwrap().0.replace('\n', "],["));
    stream("the same as one line", "15", &nested);
    stream("64 MB of one solution", "4", &".Q..\n...Q\nQ...\n..Q.\n".repeat(3_200_000));
    stream("64 MB of wrong boards", "4", &"0 1 2 2\n".repeat(8_000_000));
    report(
        "repair of 64 queens",
        &["trace", "queens", "64", "--strategy", "repair", "--summary"],
        None,
    );
}
