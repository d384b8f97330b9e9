//! Undo and redo.

use crate::tui::keymap::Way;

/// The states before and after the present one, which its owner keeps.
#[derive(Debug)]
pub struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new() }
    }
}

impl<T> History<T> {
    /// Keeps the state that a change has just replaced.
    pub fn record(&mut self, before: T) {
        self.past.push(before);
        self.future.clear();
    }

    /// Forgets the oldest states, until at most `most` of those that `counts` picks are left.
    pub fn limit(&mut self, most: usize, counts: impl Fn(&T) -> bool) {
        let last_gone = self.past.iter().enumerate().rev().filter(|it| counts(it.1)).nth(most);
        let gone = last_gone.map_or(0, |it| it.0 + 1);
        self.past.drain(..gone);
    }

    /// Trades `present` for the state before it or after it, if there is one.
    pub fn travel(&mut self, way: Way, present: T) -> Result<T, &'static str> {
        let (from, onto, refusal) = match way {
            Way::Back => (&mut self.past, &mut self.future, "Nothing to undo."),
            Way::Forward => (&mut self.future, &mut self.past, "Nothing to redo."),
        };
        let state = from.pop().ok_or(refusal)?;
        onto.push(present);
        Ok(state)
    }

    /// The states before the present, in the order of time.
    pub fn past(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.past.iter()
    }

    /// The state that [`Self::travel`] would give.
    pub fn peek(&self, way: Way) -> Option<&T> {
        if way == Way::Back { self.past.last() } else { self.future.last() }
    }
}
