//! `backtrail hint`, from the outside.

use serde_json::{Value, json};

use crate::support::{THREE_ANSWERS, run, run_with, shared};

const ONE_LEFT: &str = "123434122143432.";

fn reports(args: &[&str]) -> Vec<Value> {
    let output = run(&[&["hint"], args, &["--format", "json"]].concat()).success();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_the_documented_fields_in_order() {
    let expected = concat!(
        r#"{"solved":true,"steps":[{"technique":"hidden single","place":["r4c4=1"],"remove":[],"#,
        r#""why":"The only place left for a 1 in box 4 is r4c4."}]}"#,
    );
    assert_eq!(run(&["hint", "sudoku", ONE_LEFT, "--format", "json"]).lines(), [expected]);
}

#[test]
fn text_gives_the_move_and_then_the_reason() {
    let expected = "hidden single: place r4c4=1\n\
                    The only place left for a 1 in box 4 is r4c4.\n\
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

/// Hints must finish every proper puzzle, and agree with `solve` at every step. Returns the number
/// of puzzles, how many of them took only singles, and how many only named techniques.
fn finish_all(kind: &str, puzzles: &str) -> (usize, usize, usize) {
    let solutions = run_with(&["solve", kind], puzzles).success();
    let hints = run_with(&["hint", kind, "--all", "--format", "json"], puzzles).success();
    let counts = run_with(&["count", kind, "--limit", "2"], puzzles).success();
    let (mut puzzles, mut by_singles, mut by_name) = (0, 0, 0);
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
        let is_unnamed =
            |step: &Value| step["technique"] == "contradiction" || step["technique"] == "search";
        by_name += usize::from(!steps(&report).iter().any(is_unnamed));
    }
    (puzzles, by_singles, by_name)
}

fn text_of(file: &str) -> String {
    std::fs::read_to_string(shared(file)).unwrap()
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
    let (puzzles, by_singles, _) = finish_all("sudoku", &text_of("bench/17clue.txt"));
    assert_eq!((puzzles, by_singles), (49_158, 21_905));
}

#[test]
#[ignore = "reads ../shared"]
fn hints_finish_top1465_and_named_techniques_do_for_most() {
    let (puzzles, by_singles, by_name) = finish_all("sudoku", &text_of("bench/top1465.txt"));
    assert_eq!((puzzles, by_singles), (1465, 0));
    assert!(by_name * 100 >= puzzles * 73, "{by_name}");
}

#[test]
#[ignore = "reads ../shared"]
fn hints_finish_the_region_puzzles() {
    assert!(finish_all("queens", &text_of("bench/queens-regions.txt")).0 >= 41);
}

/// Whether hints finish it with no search and no long chain. They must all agree with its solution.
fn is_finished_by_hand(kind: &str, puzzle: &str) -> bool {
    let solved = run_with(&["solve", kind, "--format", "json"], puzzle).success();
    let solved: Value = serde_json::from_str(&solved).unwrap();
    let solution = match &solved["solutions"][0] {
        Value::Array(rows) => rows.iter().filter_map(Value::as_str).collect(),
        line => line.as_str().unwrap().to_owned(),
    };
    let is_true = |name: &str| {
        let numbers: Vec<_> = name[1..].split(['c', '=']).collect();
        let [row, col] = [0, 1].map(|at| numbers[at].parse::<usize>().unwrap() - 1);
        let at = row * solution.len().isqrt() + col;
        solution[at..=at] == **numbers.get(2).unwrap_or(&"Q")
    };
    let hints = run_with(&["hint", kind, "--all", "--format", "json"], puzzle).success();
    let report: Value = serde_json::from_str(&hints).unwrap();
    assert!(
        moves(&report, "place").all(is_true) && !moves(&report, "remove").any(is_true),
        "{puzzle}"
    );
    assert_eq!(report["solved"], true, "{puzzle}");
    let is_long = |step: &Value| step["links"].as_array().is_some_and(|it| it.len() > 20);
    !steps(&report).iter().any(|it| it["technique"] == "search" || is_long(it))
}

#[test]
fn a_killer_and_a_star_battle_are_hinted_in_their_own_terms() {
    let killer = run(&["generate", "sudoku", "--rule", "killer", "--seed", "1"]).success();
    let stars = run(&["generate", "queens", "--stars", "2", "--seed", "1"]).success();
    assert!(is_finished_by_hand("sudoku", &killer) && is_finished_by_hand("queens", &stars));
    assert!(run_with(&["rate", "queens"], stars).success().contains("medium"));
    let all = run(&["hint", "sudoku", ".Cage~3~R1C1~R1C2"]).success();
    assert!(all.contains("3 in two cells is 1+2"), "{all}");
}

#[test]
#[ignore = "reads ../shared"]
fn hints_finish_most_variants_as_a_person_would() {
    let count = |kind, table: &str, is_wanted: fn(&[&str]) -> bool| {
        let rows = text_of(table);
        let rows = rows.lines().map(|row| Vec::from_iter(row.split('\t')));
        rows.filter(|row| is_wanted(row) && is_finished_by_hand(kind, row[1])).count()
    };
    assert!(count("queens", "variants/stars.tsv", |row| row[2..5] == ["10", "2", "1"]) >= 45);
    assert!(
        count("sudoku", "variants/sudoku.tsv", |row| ["killer", "solo"].contains(&row[0])
            && row[3] == "1")
            >= 58
    );
    assert!(
        count("sudoku", "variants/sudoku.tsv", |row| row[0] == "fpuzzles"
            && row[2..4] == ["solve", "1"])
            >= 25
    );
}

#[test]
fn rate_gives_a_number_a_word_and_the_hardest_technique() {
    let rated = run(&["rate", "sudoku", ONE_LEFT, "--format", "json"]);
    assert_eq!(rated.lines(), [r#"{"rating":1.0,"difficulty":"easy","hardest":"hidden single"}"#]);
    let several = run(&["rate", "sudoku", THREE_ANSWERS]);
    assert_eq!((several.status, several.lines()), (1, vec!["no rating: several solutions"]));
}

/// Equal numbers share the mean of their ranks.
fn centred_ranks(numbers: &[f64]) -> Vec<f64> {
    let rank = |a: &f64| numbers.iter().map(|b| f64::from(a.total_cmp(b) as i8)).sum();
    numbers.iter().map(rank).collect()
}

#[test]
#[ignore = "reads ../shared"]
fn named_techniques_finish_most_rated_puzzles_and_the_ratings_agree() {
    let table = text_of("hints/rated.tsv");
    let rows = table.lines().map(|row| row.split_once('\t').unwrap());
    let (puzzles, theirs): (Vec<_>, Vec<f64>) =
        rows.map(|it| (it.0, it.1.parse::<f64>().unwrap())).unzip();
    let (count, _, by_name) = finish_all("sudoku", &puzzles.join("\n"));
    assert!(count == 1500 && by_name * 100 >= count * 91, "{by_name}");

    let rated = run_with(&["rate", "sudoku"], puzzles.join("\n")).success();
    let ours: Vec<f64> =
        rated.lines().map(|it| it.split(' ').next().unwrap().parse().unwrap()).collect();
    let [ours, theirs] = [ours, theirs].map(|it| centred_ranks(&it));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let spearman = dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt();
    assert!(spearman > 0.98, "{spearman}");
}
