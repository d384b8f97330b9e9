//! Variants in the app.

use super::*;
use crate::format::line;

fn empty_grid() -> Headless {
    let mut app = start();
    app.keys("n\n");
    app
}

#[test]
fn a_cage_is_added_changed_and_removed_with_undo_and_a_live_verdict() {
    let mut app = empty_grid();
    app.keys("r l \n\n18\n").wait_for("No values can fill the cage");
    assert_eq!(line(&app.puzzle()), ".Shape~9x9.Cage~18~R1C1~R1C2");
    app.keys("c17\n").wait_for(" × 10").shows("add up to 17");
    app.keys("x").lacks("cage 17").keys("u").shows("cage 17");
}

#[test]
fn a_line_is_dragged_out_and_a_rule_for_the_whole_grid_needs_no_cells() {
    let mut app = empty_grid();
    let (x, y) = app.keys("r").find("╭");
    app.click((x + 2, y + 1));
    for at in [(x + 6, y + 1), (x + 7, y + 1), (x + 10, y + 3)] {
        app.mouse(MouseEventKind::Drag(MouseButton::Left), at);
    }
    app.keys("\n").click_on("thermometer").keys("\n").click_on("anti-knight");
    assert_eq!(line(&app.puzzle()), ".Shape~9x9.AntiKnight.Thermo~R1C1~R1C2~R2C3");
}

#[test]
fn a_window_too_small_to_draw_a_rule_still_tells_it() {
    let mut app = empty_grid();
    app.keys("r l \n\n17\n<Esc>").resize(40, 16).shows("Cage: its values differ");
}

#[test]
fn the_search_says_which_rule_refuses_a_value() {
    let mut app = empty_grid();
    app.keys("9hr l \n\n15\n<Esc>\ng1\n").wait_for("engine ·").wait_for("15 in two cells");
    app.keys("s").click_on("scan").keys("g1\n").wait_for("this cage would add up to 10, not 15");
}

#[test]
fn each_built_in_variant_has_one_solution() {
    let all = crate::puzzle::Kind::ALL.into_iter().flat_map(crate::tui::builtin::of);
    let constraints: Vec<_> = all.filter(|it| it.puzzle.is_variant()).collect();
    assert!(constraints.len() >= 5);
    for builtin in constraints {
        assert_eq!(
            crate::engine::is_unique(&builtin.puzzle, &crate::Budget::unlimited()),
            Ok(true),
            "{}",
            builtin.name
        );
    }
}

#[test]
fn play_states_every_rule_or_names_it_and_says_where_it_is_explained() {
    let flat = |app: &mut Headless, left: usize| {
        let side: String =
            app.text().lines().flat_map(|it| it.chars().skip(left).chain([' '])).collect();
        side.replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    };
    let mut app = start();
    let left = app.paste(".AntiConsecutive.~R1C1_1").keys("pl").find("9×9").0.into();
    assert!(
        flat(&mut app, left).contains("non-consecutive: cells side by side are not consecutive")
    );

    let many = ".AntiConsecutive.AntiKnight.DisjointSets.Cage~9~R1C1~R1C2.Thermo~R2C1~R2C2\
        .Renban~R4C1~R4C2~R4C3.Arrow~R5C1~R5C2~R5C3.Whisper~5~R7C1~R7C2.BlackDot~R9C1~R9C2";
    let left = app.paste(many).keys("l").find("9×9").0.into();
    let (rules, side) = (app.puzzle().constraints().to_vec(), flat(&mut app, left));
    let page = flat(app.keys("?<Left>"), 4);
    assert_eq!(rules.len(), 9);
    for name in rules.iter().map(|rule| rule.kind.name()) {
        assert!(side.replace("- ", "-").contains(name), "{name} is not in {side}");
        assert!(page.contains(&format!("{name}: ")), "{name} is not in {page}");
    }
}

#[test]
fn a_diagonal_drag_leaves_out_the_corner_that_it_clips() {
    for (way, picked) in
        [([(4, 1), (4, 2)], "r1c1 and r2c2."), ([(4, 0), (4, 2)], "r1c1, r1c2 and r2c2.")]
    {
        let mut app = start();
        let (x, y) = app.keys("r").find("│ 7 │");
        let (x, y) = (x - 2, y);
        app.click((x, y));
        way.into_iter().for_each(|(right, down)| _ = app.drag((x + right, y + down)));
        app.shows(picked);
    }
}

#[test]
fn the_menu_of_rules_stands_beside_the_board_and_takes_letters() {
    let mut app = start();
    app.keys("r j \n").shows("│ 7 │   │   │   │ 6 │").keys("ren").shows("▸ renban");
    app.keys("t").shows("▸ thermometer").keys("\n").lacks("A rule for");
    assert_eq!(app.puzzle().constraints()[0].kind, crate::puzzle::RuleKind::Thermometer);
}
