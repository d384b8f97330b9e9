//! Moving through a search and through the solutions.

use super::*;
use crate::advice::judge::{JudgedLog, Numbering, judge_log};
use crate::search::Strategy;
use crate::tui::{Panel, SearchOpening};

#[test]
fn an_edit_outdates_the_search_and_its_late_reports() {
    let mut app = start();
    app.keys("\n").wait_for("of 37,475").keys("<Esc>5").send(Event::Reported);
    app.keys("\n").lacks("37,475").keys("<End>").wait_for("found 3 solutions").lacks("37,475");
}

#[test]
fn running_pauses_on_a_solution_unless_unthrottled() {
    let mut app = start();
    app.keys("\n").keys(&"+".repeat(15)).wait_for("Step 25,588 of").wait_for("paused");
    app.keys("++++++ ")
        .shows("unthrottled")
        .wait_for("Step 37,475 of 37,475")
        .wait_for("found 3 solutions");
}

#[test]
fn the_debuggers_moves() {
    let mut app = start();
    app.keys("<Tab>----\n<Home>").wait_for("Step 0 of 78");
    app.keys("nn").wait_for("Step 48 of").keys("N").wait_for("Step 31 of");
    app.keys("N").wait_for("no earlier solution").shows("Step 31 of");
    app.go_to_step(1).keys("]").wait_for("Step 21 of").keys("[").wait_for("Step 1 of");
    app.keys("r<Right>").wait_for("Step 4 of").lacks("reject  r").keys("r");
    app.keys("b").wait_for("Step 9 of").keys("b").wait_for("Step 17 of");
    app.keys("B").wait_for("Step 9 of");
    app.keys("*l\n").shows("watching r1c2").keys("c").wait_for("Step 22 of");
    app.keys("c").wait_for("Step 39 of").keys("C").wait_for("Step 22 of");
    app.keys("tttt<Up><Up>\n").wait_for("Step 20 of");
}

#[test]
fn an_option_of_a_call_can_be_gone_to() {
    let mut app = start();
    app.keys("<Tab>\n").go_to_step(112).click_on("↩2").wait_for("A queen fits in r4c2");
    app.keys("<Up>\n").wait_for("A queen fits in r3c5");
}

#[test]
fn the_tree_is_entered_left_and_clicked() {
    let mut app = start();
    app.keys("<Tab>\n").go_to_step(1372).keys("i").wait_for("under r1c1");
    let (x, y) = app.keys("iz").wait_for("under r2c7").find("Tree ─");
    app.keys("uu").wait_for("the whole search").click((x + 77, y + 1)).wait_for("Step 17,");
}

#[test]
fn the_place_and_its_bookmarks_are_kept_until_the_puzzle_changes() {
    let mut app = start();
    app.keys("\n").go_to_step(500).keys("m<PageDown>").wait_for("Step 2,373 of");
    app.keys("<Esc>v<Esc>\n").shows("Step 2,373 of").shows("paused");
    app.keys("'").wait_for("Step 500 of").keys("<Esc>5\n").shows("Step 0").lacks("▼");
}

#[test]
fn a_lesson_opens_paused_once_its_puzzle_is_chosen() {
    let mut app = start();
    app.paste(&format!("{TYPO}\n{THREE_ANSWERS}"));
    let (strategy, panel) = (Some(Strategy::Sets), Some(Panel::Code));
    app.app.open_search(SearchOpening { strategy, step: Some(981), panel, log: None });
    app.keys("j\n").wait_for("Step 981 of 37,475").wait_for("sets · paused").shows("Python");
    app.keys("L").shows("JavaScript");
}

#[test]
fn escape_stops_a_seek_where_it_is() {
    let mut app = start();
    app.keys("<Tab>").paste("30").keys("\n<End>").wait_for("Esc stops here");
    app.keys("<Esc>").is_on(ScreenId::Search).shows("paused").lacks("Step 0 ").wait_for("estimate");
}

#[test]
fn solutions_wrap_jump_and_lead_to_the_search() {
    let mut app = start();
    app.wait_for("3 solutions")
        .keys("v")
        .wait_for("Solution 1 of 3")
        .keys("<Left>")
        .wait_for("Solution 3 of 3");
    app.keys("\n").wait_for("Step 29,432");
    app.keys("<Tab>vg90\n")
        .wait_for("Solution 90 of 92")
        .keys("g1000\n")
        .wait_for("Solution 92 of 92");
    app.keys("f").wait_for("Solution 1 of 12").keys("<End>").wait_for("Solution 12 of 12");
    app.keys("<Right>").wait_for("Solution 1 of 12");
}

#[test]
fn solutions_without_end_do_not_wrap() {
    let mut app = start();
    app.keys("n\nv").wait_for("Solution 1 of a").keys("<Left>").shows("not known yet");
    app.keys("g50000\n").wait_for("Solution 50,000 of a");
    app.keys("<End>").wait_for("Looking for the last").keys("<Esc>").is_on(ScreenId::Solutions);
    app.lacks("Looking for").keys("<Esc>").is_on(ScreenId::Edit);
}

#[test]
fn the_search_runs_backwards_and_rests_on_solutions() {
    let mut app = start();
    app.keys("\n").keys(&"+".repeat(15)).go_to_step(26_000).keys("<");
    app.wait_for("Step 25,970 of").wait_for("paused").keys("<").wait_for("Step 25,588 of");
    app.wait_for("paused").keys("<").wait_for("Step 0 of").wait_for("paused");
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
    app.keys("\n").go_to_step(29_432).keys("n").wait_for("There is no later solution");
    app.shows("Step 29,432 of");
}

#[test]
fn a_log_opens_at_its_fault_and_races_by_placements() {
    let text = "place 0 0\nplace 1 2\nremove 1 2\nplace 1 1\nplace 2 3\n".as_bytes();
    let (log, verdict) = judge_log(text, &plain_queens(4), 0, false, Numbering::App).unwrap();
    let log = Some(JudgedLog { log: log.into(), verdict, run: None });
    let mut app = start();
    app.app.open_search(SearchOpening { strategy: None, step: None, panel: None, log });
    app.wait_for("Step 4 of 5")
        .wait_for("Line 4 (place 1 1): It places a queen in r2c2")
        .shows("falling diagonal");
    app.keys("h").wait_for("Line 3 of the log takes back");
    app.keys("R").wait_for("placements · ").shows("yours").keys("<End>").wait_for("finished");
}

#[test]
fn the_tour_goes_through_its_scenes_and_leaves_the_board_alone() {
    let mut app = start();
    app.keys("?t").wait_for("A first dead end").wait_for("Dead end: no queen fits in row 3");
    app.keys("\n\n")
        .wait_for("Step 31 of 78")
        .keys("\n\n\n")
        .wait_for("Forward checking")
        .wait_for("Dead end");
    app.keys("\n").wait_for("nothing fits in r").keys("\n").wait_for("It comes of the clues");
    app.keys("\n").wait_for("A local minimum");
    app.keys("\n").is_on(ScreenId::Edit).keys("\n").wait_for("of 37,475").lacks("Local search");

    app.keys("g12\n").wait_for("Step 12 of").keys("?t\n\n\n\n").wait_for("only here in row 6");
    app.keys("<Esc>").is_on(ScreenId::Search).wait_for("Step 12 of 37,475");
}

#[test]
fn compare_shows_the_costs_at_the_boards_size() {
    let mut app = start();
    app.keys("<Tab>\nG").wait_for("8 queens").wait_for("scan takes 982 steps");
    app.keys("f")
        .wait_for("scan takes 17,868 steps")
        .keys("mjjjjj")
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
        let fixed = fixed.into_iter().map(|(row, col)| Placement::queen(Cell::new(row, col)));
        let board = plain_queens(7).with(fixed);
        let saved = Saved { active: Some(board.kind()), queens: Some(board.into()), sudoku: None };
        Headless::new(saved, 200, 50, Duration::MAX).keys("vf").wait_for(text);
    }
}

#[test]
fn a_race_gives_its_clock_as_a_clock_and_calls_nothing_done_too_soon() {
    let mut app = start();
    app.keys("\nR ").shows("Race  clock: 0 probes").shows("Share searched").lacks("Search done");
    app.keys("<End>").wait_for("finished").lacks("probes each");
}

#[test]
fn a_panel_with_nothing_to_draw_is_passed_over() {
    let mut app = start();
    app.keys("<Tab>\ns").click_on("repair").keys("ttt").shows("Log ─").lacks("Tree");
}

#[test]
fn the_only_solution_of_a_star_battle_is_called_so() {
    let stars = crate::tui::builtin::of(Kind::Queens).find(|it| it.puzzle.is_variant()).unwrap();
    start().paste(&crate::format::line(&stars.puzzle)).keys("v").wait_for("This is the only one");
}

#[test]
fn the_menu_mixes_a_strategy_and_why_leads_back_to_its_guesses() {
    let mut app = start();
    app.keys("\nso").shows("has no meaning").keys("\nii\n").wait_for("fewest+arc+back");
    app.keys("g60\n").wait_for("r5c4≠1 by the 1 at r2c4").shows("r1c7=1 and r1c4=3").shows("²³⁹");
    app.keys("jj\n").wait_for("9 is struck out of r2c4").keys(",").wait_for("guess: a 3 in r1c4");
}

#[test]
fn a_search_of_hours_offers_a_stronger_one() {
    let mut app = start();
    app.paste(crate::puzzle::testing::AGAINST_SCAN).keys("\n").wait_for("S switches to engine");
    app.keys("Sn").wait_for("solution number 1");
}

#[test]
fn each_idea_has_its_panel_and_the_race_says_where_two_part() {
    let mut app = start();
    app.keys("<Tab>\n");
    for (name, step, shown) in [
        ("cover", 1, "rows covered"),
        ("bits", 2, "↙ shifts"),
        ("sat", 44, "1 learnt"),
        ("anneal", 30, "temperature 0."),
        ("genetic", 300, "│ the cut"),
    ] {
        app.keys("s").click_on(&format!("{name:8} ")).keys(&format!("g{step}\n")).wait_for(shown);
    }
    app.keys("Rd")
        .wait_for("scan and fewest part after the same 3 changes")
        .keys("d")
        .wait_for("scan and arc");
}
