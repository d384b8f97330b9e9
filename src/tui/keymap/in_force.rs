//! What each key does at one moment: by the user's own bindings, and then by the tables.

use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent};

use super::{Binding, Command, Context, KeyPattern, keys_in, narrow};

/// The keys that `config.toml` binds. Each holds wherever its command is on offer.
pub type OwnKeys = Arc<[(KeyPattern, Command)]>;

pub struct Keys {
    /// The most particular first.
    pub contexts: Vec<&'static Context>,
    pub own: OwnKeys,
}

impl Keys {
    /// Where text is typed, characters and the keys that edit or end it stay themselves.
    fn own(&self) -> impl Iterator<Item = (KeyPattern, Command)> {
        let is_on_offer = |command| {
            command == Command::Nothing || keys_in(&self.contexts).any(|it| it.1 == command)
        };
        let is_text = |key| {
            use KeyCode::{Backspace, Enter, Esc};
            self.contexts[0].takes_text
                && matches!(key, KeyPattern::Char(_) | KeyPattern::Code(Backspace | Enter | Esc))
        };
        let own = self.own.iter().filter(move |it| !is_text(it.0));
        own.filter_map(move |&(key, command)| match key {
            _ if is_on_offer(command) => Some((key, command)),
            // A user who has bound Ctrl-Z never wants it to suspend the app.
            KeyPattern::Ctrl('z') => Some((key, Command::Nothing)),
            _ => None,
        })
    }

    /// The user's, and those of `usual` that the user has not taken.
    fn over(
        &self,
        usual: impl Iterator<Item = (KeyPattern, Command)>,
    ) -> impl Iterator<Item = (KeyPattern, Command)> {
        let is_free = |key| key != KeyPattern::Unbound && self.own().all(|it| it.0 != key);
        self.own().chain(usual.filter(move |it| is_free(it.0)))
    }

    pub fn command_for(&self, mut event: KeyEvent) -> Option<Command> {
        if let KeyCode::Char(symbol) = &mut event.code {
            *symbol = narrow(*symbol);
        }
        let bound = self.over(keys_in(&self.contexts)).find(|it| it.0.matches(event))?;
        Some(match (bound.0, event.code) {
            (KeyPattern::Range(..) | KeyPattern::Text, KeyCode::Char(typed)) => {
                Command::Type(typed)
            }
            _ => bound.1,
        })
    }

    /// The first key that gives `command`, and that no other takes first.
    pub fn key_for(&self, command: Command) -> Option<KeyPattern> {
        let gives =
            |key: KeyPattern| key.event().is_none_or(|it| self.command_for(it) == Some(command));
        self.over(keys_in(&self.contexts)).find(|it| it.1 == command && gives(it.0)).map(|it| it.0)
    }

    /// The keys of a binding, in the order of its commands.
    pub fn label(&self, binding: &Binding) -> String {
        let place = |command| binding.keys.iter().position(|it| it.1 == command);
        let usual = self.over(binding.keys.iter().copied()).filter(|it| place(it.1).is_some());
        let mut keys: Vec<_> = usual.collect();
        if self.own().any(|it| place(it.1).is_some()) {
            keys.sort_by_key(|it| place(it.1));
        }
        Vec::from_iter(keys.iter().map(|it| it.0.to_string())).join(" ")
    }

    /// The bindings that have keys, under their titles: those in force, then the `others`.
    pub fn sections(&self, others: &[&'static Context]) -> Vec<Section> {
        let (mut sections, all) = (Vec::<Section>::new(), [&self.contexts, others].concat());
        for (index, &context) in all.iter().enumerate() {
            if all[..index].iter().any(|&earlier| std::ptr::eq(earlier, context)) {
                continue;
            }
            let alone = Self { contexts: vec![context], own: self.own.clone() };
            let keys = if index < self.contexts.len() { self } else { &alone };
            let rows = context.bindings.iter().map(|it| (keys.label(it), it));
            let rows = rows.filter(|it| !it.0.is_empty());
            match sections.iter_mut().find(|it| it.0 == context.title) {
                Some(section) => section.1.extend(rows),
                None => sections.push((context.title, rows.collect())),
            }
        }
        sections
    }
}

pub type Section = (&'static str, Vec<(String, &'static Binding)>);
