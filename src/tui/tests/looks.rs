//! What the screens look like.

use insta::assert_snapshot;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::tui::theme::{DARK, Depth, Theme};

const ONE_ANSWER: &str =
    ".79.4.5....3.61..841.....3..3...6..994.8.3.658..5...1..8.....535..63.9....6.8.17.";

/// Visits every screen, panel and dialog of both boards, each once it has settled.
fn tour(app: &mut Headless, mut look: impl FnMut(&str, &mut Headless)) {
    look("edit", app.wait_for("3 solutions"));
    look("new", app.keys("n").shows("▸ Empty board"));
    look("help", app.keys("<Esc>?").shows("Delete          clear the cell"));
    look("signs", app.keys("<Right>").shows("?  being tried"));
    look("open", app.keys("<Esc>o").shows("Tab completes the path"));
    look("diagnosis", app.keys("<Esc>d").wait_for("add r2c8=9").wait_for("\n Preview"));
    look("answer", app.keys("<Esc>a571").wait_for("!1").shows("▸ Your answer is wrong"));
    look("search", app.keys("<Esc>\n+").go_to_step(12).wait_for("Step 12 of 37,475"));
    look("tree", app.go_to_step(20_012).keys("tttttz").wait_for_tree());
    look("code", app.keys("ztts<Down>\n").go_to_step(20_011));
    look("heat", app.keys("t").shows("backtracks by cell").shows("most: r"));
    look("race", app.keys("R<End>").wait_for("finished"));
    look(
        "solutions",
        app.keys("v")
            .wait_for("13 cells")
            .wait_for("1 of 3")
            .keys("<Right>")
            .wait_for("2 of 3")
            .wait_for("Gallery"),
    );
    look("pinned", app.keys("<Down> ").wait_for("pinned").wait_for("Solution 1 of"));
    look("shares", app.keys("us").wait_for("Shares in"));
    look(
        "steering",
        app.keys("<Esc>\n<Home>").wait_for("Step 0 of").keys("Tjj\n").wait_for("the end"),
    );
    look("quiz", app.keys("<Esc>Qj\n").wait_for("Missed"));
    app.keys("<Esc>");
    look("play", app.keys("pfii").wait_for("single"));
    look("shelf", app.keys("/").wait_for("Three answers"));
    look("rules", app.keys("<Esc><Esc>r").shows("Pick cells"));
    look(
        "killer",
        app.keys("<Esc><Esc>")
            .paste(".Cage~10~R1C1~R1C2~R2C1.Thermo~R3C3~R4C4~R5C5")
            .wait_for_verdict(),
    );
    look(
        "why",
        app.keys("\nSg5\n")
            .wait_for("engine · paused")
            .wait_for("Step 5")
            .keys("x")
            .wait_for("x next"),
    );
    look("strategies", app.keys("s").shows("inference"));
    look(
        "path",
        app.keys("<Esc><Esc>").paste(ONE_ANSWER).wait_for_verdict().keys("e").wait_for("single"),
    );

    look("queens", app.keys("<Tab>jl lx").wait_for("16 solutions").shows("▝███▘╱╱╱╱╱"));
    look("profile", app.keys("uu\n+ttt").go_to_step(17_868).shows("1      8 ▆"));
    look("whole_tree", app.keys("<Esc>----\ntt").go_to_step(31).wait_for("whole search"));
    look("compare", app.keys("G").wait_for("log scale"));
    look(
        "regions",
        app.keys("<Esc><Esc>").paste(REGIONS).keys("jjl ").wait_for_verdict().shows("7 regions"),
    );
    look("compact", app.paste("64").wait_for("64×64").keys("p").shows("1–19 of 64"));
}

#[test]
fn the_main_screens_at_80_by_24() {
    let kept =
        ["edit", "diagnosis", "search", "tree", "code", "race", "solutions", "play", "whole_tree"];
    tour(&mut start(), |name, app| {
        if kept.contains(&name) {
            assert_snapshot!(name, app.text());
        }
    });
}

#[test]
fn a_large_window() {
    let mut app = start();
    assert_snapshot!(app.resize(160, 50).keys("\n+").go_to_step(20_012).wait_for_tree().text());
}

#[test]
fn no_window_size_panics() {
    let widths = [1, 2, 39, 40, 41, 53, 55, 66, 79, 81, 97, 131, 500];
    let heights = [1, 15, 16, 17, 23, 29, 30, 45, 46];
    tour(&mut start(), |_, app| {
        let sizes = widths.into_iter().flat_map(|width| heights.map(|height| (width, height)));
        for (width, height) in sizes.chain([(500, 200), (40, 200), (0, 0)]) {
            let is_small = width < 40 || height < 16;
            let says_so = app.resize(width, height).text().contains("40×16");
            assert_eq!(says_so, is_small && width >= 5, "{width}×{height}");
        }
        app.resize(80, 24);
    });
}

#[test]
fn in_pixels_every_screen_has_its_picture_and_no_size_panics() {
    let sizes = [(40, 16), (53, 45), (55, 17), (79, 23), (160, 50), (500, 200), (0, 0), (80, 24)];
    tour(&mut start(), |name, app| {
        for character in [Size::new(3, 6), Size::new(9, 9), Size::new(100, 200), Size::new(10, 19)]
        {
            app.theme.pixels = Some(character);
            for (width, height) in sizes {
                app.resize(width, height).draw();
                assert!(
                    app.hits.pictures.iter().all(|it| it.area.bottom() + 2 <= height),
                    "{name}"
                );
            }
        }
        assert_eq!(app.hits.pictures.is_empty(), name == "compact", "{name}");
        app.hits.pictures.iter().for_each(|it| _ = it.raster(&mut Default::default()));
        app.theme.pixels = None;
    });
}

#[test]
fn a_list_that_scrolls_shows_where_it_is() {
    let mut app = start();
    let (_, top) = app.resize(80, 16).keys("n").find("█");
    assert!(app.keys("<End>").find("█").1 > top);
}

#[test]
fn what_is_too_long_ends_after_a_word() {
    let cut = |width| crate::tui::widgets::figures::shortened("no queen fits here", width);
    assert_eq!(
        [2, 8, 9, 13, 18].map(cut),
        ["n…", "no…", "no queen…", "no queen…", "no queen fits here"]
    );
}

#[test]
fn without_colours_or_unicode_none_is_sent_and_nothing_is_unknown() {
    let mut app = start();
    tour(&mut app, |name, app| {
        let rich = app.draw().clone();
        app.theme = Theme::new(DARK, false, Depth::None, true);
        for (width, height) in [(160, 50), (80, 24)] {
            let is_plain =
                |cell: &ratatui::buffer::Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
            assert!(app.resize(width, height).draw().content.iter().all(is_plain), "{name}");
            assert!(app.text().is_ascii(), "{name}");
        }
        // Candidates have a question mark of their own.
        let is_candidate = char::is_numeric;
        for (rich, plain) in rich.content.iter().zip(&app.draw().content) {
            let is_known = rich.symbol().is_ascii() || rich.symbol().starts_with(is_candidate);
            assert!(
                is_known || plain.symbol() != "?",
                "{} in {name} has no ASCII form",
                rich.symbol()
            );
        }
        app.theme = Theme::default();
    });
}

#[test]
fn styles_tell_clues_entries_and_the_cursor_apart() {
    for is_coloured in [true, false] {
        let mut app = start();
        app.theme =
            Theme::new(DARK, false, if is_coloured { Depth::True } else { Depth::None }, false);
        let (x, y) = app.keys("p5ll").find("5 │ 7");
        let [entry, clue, cursor] = [0, 4, 8].map(|right| app.draw()[(x + right, y)].clone());
        assert!(clue.modifier.contains(Modifier::BOLD) && !entry.modifier.contains(Modifier::BOLD));
        assert_eq!((entry.fg != clue.fg, clue.bg), (is_coloured, Color::Reset));
        assert!(cursor.bg != Color::Reset || cursor.modifier.contains(Modifier::REVERSED));
    }
}

#[test]
fn a_region_keeps_its_colour_while_others_are_painted() {
    let mut app = start();
    let at = app.keys("<Tab>jjlZ").find(" Z ");
    let before = app.draw()[at].bg;
    assert_eq!(app.keys("jABC").draw()[at].bg, before);
}

#[test]
fn the_cursors_value_is_picked_out_in_play() {
    let mut app = start();
    let (x, y) = app.keys("pl").find("│ 7 │   │   │   │ 2");
    assert!(app.draw()[(x + 2, y)].modifier.contains(Modifier::UNDERLINED));
    app.keys("+");
    assert!(!app.draw()[(x + 2, y)].modifier.contains(Modifier::UNDERLINED));
}

#[test]
fn a_board_too_large_for_the_window_follows_the_cursor() {
    start().keys("+++").shows("rows 1–").keys("<End>P").shows("–25 of 25").shows(" P");
}

#[test]
fn only_the_opening_boards_say_what_the_app_does() {
    let mut app = start();
    for keys in ["", "<Tab>"] {
        app.keys(keys).wait_for_verdict().shows("? then t is a tour.");
    }
    app.keys(" ").lacks("What backtrail does");
}
