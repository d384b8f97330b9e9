//! The bug that is named, and when none is.

use super::*;

#[test]
fn each_bug_is_named_from_a_list_and_from_a_log() {
    let cases = [
        (RisingUntested, ("invalid", "rising"), ("clash", "rising")),
        (FallingUntested, ("invalid", "falling"), ("clash", "falling")),
        (FromColumnOne, ("missing", "no guess"), ("skipped", "starts at 1")),
        (OneColumnShort, ("missing", "no guess"), ("skipped", "stops short")),
        (FromRowOne, ("invalid", "starts at 1"), ("false solution", "starts at 1")),
        (OneRowShort, ("invalid", "stops short"), ("false solution", "stops short")),
        (BoardNotUndone, ("invalid", "undo"), ("not undone", "undo")),
        (ColumnsNotUndone, ("missing", "no guess"), ("skipped", "undo")),
        (
            ReturnsAtFirst,
            ("missing", "returns after the first"),
            ("skipped", "returns after the first"),
        ),
        (
            ReturnsForEachFirstQueen,
            ("missing", "each square of the first"),
            ("skipped", "each square of the first"),
        ),
        (TooStrict, ("missing", "no guess"), ("skipped", "no guess")),
    ];
    for (quirk, in_list, in_log) in cases {
        let learner = Learner::run(8, Some(quirk));
        assert_finds(
            &judged(["queens", "8"], &["--solutions"], &learner.leetcode()),
            in_list.0,
            in_list.1,
        );
        assert_finds(&judged(["queens", "8"], &["--log"], &learner.log), in_log.0, in_log.1);
    }
    let short = Learner::run(5, Some(TestsOneRowShort));
    for (flag, text, kind) in
        [("--solutions", short.leetcode(), "invalid"), ("--log", short.log, "clash")]
    {
        assert_finds(&judged(["queens", "5"], &[flag], &text), kind, "stops one row short");
    }
    let first = Learner::run(8, Some(ReturnsAtFirst));
    assert_eq!(judged(["queens", "8"], &["--first", "--log"], &first.log)["right"], true);
    assert_eq!(
        judged(["queens", "8"], &["--first", "--solutions"], &first.leetcode())["right"],
        true
    );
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
        let verdict = judged(["queens", "4"], &["--solutions"], text);
        assert_finds(&verdict, "empty", "shallow copy");
        assert_eq!(
            [
                &verdict["given"],
                &verdict["valid"],
                &verdict["expected"],
                &verdict["faults"][0]["at"]
            ],
            [2, 0, 2, 1]
        );
    }
    assert_finds(
        &judged(
            ["sudoku", THREE_ANSWERS],
            &["--solutions"],
            &format!("{THREE_ANSWERS}\n").repeat(3),
        ),
        "empty",
        "shallow copy",
    );
    assert!(
        run(&["check", "queens", "4", "--answer", "..../..../..../...."])
            .stdout
            .contains("is empty")
    );
}

#[test]
fn one_slip_is_a_fault_but_no_evidence() {
    assert_finds(
        &judged(["queens", "4"], &["--solutions"], "[[1,3,0,2],[2,0,3,1],[1,3,0,2]]"),
        "duplicate",
        "no guess",
    );
    assert_finds(
        &judged(["queens", "4"], &["--solutions"], "[[1,3,0,2],[2,0,3,1],[0,1,2,3]]"),
        "invalid",
        "no guess",
    );
    let untested = "[0, 0, 0, 0]\n[0, 0, 0, 1]\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n";
    assert_eq!(judged(["queens", "4"], &["--solutions"], untested)["right"], false);
}

#[test]
fn clashes_in_boxes_point_to_that_test() {
    let latin = "[[1,2,3,4],[2,1,4,3],[3,4,1,2],[4,3,2,1]]";
    assert_finds(
        &judged(["sudoku", "1234............"], &["--solutions"], latin),
        "invalid",
        "test of the box",
    );
    assert_finds(
        &judged(["sudoku", "1234............"], &["--log"], "place 1 0 2\n"),
        "clash",
        "test of the box",
    );
    let grids = run(&["solve", "sudoku", THREE_ANSWERS, "--all", "--format", "grid"]).success();
    assert_eq!(judged(["sudoku", THREE_ANSWERS], &["--solutions"], &grids)["right"], true);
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
