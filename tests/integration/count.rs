//! `backtrail count`, run as a user runs it.

use crate::support::{THREE_ANSWERS, command, run, run_with, shared};

fn count(args: &[&str]) -> u64 {
    run(&[&["count"], args].concat()).success().trim_end().parse().unwrap()
}

fn counts_of(kind: &str, file: &str, options: &[&str]) -> Vec<u64> {
    let path = shared(file);
    let output = run(&[&["count", kind, path.to_str().unwrap()], options].concat()).success();
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn prints_the_bare_number_capped_at_the_limit() {
    assert_eq!(run(&["count", "sudoku", THREE_ANSWERS]).success(), "3\n");
    assert_eq!(count(&["sudoku", THREE_ANSWERS, "--limit", "2"]), 2);
    assert_eq!(count(&["sudoku", &".".repeat(16)]), 288);
    assert_eq!(count(&["sudoku", &".".repeat(81), "--limit", "123456"]), 123_456);
    assert_eq!(count(&["queens", "3"]), 0);
    assert_eq!(count(&["queens", "8"]), 92);
    assert_eq!(count(&["queens", "8", "--distinct"]), 12);
    assert_eq!(count(&["queens", "32", "--limit", "1000"]), 1000);
    assert_eq!(count(&["queens", "32", "--limit", "10", "--distinct"]), 10);
}

#[test]
fn parts_add_up_whatever_the_threads() {
    let sparse = THREE_ANSWERS.replacen(['7', '6', '4', '8'], ".", 5);
    for board in [&["queens", "12"][..], &["queens", "11", "--distinct"], &["sudoku", &sparse]] {
        let part = |k| count(&[board, &["--part", &format!("{k}/3"), "--threads", k]].concat());
        let parts = ["1", "2", "3"].map(part);
        assert!(!parts.contains(&0));
        assert_eq!(parts.iter().sum::<u64>(), count(board));
    }
}

#[test]
fn a_batch_keeps_its_rows_in_order() {
    let clash = format!("11{}", ".".repeat(79));
    let input = format!("{THREE_ANSWERS}\n{clash}\n").repeat(200);
    let output = run_with(&["count", "sudoku", "--threads", "3"], input).success();
    assert_eq!(output, "3\n0\n".repeat(200));
}

#[test]
fn refusals_say_what_was_expected() {
    let refusal = |args: &[&str]| run(&[&["count"], args].concat()).refusal();
    assert!(refusal(&["queens", "33"]).contains("32"));
    assert!(refusal(&["sudoku", THREE_ANSWERS, "--distinct"]).contains("for queens"));
    for part in ["0/4", "5/4", "1/0"] {
        assert!(refusal(&["queens", "8", "--part", part]).contains("K from 1 to M"));
    }
    assert!(refusal(&["queens", "8", "--part", "half"]).contains("K/M, such as"));
}

#[test]
#[ignore = "reads ../shared"]
fn large_grids_get_their_counts() {
    assert_eq!(counts_of("sudoku", "bench/16x16.txt", &["--limit", "2"]), [1; 100]);
    assert_eq!(counts_of("sudoku", "bench/25x25.txt", &["--limit", "1"]), [1; 100]);
}

#[test]
#[ignore = "reads ../shared"]
fn a_sparse_grid_is_counted_on_two_threads() {
    assert_eq!(counts_of("sudoku", "bench/sparse.txt", &["--threads", "2"]), [3_205_445]);
}

#[test]
#[ignore = "reads ../shared"]
fn published_queens_boards_get_their_counts() {
    let published = std::fs::read_to_string(shared("bench/queens-regions.counts")).unwrap();
    let published: Vec<u64> = published.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(counts_of("queens", "bench/queens-regions.txt", &[]), published);
    for (name, total) in [("10-20", 84), ("10-48", 4), ("28-asp", 0)] {
        let file = format!("samples/queens-blocked-{name}.param");
        assert_eq!(counts_of("queens", &file, &[]), [total]);
    }
}

#[test]
fn a_back_end_is_forced_unless_the_processor_lacks_it() {
    let with =
        |name| command(&["count", "queens", "11"]).env("BACKTRAIL_SIMD", name).output().unwrap();
    assert_eq!(with("none").stdout, b"2680\n");
    for name in [if cfg!(target_arch = "aarch64") { "sse" } else { "neon" }, "mmx"] {
        assert_eq!((with(name).status.code(), with(name).stdout), (Some(2), vec![]));
    }
}

#[test]
fn an_estimate_is_exact_where_it_can_be_and_marked_where_it_is_not() {
    let three = ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
    let json = |args: &[&str]| -> serde_json::Value {
        serde_json::from_str(
            &run(&[&["estimate"], args, &["--format", "json", "--time", "60"]].concat()).success(),
        )
        .unwrap()
    };
    let exact = json(&["sudoku", three, "--shares"]);
    assert_eq!((&exact["solutions"], &exact["exact"]), (&3.into(), &true.into()));
    assert_eq!(exact["shares"]["r2c8=2"], 0.6667);
    assert_eq!(run(&["estimate", "queens", "3"]).success(), "0\n");

    let empty = json(&["sudoku", &".".repeat(81)]);
    let [low, value, high] = ["low", "solutions", "high"].map(|key| empty[key].as_f64().unwrap());
    assert!(empty["exact"] == false && low < value && value < high, "{empty}");
    assert!((value / 6.670_903_752e21 - 1.0).abs() < 0.05, "{empty}");
}
