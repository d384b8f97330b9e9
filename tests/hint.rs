//! `backtrail hint`, from the outside.

pub mod support;

use serde_json::{Value, json};
use support::{run, run_with, shared};

const THREE_ANSWERS: &str =
    ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
const ONE_LEFT: &str = "123434122143432.";

fn reports(args: &[&str]) -> Vec<Value> {
    let output = run(&[&["hint"], args, &["--format", "json"]].concat()).success();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_the_documented_fields_in_order() {
    let expected = concat!(
        r#"{"solved":true,"steps":[{"technique":"naked single","place":["r4c4=1"],"remove":[],"#,
        r#""why":"r4c4 can only be 1: every other value is in its row, column or box."}]}"#,
    );
    assert_eq!(run(&["hint", "sudoku", ONE_LEFT, "--format", "json"]).lines(), [expected]);
}

#[test]
fn text_gives_the_move_and_then_the_reason() {
    let expected = "naked single: place r4c4=1\n\
                    r4c4 can only be 1: every other value is in its row, column or box.\n\
                    The puzzle is solved.\n";
    assert_eq!(run(&["hint", "sudoku", ONE_LEFT]).success(), expected);
}

#[test]
fn without_all_there_is_one_step() {
    let report = &reports(&["sudoku", THREE_ANSWERS])[0];
    assert_eq!(report["steps"].as_array().unwrap().len(), 1);
    assert_eq!((&report["solved"], report.get("reason")), (&json!(false), None));
}

#[test]
fn with_several_solutions_it_stops_and_says_why() {
    for puzzle in [["sudoku", THREE_ANSWERS], ["sudoku", &".".repeat(81)], ["queens", "8"]] {
        let report = &reports(&[&puzzle[..], &["--all"]].concat())[0];
        assert_eq!(report["solved"], false);
        assert!(report["reason"].as_str().unwrap().contains("several solutions"));
    }
}

#[test]
fn a_full_board_and_an_impossible_one_have_no_steps() {
    assert_eq!(reports(&["sudoku", "1234341221434321"]), [json!({"solved": true, "steps": []})]);
    let none = json!({"solved": false, "steps": [], "reason": "The puzzle has no solution."});
    assert_eq!(reports(&["queens", "3", "--all"]), [none]);
}

#[test]
fn queens_are_named_by_their_square_alone() {
    let report = &reports(&["queens", ".Q../..../..../....", "--all"])[0];
    let mut placed: Vec<_> = moves(report, "place").collect();
    placed.sort_unstable();
    assert_eq!((placed, &report["solved"]), (vec!["r2c4", "r3c1", "r4c3"], &json!(true)));
}

#[test]
fn values_keep_the_puzzles_alphabet() {
    let report = &reports(&["sudoku", "ABCDCDABBADCDCB.", "--alphabet", "A-P"])[0];
    assert_eq!(report["steps"][0]["place"], json!(["r4c4=A"]));
}

#[test]
fn a_batch_goes_on_past_an_unreadable_line() {
    let input = format!("{THREE_ANSWERS}\n{}\n{THREE_ANSWERS}\n", &THREE_ANSWERS[2..]);
    let run = run_with(&["hint", "sudoku", "--format", "json"], input);
    assert_eq!((run.status, run.lines().len()), (2, 3));
    assert_eq!(run.lines()[0], run.lines()[2]);
}

fn steps(report: &Value) -> &[Value] {
    report["steps"].as_array().unwrap()
}

fn moves<'a>(report: &'a Value, field: &'a str) -> impl Iterator<Item = &'a str> {
    let lists = steps(report).iter().map(move |step| step[field].as_array().unwrap());
    lists.flatten().map(|name| name.as_str().unwrap())
}

/// Hints must finish every proper puzzle of the file, and agree with `solve` at every step. Returns the
/// number of puzzles, and how many of them took only singles.
fn finish_all(kind: &str, file: &str) -> (usize, usize) {
    let path = shared(file);
    let path = path.to_str().unwrap();
    let solutions = run(&["solve", kind, path]).success();
    let hints = run(&["hint", kind, path, "--all", "--format", "json"]).success();
    let (mut puzzles, mut by_singles) = (0, 0);
    let counts = run(&["count", kind, path, "--limit", "2"]).success();
    for ((line, solution), _) in
        hints.lines().zip(solutions.lines()).zip(counts.lines()).filter(|it| it.1 == "1")
    {
        let report: Value = serde_json::from_str(line).unwrap();
        assert_eq!(report["solved"], true, "{solution}");
        assert!(moves(&report, "place").all(|name| holds(solution, name)), "{solution}");
        assert!(!moves(&report, "remove").any(|name| holds(solution, name)), "{solution}");
        let is_single = |step: &Value| step["technique"].as_str().unwrap().ends_with(" single");
        puzzles += 1;
        by_singles += usize::from(steps(&report).iter().all(is_single));
    }
    (puzzles, by_singles)
}

/// Whether a solution in `line` format has `r4c7=5`, or a queen on `r4c7`.
fn holds(solution: &str, name: &str) -> bool {
    let mut numbers = name[1..].split(['c', '=']).map(|number| number.parse::<usize>().unwrap());
    let (row, col) = (numbers.next().unwrap(), numbers.next().unwrap());
    match numbers.next() {
        Some(value) => usize::from(solution.as_bytes()[(row - 1) * 9 + col - 1] - b'0') == value,
        None => solution.split(' ').nth(row - 1) == Some(&col.to_string()),
    }
}

#[test]
#[ignore = "reads ../shared"]
fn hints_finish_the_17_clue_puzzles_and_singles_do_for_21905() {
    assert_eq!(finish_all("sudoku", "bench/17clue.txt"), (49_158, 21_905));
}

#[test]
#[ignore = "reads ../shared"]
fn hints_finish_top1465_and_singles_do_for_none() {
    assert_eq!(finish_all("sudoku", "bench/top1465.txt"), (1465, 0));
}

#[test]
#[ignore = "reads ../shared"]
fn hints_finish_the_region_puzzles() {
    assert!(finish_all("queens", "bench/queens-regions.txt").0 >= 41);
}
