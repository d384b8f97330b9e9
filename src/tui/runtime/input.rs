//! The terminal's events, with its answers to our questions taken out of them.
//!
//! An answer reaches us as keys. It may come at any time, and in pieces.

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};

use super::burst;
use super::questions::{self, Answer, Reading};

#[derive(Debug, PartialEq, Eq)]
pub enum Heard {
    Input(Input),
    Answer(Answer),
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
        // An event that is no key press, such as a resize, may arrive in the middle of an answer.
        let Some(bytes) = bytes.or(input.is_key_press().then(|| "\0".into())) else {
            let mut heard = if self.is_unsure() { self.release() } else { Vec::new() };
            heard.push(Heard::Input(input));
            return heard;
        };
        self.text += &bytes;
        let mut heard = Vec::new();
        match questions::read(&self.text) {
            Reading::Whole(answer) => {
                *self = Self::default();
                return answer.map(Heard::Answer).into_iter().collect();
            }
            Reading::NoAnswer => (heard, self.text) = (self.release(), bytes),
            Reading::Unsure | Reading::Begun => {}
        }
        self.held.push(input);
        if questions::read(&self.text) == Reading::NoAnswer {
            self.text.clear();
            heard.extend(self.release());
        }
        heard
    }

    /// The same for what was read before crossterm began: answers, and keys that were typed ahead.
    pub fn pass_text(&mut self, mut text: &str) -> Vec<Heard> {
        use KeyCode::*;
        #[rustfmt::skip]
        const NAMED: [(&str, KeyCode); 12] = [
            ("\x1b[A", Up), ("\x1b[B", Down), ("\x1b[C", Right), ("\x1b[D", Left), ("\x1b[H", Home),
            ("\x1b[F", End), ("\x1b[3~", Delete), ("\x1b", Esc), ("\r", Enter), ("\n", Enter),
            ("\t", Tab), ("\x7f", Backspace),
        ];
        let (mut answers, mut keys) = (Vec::new(), Vec::new());
        while let Some(symbol) = text.chars().next() {
            let named = NAMED.iter().find(|it| text.starts_with(it.0));
            let key = match named {
                Some(named) => named.1.into(),
                None if symbol < ' ' => {
                    KeyEvent::new(Char((symbol as u8 + 0x60).into()), KeyModifiers::CONTROL)
                }
                None => Char(symbol).into(),
            };
            text = &text[named.map_or(symbol.len_utf8(), |it| it.0.len())..];
            for heard in self.pass(Input::Key(key)) {
                match heard {
                    Heard::Input(input) => keys.push(input),
                    answer => answers.push(answer),
                }
            }
        }
        answers.extend(burst::gathered(keys).into_iter().map(Heard::Input));
        answers
    }

    /// Whether it holds keys that may as well be the user's: an Esc, say.
    pub fn is_unsure(&self) -> bool {
        !self.held.is_empty() && questions::read(&self.text) == Reading::Unsure
    }

    pub fn holds_only_escape(&self) -> bool {
        self.text == "\x1b" && self.is_unsure()
    }

    pub fn is_begun(&self) -> bool {
        questions::read(&self.text) == Reading::Begun
    }

    /// Drops an incomplete answer. A single held key, such as `?` after Esc and `[`, is returned as
    /// typed input.
    pub fn give_up(&mut self) -> Vec<Heard> {
        let held = std::mem::take(self).held;
        Vec::from_iter(held.first().filter(|_| held.len() == 1).cloned().map(Heard::Input))
    }

    /// Lets the held keys go. If the rest of an answer does follow, that is still taken out.
    pub fn release(&mut self) -> Vec<Heard> {
        self.held.drain(..).map(Heard::Input).collect()
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Size;

    use super::*;

    #[test]
    fn answers_are_understood_among_keys_wherever_they_are_cut() {
        let text = "5\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?1;0;16S\x1b[?62;4;22c7";
        let answers = [
            Answer::HasKitty,
            Answer::Character(Size::new(10, 20)),
            Answer::SixelColours(16),
            Answer::Attributes { has_sixel: true },
        ];
        for cut in 0..text.len() {
            let mut filter = AnswerFilter::default();
            let heard =
                [&text[..cut], &text[cut..]].into_iter().flat_map(|it| filter.pass_text(it));
            let (keys, rest): (Vec<_>, Vec<_>) =
                heard.partition(|it| matches!(it, Heard::Input(_)));
            assert_eq!(rest, answers.map(Heard::Answer), "{cut}");
            assert_eq!(
                keys,
                ['5', '7'].map(|it| Heard::Input(Input::Key(KeyCode::Char(it).into())))
            );
        }
    }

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
            assert_eq!(
                heard,
                [typed('5'), Heard::Answer(Answer::Background([255, 128, 0])), typed('7')]
            );
        }
    }
}
