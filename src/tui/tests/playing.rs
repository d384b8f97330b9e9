//! Solving by hand.

use crossterm::event::KeyCode::{End, Esc, Home, Right, Tab, Up};

use super::*;
use crate::puzzle::Cell;
use crate::puzzle::testing::*;
use crate::tui::shared::Effect;

#[test]
fn check_counts_then_shows_then_rewinds() {
    let mut app = start();
    app.type_keys("p5c")
        .wait_for("all right so far")
        .type_keys("ll2l1l3c")
        .wait_for("1 entry")
        .lacks("r1c4=1");
    app.type_keys("c")
        .shows("r1c4=1")
        .type_keys("r")
        .shows("2 of 53")
        .type_keys("u")
        .shows("4 of 53");
    app.type_keys("i").wait_for("r1c4=1").type_keys("i").shows("3 of 53");
}

#[test]
fn hints_pressed_faster_than_they_come_all_count() {
    let mut app = start();
    app.type_keys("p").type_keys(&"i".repeat(400)).wait_for("Solved!").wait_for("others too");
}

#[test]
fn undo_in_play_leaves_the_clues_alone_but_takes_back_a_paste() {
    let mut app = start();
    let edited = app.type_keys("5pu").shows("Nothing to undo").puzzle();
    assert_eq!(app.paste(TYPO).is_on(ScreenId::Play).type_keys("u").puzzle(), edited);
}

#[test]
fn no_single_key_loses_moves_or_answers() {
    let mut app = start();
    app.type_keys("p").paste(TYPO).type_keys("5uuu").redo().shows("1 of 53");
    app.press(Esc).type_keys("+-pll2").press(Esc).type_keys("+-p").shows("2 of 53");
    app.press(Esc).press(End).type_keys("7pk3").press(Esc).type_keys("up").shows("3 of 53");
    app.press(Esc).type_keys("a57").press(Esc).type_keys("+-a").shows("│ 5 │ 7");
    app.press(Esc)
        .paste(THREE_ANSWERS)
        .type_keys("a")
        .lacks("│ 5 │ 7")
        .press(Esc)
        .type_keys("ua")
        .shows("│ 5 │ 7");
}

#[test]
fn pencil_marks_toggle_and_clear_themselves() {
    let mut app = start();
    app.type_keys("pm1353m").shows("pencil");
    let marks = |app: &Headless| {
        app.app
            .document()
            .board
            .work
            .progress
            .marks_shown(&app.puzzle(), Cell::default())
            .iter()
            .collect::<Vec<_>>()
    };
    assert_eq!(marks(&app), [1, 5]);
    app.type_keys("ll1");
    assert_eq!(marks(&app), [5]);
}

#[test]
fn the_search_can_start_from_the_position_in_play() {
    start().type_keys("p5ll2\ny").press(Home).wait_for("0 of 51");
}

#[test]
fn a_generated_puzzle_has_the_difficulty_asked_for() {
    start()
        .type_keys("n")
        .press(End)
        .press(Up)
        .press(Up)
        .press(Up)
        .type_keys("\n")
        .wait_for("One solution · medium");
}

#[test]
fn a_solution_pasted_in_play_is_an_answer_and_can_be_copied() {
    let mut app = start();
    app.type_keys("p").paste(THREE_SOLUTIONS[1]).wait_for("Your answer is right");
    assert_eq!(app.type_keys("y").puzzle(), sudoku(THREE_ANSWERS));
    assert!(matches!(app.effects.last(), Some(Effect::Copy(text)) if text == THREE_SOLUTIONS[1]));
}

#[test]
fn ascii_tells_candidates_from_values() {
    let mut app = start();
    app.theme.is_ascii = true;
    app.type_keys("pf").shows("9   6?    4");
}

#[test]
fn no_key_gives_the_answer_away_unasked() {
    for (key, screen) in
        [("v", ScreenId::Solutions), ("\n", ScreenId::Search), ("e", ScreenId::Path)]
    {
        let mut app = start();
        app.type_keys("p").type_keys(key).type_keys("n").is_on(ScreenId::Play);
        app.type_keys(key).type_keys("y").is_on(screen);
    }
}

#[test]
fn check_notices_a_true_candidate_that_was_struck() {
    let mut app = start();
    app.type_keys("pfllm2c").wait_for("A mistake: 1 pencil mark");
    app.type_keys("cic").wait_for("all right so far");
}

#[test]
fn hints_do_not_write_struck_marks_back() {
    let mut app = start();
    app.type_keys("pfllm159").type_keys(&"i".repeat(9)).wait_for("3 of 53");
    let marks = app.app.document().progress().marks_in(Cell::new(0, 2));
    assert_eq!(marks.iter().collect::<Vec<_>>(), [2]);
}

#[test]
fn several_cells_take_a_mark_or_a_colour_in_one_move() {
    let mut app = start();
    let extend = KeyEvent::new(Right, KeyModifiers::SHIFT);
    app.type_keys("pllm").send(Event::Input(Input::Key(extend))).type_keys("9b");
    let counts = |app: &Headless| {
        let progress = app.app.document().progress();
        (progress.marks.len(), progress.colours.len())
    };
    assert_eq!(counts(&app), (2, 2));
    assert_eq!(counts(app.type_keys("u")), (2, 0));
    assert_eq!(counts(app.type_keys("u")), (0, 0));
}

#[test]
fn a_drag_crosses_squares_out_in_one_move() {
    let mut app = start();
    app.press(Tab).type_keys("p");
    app.click((8, 6));
    for column in 9..24 {
        app.mouse(MouseEventKind::Drag(MouseButton::Left), (column, 6));
    }
    assert!(app.app.document().progress().marks.len() >= 3);
    assert_eq!(*app.type_keys("u").app.document().progress(), Default::default());
}

#[test]
fn the_timer_is_off_until_asked_for_and_pauses_when_the_player_leaves() {
    let mut app = start();
    app.type_keys("p").lacks("0:00").type_keys("t").shows("0:00").lacks("paused");
    app.send(Event::Input(Input::FocusLost)).shows("paused");
}

#[test]
fn the_path_goes_to_its_hardest_step_and_walks_the_chain() {
    let mut app = start();
    app.paste(NEEDS_CHAINS)
        .type_keys("e")
        .wait_for("Step 1 of")
        .type_keys("m]")
        .shows("Suppose that");
}
