//! Taking over a search, predicting it, and keeping one's place in it.

use super::*;

fn four_queens() -> Headless {
    let mut app = start();
    app.keys("<Tab>----\n<Home>").wait_for("Step 0 of 78").wait_for("paused");
    app
}

#[test]
fn a_choice_is_a_step_with_a_cost_that_can_be_taken_back() {
    let mut app = four_queens();
    app.keys("Tl\n").shows("You put a queen in r1c2.").wait_for("the end");
    let costs = app.text().lines().find(|it| it.contains("a solution")).unwrap().to_owned();
    assert!(costs.split_whitespace().rev().take(2).eq(["31", "10"]), "{costs}");
    app.keys("j\n")
        .shows("Your choice is rejected.")
        .keys("k\n")
        .shows("Nothing more can go in r1c2.");
    app.keys("<Backspace>").wait_for("Step 1 of").wait_for("paused");
    app.keys("<Esc>n")
        .wait_for("Step 10 of 78")
        .keys("<Home>")
        .wait_for("The next step is your choice.");
    app.keys("R<End>").wait_for("finished").shows("you+scan");
}

#[test]
fn a_value_is_typed_and_another_strategy_does_not_lose_it() {
    let mut app = start();
    app.keys("\n<Home>").wait_for("Step 0 of").keys("Tj6").shows("You put a 6 in r2c1.");
    app.keys("<Esc>S").wait_for("engine · ").lacks("you+");
    app.keys("s<Home>\n").wait_for("You put a 6 in r2c1.");
}

#[test]
fn the_quiz_hides_the_future_explains_a_miss_and_keeps_the_score() {
    let mut app = four_queens();
    app.keys("Q").shows("Which square does the search try next?").lacks("of 78").lacks("◆");
    app.keys("\n").wait_for("Step 1 ").shows("1 of 1 right").lacks("Next is").lacks("row 2");
    app.keys("j\n").wait_for("Step 2 ").shows("Does a queen fit in r2c2?");
    app.keys("y").shows("Missed.").shows("diagonal").shows("2 of 3 right");
    app.keys("<End>g").lacks("Go to step").keys("<Esc>").wait_for("Step 3 of 78");
}

#[test]
fn the_place_comes_back_after_a_restart_and_opens_as_a_lesson() {
    let (folder, _) = scratch_file("other", "");
    let (path, mut app) = (folder.path().join("a.lesson"), four_queens());
    app.keys("s<Down><Down>\n").wait_for("Step 0 of").keys("Tl\n<Esc>").go_to_step(5);
    app.keys("MLook <here>\n").shows("Look <here>").go_to_step(7);
    let mut app = app.restart();
    app.wait_for("Step 7 of").shows("you+").keys("'").wait_for("Look <here>");
    app.keys(&format!("w{}\n", path.display())).wait_while_busy();
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.contains("choose: 1 r1c2\nat: 5\n\nstep: 5\nnote: Look <here>\n"), "{text}");
    let mut other = start();
    other
        .keys(&format!("o{}\n", path.display()))
        .wait_for("Step 5 of")
        .shows("Look <here>")
        .shows("1 of 1");
    other.keys("\n").is_on(ScreenId::Edit).shows("28 clues");
}

#[test]
fn no_choice_edit_or_change_of_strategy_loses_a_note() {
    let mut app = four_queens();
    app.go_to_step(20).keys("Mmine\n<Home>").wait_for("Step 0 of");
    app.keys("Tl\n")
        .shows("set aside")
        .keys("<Backspace><Esc>'")
        .wait_for("Step 20 of")
        .wait_for("paused")
        .shows("mine");
    app.keys("<Esc> u\n")
        .wait_for("Step 20 of")
        .wait_for("paused")
        .shows("mine")
        .keys("S")
        .wait_for("engine · ");
    app.restart()
        .wait_for("engine · ")
        .keys("s<Home>\n")
        .wait_for("Step 20 of")
        .wait_for("paused")
        .shows("mine");
}

#[test]
fn in_a_lesson_w_writes_that_lesson_with_any_new_note() {
    let (_folder, path) = scratch_file("a.lesson", "puzzle: queens 5\nstep: 3\nnote: Old");
    let mut app = start();
    app.keys(&format!("o{path}\n")).wait_for("Step 3 of").wait_for("paused").keys("Mer\n");
    app.keys(&format!("w{path}\n")).wait_for("exists").keys("y").wait_while_busy();
    let text = std::fs::read_to_string(path).unwrap();
    assert!(
        text.starts_with("puzzle: queens") && text.ends_with("step: 3\nnote: Older\n"),
        "{text}"
    );
}
