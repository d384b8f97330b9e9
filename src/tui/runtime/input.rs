//! The terminal's events, with its answer about its background taken out of them.
//!
//! That answer reaches us as keys. It may come at any time, and in pieces.

use crossterm::event::{Event as Input, KeyCode, KeyModifiers};

use super::background::{self, OPENING};
use crate::render::Rgb;

/// The most bytes that the terminal's answer can have.
const LONGEST: usize = 48;

#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Input(Input),
    Background(Rgb),
}

#[derive(Default)]
pub struct AnswerFilter {
    /// The bytes that may be the start of the answer, and those of their keys that are held back.
    text: String,
    held: Vec<Input>,
}

impl AnswerFilter {
    pub fn pass(&mut self, input: Input) -> Vec<Heard> {
        let bytes = input.as_key_press_event().and_then(|key| match (key.code, key.modifiers) {
            (KeyCode::Char(symbol), KeyModifiers::ALT) => Some(format!("\x1b{symbol}")),
            (KeyCode::Char('g'), KeyModifiers::CONTROL) => Some("\x07".into()),
            (KeyCode::Char(symbol), KeyModifiers::NONE | KeyModifiers::SHIFT) => {
                Some(symbol.into())
            }
            (KeyCode::Esc, _) => Some("\x1b".into()),
            _ => None,
        });
        // Such as a resize, which may fall between two pieces.
        let Some(bytes) = bytes.or(input.is_key_press().then(|| "\0".into())) else {
            let mut heard = if self.is_unsure() { self.release() } else { Vec::new() };
            heard.push(Heard::Input(input));
            return heard;
        };
        self.text += &bytes;
        let body = self.text.strip_prefix(OPENING);
        if let Some(body) =
            body.and_then(|it| it.strip_suffix('\x07').or(it.strip_suffix("\x1b\\")))
        {
            let colour = background::colour(body);
            *self = Self::default();
            return colour.map(Heard::Background).into_iter().collect();
        }
        let may_be_answer = OPENING.starts_with(&self.text)
            || body.is_some() && bytes != "\0" && self.text.len() < LONGEST;
        let mut heard = Vec::new();
        if !may_be_answer {
            (heard, self.text) = (self.release(), bytes);
        }
        self.held.push(input);
        if !may_be_answer && !OPENING.starts_with(&self.text) {
            self.text.clear();
            heard.extend(self.release());
        }
        heard
    }

    /// Whether it holds keys that may as well be the user's: an Esc, say.
    pub fn is_unsure(&self) -> bool {
        !self.held.is_empty() && self.text.len() < OPENING.len()
    }

    /// Lets the held keys go. If the rest of an answer does follow, that is still taken out.
    pub fn release(&mut self) -> Vec<Heard> {
        self.held.drain(..).map(Heard::Input).collect()
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    #[test]
    fn the_answer_types_nothing_and_other_keys_pass() {
        let key = |symbol, modifiers| Input::Key(KeyEvent::new(KeyCode::Char(symbol), modifiers));
        let plain =
            |text: &str| text.chars().map(|it| key(it, KeyModifiers::NONE)).collect::<Vec<_>>();
        for end in [key('g', KeyModifiers::CONTROL), key('\\', KeyModifiers::ALT)] {
            let keys = [
                plain("5"),
                vec![key(']', KeyModifiers::ALT)],
                plain("11;rgb:ffff/8080/0000"),
                vec![end],
                plain("7"),
            ];
            let mut filter = AnswerFilter::default();
            let heard: Vec<_> =
                keys.concat().into_iter().flat_map(|input| filter.pass(input)).collect();
            let typed = |symbol| Heard::Input(key(symbol, KeyModifiers::NONE));
            assert_eq!(heard, [typed('5'), Heard::Background([255, 128, 0]), typed('7')]);
        }
    }
}
