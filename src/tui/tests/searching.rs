//! Moving through a search and through the solutions.

use crossterm::event::KeyCode::{End, Esc, Home, Left, PageDown, Right, Tab, Up};

use super::*;

#[test]
fn an_edit_outdates_the_search_and_its_late_reports() {
    let mut app = start();
    app.type_keys("\n").wait_for("of 37,475").press(Esc).type_keys("5").send(Event::Reported);
    app.type_keys("\n").lacks("37,475").press(End).wait_for("found 3 solutions").lacks("37,475");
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
    app.type_keys("tttt").press(Up).press(Up).type_keys("\n").wait_for("Step 20 of");
}

#[test]
fn an_option_of_a_call_can_be_gone_to() {
    let mut app = start();
    app.press(Tab).type_keys("\n").go_to_step(112).click_on("↩2").wait_for("A queen fits in r4c2");
    app.press(Up).type_keys("\n").wait_for("A queen fits in r3c5");
}

#[test]
fn the_tree_is_entered_left_and_clicked() {
    let mut app = start();
    app.press(Tab).type_keys("\n").go_to_step(1372).type_keys("i").wait_for("under r1c1");
    let (x, y) = app.type_keys("iz").wait_for("under r2c7").find("Tree ─");
    app.type_keys("uu").wait_for("the whole search").click((x + 77, y + 1)).wait_for("Step 17,");
}

#[test]
fn the_place_and_its_bookmarks_are_kept_until_the_puzzle_changes() {
    let mut app = start();
    app.type_keys("\n").go_to_step(500).type_keys("m").press(PageDown).wait_for("Step 2,373 of");
    app.press(Esc).type_keys("v").press(Esc).type_keys("\n").shows("Step 2,373 of").shows("paused");
    app.type_keys("'")
        .wait_for("Step 500 of")
        .press(Esc)
        .type_keys("5\n")
        .shows("Step 0")
        .lacks("▼");
}

#[test]
fn a_lesson_opens_paused_once_its_puzzle_is_chosen() {
    let mut app = start();
    app.paste(&format!("{TYPO}\n{}", crate::puzzle::testing::THREE_ANSWERS));
    app.app.open_search(crate::tui::Lesson {
        strategy: Some(crate::search::Strategy::Sets),
        step: Some(981),
        panel: Some(crate::tui::Panel::Code),
        log: None,
    });
    app.type_keys("j\n").wait_for("Step 981 of 37,475").wait_for("sets · paused").shows("Python");
    app.type_keys("L").shows("JavaScript");
}

#[test]
fn escape_stops_a_seek_where_it_is() {
    let mut app = start();
    app.press(Tab).paste("30").type_keys("\n").press(End).wait_for("Esc stops here");
    app.press(Esc).is_on(ScreenId::Search).shows("paused").lacks("Step 0 ").wait_for("estimate");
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
    app.press(End).wait_for("Looking for the last").press(Esc).is_on(ScreenId::Solutions);
    app.lacks("Looking for").press(Esc).is_on(ScreenId::Edit);
}

#[test]
fn the_search_runs_backwards_and_rests_on_solutions() {
    let mut app = start();
    app.type_keys("\n").type_keys(&"+".repeat(15)).go_to_step(26_000).type_keys("<");
    app.wait_for("Step 25,970 of").wait_for("paused").type_keys("<").wait_for("Step 25,588 of");
    app.wait_for("paused").type_keys("<").wait_for("Step 0 of").wait_for("paused");
}

#[test]
fn the_mouse_works_cells_tabs_and_the_timeline() {
    let mut app = start();
    app.click((14, 7))
        .shows("r3c3")
        .click_on("Queens")
        .click((9, 5))
        .click((9, 5))
        .shows("r2c2 holds a queen");
    app.click_on("Sudoku")
        .click_on("Search")
        .wait_for(" of 37,475")
        .click((78, 6))
        .wait_for("Step 37,475 of");
    app.click_on("Heat").shows("most: r4c");
}

#[test]
fn next_at_the_last_solution_stays_there() {
    let mut app = start();
    app.type_keys("\n").go_to_step(29_432).type_keys("n").wait_for("There is no later solution");
    app.shows("Step 29,432 of");
}

#[test]
fn a_log_opens_at_its_fault_and_races_by_placements() {
    let puzzle = crate::puzzle::testing::plain_queens(4);
    let text = "place 0 0\nplace 1 2\nremove 1 2\nplace 1 1\nplace 2 3\n".as_bytes();
    let numbering = crate::advice::judge::Numbering::App;
    let log = crate::advice::judge::judge_log(text, &puzzle, 0, false, numbering).ok();
    let mut app = start();
    app.app.open_search(crate::tui::Lesson { strategy: None, step: None, panel: None, log });
    app.wait_for("Step 4 of 5")
        .wait_for("Line 4 (place 1 1): It places a queen in r2c2")
        .shows("falling diagonal");
    app.type_keys("h").wait_for("Line 3 of the log takes back");
    app.type_keys("R").wait_for("placements · ").shows("your log").press(End).wait_for("finished");
}

#[test]
fn the_tour_goes_through_its_scenes_and_leaves_the_board_alone() {
    let mut app = start();
    app.type_keys("?t").wait_for("A first dead end").wait_for("Dead end: no queen fits in row 3");
    app.type_keys("\n\n")
        .wait_for("Step 31 of 78")
        .type_keys("\n\n\n")
        .wait_for("Forward checking")
        .wait_for("Dead end");
    app.type_keys("\n")
        .is_on(ScreenId::Edit)
        .type_keys("\n")
        .wait_for("of 17,868")
        .lacks("Forward checking");
}

#[test]
fn compare_shows_the_costs_at_the_boards_size() {
    let mut app = start();
    app.press(Tab).type_keys("\nG").wait_for("8 queens").wait_for("scan takes 982 steps");
    app.type_keys("f")
        .wait_for("scan takes 17,868 steps")
        .type_keys("mjjjjj")
        .wait_for("forward takes 1,724 placements");
}

#[test]
fn distinct_solutions_name_the_symmetries_that_the_board_has_left() {
    let cases = [
        (vec![], "every turn and mirror"),
        (vec![(0, 0)], "only the mirror in the falling diagonal"),
        (vec![(0, 6)], "only the mirror in the rising diagonal"),
        (vec![(0, 3)], "only the left-right mirror"),
        (vec![(3, 0)], "only the top-bottom mirror"),
        (vec![(0, 1), (6, 5)], "only a half turn"),
        (vec![(0, 1)], "no symmetry left"),
    ];
    for (fixed, text) in cases {
        let fixed =
            fixed.into_iter().map(|(row, col)| crate::Placement::queen(crate::Cell::new(row, col)));
        let board = crate::puzzle::testing::plain_queens(7).with(fixed);
        let saved = Saved { active: Some(board.kind()), queens: Some(board.into()), sudoku: None };
        Headless::new(saved, 200, 50, std::time::Duration::MAX).type_keys("vf").wait_for(text);
    }
}

#[test]
fn a_race_gives_its_clock_as_a_clock_and_calls_nothing_done_too_soon() {
    let mut app = start();
    app.type_keys("\nR ")
        .shows("Race  clock: 0 probes")
        .shows("Share searched")
        .lacks("Search done");
    app.press(End).wait_for("finished").lacks("probes each");
}
