//! What the screens look like.

use crossterm::event::KeyCode::{Down, End, Esc, Right, Tab};
use insta::assert_snapshot;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::tui::theme::{DARK, Depth, Theme};

/// Visits every screen, panel and dialog of both boards, each once it has settled.
fn tour(app: &mut Headless, mut look: impl FnMut(&str, &mut Headless)) {
    look("edit", app.wait_for("3 solutions"));
    look("new", app.type_keys("n"));
    look("help", app.press(Esc).type_keys("?"));
    look("signs", app.press(Right));
    look("open", app.press(Esc).type_keys("o"));
    look("diagnosis", app.press(Esc).type_keys("d").wait_for("add r2c8=9").wait_for("\n Preview"));
    look("answer", app.press(Esc).type_keys("a571").wait_for("!1"));
    look("search", app.press(Esc).type_keys("\n+").go_to_step(12).wait_for_tree());
    look("tree", app.go_to_step(20_012).type_keys("tttttz").wait_for_tree());
    look("code", app.type_keys("ztts").press(Down).type_keys("\n").go_to_step(20_011));
    look("heat", app.type_keys("t"));
    look("race", app.type_keys("R").press(End).wait_for("finished"));
    look(
        "solutions",
        app.type_keys("v")
            .wait_for("13 cells")
            .wait_for("1 of 3")
            .press(Right)
            .wait_for("2 of 3")
            .wait_for("Gallery"),
    );
    look("play", app.type_keys("pfii").wait_for("single"));

    look("queens", app.press(Tab).type_keys("jl lx").wait_for_verdict());
    look("profile", app.type_keys("uu\n+ttt").go_to_step(17_868));
    look(
        "whole_tree",
        app.press(Esc).type_keys("----\ntt").go_to_step(31).wait_for("whole search"),
    );
    look("regions", app.paste(REGIONS).type_keys("jjl ").wait_for_verdict());
    look("compact", app.paste("64").wait_for("At least").type_keys("p"));
}

#[test]
fn every_screen_at_80_by_24() {
    tour(&mut start(), |name, app| assert_snapshot!(name, app.text()));
}

#[test]
fn a_large_window() {
    let mut app = start();
    assert_snapshot!(
        app.resize(160, 50).type_keys("\n+").go_to_step(20_012).wait_for_tree().text()
    );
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
        let (x, y) = app.type_keys("p5ll").find("5 │ 7");
        let [entry, clue, cursor] = [0, 4, 8].map(|right| app.draw()[(x + right, y)].clone());
        assert!(clue.modifier.contains(Modifier::BOLD) && !entry.modifier.contains(Modifier::BOLD));
        assert_eq!((entry.fg != clue.fg, clue.bg), (is_coloured, Color::Reset));
        assert!(cursor.bg != Color::Reset || cursor.modifier.contains(Modifier::REVERSED));
    }
}

#[test]
fn a_region_keeps_its_colour_while_others_are_painted() {
    let mut app = start();
    let at = app.press(Tab).type_keys("jjlZ").find(" Z ");
    let before = app.draw()[at].bg;
    assert_eq!(app.type_keys("jABC").draw()[at].bg, before);
}

#[test]
fn the_cursors_value_is_picked_out_in_play() {
    let mut app = start();
    let (x, y) = app.type_keys("pl").find("│ 7 │   │   │   │ 2");
    assert!(app.draw()[(x + 2, y)].modifier.contains(Modifier::UNDERLINED));
    app.type_keys("+");
    assert!(!app.draw()[(x + 2, y)].modifier.contains(Modifier::UNDERLINED));
}

#[test]
fn a_board_too_large_for_the_window_follows_the_cursor() {
    start()
        .type_keys("+++")
        .shows("rows 1–")
        .press(End)
        .type_keys("P")
        .shows("–25 of 25")
        .shows(" P");
}
