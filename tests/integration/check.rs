//! `backtrail check`, from outside.

use serde_json::{Value, json};

use crate::support::{THREE_ANSWERS, run, run_with, shared};

const AS_PUBLISHED: &str =
    ".7..6..48..8..75.....5....689....3..7...2.9.4..3....152....3.....62..4..93.4...8.";
/// The three-answer puzzle with r7c9=7.
const PROPER: &str =
    ".7...6.48..8..75.....5....689....3..7...2.9.4..3....152....3..7..62..4..93.4...8.";
const SOLUTIONS: [&str; 3] = [
    "572936148368147529419582736894615372751328964623794815247853691186279453935461287",
    "572936148368147529419582736894651372751328964623794815245813697186279453937465281",
    "572936148368147592419582736894651327751328964623794815245813679186279453937465281",
];

/// The exit status and the object, with time enough for the slowest machine.
fn check(args: &[&str]) -> (i32, Value) {
    let run = run(&[&["check"], args, &["--format", "json", "--time", "600"]].concat());
    (run.status, serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}")))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn verdict(report: &Value) -> Value {
    json!([report["verdict"], report["solutions"], report["exact"]])
}

#[test]
fn several_solutions_come_with_their_differences_and_fixes() {
    let (status, report) = check(&["sudoku", THREE_ANSWERS]);
    assert_eq!((status, verdict(&report)), (1, json!(["multiple", 3, true])));
    assert_eq!((items(&report["differ"]).len(), &report["differ"][0]), (13, &json!("r2c8")));
    assert_eq!(items(&report["single_clues"]).len(), 15);
    assert_eq!(
        report["fixes"][1],
        json!({"solution": SOLUTIONS[1], "add": ["r7c9=7"], "proven": true, "puzzle": PROPER})
    );
    assert_eq!(
        report["values"][0],
        json!({"cell": "r2c8", "value": "2", "solutions": 2, "exact": true})
    );
}

#[test]
fn no_solution_comes_with_a_conflict_and_repairs() {
    let (status, report) = check(&["sudoku", AS_PUBLISHED]);
    assert_eq!((status, verdict(&report)), (1, json!(["none", 0, true])));
    assert!(items(&report["conflict"]).contains(&json!("r1c5")));
    let first = &items(&report["repairs"])[..5];
    let repair = first.iter().find(|repair| repair["edit"] == "move r1c5 to r1c6").unwrap();
    assert_eq!((&repair["puzzle"], &repair["solutions"]), (&json!(THREE_ANSWERS), &json!(3)));
}

#[test]
fn one_solution_comes_with_a_difficulty_and_the_redundant_clues() {
    let (status, report) = check(&["sudoku", PROPER]);
    assert_eq!((status, verdict(&report)), (0, json!(["unique", 1, true])));
    assert!(["easy", "medium", "hard", "expert"].contains(&report["difficulty"].as_str().unwrap()));
    assert!(!items(&report["redundant"]).contains(&json!("r7c9")));
    assert_eq!(items(&check(&["sudoku", SOLUTIONS[0]]).1["redundant"]).len(), 81);
}

#[test]
fn with_answers_the_status_is_theirs() {
    let (status, report) =
        check(&["sudoku", THREE_ANSWERS, "--answer", SOLUTIONS[1], "--answer", SOLUTIONS[2]]);
    assert_eq!(status, 0);
    assert_eq!(report["answer"], json!({"valid": true, "wrong": []}));
    assert_eq!(report["other_answer"], report["answer"]);
    assert_eq!(report["answers_differ"], json!(["r2c8", "r2c9", "r4c8", "r4c9", "r7c8", "r7c9"]));

    let (status, report) =
        check(&["sudoku", PROPER, "--answer", SOLUTIONS[1], "--answer", SOLUTIONS[0]]);
    assert_eq!((status, &report["other_answer"]["wrong"]), (1, &json!(["r7c9"])));
    let (status, report) = check(&["sudoku", THREE_ANSWERS, "--answer", PROPER]);
    assert_eq!(
        (status, &report["answer"]),
        (0, &json!({"valid": true, "wrong": [], "missing": 52}))
    );
}

#[test]
fn queens_cells_have_no_value() {
    let (status, report) = check(&["queens", "4", "--answer", "2 4 1 3"]);
    assert_eq!((status, verdict(&report)), (0, json!(["multiple", 2, true])));
    assert_eq!(
        report["fixes"][0],
        json!({"solution": "2 4 1 3", "add": ["r1c2"], "proven": true, "puzzle": ".Q../..../..../...."})
    );
    assert_eq!(check(&["queens", "4", "--answer", "1 2 3 4"]).0, 1);
    assert_eq!(check(&["queens", "3"]).1["cause"], "size");
    assert_eq!(check(&["queens", "AABBC/CCCCC/DDDDD/EEEEE/EEEEE"]).1["regions"], json!(["A", "B"]));
}

#[test]
fn an_answer_beyond_the_listed_solutions_gets_its_own_fix() {
    let answer = "8 4 1 3 6 2 7 5";
    let (_, report) = check(&["queens", "8", "--limit", "5", "--answer", answer]);
    assert_eq!(verdict(&report), json!(["multiple", 5, false]));
    assert_eq!(report["coverage"]["values"], "exact");
    assert!(items(&report["fixes"]).iter().any(|fix| fix["solution"] == answer));
}

#[test]
fn a_batch_keeps_its_order_and_repeats_exactly() {
    let input = [PROPER, AS_PUBLISHED, "12345", THREE_ANSWERS, ""].join("\n").repeat(3);
    let with =
        |threads| run_with(&["check", "sudoku", "--format", "json", "--threads", threads], &input);
    let (one, four) = (with("1"), with("4"));
    assert_eq!((one.status, &one.stdout), (2, &four.stdout));
    let verdict = |line: &&str| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone();
    let verdicts: Value = one.lines()[4..8].iter().map(verdict).collect();
    assert_eq!(verdicts, json!(["unique", "none", null, "multiple"]));
}

#[test]
fn bad_answers_are_refused() {
    let refusal = |args: &[&str]| run(&[&["check", "sudoku"], args].concat()).refusal();
    assert!(refusal(&[PROPER, "--answer", "nowhere.txt"]).contains("nowhere.txt: no such file"));
    assert!(refusal(&[PROPER, "--answer", "123"]).contains("--answer"));
    assert!(refusal(&["--answer", "-"]).contains("standard input"));
    assert!(refusal(&[PROPER, "--answer=a", "--answer=b", "--answer=c"]).contains("once or twice"));
    assert!(refusal(&[PROPER, "--time", "0"]).contains("seconds above 0"));
}

#[test]
fn the_text_report_explains_and_shows_the_board() {
    let run = run_with(&["check", "sudoku", THREE_ANSWERS, "--answer", "-"], SOLUTIONS[1]);
    assert!(run.lines().iter().all(|line| line.len() <= 80));
    assert!(run.lines().contains(&"   2 | .  .  8 | .  .  7 | 5 [.][.]|"), "{}", run.stdout);
    let words = run.success().split_whitespace().collect::<Vec<_>>().join(" ");
    for said in [
        "Your answer is right",
        "To make it the only solution, add r7c9=7 (proven fewest).",
        "This puzzle has 3 solutions. They differ in 13 cells",
        "r2c8: 2 (in 2 solutions) or 9 (in one solution)",
        "for solution 2: r7c9=7 for solution 3: r2c8=9 or",
        "The likeliest slips:",
    ] {
        assert!(words.contains(said), "{said}: {words}");
    }
}

#[test]
fn long_lists_are_cut_short_in_text_alone() {
    let one_block = "......../".repeat(7) + ".......x";
    assert!(run(&["check", "queens", &one_block]).stdout.contains("and 80 more"));
    assert_eq!(items(&check(&["queens", "8"]).1["fixes"]).len(), 92);
}

#[test]
fn the_empty_25x25_grid_ends_and_says_what_is_not_exact() {
    let run = run(&["check", "sudoku", &".".repeat(625), "--format", "json", "--time", "0.5"]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.status, &report["coverage"]["solutions"]), (1, &json!("partial")));
}

#[test]
#[ignore = "reads ../shared"]
fn region_puzzles_get_their_published_counts() {
    let puzzles = shared("bench/queens-regions.txt");
    let run =
        run(&["check", "queens", puzzles.to_str().unwrap(), "--format", "json", "--limit", "200"]);
    let counts = std::fs::read_to_string(shared("bench/queens-regions.counts")).unwrap();
    assert_eq!(run.lines().len(), counts.lines().count());
    for (line, count) in run.lines().into_iter().zip(counts.lines()) {
        let report: Value = serde_json::from_str(line).unwrap();
        assert_eq!(report["solutions"], count.parse::<u64>().unwrap().min(200));
    }
}
