//! The app as a user meets it: the real binary, in a pseudo-terminal.

mod endings;
mod looks;
mod pixels;
mod saving;
mod session;

use session::{BINARY, END, HOME, LEFT, RIGHT, Session, command};
use tempfile::tempdir;

use crate::support::THREE_ANSWERS;

const ONE_ANSWER: &str =
    ".79.4.5....3.61..841.....3..3...6..994.8.3.658..5...1..8.....535..63.9....6.8.17.";

#[test]
fn the_three_answer_puzzle_is_typed_in_searched_and_flipped_through() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("3 solutions").send("n\r").wait_for("no clues yet");
    app.send(THREE_ANSWERS).wait_for("28 clues").wait_for("3 solutions");
    app.send("\r").send(HOME).wait_for("Step 0 of 37,475").send(&RIGHT.repeat(12));
    app.wait_for("Step 12 of").wait_for("6 can't go in r1c5: row 1 already has a 6, at r1c6.");
    app.send(&LEFT.repeat(5)).wait_for("Step 7 of").send("n").wait_for("Step 25,588 of");
    app.send("v").wait_for("Solution 1 of 3").send(&RIGHT.repeat(2)).wait_for("Solution 3 of 3");
    assert_eq!(app.send("q").ended(), 0);
}

#[test]
fn four_and_eight_queens_are_searched_and_flipped_through() {
    for (resize, solutions, first, steps) in [("----", 2, 31, "78"), ("", 92, 982, "17,868")] {
        let home = tempdir().unwrap();
        let mut app = Session::app(home.path(), &[]);
        app.wait_for("Sudoku").send("\t").send(resize).wait_for(&format!(" {solutions} solutions"));
        app.send("\r").send(HOME).send("n").wait_for(&format!("Step {first} of {steps}"));
        app.send(RIGHT).send(&LEFT.repeat(3)).wait_for(&format!("Step {} of", first - 2));
        app.send("v")
            .wait_for("Solution 1 of")
            .send(END)
            .wait_for(&format!("Solution {solutions} of {solutions}"));
        assert_eq!(app.send("q").ended(), 0);
    }
}

#[test]
fn each_kind_of_puzzle_is_played_to_the_end_by_hints_alone() {
    let regions = "AAABBBB/CAADEEE/CAADDEE/CAFFFEG/CCFFFGG/CCCFFGG/CCCFFFF";
    for args in [["sudoku", ONE_ANSWER], ["queens", regions]] {
        let home = tempdir().unwrap();
        let mut app = Session::app(home.path(), &args);
        app.wait_for("One solution").send("pi").wait_for("Look at").send("i").wait_for("Hint: ");
        app.send(&"i".repeat(300)).wait_for("Solved!").wait_for("It is the only solution.");
    }
}

#[test]
fn a_piped_puzzle_opens_and_the_keys_still_work() {
    let home = tempdir().unwrap();
    let script = format!("echo {ONE_ANSWER} | '{BINARY}' sudoku");
    let mut app = Session::start(command(home.path(), &["sh", "-c", &script]));
    app.wait_for("One solution").send("u").wait_for("3 solutions");
    assert_eq!(app.send("q").ended(), 0);
}

#[test]
fn a_pasted_grid_fills_the_board_and_y_copies_it() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("3 solutions")
        .paste(". 4 . 1\r. . . 4\r4 . . .\r2 . 4 .\r")
        .wait_for("One solution");
    app.send("y").wait_for_bytes("\x1b]52;c;LjQuMS4uLjQ0Li4uMi40Lg==");
}

#[test]
fn escape_sequences_in_a_name_or_title_stay_text() {
    let home = tempdir().unwrap();
    let name = "a\x1b]0;named\x07.txt";
    std::fs::write(home.path().join(name), format!("# \x1b]0;titled\x07\n{ONE_ANSWER}\n")).unwrap();
    let mut app = Session::app(home.path(), &["sudoku", name]);
    app.wait_for("named").send("oa\t").wait_for("Open a file").wait_for("named");
    assert!(!app.has_sent("\x1b]0;"));
}

#[test]
fn a_small_window_says_what_it_needs_and_a_resize_brings_the_board_back() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("3 solutions").resize(39, 20).wait_for("40×16 needed");
    app.resize(500, 200).wait_for("3 solutions");
    assert_eq!(app.send("q").ended(), 0);
}

#[test]
fn no_color_and_ascii_are_obeyed() {
    let home = tempdir().unwrap();
    let mut command = command(home.path(), &[BINARY, "queens", "4", "--ascii"]);
    command.env("NO_COLOR", "1");
    let mut app = Session::start(command);
    app.wait_for("2 solutions").send("v").wait_for("Solution 1 of 2").wait_for("*Q ");
    assert!(!app.has_sent("8;5;") && !app.has_sent("♛"));
}

#[test]
fn without_a_terminal_the_app_names_the_commands_that_need_none() {
    let output = std::process::Command::new(BINARY).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        message.contains("needs a terminal") && message.contains("solve, count, trace"),
        "{message}"
    );
}

#[test]
fn a_paste_that_arrives_as_keys_fills_the_board() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("3 solutions")
        .send(". 4 . 1\r. . . 4\r4 . . .\r2 . 4 .\r")
        .wait_for("One solution");
}

#[test]
fn o_lists_the_file_of_the_command_line_again() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("two.txt"), format!("{ONE_ANSWER}\n{THREE_ANSWERS}")).unwrap();
    let mut app = Session::app(home.path(), &["sudoku", "two.txt"]);
    app.wait_for("2 puzzles in").send("\r").wait_for("One solution");
    app.send("o\r").wait_for("2 puzzles in");
}

#[test]
fn a_lesson_opens_as_a_tour_and_a_mistake_in_one_is_named() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("a.lesson"), "puzzle: queens 4\nstep: 9\nnote: Stuck").unwrap();
    std::fs::write(home.path().join("b.lesson"), "puzzle: queens 4\nstep: 99").unwrap();
    Session::app(home.path(), &["a.lesson", "--ascii"]).wait_for("Step 9 of 78").wait_for("Stuck");
    let mut app = Session::app(home.path(), &["b.lesson"]);
    assert_eq!(app.wait_for("b.lesson: line 2: the search ends at step 78").ended(), 2);
}

#[test]
fn settings_give_defaults_and_keys_and_a_mistake_in_them_is_named() {
    let home = tempdir().unwrap();
    let folder = home.path().join("config/backtrail");
    std::fs::create_dir_all(&folder).unwrap();
    let text = "\u{feff}strategy = \"sets\"\npanel = \"heat\"\ntheme = 3\n[keys]\nz = \"play\"\n";
    std::fs::write(folder.join("config.toml"), text).unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("config.toml, line 3")
        .wait_for("z play")
        .send("\r")
        .wait_for("sets")
        .wait_for("Heat ─");
    assert_eq!(app.send("q").ended(), 0);
}
