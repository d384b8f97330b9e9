//! Solving by hand.

use super::*;

#[test]
fn check_counts_then_shows_then_rewinds() {
    let mut app = start();
    app.keys("p5c")
        .wait_for("all right so far")
        .keys("ll2l1l3c")
        .wait_for("1 entry")
        .lacks("r1c4=1");
    app.keys("c").shows("r1c4=1").keys("r").shows("2 of 53").keys("u").shows("4 of 53");
    app.keys("i").wait_for("r1c4=1").keys("i").shows("3 of 53");
}

#[test]
fn hints_pressed_faster_than_they_come_all_count() {
    let mut app = start();
    app.keys("p").keys(&"i".repeat(400)).wait_for("Solved!").wait_for("others too");
}

#[test]
fn undo_in_play_leaves_the_clues_alone_but_takes_back_a_paste() {
    let mut app = start();
    let edited = app.keys("5pu").shows("Nothing to undo").puzzle();
    assert_eq!(app.paste(TYPO).is_on(ScreenId::Play).keys("u").puzzle(), edited);
}

#[test]
fn no_single_key_loses_moves_or_answers() {
    let mut app = start();
    app.keys("p").paste(TYPO).keys("5uuu<C-r>").shows("1 of 53");
    app.keys("<Esc>+-pll2<Esc>+-p").shows("2 of 53");
    app.keys("<Esc><End>7pk3<Esc>up").shows("3 of 53");
    app.keys("<Esc>a57<Esc>+-a").shows("│ 5 │ 7");
    app.keys("<Esc>")
        .paste(THREE_ANSWERS)
        .keys("a")
        .lacks("│ 5 │ 7")
        .keys("<Esc>ua")
        .shows("│ 5 │ 7");
}

#[test]
fn pencil_marks_toggle_and_clear_themselves() {
    let mut app = start();
    app.keys("pm1353m").shows("pencil");
    let marks = |app: &Headless| {
        Vec::from_iter(app.progress().marks_shown(&app.puzzle(), Cell::default()).iter())
    };
    assert_eq!(marks(&app), [1, 5]);
    app.keys("ll1");
    assert_eq!(marks(&app), [5]);
}

#[test]
fn the_search_can_start_from_the_position_in_play() {
    start().keys("p5ll2\ny<Home>").wait_for("0 of 51");
}

#[test]
fn a_generated_puzzle_has_the_difficulty_asked_for() {
    start().keys("n<End><Up><Up><Up>\n").wait_for("One solution · medium");
}

#[test]
fn a_solution_pasted_in_play_is_an_answer_and_can_be_copied() {
    let mut app = start();
    app.keys("p").paste(THREE_SOLUTIONS[1]).wait_for("Your answer is right");
    assert_eq!(app.keys("y").puzzle(), sudoku(THREE_ANSWERS));
    assert!(matches!(app.effects.last(), Some(Effect::Copy(text)) if text == THREE_SOLUTIONS[1]));
}

#[test]
fn ascii_tells_candidates_from_values() {
    let mut app = start();
    app.theme.is_ascii = true;
    app.keys("pf").shows("9   6?    4");
}

#[test]
fn no_key_gives_the_answer_away_unasked() {
    for (key, screen) in
        [("v", ScreenId::Solutions), ("\n", ScreenId::Search), ("e", ScreenId::Path)]
    {
        let mut app = start();
        app.keys("p").keys(key).keys("n").is_on(ScreenId::Play);
        app.keys(key).keys("y").is_on(screen);
    }
}

#[test]
fn check_notices_a_true_candidate_that_was_struck() {
    let mut app = start();
    app.keys("pfllm2c").wait_for("A mistake: 1 pencil mark");
    app.keys("cic").wait_for("all right so far");
}

#[test]
fn hints_do_not_write_struck_marks_back() {
    let mut app = start();
    app.keys("pfllm159").keys(&"i".repeat(9)).wait_for("3 of 53");
    let marks = app.progress().marks_in(Cell::new(0, 2));
    assert_eq!(marks.iter().collect::<Vec<_>>(), [2]);
}

#[test]
fn several_cells_take_a_mark_or_a_colour_in_one_move() {
    let mut app = start();
    let extend = KeyEvent::new(KeyCode::Right, KeyModifiers::SHIFT);
    app.keys("pllm").send(Event::Input(Input::Key(extend))).keys("9b");
    let counts = |app: &Headless| (app.progress().marks.len(), app.progress().colours.len());
    assert_eq!(counts(&app), (2, 2));
    assert_eq!(counts(app.keys("u")), (2, 0));
    assert_eq!(counts(app.keys("u")), (0, 0));
}

#[test]
fn a_drag_crosses_squares_out_in_one_move() {
    let mut app = start();
    app.keys("<Tab>p");
    app.click((8, 6));
    for column in 9..24 {
        app.drag((column, 6));
    }
    assert!(app.progress().marks.len() >= 3);
    assert_eq!(*app.keys("u").progress(), Default::default());
}

#[test]
fn the_timer_is_off_until_asked_for_and_pauses_when_the_player_leaves() {
    let mut app = start();
    app.keys("p").lacks("0:00").keys("t").shows("0:00").lacks("paused");
    app.send(Event::Input(Input::FocusLost)).shows("paused");
}

#[test]
fn the_path_goes_to_its_hardest_step_and_walks_the_chain() {
    let mut app = start();
    app.paste(NEEDS_CHAINS).keys("e").wait_for("Step 1 of").keys("m]").shows("Suppose that");
}

#[test]
fn a_game_opens_in_play_with_its_wrong_entry_named_and_a_recast_is_undone() {
    let game =
        "53+4+27....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let mut app = start();
    app.paste(game).is_on(ScreenId::Play).wait_for("r1c4=2").keys("lll6ll8");
    let (puzzle, progress) = (app.puzzle(), app.progress().clone());
    app.keys("!").shows("r1c6 is now a clue").keys("u");
    assert_eq!((&app.puzzle(), app.progress()), (&puzzle, &progress));
    app.keys("u").shows("2 of 51").keys("h!").shows("r1c5 is now an entry").shows("3 of 52");
}

#[test]
fn undoing_a_recast_keeps_the_marks_made_since() {
    let mut app = start();
    app.keys("pl!hm13<Esc>u");
    assert_eq!((app.puzzle(), app.progress().marks.len()), (sudoku(THREE_ANSWERS), 1));
}
