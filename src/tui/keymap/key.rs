//! Keys, and the situations in which they are bound.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::Command;
use crate::puzzle::Kind;

/// A situation in which some bindings apply. Several hold at once; the first that binds a key wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Always,
    Everywhere,
    Edit,
    EditSudoku,
    EditQueens,
    Painting,
    Rules,
    RuleNumbers,
    Diagnosis,
    Answer,
    Search,
    Picking,
    Tour,
    Race,
    Compare,
    Solutions,
    SolutionsQueens,
    Play,
    PlaySudoku,
    PlayQueens,
    Path,
    Shelf,
    Filtering,
    List,
    Help,
    Prompt,
    Question,
}

impl Context {
    pub fn typing(kind: Kind) -> Self {
        if kind == Kind::Sudoku { Self::EditSudoku } else { Self::EditQueens }
    }

    pub fn playing(kind: Kind) -> Self {
        if kind == Kind::Sudoku { Self::PlaySudoku } else { Self::PlayQueens }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Always | Self::Everywhere => "Everywhere",
            Self::Edit => "Edit",
            Self::EditSudoku => "Typing a sudoku",
            Self::EditQueens => "Setting queens",
            Self::Painting => "Painting regions",
            Self::Rules => "Further rules",
            Self::RuleNumbers => "Typing a rule's number",
            Self::Diagnosis => "Diagnosis",
            Self::Answer => "Check my answer",
            Self::Search => "Search",
            Self::Picking => "Picking a cell to watch",
            Self::Tour => "The tour",
            Self::Race => "Race",
            Self::Compare => "Compare",
            Self::Solutions | Self::SolutionsQueens => "Solutions",
            Self::Play => "Play",
            Self::PlaySudoku => "Playing sudoku",
            Self::PlayQueens => "Playing queens",
            Self::Path => "The path by logic",
            Self::Shelf => "Shelf",
            Self::Filtering => "Filtering the shelf",
            Self::List => "Lists",
            Self::Help => "Help",
            Self::Prompt | Self::Question => "Prompts",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// Any character in a range. It types itself.
    Range(char, char),
    Ctrl(char),
    Code(KeyCode),
    Shift(KeyCode),
    /// Any character. It types itself.
    Text,
}

impl Key {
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

impl fmt::Display for Key {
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

/// Keys that are explained together.
#[derive(Debug)]
pub struct Binding {
    pub context: Context,
    pub keys: &'static [(Key, Command)],
    pub help: &'static str,
}

impl Binding {
    pub fn label(&self) -> String {
        self.keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    }
}
