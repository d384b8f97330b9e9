//! A key as the tables name it.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPattern {
    Char(char),
    /// Any character in a range. It types itself.
    Range(char, char),
    Ctrl(char),
    Code(KeyCode),
    Shift(KeyCode),
    /// Any character. It types itself.
    Text,
    /// No key, for a command that only the palette, the mouse and `config.toml` give.
    Unbound,
}

impl KeyPattern {
    /// The press of it, if it is one key.
    pub fn event(self) -> Option<KeyEvent> {
        match self {
            Self::Char(symbol) => Some(KeyCode::Char(symbol).into()),
            Self::Ctrl(letter) => Some(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)),
            Self::Code(code) => Some(code.into()),
            Self::Shift(code) => Some(KeyEvent::new(code, KeyModifiers::SHIFT)),
            Self::Range(..) | Self::Text | Self::Unbound => None,
        }
    }

    pub fn matches(self, event: KeyEvent) -> bool {
        // Windows reports AltGr, which types characters, as Ctrl with Alt.
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let is_plain = held.is_empty() || held == KeyModifiers::CONTROL | KeyModifiers::ALT;
        match (self, event.code) {
            (Self::Char(wanted), KeyCode::Char(typed)) => is_plain && typed == wanted,
            (Self::Range(low, high), KeyCode::Char(typed)) => {
                is_plain && (low..=high).contains(&typed)
            }
            (Self::Ctrl(wanted), KeyCode::Char(typed)) => {
                held == KeyModifiers::CONTROL && typed == wanted
            }
            // Some terminals send Backspace so.
            (Self::Code(KeyCode::Backspace), KeyCode::Char('h')) => held == KeyModifiers::CONTROL,
            (Self::Code(wanted), code) => code == wanted,
            (Self::Shift(wanted), code) => code == wanted && event.modifiers == KeyModifiers::SHIFT,
            (Self::Text, KeyCode::Char(_)) => is_plain,
            _ => false,
        }
    }
}

impl fmt::Display for KeyPattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(symbol) => symbol.fmt(f),
            Self::Range(low, high) => write!(f, "{low}–{high}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Code(KeyCode::Left) => f.write_str("←"),
            Self::Code(KeyCode::Right) => f.write_str("→"),
            Self::Code(KeyCode::Up) => f.write_str("↑"),
            Self::Code(KeyCode::Down) => f.write_str("↓"),
            Self::Code(KeyCode::BackTab) => f.write_str("Shift-Tab"),
            Self::Code(KeyCode::F(number)) => write!(f, "F{number}"),
            Self::Code(code) => write!(f, "{code:?}"),
            Self::Shift(code) => write!(f, "Shift-{}", Self::Code(code)),
            Self::Text => f.write_str("text"),
            Self::Unbound => Ok(()),
        }
    }
}

impl FromStr for KeyPattern {
    type Err = &'static str;

    /// As it is shown, in either case. An arrow may be given by its name.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use KeyCode::*;
        let arrows = [("left", Left), ("right", Right), ("up", Up), ("down", Down)];
        let name =
            arrows.iter().fold(text.to_lowercase().replace('+', "-"), |name, &(word, code)| {
                match name.trim_start_matches("shift-") == word {
                    true => name.replace(word, &Self::Code(code).to_string()),
                    false => name,
                }
            });
        let codes =
            [Enter, Esc, Tab, BackTab, Backspace, Delete, Insert, Home, End, PageUp, PageDown];
        let mut known = (codes.into_iter().chain((1..=12).map(F)).map(Self::Code))
            .chain(arrows.into_iter().flat_map(|it| [Self::Code(it.1), Self::Shift(it.1)]))
            .chain(('a'..='z').map(Self::Ctrl))
            .chain([Self::Char(' ')]);
        match (known.find(|it| it.to_string().to_lowercase() == name), text.parse::<char>()) {
            (Some(Self::Ctrl('c')), _) => Err("it always quits"),
            (Some(Self::Ctrl('i' | 'm')), _) => Err("a terminal sends it as Tab or Enter"),
            (Some(key), _) => Ok(key),
            (None, Ok('1'..='9')) => Err("it types a value"),
            (None, Ok(symbol)) if !symbol.is_control() => Ok(Self::Char(symbol)),
            _ => Err("a key is one character, or such as Ctrl-N, F2, Space, Enter or Shift-Left"),
        }
    }
}
