//! The commands of the open screen, found by their words.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::frame::frame;
use crate::format::printable;
use crate::tui::keymap::{Command, Context, Keys, general};
use crate::tui::theme;
use crate::tui::widgets::figures::{padded, shortened};
use crate::tui::widgets::{Canvas, TextBlock, skip_rows};

const LONGEST_QUERY: usize = 32;

pub struct CommandPalette {
    pub choices: Vec<Choice>,
    /// The commands of the other screens, under their titles.
    elsewhere: Vec<(&'static str, Vec<Choice>)>,
    typed: String,
    at: usize,
}

pub struct Choice {
    pub command: Command,
    key: String,
    name: String,
    help: &'static str,
}

impl Choice {
    /// The lower, the better it fits `words`. Each must be in its name or its help, or be its key.
    fn rank(&self, words: &[&str]) -> Option<usize> {
        let help = self.help.to_lowercase();
        let starts = |text: &str, word: &str| {
            text.split(|it: char| !it.is_alphanumeric()).any(|it| it.starts_with(word))
        };
        let rank = |&word: &&str| {
            let lower = &word.to_lowercase();
            let fits = [
                self.key == word,
                self.name == *lower,
                self.name.starts_with(lower),
                starts(&self.name, lower) || starts(self.command.synonyms(), lower),
                starts(&help, lower),
                help.contains(lower),
            ];
            fits.iter().position(|&it| it)
        };
        words.iter().map(rank).sum()
    }
}

impl CommandPalette {
    pub fn new(keys: &Keys, screens: impl Iterator<Item = &'static Context>) -> Self {
        let of_screen = |it: &'static Context| {
            (it.title, Self::choices(&Keys { contexts: vec![it], own: keys.own.clone() }))
        };
        Self {
            choices: Self::choices(keys),
            elsewhere: screens.map(of_screen).collect(),
            typed: String::new(),
            at: 0,
        }
    }

    fn choices(keys: &Keys) -> Vec<Choice> {
        use Command::*;
        let tour = general::HELP.bindings.iter().filter(|it| it.keys[0].1 == Tour);
        let mut choices = Vec::<Choice>::new();
        for binding in keys.contexts.iter().flat_map(|it| it.bindings).chain(tour) {
            for &(_, command) in binding.keys {
                let is_a_move =
                    matches!(command, Row(_) | Column(_) | SelectRow(_) | SelectColumn(_) | Find);
                let is_new = !is_a_move && choices.iter().all(|it| it.command != command);
                let Some(name) = command.name().filter(|_| is_new) else { continue };
                let key = keys.key_for(command).map_or(String::new(), |it| it.to_string());
                choices.push(Choice {
                    command,
                    key,
                    name: name.replace('-', " "),
                    help: binding.help,
                });
            }
        }
        // The footer has what is most often wanted.
        let offers = keys.contexts[0].footer;
        choices.sort_by_key(|it| {
            offers.iter().position(|offer| offer.0.contains(&it.command)).unwrap_or(offers.len())
        });
        choices
    }

    fn words(&self) -> Vec<&str> {
        self.typed.split([' ', '-']).filter(|it| !it.is_empty()).collect()
    }

    fn found(&self) -> Vec<&Choice> {
        let words = self.words();
        let mut found: Vec<_> =
            self.choices.iter().filter_map(|it| Some((it.rank(&words)?, it))).collect();
        found.sort_by_key(|it| it.0);
        found.into_iter().map(|it| it.1).collect()
    }

    /// Returns the command that is taken, once one is.
    pub fn handle(&mut self, command: Command) -> Option<Command> {
        match command {
            Command::Accept => return self.found().get(self.at).map(|it| it.command),
            Command::Item(at) => return self.found().get(at).map(|it| it.command),
            Command::Type(symbol) if self.typed.len() < LONGEST_QUERY => {
                self.typed.push(symbol);
                self.at = 0;
            }
            Command::Backspace => (_, self.at) = (self.typed.pop(), 0),
            _ => self.at = command.moved(self.at, self.found().len()),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let (area, found) = (frame(canvas, room, "Find a command", 16), self.found());
        let tip = if self.typed.is_empty() { " type a word, such as undo" } else { "" };
        let query = vec![
            Span::styled("▸ ", theme::ACCENT),
            Span::raw(printable(&self.typed)),
            Span::styled(" ", theme::CHOSEN),
            Span::styled(tip, theme::FAINT),
        ];
        canvas.write(area, 0, query);
        if found.is_empty() {
            let fits =
                |it: &&(_, Vec<Choice>)| it.1.iter().any(|it| it.rank(&self.words()).is_some());
            let mut block = TextBlock::new(skip_rows(area, 2));
            block.text("None on this screen has those words.", theme::MUTED);
            let other =
                self.elsewhere.iter().find(fits).map(|it| format!("There is one in {}.", it.0));
            block.text(
                other.as_deref().unwrap_or("Defaults and keys are set in config.toml."),
                theme::MUTED,
            );
            block.draw(canvas);
            return;
        }
        canvas.list(skip_rows(area, 2), found.len(), self.at, |at| {
            let Choice { key, name, help, .. } = found[at];
            let help = if name == help || area.width < 50 { "" } else { help };
            vec![
                Span::styled(padded(key, 10), theme::ACCENT),
                Span::raw(padded(name, 19)),
                Span::styled(
                    shortened(help, usize::from(area.width).saturating_sub(33).max(1)),
                    theme::MUTED,
                ),
            ]
        });
    }
}
