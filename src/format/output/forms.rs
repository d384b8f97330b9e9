//! Finds boards that are too short to recognise, by their likeness to lines that held a board.

use std::collections::{BTreeMap, BTreeSet};

use super::lines::Quote;

/// The most line forms to remember. A real program prints only a few.
const MOST_FORMS: usize = 1000;

#[derive(Default)]
pub struct Forms {
    of_boards: BTreeSet<String>,
    /// The first line of each form that held no board.
    skipped: BTreeMap<String, Quote>,
    latest_board: usize,
}

impl Forms {
    pub fn note_board(&mut self, line: &Quote) {
        if std::mem::replace(&mut self.latest_board, line.line) != line.line {
            let form = form(line);
            if self.skipped.get(&form).is_some_and(|it| it.line == line.line) {
                self.skipped.remove(&form);
            }
            self.of_boards.extend((self.of_boards.len() < MOST_FORMS).then_some(form));
        }
    }

    pub fn note_skipped(&mut self, line: &Quote) {
        if line.line != self.latest_board && self.skipped.len() < MOST_FORMS {
            self.skipped.entry(form(line)).or_insert_with(|| line.clone());
        }
    }

    pub fn suspects(&self) -> impl Iterator<Item = &Quote> {
        self.of_boards.iter().filter_map(|form| self.skipped.get(form))
    }
}

/// A line's form: its words, opening brackets and colons, each once. Lines from the same print
/// statement usually have the same form.
pub fn form(line: &Quote) -> String {
    let words = line.text.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| word.chars().all(char::is_alphabetic));
    let parts = words.chain(line.text.matches(['[', '(', '{', ':']));
    parts.fold(String::new(), |form, part| if form.contains(part) { form } else { form + part })
}
