//! The boards come back.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use tempfile::tempdir;

use super::ONE_ANSWER;
use super::session::{BINARY, Session, command, eventually};

fn state_folder(home: &Path) -> PathBuf {
    let within =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/state" };
    home.join(within).join("backtrail")
}

#[test]
fn both_boards_and_the_progress_come_back_after_quitting() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &["sudoku", ONE_ANSWER]);
    assert_eq!(app.wait_for("One solution").send("p6\t--q").ended(), 0);
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("4 solutions").send("\t").wait_for("1 of 47 placed");
}

#[test]
fn an_edit_is_saved_without_quitting() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("3 solutions").send("7").wait_for("two 7s");
    eventually(|| fs::metadata(state_folder(home.path()).join("boards.json")).ok());
    app.signal(Signal::KILL);
    Session::app(home.path(), &[]).wait_for("two 7s");
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_user_is_told() {
    let home = tempdir().unwrap();
    let folder = state_folder(home.path());
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("boards.json"), "{\"ver").unwrap();
    let mut app = Session::app(home.path(), &[]);
    assert_eq!(app.wait_for("is damaged").send("5q").ended(), 0);
    assert_eq!(fs::read_to_string(folder.join("boards.kept-1.json")).unwrap(), "{\"ver");
}

#[test]
fn a_failed_save_stays_on_screen_until_one_succeeds() {
    let home = tempdir().unwrap();
    let folder = state_folder(home.path());
    fs::create_dir_all(folder.parent().unwrap()).unwrap();
    fs::write(&folder, "a file where the folder should be").unwrap();
    let mut app = Session::app(home.path(), &[]);
    app.wait_for("can't be saved").send("7").wait_for("two 7s").wait_for("can't be saved");
    app.send("\t").wait_for("92 solutions").wait_for("can't be saved");
    fs::remove_file(folder).unwrap();
    app.wait_until_gone("can't be saved").signal(Signal::KILL);
    Session::app(home.path(), &["sudoku"]).wait_for("two 7s");
}

#[test]
fn a_limit_on_the_size_of_files_is_a_failed_save_that_loses_nothing() {
    let (home, script) = (tempdir().unwrap(), format!("ulimit -f 0; exec '{BINARY}'"));
    Session::app(home.path(), &[]).wait_for("3 solutions").send("tMine\rq").ended();
    let mut app = Session::start(command(home.path(), &["sh", "-c", &script]));
    assert_eq!(app.wait_for("3 solutions").send("7").wait_for("too large").send("q").ended(), 0);
    Session::app(home.path(), &["sudoku", ONE_ANSWER]).wait_for("One").send("/").wait_for("Mine");
}

#[test]
fn the_folders_are_private_even_if_an_earlier_release_made_them() {
    let home = tempdir().unwrap();
    let folders = [state_folder(home.path()), state_folder(home.path()).join("shelf")];
    for key in ["7q", "8q"] {
        Session::app(home.path(), &[]).wait_for("clues").send(key).ended();
        for folder in &folders {
            assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
            fs::set_permissions(folder, fs::Permissions::from_mode(0o755)).unwrap();
        }
    }
}

#[test]
fn a_damaged_entry_is_mentioned_when_its_puzzle_opens() {
    let home = tempdir().unwrap();
    let open = |puzzle| Session::app(home.path(), &["sudoku", puzzle]);
    open(ONE_ANSWER).wait_for("One solution").send("p6q").ended();
    for file in fs::read_dir(state_folder(home.path()).join("shelf")).unwrap() {
        fs::write(file.unwrap().path(), "{\"ver").unwrap();
    }
    open("1...............").wait_for("4×4").paste(ONE_ANSWER).wait_for("damaged entry");
}

#[test]
fn a_title_set_in_one_copy_outlasts_a_move_in_another() {
    let home = tempdir().unwrap();
    Session::app(home.path(), &["sudoku", ONE_ANSWER]).wait_for("One solution").send("q").ended();
    let [mut first, mut second] = [(); 2].map(|()| Session::app(home.path(), &[]));
    second.wait_for("One solution").send("p").wait_for("0 of 47");
    first.wait_for("One solution").send("tMine\rq").ended();
    second.send("6q").ended();
    Session::app(home.path(), &[])
        .wait_for("Mine")
        .wait_for("1 of 47")
        .send("/")
        .wait_for("1 puzzle");
}

#[test]
fn a_displaced_puzzle_and_its_progress_are_on_the_shelf_after_a_kill() {
    let home = tempdir().unwrap();
    let mut app = Session::app(home.path(), &["sudoku", ONE_ANSWER]);
    app.wait_for("One solution").send("p6").wait_for("1 of 47 placed");
    // A scratch file has the same text a moment before it is in place.
    let has_entry = |file: fs::DirEntry| {
        file.path().extension().is_some_and(|it| it == "json")
            && fs::read_to_string(file.path()).is_ok_and(|it| it.contains("\"made\":[\"0,"))
    };
    eventually(|| {
        fs::read_dir(state_folder(home.path()).join("shelf"))
            .ok()?
            .flatten()
            .any(has_entry)
            .then_some(())
    });
    app.signal(Signal::KILL);
    let mut app = Session::app(home.path(), &["sudoku", "1..............."]);
    app.wait_for("solutions").send("/").wait_for("1 of 47");
}
