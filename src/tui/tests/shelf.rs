//! Every puzzle is kept.

use std::time::Duration;

use crossterm::event::KeyCode::{Down, Esc};

use super::*;
use crate::puzzle::testing::*;

fn restart(app: &Headless) -> Headless {
    let shelf = &app.app.document().shelving.shelf;
    Headless::with_shelf(app.app.saved.clone(), shelf, 80, 24, Duration::MAX)
}

#[test]
fn a_displaced_puzzle_is_resumed_after_a_restart_with_its_undo_history() {
    let mut app = start();
    app.type_keys("p5ll2").press(Esc).paste(AGAINST_SCAN);
    let mut app = restart(&app);
    app.type_keys("/").wait_for("2 of 53").press(Down).type_keys("\n");
    assert_eq!(app.puzzle(), sudoku(THREE_ANSWERS));
    app.is_on(ScreenId::Play).type_keys("u").shows("1 of 53").redo().shows("2 of 53");
}

#[test]
fn a_typed_puzzle_is_one_entry_whose_edits_can_be_undone_after_a_restart() {
    let mut app = start();
    app.paste(&".".repeat(81)).type_keys("123tMy own\n");
    let mut app = restart(&app);
    app.type_keys("/").wait_for("My own").lacks("2 clues").press(Esc);
    assert_eq!(app.type_keys("u").puzzle().givens().count(), 2);
}

#[test]
fn the_shelf_is_filtered_and_asks_before_deleting() {
    let mut app = start();
    app.paste(AGAINST_SCAN).type_keys("tAlpha\n").paste(TYPO).type_keys("tBeta\n");
    app.type_keys("/").wait_for("Beta").type_keys("/alp").lacks("Beta").press(Esc);
    app.press(Down).type_keys("x").shows("Delete Alpha").type_keys("n").shows("Alpha");
    app.type_keys("xy").press(Esc).type_keys("/").wait_for("Beta").lacks("Alpha");
}

#[test]
fn a_stray_clue_that_is_deleted_again_leaves_the_work_and_its_moves_in_one_entry() {
    let mut app = start();
    app.type_keys("p5ll2").press(Esc).type_keys("l1").press(KeyCode::Backspace).type_keys("pl3");
    app.press(Esc)
        .paste(AGAINST_SCAN)
        .paste(THREE_ANSWERS)
        .shows("3 of 53")
        .type_keys("uu")
        .shows("1 of 53");
}

#[test]
fn deleting_the_open_puzzle_clears_the_board() {
    let mut app = start();
    app.type_keys("p5/").wait_for("1 of 53").type_keys("xy");
    assert_eq!(restart(&app).puzzle().givens().count(), 0);
}

#[test]
fn the_puzzles_of_a_file_show_their_progress() {
    let mut app = start();
    app.type_keys("p5")
        .paste(&format!("{TYPO}\n{THREE_ANSWERS}"))
        .wait_for("2 puzzles in")
        .wait_for("1 of 53");
}
