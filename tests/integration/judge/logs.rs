//! Logs of a search.

use super::*;

#[test]
fn our_own_traces_are_right_logs() {
    for (puzzle, strategy) in [
        (["queens", "7"], "cover"),
        (["queens", "8"], "jump"),
        (["sudoku", THREE_ANSWERS], "arc"),
        (["sudoku", THREE_ANSWERS], "scan"),
    ] {
        let trace = |flags: &[&str]| {
            run(&[&["trace", puzzle[0], puzzle[1], "--strategy", strategy], flags].concat())
                .success()
        };
        assert_eq!(of_log(puzzle, &trace(&[]))["right"], true);
        assert_eq!(judged(puzzle, &["--first", "--log"], &trace(&["--first"]))["right"], true);
    }
}

#[test]
fn the_first_skip_is_at_the_remove_that_leaves_a_solution_behind() {
    let log = "place 0 0\nremove 0 0\nplace 0 1\nplace 1 3\nremove 1 3\nremove 0 1\n";
    assert_eq!(of_log(["queens", "4"], log)["faults"][0]["at"], 5);
}

#[test]
fn a_log_that_is_cut_off_is_judged_as_far_as_it_goes() {
    let log = Learner::run(8, None).log;
    let cut = &log[..log[..9000].rfind("place").unwrap() + 7];
    let verdict = of_log(["queens", "8"], cut);
    assert_finds(&verdict, "skipped", "no guess");
    assert!(verdict["cut_off"] == true && verdict["faults"][0]["at"] == cut.lines().count());
}

#[test]
fn a_log_may_not_repeat_a_solution_and_its_boards_are_judged_too() {
    let log = Learner::run(4, None).log;
    let verdict = |text: &str| of_log(["queens", "4"], text);
    assert_finds(&verdict(&log.repeat(2)), "duplicate", "no guess");
    let checked = |text: &str| {
        let verdict = verdict(text);
        assert_eq!(verdict["right"], true, "{text}");
        verdict["checked"].to_string()
    };
    let headed = log.replacen("solution\n", "solution\nSolution:\n1 3 0 2\n", 1) + "2 0 3 1\n";
    assert_eq!(checked(&headed), r#"["search","boards"]"#);
    let (blank, twice) = ("....\n".repeat(4), "1 3 0 2\n2 0 3 1\n".repeat(2));
    for end in ["", "[ [Array] ]\n", "First:\n1 3 0 2\n", &blank, &twice] {
        assert_eq!(checked(&format!("{blank}{log}{end}")), r#"["search"]"#, "{end}");
    }
    assert_eq!(checked(&log.replace("trying...", "Q...\n....")), r#"["search"]"#);
    let text = run_with(&["judge", "queens", "4", "--log", "-"], &log).success();
    assert!(text.replace('\n', " ").contains("Only the search was checked"));
    assert_finds(&verdict(&(log + "[[], []]\n")), "empty", "shallow copy");
}

#[test]
fn a_fault_quotes_its_line_and_counts_as_the_log_does() {
    let report = |flags: &[&str], log| {
        let args = [&["judge", "queens", "4", "--log", "-"], flags].concat();
        run_with(&args, log).stdout.replace('\n', " ")
    };
    let (log, later) = ("place 0 0\n  place (1, 1)\nplace 2 2\n", "Line 3 (place 2 2)");
    let first = report(&[], log);
    let said = "Line 2 (place (1, 1)): It places a queen in row 1, column 1, but the queen in row 0, column 0";
    assert!(first.contains(said) && first.contains("0 |[Q]") && !first.contains(later), "{first}");
    assert!(report(&["--all"], log).contains(later));
    assert!(report(&["--base", "1"], "place 1 1\nplace 2 2\n").contains("in row 2, column 2, but"));
}
