//! What the keys and the mouse do.

use crossterm::event::KeyCode::{Backspace, Down, End, Esc, Home, Left, Right, Tab, Up};
use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::*;
use crate::puzzle::testing::*;
use crate::puzzle::{Cell, Puzzle};
use crate::tui::effect::Effect;
use crate::tui::event::Event;

impl Headless {
    fn click(&mut self, (column, row): (u16, u16)) -> &mut Self {
        self.draw();
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Event::Input(Input::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        })))
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.click(at)
    }

    fn redo(&mut self) -> &mut Self {
        self.send(Event::Input(Input::Key(KeyEvent::new(
            KeyCode::Char('r'),
            KeyModifiers::CONTROL,
        ))))
    }

    fn puzzle(&self) -> Puzzle {
        self.app.desk().puzzle().clone()
    }
}

#[test]
fn typing_advances_clashes_show_at_once_and_undo_returns() {
    let mut app = start();
    app.type_keys("n\n11").shows("!1 │!1").wait_for("Row 1 has two 1s");
    app.press(Backspace).lacks("!1").type_keys("A").shows("A is not a value here");
    assert_eq!(app.type_keys("uuuu").puzzle(), sudoku(THREE_ANSWERS));
    assert_eq!(app.redo().redo().puzzle().givens().count(), 1);
}

#[test]
fn backspace_after_the_last_cell_clears_the_last_value_typed() {
    let mut app = start();
    app.type_keys("n\n").type_keys(THREE_SOLUTIONS[0]).press(Backspace).press(Backspace);
    assert_eq!(app.puzzle(), sudoku(&format!("{}..", &THREE_SOLUTIONS[0][..79])));
}

#[test]
fn changing_the_size_and_back_loses_nothing() {
    let mut app = start();
    assert_eq!(app.type_keys("++").puzzle().size(), 16);
    assert_eq!(app.type_keys("--").puzzle(), sudoku(THREE_ANSWERS));
    let before = app.press(Tab).press(End).type_keys(" ").puzzle();
    assert_eq!(app.type_keys("--++").puzzle(), before);
}

#[test]
fn the_awkward_puzzles_get_their_verdicts() {
    let mut app = start();
    app.paste(AGAINST_SCAN).wait_for("One solution");
    app.paste(HIDDEN_DEAD_END).wait_for("Nothing clashes");
    app.type_keys("n\n").wait_for("At least");
}

#[test]
fn no_solution_is_said_on_every_screen() {
    let clashing = format!("11{}", ".".repeat(79));
    for (on_queens, text, cause) in
        [(false, clashing.as_str(), "ow 1 has two 1s"), (true, "3", "3 queens always")]
    {
        let mut app = start();
        if on_queens {
            app.press(Tab);
        }
        app.paste(text).wait_for(cause).shows("No solution");
        for keys in ["\n", "v", "p", "a"] {
            app.press(Esc).type_keys(keys).wait_for("No solution");
        }
    }
}

#[test]
fn an_edit_cancels_the_work_and_late_reports_are_harmless() {
    let mut app = start();
    app.type_keys("\n");
    let late = std::iter::from_fn(|| app.messages.recv().ok())
        .find(|message| matches!(message.report, crate::tui::workers::Report::Search(_)))
        .unwrap();
    app.press(Esc);
    let typed = Event::Input(Input::Key(KeyCode::Char('5').into()));
    let effects = app.app.update(typed, &Default::default());
    assert!(effects.iter().any(|effect| matches!(effect, Effect::Cancel(job) if *job == late.job)));
    app.send(Event::Worker(late));
    assert!(app.app.desk().search.is_none());
}

#[test]
fn running_pauses_on_a_solution_unless_unthrottled() {
    let mut app = start();
    app.type_keys("\n").type_keys(&"+".repeat(15)).wait_for("Step 25,588 of").wait_for("paused");
    app.type_keys("++++++ ")
        .shows("unthrottled")
        .wait_for("Step 37,475 of 37,475")
        .wait_for("found 3 solutions");
}

#[test]
fn the_debuggers_moves() {
    let mut app = start();
    app.press(Tab).type_keys("----\n").press(Home).wait_for("Step 0 of 78");
    app.type_keys("nn").wait_for("Step 48 of").type_keys("N").wait_for("Step 31 of");
    app.type_keys("N").wait_for("no earlier solution").shows("Step 31 of");
    app.go_to_step(1).type_keys("]").wait_for("Step 21 of").type_keys("[").wait_for("Step 1 of");
    app.type_keys("r").press(Right).wait_for("Step 4 of").lacks("reject  r").type_keys("r");
    app.type_keys("b").wait_for("Step 9 of").type_keys("b").wait_for("Step 17 of");
    app.type_keys("B").wait_for("Step 9 of");
    app.type_keys("*l\n").shows("watching r1c2").type_keys("c").wait_for("Step 22 of");
    app.type_keys("c").wait_for("Step 39 of").type_keys("C").wait_for("Step 22 of");
    app.press(Up).press(Up).type_keys("\n").wait_for("Step 20 of");
}

#[test]
fn a_node_of_the_tree_can_be_gone_to() {
    let mut app = start();
    app.press(Tab).type_keys("\nt").go_to_step(112).press(Up).press(Up).type_keys("\n");
    app.wait_for("A queen fits in r5c2");
    app.click_on("[3]").wait_for("Step 4 of");
}

#[test]
fn escape_stops_a_seek_where_it_is() {
    let mut app = start();
    app.press(Tab).paste("30").type_keys("\n").press(End).wait_for("Esc stops here");
    app.press(Esc).shows("[Search]").shows("paused").lacks("Step 0 ").wait_for("estimate");
}

#[test]
fn solutions_wrap_jump_and_lead_to_the_search() {
    let mut app = start();
    app.wait_for("3 solutions")
        .type_keys("v")
        .wait_for("Solution 1 of 3")
        .press(Left)
        .wait_for("Solution 3 of 3");
    app.type_keys("\n").wait_for("Step 29,432");
    app.press(Tab)
        .type_keys("vg90\n")
        .wait_for("Solution 90 of 92")
        .type_keys("g1000\n")
        .wait_for("Solution 92 of 92");
    app.type_keys("f").wait_for("Solution 1 of 12").press(End).wait_for("Solution 12 of 12");
    app.press(Right).wait_for("Solution 1 of 12");
}

#[test]
fn solutions_without_end_do_not_wrap() {
    let mut app = start();
    app.type_keys("n\nv").wait_for("Solution 1 of at least").press(Left).shows("not known yet");
    app.type_keys("g50000\n").wait_for("Solution 50,000 of at least");
    app.press(End).wait_for("Looking for the last").press(Esc).shows("[Solutions]");
    app.lacks("Looking for").press(Esc).shows("[Edit]");
}

#[test]
fn a_suggestion_is_applied_with_one_key_and_undone_with_another() {
    let mut app = start();
    app.paste(TYPO).type_keys("d").wait_for("no solution").wait_for("\n Preview");
    app.type_keys("\n").shows("Applied").wait_for("Press");
    assert!(!app.app.desk().verdict.is_unsolvable());
    assert_eq!(app.type_keys("u").puzzle(), sudoku(TYPO));
}

#[test]
fn the_diagnosis_offers_to_keep_the_solution_on_show() {
    let mut app = start();
    app.type_keys("vg2\n").wait_for("Solution 2 of").type_keys("d").wait_for("Preview: add r7c9=7");
}

#[test]
fn two_valid_answers_put_the_fault_with_the_puzzle() {
    let mut app = start();
    app.type_keys("a").type_keys(THREE_SOLUTIONS[0]).wait_for("other solutions too");
    app.paste(THREE_SOLUTIONS[1]).wait_for("The two together").shows("r4c5").shows("*5");
    app.paste("123").shows("not an answer");
}

#[test]
fn an_answer_points_to_the_repair_that_makes_it_right() {
    let mut app = start();
    app.paste(TYPO).type_keys("a").paste(THREE_SOLUTIONS[0]).wait_for("No solution, as typed");
    app.type_keys("d")
        .wait_for("\n Preview: move r1c5 to r1c6")
        .type_keys("\na")
        .wait_for("other solutions too");
}

#[test]
fn the_search_runs_backwards_and_rests_on_solutions() {
    let mut app = start();
    app.type_keys("\n").type_keys(&"+".repeat(15)).go_to_step(26_000).type_keys("<");
    app.wait_for("Step 25,970 of").wait_for("paused").type_keys("<").wait_for("Step 25,588 of");
    app.wait_for("paused").type_keys("<").wait_for("Step 0 of").wait_for("paused");
}

#[test]
fn the_boxes_can_be_turned() {
    start()
        .type_keys("--1.......1")
        .wait_for("Press b")
        .type_keys("b")
        .lacks("!1")
        .shows("3 rows by 2");
}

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
    assert_eq!(app.paste(TYPO).shows("[Play]").type_keys("u").puzzle(), edited);
}

#[test]
fn no_single_key_loses_moves_or_answers() {
    let mut app = start();
    app.type_keys("p").paste(TYPO).type_keys("5uuu").redo().shows("1 of 53");
    app.press(Esc).type_keys("+-pll2").press(Esc).type_keys("+-p").shows("2 of 53");
    app.press(Esc).press(End).type_keys("7pk3").press(Esc).type_keys("up").shows("3 of 53");
    app.press(Esc).type_keys("a57").press(Esc).type_keys("+-a").shows("┃ 5 │ 7");
    app.press(Esc)
        .paste(THREE_ANSWERS)
        .type_keys("a")
        .lacks("┃ 5 │ 7")
        .press(Esc)
        .type_keys("ua")
        .shows("┃ 5 │ 7");
}

#[test]
fn pencil_marks_toggle_and_clear_themselves() {
    let mut app = start();
    app.type_keys("pm1353m").shows("pencil");
    let marks = |app: &Headless| {
        app.app
            .desk()
            .board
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
    start().type_keys("p5ll2\n").press(Home).wait_for("0 of 51");
}

#[test]
fn a_generated_puzzle_has_the_difficulty_asked_for() {
    start()
        .type_keys("n")
        .press(End)
        .press(Up)
        .press(Up)
        .type_keys("\n")
        .wait_for("One solution · medium");
}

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
        .left_over
        .iter()
        .filter_map(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None });
    assert!(copied.eq([THREE_ANSWERS, THREE_SOLUTIONS[0]]));
}

#[test]
fn only_what_changed_is_saved() {
    let mut app = start();
    app.type_keys("ljv").press(Esc).type_keys("5");
    let [Effect::Save(changes)] = &app.left_over[..] else { panic!("{:?}", app.left_over) };
    assert_eq!(changes.sudoku.as_ref().map(|board| &board.top.puzzle), Some(&app.puzzle()));
    assert_eq!((&changes.queens, changes.active), (&None, None));
}

#[test]
fn the_mouse_works_cells_tabs_and_the_timeline() {
    let mut app = start();
    app.click((14, 7))
        .shows("r3c3")
        .click_on("Queens")
        .click((9, 5))
        .click((9, 5))
        .shows("1 fixed queen");
    app.click_on("Sudoku")
        .click_on("Search")
        .wait_for(" of 37,475")
        .click((78, 22))
        .wait_for("Step 37,475 of");
    app.click_on("Heat").shows("most: r4c");
}

#[test]
fn displaced_boards_come_back_after_a_restart() {
    let restart = |app: &mut Headless| {
        Headless::new(App::new(app.app.saved.clone()), 80, 24, std::time::Duration::ZERO)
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
fn next_at_the_last_solution_stays_there() {
    let mut app = start();
    app.type_keys("\n").go_to_step(29_432).type_keys("n").wait_for("There is no later solution");
    app.shows("Step 29,432 of");
}

#[test]
fn a_solution_pasted_in_play_is_an_answer_and_can_be_copied() {
    let mut app = start();
    app.type_keys("p").paste(THREE_SOLUTIONS[1]).wait_for("Your answer is right");
    assert_eq!(app.type_keys("y").puzzle(), sudoku(THREE_ANSWERS));
    assert!(matches!(app.left_over.last(), Some(Effect::Copy(text)) if text == THREE_SOLUTIONS[1]));
}

#[test]
fn a_half_painted_board_is_not_taken_for_a_mistyped_one() {
    start()
        .press(Tab)
        .type_keys("AAAAABBBCCCDD")
        .wait_for_verdict()
        .shows("51 squares have no region")
        .lacks("typo");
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

#[test]
fn ascii_tells_candidates_from_values() {
    let mut app = start();
    app.theme.is_ascii = true;
    app.type_keys("pf").shows("| 9 : 6?: 4 |");
}
