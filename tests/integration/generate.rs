//! `backtrail generate`, from the outside.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};

use crate::support::{Run, command, run, run_with};

fn generate(args: &str) -> Run {
    run(&format!("generate {args}").split(' ').collect::<Vec<_>>())
}

#[test]
fn a_seed_means_the_same_puzzle_on_every_machine() {
    for (args, puzzle) in [
        ("sudoku --size 4", "..3..3.23.2..4.."),
        ("sudoku --size 6 --difficulty hard", ".....46...5.51..2..2..15.6...13....."),
        (
            "sudoku",
            "9...8...3...9...6..3..65.918..3..6.9...6.7...1.9..8..472.85..4..8...4...3...7...8",
        ),
        (
            "sudoku --difficulty expert",
            "...4.96.....6..2.93....2..453.....2.7.1.2.4.3.2.....872..1....58.3..6.....95.7...",
        ),
        ("queens --size 6 --difficulty easy", "ABBCCD/ABCCDD/AECCDD/EEFFDD/EEFFFF/EEFFFF"),
        (
            "queens --size 7 --difficulty expert",
            "AAABBCC/AABBBCC/ABBBCCC/BBDBCEE/DDDEEEE/DDDFFEG/DDFFGGG",
        ),
    ] {
        assert_eq!(generate(&format!("{args} --seed 2026")).lines(), [puzzle], "{args}");
    }
}

#[test]
fn a_run_has_no_repeats_and_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        generate(&format!("sudoku --size 4 --count 1000 --seed 1 --threads {threads}")).success()
    });
    assert_eq!(one, three);
    assert_eq!((one.lines().count(), one.lines().collect::<HashSet<_>>().len()), (1000, 1000));
    assert!(one.starts_with(&generate("sudoku --size 4 --count 5 --seed 1").success()));
}

#[test]
fn every_command_gives_a_puzzle_the_difficulty_that_it_was_made_with() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.svg").display().to_string();
    for (kind, options) in [("sudoku", "9"), ("sudoku", "8 --rule diagonal"), ("queens", "6")] {
        for word in ["easy", "medium", "hard", "expert"] {
            let order = format!("{kind} --size {options} --difficulty {word} --count 3 --seed 1");
            let puzzles = generate(&order).success();
            for verb in ["rate", "check"] {
                let report = run_with(&[verb, kind, "--format", "json"], &puzzles).success();
                let field = format!(r#""difficulty":"{word}""#);
                assert_eq!(report.matches(&field).count(), 3, "{verb}: {order}");
            }
            run_with(&["print", kind, "-o", &page], &puzzles).success();
            let printed = std::fs::read_to_string(&page).unwrap();
            assert_eq!(printed.matches(&format!(">{word}")).count(), 3, "{order}");
        }
    }
}

#[test]
fn without_a_seed_each_run_differs() {
    assert_ne!(generate("sudoku").success(), generate("sudoku").success());
}

#[test]
fn every_format_reads_back_with_one_solution() {
    let sudoku = ["line", "grid", "numbers", "json", "csv", "sdk", "ss"].map(|f| ("sudoku", f));
    let queens = ["line", "grid", "json", "csv"].map(|format| ("queens", format));
    for (kind, format) in sudoku.into_iter().chain(queens) {
        let text = generate(&format!("{kind} --count 3 --seed 5 --format {format}")).success();
        assert_eq!(run_with(&["count", kind], text).success(), "1\n1\n1\n", "{kind} {format}");
    }
}

#[test]
fn the_box_and_the_alphabet_can_be_chosen() {
    let line = generate("sudoku --box 2x5 --alphabet A-P --seed 1").success();
    assert_eq!(line.trim_end().len(), 100);
    assert!(line.trim_end().chars().all(|symbol| matches!(symbol, '.' | 'A'..='J')));
}

#[test]
fn what_cannot_be_made_is_refused_by_name() {
    for (args, said) in [
        ("sudoku --size 4 --difficulty expert", "no 4x4 sudoku is expert"),
        ("sudoku --size 7", "the sizes are 4, 6, 8, 9, 12, 16"),
        ("sudoku --box 5x5", "of size 25"),
        ("sudoku --size 9 --box 2x3", "a size of 6, not 9"),
        ("queens --size 13", "of size 13"),
        ("queens --box 2x3", "for sudoku only"),
        ("queens --format sdk", "for sudoku only"),
    ] {
        assert!(generate(args).refusal().contains(said), "{args}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let args = ["generate", "sudoku", "--difficulty", "easy", "--count", "1000000000"];
    let mut child = command(&args).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.len(), output.status.code(), output.stderr), (81, Some(0), vec![]));
}

#[test]
fn the_built_in_puzzles_are_what_their_names_promise() {
    let lines = include_str!("../../assets/puzzles.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [kind, name, puzzle] = line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let expected = match name {
            "One typo" | "Hidden dead end" => "0",
            "Four queens" => "2",
            "Three answers" => "3",
            "Eight queens" => "92",
            "Twelve queens" => "14200",
            _ => "1",
        };
        assert_eq!(run(&["count", kind, puzzle]).lines(), [expected], "{name}");
        let word = name.split(' ').next().unwrap().to_lowercase();
        if ["easy", "medium", "hard"].contains(&&*word) {
            assert!(run(&["rate", kind, puzzle]).success().contains(&word), "{name}");
        }
    }
}
