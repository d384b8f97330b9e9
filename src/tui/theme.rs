//! Colours, and what is left of a frame without them or without Unicode.
//!
//! The terminal's background is kept and never asked for. So text takes mid tones, which read on
//! black and on white, and whatever is filled sets both its colours.

use ratatui::buffer::Buffer;
use ratatui::style::Color::{self, Indexed};
use ratatui::style::{Modifier, Style};

use crate::render::junction::{self, Weight};

pub const BLUE: Color = Indexed(32);
pub const GREEN: Color = Indexed(29);
pub const RED: Color = Indexed(167);
pub const AMBER: Color = Indexed(172);
pub const VIOLET: Color = Indexed(98);
pub const SLATE: Color = Indexed(60);
pub const GREY: Color = Indexed(244);
pub const WHITE: Color = Indexed(231);
pub const BLACK: Color = Indexed(16);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
pub const MUTED: Style = Style::new().fg(GREY);
pub const FAINT: Style = MUTED.add_modifier(Modifier::DIM);
pub const ACCENT: Style = STRONG.fg(VIOLET);
pub const PLACED: Style = Style::new().fg(BLUE);
pub const GOOD: Style = Style::new().fg(Indexed(35));
pub const BAD: Style = Style::new().fg(RED);
pub const NOTABLE: Style = Style::new().fg(AMBER);
pub const CHOSEN: Style = chip(VIOLET);

/// From cold to hot.
pub const HEAT: [Color; 5] = [Indexed(67), Indexed(103), Indexed(179), Indexed(173), Indexed(161)];

/// White on a colour; without colours, reversed.
pub const fn chip(colour: Color) -> Style {
    STRONG.fg(WHITE).bg(colour)
}

pub const fn bold(style: Style) -> Style {
    style.add_modifier(Modifier::BOLD)
}

/// What the terminal is allowed to be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub is_coloured: bool,
    pub is_ascii: bool,
}

impl Theme {
    pub const FULL: Self = Self { is_coloured: true, is_ascii: false };

    /// Takes out of a finished frame what may not be sent.
    pub fn restrict(self, buffer: &mut Buffer) {
        if self == Self::FULL {
            return;
        }
        for cell in &mut buffer.content {
            if !self.is_coloured {
                cell.modifier |= match (cell.fg, cell.bg) {
                    (GREY, Color::Reset) => Modifier::DIM,
                    (_, Color::Reset) => Modifier::empty(),
                    _ => Modifier::REVERSED,
                };
                // Under NO_COLOR, crossterm answers any other colour by wiping the modifiers.
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            if self.is_ascii && !cell.symbol().is_ascii() {
                cell.set_char(cell.symbol().chars().next().map_or(' ', ascii));
            }
        }
    }
}

fn ascii(symbol: char) -> char {
    if let Some([up, right, down, left]) = junction::arms(symbol) {
        let is_heavy = [up, right, down, left].contains(&Weight::Heavy);
        let (upright, level) =
            ([up, down] != [Weight::None; 2], [left, right] != [Weight::None; 2]);
        return match (upright, level, is_heavy) {
            (true, true, _) => '+',
            (true, false, true) => '|',
            (true, false, false) => ':',
            (false, _, true) => '=',
            (false, _, false) => '-',
        };
    }
    const FROM: &str = "♛♕×·•←→↑↓–−…≈●◆▸»✓╲╱▏□■░▒▓█▁▂▃▄▅▆▇▎▍▌▋▊▉“”‘’⁰¹²³⁴⁵⁶⁷⁸⁹";
    const INTO: &str = "Qqx.*<>^v--.~O*>>v\\/|oX.:%#__.-=+%||||##\"\"''0123456789";
    match FROM.chars().zip(INTO.chars()).find(|pair| pair.0 == symbol) {
        Some((_, plain)) => plain,
        None if ('\u{2800}'..='\u{28ff}').contains(&symbol) => '*',
        None => '?',
    }
}
