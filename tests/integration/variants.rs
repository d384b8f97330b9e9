//! Variant sudoku and Star Battle through the real binary.

use backtrail::{BoxShape, Cell, Kind, ReadOptions, RuleKind, Sudoku};

use crate::support::{run, run_with, shared};

const KILLER: &str =
    ".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R3C1~R2C1.Arrow~R1C4~R2C4~R2C3.WhiteDot~R4C3~R4C4";

fn convert(puzzle: &str, format: &str) -> String {
    run_with(&["convert", "sudoku", "-", "--format", format], puzzle).success()
}

fn link_to(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

/// A link to an empty 4×4 with these further members.
fn link_with(members: &str) -> String {
    link_to(&format!(r#"{{"size":4,"grid":[{}],{members}}}"#, ["[{},{},{},{}]"; 4].join(",")))
}

#[test]
fn a_cage_that_a_program_builds_is_the_one_that_is_read() {
    let cells = [Cell::new(0, 0), Cell::new(0, 1)];
    let mut grid = Sudoku::empty(BoxShape::new(2, 2).unwrap());
    grid.add_constraint(RuleKind::Cage, &cells, &[3]).unwrap();
    assert!(grid.add_constraint(RuleKind::Thermometer, &cells[..1], &[]).is_err());
    let text = ".Shape~4x4.Cage~3~R1C1~R1C2".as_bytes();
    let read = backtrail::read(text, Kind::Sudoku, ReadOptions::default()).next().unwrap();
    assert_eq!(read.unwrap().puzzle, grid.clone().into());
    let [cage] = grid.constraints() else { panic!() };
    assert_eq!((cage.kind(), cage.cells(), cage.numbers()), (RuleKind::Cage, &cells[..], &[3][..]));
}

#[test]
fn each_notation_keeps_the_solutions_and_one_that_cannot_is_refused() {
    let solutions = |puzzle: &str| {
        let listed = run_with(&["solve", "sudoku", "-", "--all", "--format", "line"], puzzle);
        let mut lines: Vec<_> = listed.success().lines().map(String::from).collect();
        lines.sort();
        lines
    };
    for format in ["url", "fpuzzles", "iss"] {
        assert_eq!(solutions(&convert(KILLER, format)), solutions(KILLER), "{format}");
    }
    assert!(
        run_with(&["convert", "sudoku", "-", "--format", "line"], KILLER).refusal().contains("iss")
    );
}

#[test]
fn a_faulty_link_gets_its_reason() {
    let whole = convert(KILLER, "url");
    let faults = [
        (whole[..whole.len() / 2].into(), "cut short"),
        (link_with(&format!("\"title\":\"{}\"", "x".repeat(1_100_000))), "limit"),
        (link_with(r#""odd":[{"cell":"R5C1"}]"#), "off the grid"),
        (link_with(r#""thermometer":[{"cells":["R1C1","R1C2"]}]"#), "lines"),
        (link_with(r#""chess":[{"cells":["R1C1"]}]"#), "\"chess\""),
        ("https://sudokupad.app/abc123xyz".into(), "long"),
    ];
    for (link, reason) in faults {
        let message = run_with(&["count", "sudoku", "-"], link).refusal();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn rules_that_may_be_only_in_prose_or_drawings_earn_a_warning() {
    for members in [r#""ruleset":"Primes are shy.""#, r#""circle":[{"cells":["R1C1"]}]"#] {
        let counted = run_with(&["count", "sudoku", "-"], link_with(members));
        assert!(counted.stdout == "288\n" && counted.stderr.contains("warning"), "{counted:?}");
        assert!(
            run_with(&["solve", "sudoku", "-", "--limit", "2"], link_with(members))
                .stderr
                .contains("warning")
        );
    }
    assert!(run(&["count", "sudoku", ".Shape~4x4.X~R1C1~R3C3"]).refusal().contains("side by side"));
}

#[test]
fn every_verb_warns_of_prose_alike_and_a_format_without_room_says_so() {
    let link = link_with(r#""ruleset":"Primes are shy.""#);
    for verb in ["solve", "count", "check", "hint", "rate", "convert", "trace", "compare"] {
        let done = run_with(&[verb, "sudoku", "-"], &link);
        assert_eq!(
            done.stderr.matches("may say more than was read").count(),
            1,
            "{verb}: {done:?}"
        );
    }
    assert!(convert(&link, "json").contains(r#""prose":"Primes are shy.""#));
    assert!(
        run_with(&["convert", "sudoku", "-"], &link).stderr.contains("left out its rules in words")
    );
}

#[test]
fn solve_says_that_a_large_grid_has_other_solutions() {
    let solved = run(&["solve", "sudoku", &format!("1{}", ".".repeat(624))]);
    assert!(solved.status == 0 && solved.stderr.contains("not the only solution"), "{solved:?}");
}

#[test]
fn generate_notices_rules_that_no_grid_meets() {
    for rules in ["--size 4 --rule antiking", "--rule diagonal --rule antiknight --rule windoku"] {
        let made = run(&[&["generate", "sudoku"], &*Vec::from_iter(rules.split(' '))].concat());
        assert!(made.status == 1 && made.stderr.contains("no grid"), "{made:?}");
    }
}

#[test]
fn the_doctor_names_a_cage_that_cannot_be_filled_and_mends_a_mistyped_sum() {
    let report = |puzzle| run(&["check", "sudoku", puzzle]).stdout.replace('\n', " ");
    assert!(report(".Cage~18~R1C1~R1C2").contains("values can fill the cage at r1c1"));
    let mistyped = report(
        ".Shape~4x4.Cage~5~R1C1~R1C2.Cage~7~R1C3~R1C4.~R1C1_1.~R2C1_3.~R3C2_1.~R4C4_1.~R2C3_1.~R3C3_4",
    );
    assert!(mistyped.contains("cage at r1c1 from 5 to 3"), "{mistyped}");
}

fn rows(table: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(shared(&format!("variants/{table}.tsv"))).unwrap();
    let rows: Vec<Vec<_>> =
        text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect();
    assert!(rows.len() > 20);
    rows
}

/// Of the puzzles that take seconds each, one will do: the benchmark checks them all.
#[test]
#[ignore = "reads ../shared"]
fn every_real_variant_has_its_outcome() {
    let mut slow = 0;
    for row in rows("sudoku") {
        let [set, puzzle, outcome, count, solution, kinds, ..] = &row[..] else { panic!() };
        slow += usize::from(set == "killer-extreme");
        if set == "killer-extreme" && slow > 1 {
            continue;
        }
        let solved =
            run_with(&["solve", "sudoku", "-", "--limit", "2", "--format", "numbers"], puzzle);
        if outcome == "refuse" {
            let message = solved.refusal();
            assert!(kinds.split(',').any(|kind| message.contains(kind)), "{message}");
            continue;
        }
        let found = solved.lines().into_iter().filter(|&line| line != "no solution").count();
        assert_eq!(found.to_string(), *count, "{puzzle}: {solved:?}");
        assert!(outcome != "warn" || solved.stderr.contains("warning"), "{puzzle}");
        if (&**outcome, &**count) == ("solve", "1") {
            // The table has letters for the values of a large grid, and no solution for some.
            let values = solution
                .bytes()
                .map(|it| (it - if it > b'9' { b'A' - 1 } else { b'0' }).to_string());
            assert!(solution.len() < 2 || values.eq(solved.stdout.split_whitespace()), "{puzzle}");
            assert!(!solved.stderr.contains("warning"), "{puzzle}");
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_rule_has_its_exact_count() {
    for row in rows("counted") {
        assert_eq!(
            run_with(&["count", "sudoku", "-"], &row[1]).success().trim(),
            row[2],
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_star_battle_has_its_solution() {
    for row in rows("stars") {
        let solved =
            run_with(&["solve", "queens", "-", "--limit", "2", "--format", "line"], &row[1]);
        assert_eq!(solved.lines().len().to_string(), row[4], "{}", row[1]);
        let found = solved.stdout.trim().replace('/', "").replace('Q', "1").replace('.', "0");
        // One star a row is written as its columns.
        let columns = || {
            row[5]
                .match_indices('1')
                .map(|(at, _)| (at % row[2].parse::<usize>().unwrap() + 1).to_string())
        };
        let expected =
            if row[3] == "1" { columns().collect::<Vec<_>>().join(" ") } else { row[5].clone() };
        assert!(row[4] != "1" || found == expected, "{}: {solved:?}", row[1]);
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_watched_engine_needs_few_guesses_and_clauses_lose_no_solution() {
    let summary = |puzzle: &str, options: &[&str]| -> serde_json::Value {
        let traced = run_with(&[&["trace", "sudoku", "-", "--summary"], options].concat(), puzzle);
        serde_json::from_str(&traced.stdout).unwrap()
    };
    let sets = ["fpuzzles", "iss", "killer", "jigsaw", "solo"];
    let mut puzzles = rows("sudoku");
    puzzles.retain(|row| sets.contains(&&*row[0]) && row[2] != "refuse" && row[3] == "1");
    let guesses = |row: &Vec<String>| {
        summary(&row[1], &["--strategy", "engine", "--first"])["guesses"].as_u64()
    };
    assert_eq!(puzzles.len(), 202);
    assert!(puzzles.iter().filter(|row| guesses(row) <= Some(1000)).count() >= 185);
    for row in rows("counted") {
        assert_eq!(
            summary(&row[1], &["--strategy", "sat"])["solutions"].to_string(),
            row[2],
            "{}",
            row[0]
        );
    }
}
