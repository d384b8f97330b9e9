//! Narrowing the solutions, and their shares.

use super::*;

#[test]
fn pins_and_bans_narrow_the_count_and_undo_takes_them_back() {
    let mut app = start();
    app.keys("<Tab>v")
        .wait_for("1 of 92")
        .keys(" ")
        .wait_for("Solution 1 of 4")
        .shows("pinned r1c1");
    app.keys("<Down>>>>>x").wait_for("Solution 1 of 3").shows("forbidden r2c5");
    app.keys("<End>").wait_for("Solution 3 of 3").keys("<<<< ").wait_for("No solution is left");
    app.keys("uu").wait_for("Solution 1 of 4").keys("<C-r>").wait_for("Solution 1 of 3");
    app.keys("c").is_on(ScreenId::Edit).wait_for("4 solutions").keys("u").wait_for("92 solutions");
}

#[test]
fn a_value_is_pinned_or_forbidden_by_typing_it() {
    let mut app = start();
    app.keys("v")
        .wait_for("1 of 3")
        .keys("<Down>>>>>>>>s")
        .wait_for("Shares in r2c8")
        .shows("exact");
    app.shows("r2c8=2   66.7%").shows("r2c8=9   33.3%");
    app.keys("-2").wait_for("of 1 solution").keys("2").wait_for("of 2 solutions");
}

#[test]
fn what_cannot_be_counted_is_estimated_and_sampled() {
    let mut app = start();
    app.keys("n\nv").wait_for("of about 6.").keys("r").wait_for("A random solution");
    app.keys("s").wait_for("estimated").keys("<Right>").wait_for("Solution 2");
}
