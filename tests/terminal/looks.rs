//! The app suits its terminal.

use tempfile::tempdir;

use super::session::{BINARY, Session, command};

const QUERY: &str = "\x1b]11;?";
/// The colour of a clue on light paper, and the dark paper that is painted for want of an answer.
const DARK_INK: &str = "38;2;31;35;40";
const DARK_PAPER: &str = "48;2;24;24;24";

fn start(home: &std::path::Path, args: &[&str], variables: &[(&str, &str)]) -> Session {
    let mut command = command(home, &[&[BINARY], args].concat());
    variables.iter().for_each(|(name, value)| command.env(name, value));
    Session::start(command)
}

#[test]
fn a_terminal_that_does_not_answer_gets_the_dark_theme_and_a_late_answer_types_nothing() {
    let home = tempdir().unwrap();
    let mut app = start(home.path(), &[], &[("COLORTERM", "truecolor")]);
    app.wait_for("3 solutions").wait_for_bytes(QUERY).wait_for_bytes(DARK_PAPER);
    assert!(!app.has_sent(DARK_INK));
    app.send("\x1b]11;rgb:ffff/ffff/ffff\x1b\\").wait_for_bytes(DARK_INK);
    app.send("u").wait_for("Nothing to undo").wait_for("28 clues");
}

#[test]
fn a_chosen_theme_asks_nothing() {
    let home = tempdir().unwrap();
    let mut app = start(home.path(), &["--theme", "light"], &[("COLORTERM", "truecolor")]);
    assert!(!app.wait_for_bytes(DARK_INK).has_sent(QUERY));
}

#[test]
fn the_linux_console_gets_sixteen_colours_and_queens_that_it_can_show() {
    let home = tempdir().unwrap();
    let mut app = start(home.path(), &["queens", "4", "--step", "31"], &[("TERM", "linux")]);
    app.wait_for("Step 31 of 78").wait_for(" Q ");
    assert!(![QUERY, "8;2;", "8;5;75", "─"].iter().any(|text| app.has_sent(text)));
}

#[test]
fn a_lesson_opens_where_it_starts() {
    let home = tempdir().unwrap();
    let args = ["queens", "8", "--strategy", "sets", "--step", "981", "--panel", "code"];
    start(home.path(), &args, &[])
        .wait_for("Step 981 of")
        .wait_for("sets · paused")
        .wait_for("Python");
}
