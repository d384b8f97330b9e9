//! Puzzles to order, without repeats, and on paper. Each is judged by other commands than `generate`.

use std::process::Command;

use serde_json::Value;

use crate::support::{run, run_with, shared};

/// Three puzzles that have one solution each, and are the same on any number of threads.
fn order(kind: &str, options: &str) -> Vec<String> {
    let made = |threads| {
        let line = format!("generate {kind} --count 3 --seed 5 --threads {threads} {options}");
        run(&line.split(' ').collect::<Vec<_>>()).success()
    };
    let puzzles = made(1);
    assert_eq!(puzzles, made(3));
    assert_eq!(run_with(&["count", kind, "--limit", "2"], &puzzles).success(), "1\n1\n1\n");
    puzzles.lines().map(String::from).collect()
}

fn json(verb: &str, puzzle: &str) -> Value {
    serde_json::from_str(&run(&[verb, "sudoku", puzzle, "--format", "json"]).success()).unwrap()
}

#[test]
fn a_technique_or_a_rating_is_as_ordered() {
    for puzzle in order("sudoku", "--technique x-wing") {
        assert_eq!(json("rate", &puzzle)["hardest"], "X-wing");
        assert!(run(&["hint", "sudoku", &puzzle, "--all"]).success().contains("X-wing"));
    }
    for (low, high) in [(1.5, 2.0), (5.0, 7.0)] {
        for puzzle in order("sudoku", &format!("--rating {low}..{high}")) {
            assert!((low..=high).contains(&json("rate", &puzzle)["rating"].as_f64().unwrap()));
        }
    }
}

#[test]
fn a_symmetry_is_kept_even_by_a_minimal_puzzle() {
    let mirror: fn(usize) -> usize = |at| at / 9 * 9 + 8 - at % 9;
    for (name, opposite) in
        [("mirror", mirror), ("diagonal", |at| at % 9 * 9 + at / 9), ("rotate", |at| 80 - at)]
    {
        for puzzle in order("sudoku", &format!("--symmetry {name} --minimal")) {
            let is_blank = |at: usize| puzzle.as_bytes()[at] == b'.';
            assert!((0..81).all(|at| is_blank(at) == is_blank(opposite(at))));
            assert_eq!(json("check", &puzzle)["redundant"], Value::Array(vec![]));
        }
    }
}

#[test]
fn variants_come_with_their_rules() {
    for (rule, name) in [("killer", ".Cage~"), ("jigsaw", ".Jigsaw~"), ("diagonal", ".Diagonal~")] {
        assert!(
            order("sudoku", &format!("--rule {rule}")).iter().all(|puzzle| puzzle.contains(name)),
            "{rule}"
        );
    }
    for puzzle in order("queens", "--stars 2") {
        assert_eq!(run(&["solve", "queens", &puzzle]).success().matches('Q').count(), 20);
    }
}

#[test]
fn an_order_that_cannot_be_met_ends_with_the_nearest_miss() {
    let missed = run(&["generate", "sudoku", "--size", "4", "--rating", "9..", "--tries", "20"]);
    assert_eq!((missed.status, missed.stdout.as_str()), (1, ""));
    assert!(missed.stderr.contains("20 tries") && missed.stderr.contains("nearest miss"));
    assert_eq!(run(&["count", "sudoku", missed.stderr.lines().last().unwrap()]).success(), "1\n");
}

const SMALL: &str = "12.......4.....3";

#[test]
fn distinct_keeps_the_first_of_each() {
    let turned: String = SMALL.chars().rev().collect();
    let input = format!(
        "{SMALL}\n{}\n1...............\n",
        turned.replace('1', "x").replace('2', "1").replace('x', "2")
    );
    assert_eq!(
        run_with(&["convert", "sudoku", "--distinct"], input).lines(),
        [SMALL, "1..............."]
    );
}

#[test]
#[ignore = "reads ../shared"]
fn the_17_clue_puzzles_are_all_distinct() {
    let path = shared("bench/17clue.txt");
    assert_eq!(
        run(&["convert", "sudoku", path.to_str().unwrap(), "--distinct"]).lines().len(),
        49_158
    );
}

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const TITLE: &str = "<b>) Tj \\ & Ελλάς 数独";

#[test]
fn a_title_stays_text_and_an_unreadable_puzzle_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.svg");
    let printed = run_with(
        &["print", "sudoku", "-o", path.to_str().unwrap(), "--title", TITLE],
        format!("{CLASSIC}\n123\n{CLASSIC}\n"),
    );
    assert!(printed.status == 2 && printed.stderr.contains("line 2"), "{printed:?}");
    let svg = std::fs::read_to_string(path).unwrap();
    let page = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = page
        .descendants()
        .filter(|it| it.has_tag_name("text"))
        .filter_map(|it| it.text())
        .collect();
    assert!(texts.contains(&TITLE) && texts.contains(&"No. 2") && !texts.contains(&"No. 3"));
}

#[test]
fn a_page_names_every_rule_and_a_pdf_warns_of_a_right_to_left_title() {
    let folder = tempfile::tempdir().unwrap();
    let print = |name: &str, title: &str| {
        let path = folder.path().join(name).display().to_string();
        let puzzle = ".Shape~4x4.NoBoxes.AntiConsecutive.Thermo~R1C1~R1C2";
        run(&["print", "sudoku", puzzle, "-o", &path, "--title", title]).stderr
    };
    for title in ["חידה 1", "لغز"] {
        assert!(print("a.pdf", title).contains("right-to-left"));
        assert!(!print("a.svg", title).contains("right-to-left"));
    }
    let page = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(["No boxes:", "Non-consecutive:", "Thermometer:"].iter().all(|it| page.contains(it)));
}

#[test]
#[ignore = "needs qpdf and poppler"]
fn programs_that_read_pdf_accept_a_booklet_and_find_its_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf").display().to_string();
    let puzzles =
        run(&["generate", "sudoku", "--rule", "killer", "--size", "6", "--count", "5"]).success();
    run_with(&["print", "sudoku", "-o", &path, "--solutions", "--title", TITLE], puzzles).success();
    let output = |program: &str, args: &[&str]| {
        let output = Command::new(program).args(args).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    };
    output("qpdf", &["--check", &path]);
    output("pdftoppm", &["-r", "20", &path]);
    let text = output("pdftotext", &[&path, "-"]);
    assert_eq!((text.matches(TITLE).count(), text.matches("Solutions").count()), (3, 1), "{text}");
}
