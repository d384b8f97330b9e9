//! Keys. The same tables drive dispatch, the footer, the help and the manual's key page.

mod command;
mod context;
pub mod general;
mod key;
pub mod table;

pub use command::{Command, Panel, Way};
pub use context::{Binding, Context, Offer};
use crossterm::event::{KeyCode, KeyEvent};
pub use key::KeyPattern;

use self::general::{ALWAYS, EVERYWHERE, HELP, INDEX, LIST, PROMPT, QUESTION, STRATEGIES};

pub fn keys_in(contexts: &[&Context]) -> impl Iterator<Item = (KeyPattern, Command)> {
    contexts.iter().flat_map(|context| context.bindings).flat_map(|it| it.keys.iter().copied())
}

/// The plain form of what a Chinese or Japanese keyboard types at full width.
pub fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '。' => '.',
        '\u{3000}' => ' ',
        _ => symbol,
    }
}

pub fn command_for(mut event: KeyEvent, contexts: &[&Context]) -> Option<Command> {
    if let KeyCode::Char(symbol) = &mut event.code {
        *symbol = narrow(*symbol);
    }
    keys_in(contexts).find(|(key, _)| key.matches(event)).map(|bound| match (bound, event.code) {
        ((KeyPattern::Range(..) | KeyPattern::Text, _), KeyCode::Char(typed)) => {
            Command::Type(typed)
        }
        ((_, command), _) => command,
    })
}

/// The first key that gives `command`.
pub fn key_for(command: Command, contexts: &[&Context]) -> Option<KeyPattern> {
    keys_in(contexts).find(|&(_, bound)| bound == command).map(|(key, _)| key)
}

/// The bindings of `contexts` under their titles, in that order, and each once.
pub fn sections(contexts: &[&Context]) -> Vec<(&'static str, Vec<&'static Binding>)> {
    let mut sections: Vec<(&str, Vec<_>)> = Vec::new();
    for (index, &context) in contexts.iter().enumerate() {
        match sections.iter_mut().find(|(title, _)| *title == context.title) {
            _ if contexts[..index].iter().any(|&earlier| std::ptr::eq(earlier, context)) => {}
            Some((_, listed)) => listed.extend(context.bindings),
            None => sections.push((context.title, context.bindings.iter().collect())),
        }
    }
    sections
}

/// The contexts of the screens, with all the others.
pub fn all_contexts(of_screens: impl Iterator<Item = &'static Context>) -> Vec<&'static Context> {
    let of_dialogs = [&LIST, &INDEX, &STRATEGIES, &HELP, &PROMPT, &QUESTION];
    [&EVERYWHERE, &ALWAYS].into_iter().chain(of_screens).chain(of_dialogs).collect()
}
