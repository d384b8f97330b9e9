//! The tables of keys.

use super::*;
use crate::tui::keymap::{self, Command, Context, KeyPattern};
use crate::tui::screens;

pub fn all_contexts() -> Vec<&'static Context> {
    keymap::all_contexts(screens::all().iter().flat_map(|screen| screen.keys()))
}

#[test]
fn no_context_binds_a_key_twice() {
    for context in all_contexts() {
        let keys: Vec<_> = keymap::keys_in(&[context]).map(|(key, _)| key).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(
                *key == KeyPattern::Unbound || !keys[..index].contains(key),
                "{key} twice in {}",
                context.title
            );
        }
    }
}

#[test]
fn every_command_of_a_screen_has_a_name_and_every_key_reads_back() {
    for (key, command) in keymap::keys_in(&all_contexts()) {
        let is_nameless =
            matches!(command, Command::Type(_) | Command::Switch(..) | Command::Complete);
        assert!(
            is_nameless || command.name().and_then(Command::named) == Some(command),
            "{command:?}"
        );
        let is_one = key.event().is_some() && key != KeyPattern::Ctrl('c');
        assert!(!is_one || key.to_string().parse() == Ok(key), "{key}");
    }
}

#[test]
fn the_palette_finds_a_command_by_its_words_and_does_it() {
    let mut app = start();
    app.keys("<C-p>").shows("Find a command").keys("diag").shows("▸ d         diagnose").keys("\n");
    app.keys("<C-p>save")
        .shows("▸ w         write")
        .keys("<Esc><C-p>hint")
        .shows("There is one in Play")
        .keys("<Esc>");
    app.is_on(ScreenId::Diagnosis)
        .keys("<C-p>zzz")
        .shows("None on this screen")
        .keys("\n<Esc><Esc>");
    app.keys("?<C-p>other board\n");
    assert_eq!(app.puzzle().kind(), Kind::Queens);
    // Its key paints a region here.
    app.keys("<C-p>figure")
        .shows("▸           write figure")
        .keys("\n")
        .shows("Write the board to");
}

#[test]
fn own_keys_are_obeyed_and_shown_but_leave_text_alone() {
    let mut app = start();
    let keys = [("F2", "play"), ("p", "none"), ("n", "hint"), ("x", "back")];
    let keys = keys.map(|(key, name)| (key.parse().unwrap(), Command::named(name).unwrap()));
    app.app.configure(None, None, &keys.into());
    app.shows("F2 play").shows("n new").keys("p").is_on(ScreenId::Edit);
    app.keys("txp").shows("▸ xp").keys("<Esc>").press(KeyCode::F(2));
    app.shows("n hint").lacks("n new").keys("?").shows("n i ").keys("x").lacks("Signs");
}

#[test]
fn the_palette_opens_a_panel_by_its_name() {
    let mut app = start();
    app.keys("\n<C-p>log\n").is_on(ScreenId::Search).shows("Log ─");
    app.keys("<C-p>tree\n").shows("Tree ─");
}
