//! Keys. The same tables drive dispatch, the footer, the help and the palette.

mod command;
mod context;
pub mod general;
mod in_force;
mod key;
mod names;
pub mod table;

pub use command::{Command, Panel, Way};
pub use context::{Binding, Context, Offer};
pub use in_force::{Keys, OwnKeys, Section};
pub use key::KeyPattern;

use self::general::{ALWAYS, EVERYWHERE, HELP, INDEX, LIST, PALETTE, PROMPT, QUESTION, STRATEGIES};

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

/// The contexts of the screens, with all the others.
pub fn all_contexts(of_screens: impl Iterator<Item = &'static Context>) -> Vec<&'static Context> {
    let of_dialogs = [&LIST, &PALETTE, &INDEX, &STRATEGIES, &HELP, &PROMPT, &QUESTION];
    [&EVERYWHERE, &ALWAYS].into_iter().chain(of_screens).chain(of_dialogs).collect()
}
