//! Typing puzzles and answers, and their verdicts and diagnoses.

use super::*;

#[test]
fn typing_advances_clashes_show_at_once_and_undo_returns() {
    let mut app = start();
    app.keys("n\n11").shows("!1 │!1").wait_for("Row 1 has two 1s");
    app.keys("<Backspace>").lacks("!1").keys("A").shows("A is not a value here");
    assert_eq!(app.keys("uuuu").puzzle(), sudoku(THREE_ANSWERS));
    assert_eq!(app.keys("<C-r><C-r>").puzzle().givens().count(), 1);
}

#[test]
fn backspace_after_the_last_cell_clears_the_last_value_typed() {
    let mut app = start();
    app.keys("n\n").keys(THREE_SOLUTIONS[0]).keys("<Backspace><Backspace>");
    assert_eq!(app.puzzle(), sudoku(&format!("{}..", &THREE_SOLUTIONS[0][..79])));
}

#[test]
fn changing_the_size_and_back_loses_nothing() {
    let mut app = start();
    assert_eq!(app.keys("++").puzzle().size(), 16);
    assert_eq!(app.keys("--").puzzle(), sudoku(THREE_ANSWERS));
    let before = app.keys("<Tab><End> ").puzzle();
    assert_eq!(app.keys("--++").puzzle(), before);
}

#[test]
fn the_awkward_puzzles_get_their_verdicts() {
    let mut app = start();
    app.paste(AGAINST_SCAN).wait_for("One solution");
    app.paste(HIDDEN_DEAD_END).wait_for("Nothing clashes");
    app.keys("n\n").wait_for("About 6.").shows("× 10²¹ solutions");
}

#[test]
fn no_solution_is_said_on_every_screen() {
    let clashing = format!("11{}", ".".repeat(79));
    for (tab, text, cause) in
        [("", &*clashing, "ow 1 has two 1s"), ("<Tab>", "3", "3 queens always")]
    {
        let mut app = start();
        app.keys(tab).paste(text).wait_for(cause).shows("No solution");
        for keys in ["\n", "v", "p", "a"] {
            app.keys("<Esc>").keys(keys).wait_for("No solution");
        }
    }
}

#[test]
fn a_suggestion_is_applied_with_one_key_and_undone_with_another() {
    let mut app = start();
    app.paste(TYPO).keys("d").wait_for("no solution").wait_for("\n Preview");
    app.keys("\n").shows("Applied").wait_for("Press");
    assert!(!app.app.document().verdict.is_unsolvable());
    assert_eq!(app.keys("u").puzzle(), sudoku(TYPO));
}

#[test]
fn the_diagnosis_offers_to_keep_the_solution_on_show() {
    let mut app = start();
    app.keys("vg2\n").wait_for("Solution 2 of").keys("d").wait_for("Preview: add r7c9=7");
}

#[test]
fn two_valid_answers_put_the_fault_with_the_puzzle() {
    let mut app = start();
    app.keys("a").keys(THREE_SOLUTIONS[0]).wait_for("other solutions too");
    app.paste(THREE_SOLUTIONS[1]).wait_for("The two together").shows("r4c5").shows("*5");
    app.paste("123").shows("not an answer");
}

#[test]
fn an_answer_points_to_the_repair_that_makes_it_right() {
    let mut app = start();
    app.paste(TYPO).keys("a").paste(THREE_SOLUTIONS[0]).wait_for("No solution, as typed");
    app.keys("d")
        .wait_for("\n Preview: move r1c5 to r1c6")
        .keys("\na")
        .wait_for("other solutions too");
}

#[test]
fn the_boxes_can_be_turned() {
    start().keys("--1.......1").wait_for("Press b").keys("b").lacks("!1").shows("3 rows by 2");
}

#[test]
fn a_half_painted_board_is_not_taken_for_a_mistyped_one() {
    start()
        .keys("<Tab>AAAAABBBCCCDD")
        .wait_for_verdict()
        .shows("51 squares left to paint")
        .lacks("typo");
}

#[test]
fn enter_between_rows_is_a_line_break_and_ctrl_h_is_backspace() {
    let mut app = start();
    app.keys("n\n5<C-h>").shows("no clues yet");
    (0..9).for_each(|row| _ = app.keys(&TYPO[9 * row..][..9]).keys("\n"));
    assert_eq!(app.is_on(ScreenId::Edit).puzzle(), sudoku(TYPO));
    app.keys("\n").is_on(ScreenId::Search);
}

#[test]
fn regions_are_painted_by_every_letter_and_by_dragging() {
    let mut app = start();
    app.keys("<Tab>----rqqvp\n").wait_for("12 squares left to paint").lacks("No solution");
    let (column, row) = app.find(" P ");
    app.click((column, row)).drag((column, row + 4)).mouse(MouseEventKind::Moved, (3, 12));
    assert_eq!(app.puzzle(), queens("QQVP/...P/..../...."));
    app.keys("<Esc>p").is_on(ScreenId::Play);
}

#[test]
fn a_cell_is_inserted_and_deleted_shifting_the_rest() {
    let mut app = start();
    assert_eq!(app.keys("<").puzzle(), sudoku(&format!("{}.", &THREE_ANSWERS[1..])));
    assert_eq!(app.keys(">").puzzle(), sudoku(THREE_ANSWERS));
}

#[test]
fn what_fits_is_shown_on_request_and_follows_each_edit() {
    let mut app = start();
    app.lacks("in the solutions")
        .keys("f")
        .wait_for("r1c1 is 5 in the solutions")
        .wait_for("not needed");
    app.keys("5h").wait_for("not needed").keys("ll").wait_for("r1c3 is 2 in the solutions");
}

#[test]
fn a_mirrored_cursor_keeps_the_symmetry_and_one_key_finishes_the_puzzle() {
    let mut app = start();
    app.paste(&".".repeat(81)).keys("mm1234");
    let begun = sudoku(&format!("13.....42{}", ".".repeat(72)));
    assert_eq!(app.puzzle(), begun);
    let finished = app.keys("g").wait_for("One solution").puzzle();
    assert_eq!(finished.with(begun.givens()), finished);
    assert_eq!(crate::puzzle::Symmetry::Mirror.gaps(&finished).count(), 0);
    let cleared = app.keys("<Home><Delete>").puzzle();
    assert_eq!(cleared.givens().count() + 2, finished.givens().count());
}

#[test]
fn finishing_paints_the_rest_of_the_regions() {
    let mut app = start();
    app.keys("<Tab>")
        .paste("AAB.../A...../....../....../....../......")
        .keys("g")
        .wait_for("Finished");
    let line = crate::format::line(&app.wait_for("One solution").puzzle());
    assert!(line.starts_with("AAB") && !line.contains('.'), "{line}");
}

#[test]
fn enter_ends_a_short_row_that_was_empty_and_otherwise_searches() {
    let mut app = start();
    app.keys("n\n53  7\n6  195\n５。。７").is_on(ScreenId::Edit);
    assert!(crate::format::line(&app.puzzle()).starts_with("53..7....6..195...5..7....."));
    app.keys("<Up>8\n").is_on(ScreenId::Search);
}

#[test]
fn undo_goes_back_through_a_hundred_boards() {
    let mut app = start();
    (0..60).for_each(|_| _ = app.paste(TYPO).paste(THREE_ANSWERS));
    app.keys(&"u".repeat(100)).lacks("Nothing to undo").keys("u").shows("Nothing to undo");
}
