//! A key as the tables name it.

use std::fmt;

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
}

impl KeyPattern {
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
            Self::Code(code) => write!(f, "{code:?}"),
            Self::Shift(code) => write!(f, "Shift-{}", Self::Code(code)),
            Self::Text => f.write_str("text"),
        }
    }
}
