//! Every puzzle is kept.

use super::*;

#[test]
fn a_displaced_puzzle_is_resumed_after_a_restart_with_its_undo_history() {
    let mut app = start();
    app.keys("p5ll2<Esc>").paste(AGAINST_SCAN);
    let mut app = app.restart();
    app.keys("/").wait_for("2 of 53").keys("<Down>\n");
    assert_eq!(app.puzzle(), sudoku(THREE_ANSWERS));
    app.is_on(ScreenId::Play).keys("u").shows("1 of 53").keys("<C-r>").shows("2 of 53");
}

#[test]
fn a_typed_puzzle_is_one_entry_whose_edits_can_be_undone_after_a_restart() {
    let mut app = start();
    app.paste(&".".repeat(81)).keys("123tMy own\n");
    let mut app = app.restart();
    app.keys("/").wait_for("My own").lacks("2 clues").keys("<Esc>");
    assert_eq!(app.keys("u").puzzle().givens().count(), 2);
}

#[test]
fn the_shelf_is_filtered_and_asks_before_deleting() {
    let mut app = start();
    app.paste(AGAINST_SCAN).keys("tAlpha\n").paste(TYPO).keys("tBeta\n");
    app.keys("/").wait_for("Beta").keys("/alp").lacks("Beta").keys("<Esc>");
    app.keys("<Down>x").shows("Delete Alpha").keys("n").shows("Alpha");
    app.keys("xy<Esc>/").wait_for("Beta").lacks("Alpha");
}

#[test]
fn a_stray_clue_that_is_deleted_again_leaves_the_work_and_its_moves_in_one_entry() {
    let mut app = start();
    app.keys("p5ll2<Esc>l1<Backspace>pl3");
    app.keys("<Esc>")
        .paste(AGAINST_SCAN)
        .paste(THREE_ANSWERS)
        .shows("3 of 53")
        .keys("uu")
        .shows("1 of 53");
}

#[test]
fn deleting_the_open_puzzle_clears_the_board() {
    let mut app = start();
    app.keys("p5/").wait_for("1 of 53").keys("xy");
    assert_eq!(app.restart().puzzle().givens().count(), 0);
}

#[test]
fn the_puzzles_of_a_file_show_their_progress() {
    let mut app = start();
    app.keys("p5")
        .paste(&format!("{TYPO}\n{THREE_ANSWERS}"))
        .wait_for("2 puzzles in")
        .wait_for("1 of 53");
}

#[test]
fn a_deletion_is_undone_with_its_progress_and_its_place_on_the_board() {
    let mut app = start();
    app.paste(AGAINST_SCAN).keys("tAlpha\n").paste(THREE_ANSWERS).keys("p5/");
    app.wait_for("1 of 53").keys("xyxy").shows("0 puzzles").keys("<Esc>/uu");
    app.wait_for("2 puzzles").shows("Alpha").shows("1 of 53").keys("u").shows("Nothing has");
    app.keys("<Esc>p").shows("1 of 53 placed");
}

#[test]
fn a_correction_takes_the_place_of_its_original_which_keeps_its_progress() {
    let mut app = start();
    app.keys("tMine\np5<Esc>l1p<Esc>2");
    app.keys("/").wait_for("1 puzzle").keys("<Esc>");
    app.paste(THREE_ANSWERS).shows("1 of 53").keys("u").shows("0 of 53");
}

#[test]
fn an_original_is_listed_once_its_correction_is_deleted_or_has_lost_its_rules() {
    let mut app = start();
    app.keys("tMine\n1/").wait_for("1 puzzle").keys("xy<Esc>");
    app.keys("/").wait_for("1 puzzle").shows("Mine").keys("<Esc>");
    let cages: String = (1..=6).map(|row| format!(".Cage~9~R{row}C1~R{row}C2")).collect();
    app.paste(&cages).keys("r").keys(&"nx".repeat(5)).keys("<Esc>");
    assert_eq!(app.puzzle().constraints().len(), 1);
    app.keys("/").wait_for("3 puzzles");
}

#[test]
fn a_puzzle_that_is_typed_over_stays_on_the_shelf() {
    let mut app = start();
    app.keys("p5<Esc>").keys(AGAINST_SCAN);
    app.keys("/").wait_for("2 puzzles").shows("1 of 53");
}

#[test]
fn the_author_is_shown_with_the_title_and_found_by_the_filter() {
    let mut app = start();
    app.paste(TYPO).caption().author = Some("Ann".into());
    app.keys("tAlpha\n").shows("by Ann").paste(AGAINST_SCAN).keys("tBeta\n");
    app.restart().keys("/").wait_for("Beta").keys("/ann").shows("Alpha by Ann").lacks("Beta");
}

#[test]
fn a_list_that_is_left_loses_its_filter() {
    let mut app = start();
    app.paste(&format!("{TYPO}\n{THREE_ANSWERS}")).wait_for("2 puzzles in");
    app.keys("/zzz").click_on("2 puzzles in").wait_while_busy();
    app.keys("<Esc><Right>").shows("2 puzzles in").lacks("Nothing matches");
}
