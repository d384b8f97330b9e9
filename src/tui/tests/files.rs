//! Puzzles in and out, and what is saved.

use crossterm::event::KeyCode::{Down, Esc, Tab};

use super::*;
use crate::puzzle::testing::*;
use crate::tui::shared::Effect;

#[test]
fn bad_input_leaves_the_board_as_it_was() {
    let mut app = start();
    app.paste(&THREE_ANSWERS[1..])
        .shows("80")
        .type_keys("o/no/such\x1b[2J\n")
        .wait_for("no such file");
    assert!(!app.text().contains('\x1b'));
    assert_eq!(app.puzzle(), sudoku(THREE_ANSWERS));
}

#[test]
fn files_are_listed_written_and_not_overwritten_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.txt");
    std::fs::write(&path, format!("{TYPO}\n{AGAINST_SCAN}\n")).unwrap();
    let (name, read) = (path.display().to_string(), || std::fs::read_to_string(&path).unwrap());

    let mut app = start();
    app.type_keys(&format!("o{}", &name[..name.len() - 5]))
        .press(Tab)
        .type_keys("\n")
        .wait_for("2 puzzles in two.txt");
    assert_eq!(app.press(Down).type_keys("\n").puzzle(), sudoku(AGAINST_SCAN));
    app.type_keys(&format!("w{name}\n")).wait_for("Overwrite").type_keys("n");
    assert!(read().starts_with(TYPO));
    app.type_keys(&format!("w{name}\n")).wait_for("Overwrite").type_keys("y").wait_for("Written");
    assert_eq!(start().paste(&read()).puzzle(), sudoku(AGAINST_SCAN));
}

#[test]
fn what_is_copied_is_what_is_on_screen() {
    let mut app = start();
    app.type_keys("yv").wait_for("Solution 1").type_keys("y");
    let copied = app
        .effects
        .iter()
        .filter_map(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None });
    assert!(copied.eq([THREE_ANSWERS, THREE_SOLUTIONS[0]]));
}

#[test]
fn only_what_changed_is_saved() {
    let mut app = start();
    app.type_keys("ljv").press(Esc).type_keys("5");
    let [Effect::Save(changes)] = &app.effects[..] else { panic!("one save was expected") };
    assert_eq!(changes.sudoku.as_ref().map(|board| &board.top.puzzle), Some(&app.puzzle()));
    assert_eq!((&changes.queens, changes.active), (&None, None));
}

#[test]
fn displaced_boards_come_back_after_a_restart() {
    let restart = |app: &mut Headless| {
        Headless::new(app.app.saved.clone(), 80, 24, std::time::Duration::ZERO)
    };
    let mut app = start();
    app.type_keys("p5").press(Esc).paste(AGAINST_SCAN).type_keys("+");
    let mut app = restart(&mut app);
    assert_eq!(app.type_keys("u").puzzle(), sudoku(AGAINST_SCAN));
    app.type_keys("up").shows("1 of 53 placed");
    // What was undone is no more lost than what was displaced.
    assert_eq!(restart(&mut app).type_keys("u").puzzle(), sudoku(AGAINST_SCAN));
}

#[test]
fn the_file_opened_last_is_offered_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.txt");
    std::fs::write(&path, format!("{TYPO}\n{AGAINST_SCAN}")).unwrap();
    let mut app = start();
    app.type_keys(&format!("o{}\n", path.display())).wait_for("2 puzzles in").type_keys("\n");
    app.type_keys("o\n").wait_for("2 puzzles in").type_keys("j\n").shows("Opened puzzle 2 of");
}
