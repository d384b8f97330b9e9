//! The bug that is named, and when none is.

use super::*;

#[test]
fn each_bug_is_named_from_a_list_and_from_a_log() {
    let (at_first, for_each) = ("returns after the first", "each square of the first");
    let cases = [
        (RisingUntested, ("invalid", "rising"), ("clash", "rising")),
        (FallingUntested, ("invalid", "falling"), ("clash", "falling")),
        (FromColumnOne, ("missing", "no guess"), ("skipped", "starts at 1")),
        (OneColumnShort, ("missing", "no guess"), ("skipped", "stops short")),
        (FromRowOne, ("invalid", "starts at 1"), ("false solution", "starts at 1")),
        (OneRowShort, ("invalid", "stops short"), ("false solution", "stops short")),
        (BoardNotUndone, ("invalid", "undo"), ("not undone", "undo")),
        (ColumnsNotUndone, ("missing", "no guess"), ("skipped", "undo")),
        (ReturnsAtFirst, ("missing", at_first), ("skipped", at_first)),
        (ReturnsForEachFirstQueen, ("missing", for_each), ("skipped", for_each)),
        (TooStrict, ("missing", "no guess"), ("skipped", "no guess")),
    ];
    for (quirk, in_list, in_log) in cases {
        let learner = Learner::run(8, Some(quirk));
        assert_finds(&of_list(["queens", "8"], &learner.leetcode()), in_list.0, in_list.1);
        assert_finds(&of_log(["queens", "8"], &learner.log), in_log.0, in_log.1);
    }
    let short = Learner::run(5, Some(TestsOneRowShort));
    for (flag, text, kind) in
        [("--solutions", short.leetcode(), "invalid"), ("--log", short.log, "clash")]
    {
        assert_finds(&judged(["queens", "5"], &[flag], &text), kind, "stops one row short");
    }
    let first = Learner::run(8, Some(ReturnsAtFirst));
    for (flag, text) in [("--solutions", first.leetcode()), ("--log", first.log)] {
        assert_eq!(judged(["queens", "8"], &["--first", flag], &text)["right"], true);
    }
}

#[test]
fn boards_that_were_not_copied_are_empty() {
    let dots = format!("[{0}, {0}]", format!("{:?}", [['.'; 4]; 4]));
    for text in [
        &dots,
        "[[], []]",
        "[[-1, -1, -1, -1], [-1, -1, -1, -1]]",
        "[[0, 0, 0, 0], [0, 0, 0, 0]]",
        "[]\n[]\n",
    ] {
        let verdict = of_list(["queens", "4"], text);
        assert_finds(&verdict, "empty", "shallow copy");
        assert_eq!(["given", "valid", "expected"].map(|field| &verdict[field]), [2, 0, 2]);
        assert_eq!(verdict["faults"][0]["at"], 1);
    }
    let thrice = format!("{THREE_ANSWERS}\n").repeat(3);
    assert_finds(&of_list(["sudoku", THREE_ANSWERS], &thrice), "empty", "shallow copy");
    let checked = run(&["check", "queens", "4", "--answer", "..../..../..../...."]);
    assert!(checked.stdout.contains("is empty"));
}

#[test]
fn one_slip_is_a_fault_but_no_evidence() {
    for (third, kind) in [("[1,3,0,2]", "duplicate"), ("[0,1,2,3]", "invalid")] {
        let text = format!("[[1,3,0,2],[2,0,3,1],{third}]");
        assert_finds(&of_list(["queens", "4"], &text), kind, "no guess");
    }
    let untested = "[0, 0, 0, 0]\n[0, 0, 0, 1]\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
    assert_eq!(of_list(["queens", "4"], untested)["right"], false);
}

#[test]
fn clashes_in_boxes_point_to_that_test() {
    let puzzle = ["sudoku", "1234............"];
    let latin = "[[1,2,3,4],[2,1,4,3],[3,4,1,2],[4,3,2,1]]";
    assert_finds(&of_list(puzzle, latin), "invalid", "test of the box");
    assert_finds(&of_log(puzzle, "place 1 0 2\n"), "clash", "test of the box");
    let grids = run(&["solve", "sudoku", THREE_ANSWERS, "--all", "--format", "grid"]).success();
    assert_eq!(of_list(["sudoku", THREE_ANSWERS], &grids)["right"], true);
}

#[test]
fn a_bug_is_not_named_where_a_rival_fits() {
    let twice = format!("{THREE_ANSWERS}\n").repeat(2);
    for text in [THREE_ANSWERS, &twice] {
        let verdict = judged(["sudoku", THREE_ANSWERS], &["--first", "--solutions"], text);
        assert_finds(&verdict, "empty", "no guess");
        assert!(verdict["faults"][0]["why"].as_str().unwrap().contains("unchanged"));
    }
    let wrong = Learner::run(6, Some(WrongDiagonal));
    let of = |flag, text: &str| judged(["queens", "6"], &[flag], text);
    assert_finds(
        &of("--solutions", &wrong.leetcode()),
        "invalid",
        "likely in the test of the falling",
    );
    assert_finds(&of("--log", &wrong.log), "clash", "looks at the wrong cells");
    // This is the last solution, which an early return does not give.
    assert_finds(&of("--solutions", "[[4, 2, 0, 5, 3, 1]]"), "missing", "no guess");
    for quirk in [BoardNotUndone, ReturnsAtFirst] {
        assert_eq!(of("--log", &Learner::run(6, Some(quirk)).log)["cut_off"], false);
    }
}
