//! Every puzzle is kept.

use crossterm::event::KeyCode::{Down, Esc};

use super::*;
use crate::puzzle::testing::*;

#[test]
fn a_displaced_puzzle_is_resumed_after_a_restart_with_its_undo_history() {
    let mut app = start();
    app.type_keys("p5ll2").press(Esc).paste(AGAINST_SCAN);
    let mut app = app.restart();
    app.type_keys("/").wait_for("2 of 53").press(Down).type_keys("\n");
    assert_eq!(app.puzzle(), sudoku(THREE_ANSWERS));
    app.is_on(ScreenId::Play).type_keys("u").shows("1 of 53").redo().shows("2 of 53");
}

#[test]
fn a_typed_puzzle_is_one_entry_whose_edits_can_be_undone_after_a_restart() {
    let mut app = start();
    app.paste(&".".repeat(81)).type_keys("123tMy own\n");
    let mut app = app.restart();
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
    assert_eq!(app.restart().puzzle().givens().count(), 0);
}

#[test]
fn the_puzzles_of_a_file_show_their_progress() {
    let mut app = start();
    app.type_keys("p5")
        .paste(&format!("{TYPO}\n{THREE_ANSWERS}"))
        .wait_for("2 puzzles in")
        .wait_for("1 of 53");
}

#[test]
fn a_deletion_is_undone_with_its_progress_and_its_place_on_the_board() {
    let mut app = start();
    app.paste(AGAINST_SCAN).type_keys("tAlpha\n").paste(THREE_ANSWERS).type_keys("p5/");
    app.wait_for("1 of 53").type_keys("xyxy").shows("0 puzzles").press(Esc).type_keys("/uu");
    app.wait_for("2 puzzles").shows("Alpha").shows("1 of 53").type_keys("u").shows("Nothing has");
    app.press(Esc).type_keys("p").shows("1 of 53 placed");
}

#[test]
fn a_correction_takes_the_place_of_its_original_which_keeps_its_progress() {
    let mut app = start();
    app.type_keys("tMine\np5").press(Esc).type_keys("l1p").press(Esc).type_keys("2");
    app.type_keys("/").wait_for("1 puzzle").press(Esc);
    app.paste(THREE_ANSWERS).shows("1 of 53").type_keys("u").shows("0 of 53");
}

#[test]
fn an_original_is_listed_once_its_correction_is_deleted_or_has_lost_its_rules() {
    let mut app = start();
    app.type_keys("tMine\n1/").wait_for("1 puzzle").type_keys("xy").press(Esc);
    app.type_keys("/").wait_for("1 puzzle").shows("Mine").press(Esc);
    let cages: String = (1..=6).map(|row| format!(".Cage~9~R{row}C1~R{row}C2")).collect();
    app.paste(&cages).type_keys("r").type_keys(&"nx".repeat(5)).press(Esc);
    assert_eq!(app.puzzle().constraints().len(), 1);
    app.type_keys("/").wait_for("3 puzzles");
}

#[test]
fn a_puzzle_that_is_typed_over_stays_on_the_shelf() {
    let mut app = start();
    app.type_keys("p5").press(Esc).type_keys(AGAINST_SCAN);
    app.type_keys("/").wait_for("2 puzzles").shows("1 of 53");
}

#[test]
fn the_author_is_shown_with_the_title_and_found_by_the_filter() {
    let mut app = start();
    app.paste(TYPO).app.workspace_mut().shared.document.board.words.caption.author =
        Some("Ann".into());
    app.type_keys("tAlpha\n").shows("by Ann").paste(AGAINST_SCAN).type_keys("tBeta\n");
    app.restart()
        .type_keys("/")
        .wait_for("Beta")
        .type_keys("/ann")
        .shows("Alpha by Ann")
        .lacks("Beta");
}
