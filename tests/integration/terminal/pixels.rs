//! Pixels are used only where the terminal offers them, and none is left behind.

use std::collections::BTreeSet;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use tempfile::tempdir;

use super::session::{BINARY, Session, command, eventually};

const LAST_QUESTION: &str = "\x1b[c";
const KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c";
const SIXEL: &str = "\x1b[6;20;10t\x1b[?1;0;256S\x1b[?62;4;22c";
const KITTY_PICTURE: &str = "\x1b_Ga=T";
const SIXEL_PICTURE: &str = "\x1bP0;1;0q";
/// Of the board in characters.
const WALL: &str = "│";

/// The answer is typed ahead, so that no machine is too slow to give it in time.
fn answering(home: &Path, answer: &str, script: &str) -> Session {
    let script = format!("stty raw -echo; echo ready; dd bs=1 count=1 2>/dev/null; {script}");
    let mut app = Session::start(command(home, &["sh", "-mc", &script]));
    app.wait_for("ready").send(&format!(" {answer}"));
    app
}

/// The numbers of the kitty pictures that have been sent and not deleted.
fn standing(app: &Session) -> BTreeSet<String> {
    let mut numbers = BTreeSet::new();
    for sequence in app.sent().split("\x1b_G").skip(1) {
        let keys: Vec<_> = sequence.split([';', '\x1b']).next().unwrap().split(',').collect();
        let number = keys.iter().find(|it| it.starts_with("i=")).map(|it| it.to_string());
        match keys[..] {
            ["a=T", ..] => numbers.extend(number),
            ["a=d", "d=I", ..] => _ = numbers.remove(&number.unwrap()),
            ["a=d", "d=A", ..] => numbers.clear(),
            _ => {}
        }
    }
    numbers
}

#[test]
fn the_answers_choose_the_protocol_and_the_flag_overrides_them() {
    let no_size = "\x1b[?62;4c";
    let cases = [
        (KITTY, "", [true, false]),
        (SIXEL, "", [false, true]),
        ("\x1b[6;20;10t\x1b[?62;22c", "", [false, false]),
        (no_size, "", [false, false]),
        ("", "--graphics off", [false, false]),
        ("", "--graphics sixel", [false, true]),
        (SIXEL, "--graphics kitty", [true, false]),
    ];
    for (answer, flags, expected) in cases {
        let home = tempdir().unwrap();
        let mut app = answering(home.path(), answer, &format!("'{BINARY}' {flags}"));
        app.wait_for("3 solutions").send("u").wait_for("Nothing to undo");
        assert_eq!([KITTY_PICTURE, SIXEL_PICTURE].map(|it| app.has_sent(it)), expected, "{flags}");
        assert_eq!(app.has_sent(WALL), expected == [false; 2], "{answer:?} {flags}");
    }
}

#[test]
fn a_late_answer_in_pieces_brings_no_pixels_and_types_nothing() {
    let answer = [KITTY, SIXEL].concat();
    for cut in [1, 2, 6, 11, 13, 17, 24, 27] {
        let home = tempdir().unwrap();
        let mut app = Session::app(home.path(), &["--theme", "dark"]);
        app.wait_for_bytes(LAST_QUESTION).wait_for("3 solutions").send(&answer[..cut]);
        sleep(Duration::from_millis(30));
        app.send(&answer[cut..]).send("u").wait_for("Nothing to undo").wait_for("28 clues");
        assert!(!app.has_sent(KITTY_PICTURE) && !app.has_sent(SIXEL_PICTURE), "{cut}");
    }
}

#[test]
fn an_answer_that_the_first_frame_cuts_in_two_types_nothing() {
    for cut in [4, 15, 19, 26] {
        let home = tempdir().unwrap();
        let mut app = answering(home.path(), &KITTY[..cut], &format!("'{BINARY}'"));
        app.wait_for("3 solutions").send(&KITTY[cut..]).send("u").wait_for("Nothing to undo");
        assert!(!app.has_sent(KITTY_PICTURE), "{cut}");
    }
}

#[test]
fn no_picture_outlasts_a_resize_the_key_a_suspension_or_the_end() {
    let home = tempdir().unwrap();
    let script = format!("'{BINARY}'; echo suspended; dd bs=1 count=1 2>/dev/null; fg; echo ended");
    let mut app = answering(home.path(), KITTY, &script);
    let has_pictures = |app: &mut Session, is_so: bool| {
        eventually(|| (standing(app).is_empty() != is_so).then_some(()))
    };
    has_pictures(app.wait_for("3 solutions"), true);
    has_pictures(app.resize(39, 20).wait_for("40×16 needed"), false);
    has_pictures(app.resize(80, 24).wait_for("3 solutions"), true);
    has_pictures(app.send("\x14").wait_for("Drawing in characters"), false);
    has_pictures(app.send("\x14").wait_for("Drawing in pixels"), true);
    assert!(standing(app.send("\x1a").wait_for("suspended")).is_empty());
    has_pictures(app.send(" ").wait_for("3 solutions"), true);
    assert!(standing(app.send("q").wait_for("ended")).is_empty());
}

#[test]
fn a_batch_of_pictures_is_followed_by_a_question_whose_answer_leaves_an_esc_alone() {
    let (home, background) = (tempdir().unwrap(), "\x1b]11;rgb:0000/0000/0000\x07");
    let mut app = answering(home.path(), KITTY, &format!("'{BINARY}' --theme dark"));
    app.wait_for_bytes("\x1b[?2026l\x1b]11;?").send("?").wait_for("guided tour");
    app.send(&format!("\x1b{background}")).wait_until_gone("guided tour").wait_for("28 clues");
}

#[test]
fn an_answer_that_breaks_off_does_not_swallow_keys_for_good() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("3 solutions").send("\x1b]11;rgb:18");
    sleep(Duration::from_millis(2500));
    app.send("u").wait_for("Nothing to undo");
}

#[test]
fn a_frame_that_has_not_changed_sends_nothing() {
    let home = tempdir().unwrap();
    let mut app = answering(home.path(), SIXEL, &format!("'{BINARY}'"));
    let frames = |app: &Session| app.sent().matches("\x1b[?2026h").count();
    app.wait_for("3 solutions").send("j").wait_for("r2c1 is empty");
    let before = eventually(|| {
        let seen = frames(&app);
        sleep(Duration::from_millis(200));
        (seen == frames(&app)).then_some(seen)
    });
    // The terminal's focus means nothing to Edit.
    (0..3).for_each(|_| _ = (app.send("\x1b[I"), sleep(Duration::from_millis(30))));
    assert_eq!(frames(app.send("u").wait_for("Nothing to undo")), before + 1);
}
