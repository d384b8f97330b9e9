//! The tables of keys.

use crate::tui::keymap::{self, Context};
use crate::tui::screens;

pub fn all_contexts() -> Vec<&'static Context> {
    keymap::all_contexts(screens::all().iter().flat_map(|screen| screen.keys()))
}

#[test]
fn the_manual_lists_the_bindings() {
    let mut page = String::from(
        "# Keys\n\n`?` shows these in the app. The mouse works too, on cells, tabs, the footer, \
         lists, panels and the timeline; nothing needs it.\n",
    );
    for (title, bindings) in keymap::sections(&all_contexts()) {
        page += &format!("\n## {title}\n\n| keys | what they do |\n|---|---|\n");
        for binding in bindings {
            page += &format!("| `{}` | {} |\n", binding.label().replace(' ', "` `"), binding.help);
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/docs/keys.md");
    if std::env::var_os("UPDATE_KEYS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    let written = std::fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(written == page, "keys.md is stale: run the tests with UPDATE_KEYS=1");
}

#[test]
fn no_context_binds_a_key_twice() {
    for context in all_contexts() {
        let keys: Vec<_> = keymap::keys_in(&[context]).map(|(key, _)| key).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key} twice in {}", context.title);
        }
    }
}
