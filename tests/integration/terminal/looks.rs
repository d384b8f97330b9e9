//! The app suits its terminal.

use std::thread::sleep;
use std::time::Duration;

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

#[test]
fn colours_and_glyphs_follow_what_the_environment_says() {
    let (true_colour, indexed, unicode) = ("38;2;", "48;5;234", "─");
    let cases: [(&[_], _, _); 11] = [
        (&[("TERM", "xterm-kitty")], true_colour, true),
        (&[("TERM", "alacritty")], true_colour, true),
        (&[("TERM", "foot-extra")], true_colour, true),
        (&[("TERM", "xterm")], indexed, false),
        (&[("FORCE_COLOR", "1"), ("COLORTERM", "truecolor")], true_colour, true),
        (&[("FORCE_COLOR", "1")], indexed, true),
        (&[("NO_COLOR", "")], indexed, true),
        (&[("LC_ALL", "en_IN")], unicode, true),
        (&[("LC_ALL", "en_US.ISO-8859-1")], unicode, false),
        (&[("TERM", "vte-256color")], unicode, true),
        (&[("TERM", "vt220")], unicode, false),
    ];
    for (variables, bytes, is_sent) in cases {
        let home = tempdir().unwrap();
        let mut app = start(home.path(), &[], variables);
        assert_eq!(app.wait_for("3 solutions").has_sent(bytes), is_sent, "{variables:?}");
    }
}

#[test]
fn an_answer_in_two_pieces_types_nothing_wherever_it_is_cut() {
    let answer = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\";
    for cut in [1, 2, 4, 9, answer.len() - 1] {
        let home = tempdir().unwrap();
        let mut app = start(home.path(), &[], &[("COLORTERM", "truecolor")]);
        app.wait_for("3 solutions").send(&answer[..cut]);
        sleep(Duration::from_millis(50));
        app.send(&answer[cut..]).wait_for_bytes(DARK_INK).send("u").wait_for("Nothing to undo");
    }
}

#[test]
fn record_waits_for_a_late_answer_and_leaves_the_shell_only_what_is_typed() {
    let home = tempdir().unwrap();
    let script = format!("'{BINARY}' record queens 4 -o a.svg; read line; echo \"got <$line>\"");
    let mut shell = Session::start(command(home.path(), &["sh", "-c", &script]));
    shell.wait_for_bytes("\x1b[c");
    sleep(Duration::from_millis(300));
    shell.send("\x1b]11;rgb:ffff/ffff/ffff\x07\x1b[?62;4c").wait_for("a.svg: step");
    shell.send("typed\r").wait_for("got <typed>");
    assert!(std::fs::read_to_string(home.path().join("a.svg")).unwrap().contains("#ffffff"));
}
