//! `solve`, `convert` and the manual, and what all batch commands share.

use std::io::{BufRead, BufReader, Read, Write};

use crate::support::{THREE_ANSWERS, command, run, run_with};

const UNIQUE: &str = "...3..4114..3...";
const SOLVED: &str = "4123234114323214";
const CLASHING: &str = "11..22..........";
const FIRST_ANSWER: &str =
    "572936148368147529419582736894615372751328964623794815247853691186279453935461287";

#[test]
fn solve_says_when_a_solution_is_not_the_only_one() {
    let several = run(&["solve", "sudoku", THREE_ANSWERS]);
    assert!(several.stderr.contains("not the only"), "{several:?}");
    assert_eq!(several.success(), format!("{FIRST_ANSWER}\n"));
    let one = run(&["solve", "sudoku", UNIQUE]);
    assert_eq!((one.lines(), one.stderr.as_str()), (vec![SOLVED], ""));
}

#[test]
fn solve_lists_in_order_up_to_a_limit() {
    assert_eq!(run(&["solve", "queens", "4", "--all"]).success(), "2 4 1 3\n3 1 4 2\n");
    assert_eq!(
        run(&["solve", "queens", "8", "--all", "--limit", "1"]).success(),
        "1 5 8 6 3 7 2 4\n"
    );
    assert_eq!(
        run(&["solve", "queens", "4", "--all", "--format", "json"]).success().trim_end(),
        r#"{"solutions":[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]}"#
    );
    let none = run(&["solve", "queens", "3", "--format", "json"]);
    assert_eq!((none.status, none.lines()), (1, vec![r#"{"solutions":[]}"#]));
}

#[test]
fn solve_places_queens_beyond_the_largest_board() {
    assert_eq!(run(&["solve", "queens", "1000"]).success().split(' ').count(), 1000);
    let json = run(&["solve", "queens", "65", "--format", "json"]).success();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["solutions"][0][64].as_str().unwrap().len(), 65);
    assert!(run(&["solve", "queens", "1000001"]).refusal().contains("1,000,000"));
    assert!(run(&["solve", "queens", "65", "--all"]).refusal().contains("64"));
}

#[test]
fn rows_of_output_match_rows_of_input_on_any_number_of_threads() {
    let input =
        format!("{}\n{UNIQUE}\n{CLASHING}\n{THREE_ANSWERS}\n", &THREE_ANSWERS[1..]).repeat(700);
    for threads in ["1", "2", "7"] {
        let solved = run_with(&["solve", "sudoku", "--threads", threads], &input);
        assert_eq!(solved.status, 2);
        assert_eq!(solved.lines(), ["unreadable", SOLVED, "no solution", FIRST_ANSWER].repeat(700));
        assert!(solved.stderr.contains("standard input: line 2797: expected 81 cells, found 80"));
    }
    let json =
        run_with(&["solve", "sudoku", "--format", "json"], format!("{UNIQUE}\n{THREE_ANSWERS}1"));
    assert_eq!(json.lines()[1], r#"{"error":"line 2: expected 81 cells, found 82"}"#);
}

#[test]
fn long_listings_stay_in_order_across_threads() {
    let listed = |threads| {
        run_with(
            &["solve", "queens", "--all", "--format", "grid", "--threads", threads],
            "10\n11\n4\n11",
        )
        .success()
    };
    let alone = listed("1");
    assert_eq!(alone.matches('┌').count(), 724 + 2680 + 2 + 2680);
    assert!(alone == listed("3"));
}

#[test]
fn a_slow_pipe_gets_each_answer_before_the_next_puzzle() {
    let mut child = command(&["solve", "sudoku"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for burst in [1, 1, 50, 1] {
        stdin.write_all(format!("{THREE_ANSWERS}\n").repeat(burst).as_bytes()).unwrap();
        for _ in 0..burst {
            assert_eq!(answers.next().unwrap().unwrap(), FIRST_ANSWER);
        }
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    let mut child = command(&["solve", "sudoku", &".".repeat(81), "--all"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn unreadable_input_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("nothing.txt"), "").unwrap();
    std::fs::write(path("photo.txt"), b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0").unwrap();
    std::fs::write(path("zip.txt"), b"PK\x03\x04\x14\0\0\0\x08\0\xa1\xfe\0\0").unwrap();
    let cases = [
        ("nothing.txt", "empty"),
        ("photo.txt", "picture"),
        ("zip.txt", "cut short"),
        ("", "folder"),
        ("puzzels.txt", "no such file"),
    ];
    for kind in ["sudoku", "queens"] {
        for (name, cause) in cases {
            let message = run(&["solve", kind, &path(name)]).refusal();
            assert!(message.contains(&path(name)) && message.contains(cause), "{message}");
            assert_eq!(message.lines().count(), 1);
        }
    }
    assert!(!run(&["solve", "sudoku", "a\x1b[2J.txt"]).refusal().contains('\x1b'));
}

#[test]
fn convert_draws_a_grid_that_reads_back() {
    let drawn = run(&["convert", "sudoku", UNIQUE, "--format", "grid"]).success();
    let expected = "┌─────┬─────┐\n│ . . │ . 3 │\n│ . . │ 4 1 │\n├─────┼─────┤\n\
                    │ 1 4 │ . . │\n│ 3 . │ . . │\n└─────┴─────┘\n";
    assert_eq!(drawn, expected);
    assert_eq!(run_with(&["convert", "sudoku"], drawn).lines(), [UNIQUE]);
    assert!(run(&["convert", "queens", "4", "--format", "sdk"]).refusal().contains("sudoku only"));
}

#[test]
fn the_manual_and_the_completions_know_every_option() {
    let page = run(&["manpage"]).success().replace("\\-", "-");
    let script = run(&["completions", "bash"]).success();
    for verb in [
        "solve", "count", "trace", "convert", "check", "hint", "rate", "generate", "print",
        "record",
    ] {
        assert!(page.contains(&format!(".SS {verb}")), "{verb}");
        let help = run(&[verb, "--help"]).success();
        let lines = help.lines().filter(|line| line.trim_start().starts_with("--"));
        for option in lines.filter_map(|line| line.split_whitespace().next()) {
            assert!(page.contains(option) && script.contains(option), "{verb} {option}");
        }
    }
}

#[test]
fn a_file_in_place_of_a_command_gets_a_tip() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles.txt");
    assert!(run(&[file]).stderr.contains(&format!("'backtrail sudoku {file}'")));
    assert!(!run(&["nonsense"]).stderr.contains("backtrail sudoku"));
}
