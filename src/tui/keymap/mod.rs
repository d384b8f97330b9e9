//! Keys. One table drives dispatch, the footer, the help and the manual's key page.

mod bindings;
mod command;
mod footers;
mod key;

pub use bindings::BINDINGS;
pub use command::{Command, Panel, ScreenId, Way};
use crossterm::event::{KeyCode, KeyEvent};
pub use footers::{Offer, footer};
pub use key::{Binding, Context, Key};

fn keys_in(contexts: &[Context]) -> impl Iterator<Item = (Key, Command)> {
    let bindings =
        contexts.iter().flat_map(|&wanted| BINDINGS.iter().filter(move |b| b.context == wanted));
    bindings.flat_map(|binding| binding.keys.iter().copied())
}

pub fn command_for(event: KeyEvent, contexts: &[Context]) -> Option<Command> {
    keys_in(contexts).find(|(key, _)| key.matches(event)).map(|bound| match (bound, event.code) {
        ((Key::Range(..) | Key::Text, _), KeyCode::Char(typed)) => Command::Type(typed),
        ((_, command), _) => command,
    })
}

/// The first key that gives `command`.
pub fn key_for(command: Command, contexts: &[Context]) -> Option<Key> {
    keys_in(contexts).find(|&(_, bound)| bound == command).map(|(key, _)| key)
}

/// The bindings of `contexts` under their titles, in that order.
pub fn sections(contexts: &[Context]) -> Vec<(&'static str, Vec<&'static Binding>)> {
    let mut sections: Vec<(&str, Vec<_>)> = Vec::new();
    for &context in contexts {
        let bindings = BINDINGS.iter().filter(|binding| binding.context == context);
        match sections.iter_mut().find(|(title, _)| *title == context.title()) {
            Some((_, listed)) => listed.extend(bindings),
            None => sections.push((context.title(), bindings.collect())),
        }
    }
    sections
}

/// Every context, in the order of the table.
pub fn all_contexts() -> Vec<Context> {
    let mut contexts: Vec<_> = BINDINGS.iter().map(|binding| binding.context).collect();
    contexts.dedup();
    contexts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn manual_page() -> String {
        let mut page = String::from(
            "# Keys\n\n`?` shows these in the app. The mouse works too, on cells, tabs, the footer, \
             lists, panels and the timeline; nothing needs it.\n",
        );
        for (title, bindings) in sections(&all_contexts()) {
            page += &format!("\n## {title}\n\n| keys | what they do |\n|---|---|\n");
            for binding in bindings {
                page +=
                    &format!("| `{}` | {} |\n", binding.label().replace(' ', "` `"), binding.help);
            }
        }
        page
    }

    #[test]
    fn the_manual_lists_the_bindings() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/docs/keys.md");
        if std::env::var_os("UPDATE_KEYS").is_some() {
            std::fs::write(path, manual_page()).unwrap();
        }
        let written = std::fs::read_to_string(path).unwrap().replace('\r', "");
        assert!(written == manual_page(), "keys.md is stale: run the tests with UPDATE_KEYS=1");
    }

    #[test]
    fn no_context_binds_a_key_twice() {
        for context in all_contexts() {
            let keys: Vec<_> = keys_in(&[context]).map(|(key, _)| key).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key} twice in {context:?}");
            }
        }
    }
}
