//! What each colour means.

use ratatui::style::{Color, Modifier, Style};

/// Inks come first, then lines, then the grounds that inks are read on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// Clues and plain words.
    Text,
    Muted,
    /// What is over, or yet to come.
    Faint,
    /// The app's own: tabs, the cursor, what is chosen.
    Accent,
    Placed,
    Tried,
    Clash,
    Solved,
    /// What is different in another solution or answer.
    Differs,
    Wall,
    Line,
    Paper,
    Square,
    OtherSquare,
    /// The cell or unit that is being asked about.
    Asked,
    Cursor,
    PlacedWash,
    TriedWash,
    ClashWash,
    /// Between two cells that clash.
    ClashTrace,
    SolvedWash,
    DiffersWash,
    /// The parts of the tree.
    WidePath,
    Past,
    OtherPast,
    Future,
    OtherFuture,
    FutureSolved,
    /// The first of [`HEATS`], which the tints of regions follow.
    Heat,
}

pub const HEATS: u8 = 5;
pub const TINTS: u8 = 18;

impl Tone {
    pub const fn colour(self) -> Color {
        Color::Indexed(self as u8)
    }

    pub const fn ink(self) -> Style {
        Style::new().fg(self.colour())
    }

    pub const fn ground(self) -> Style {
        Style::new().bg(self.colour())
    }

    /// Paper on this ink; without colours, reversed.
    pub const fn chip(self) -> Style {
        bold(Self::Paper.ink()).bg(self.colour())
    }
}

/// From 0, the coldest.
pub fn heat(grade: u8) -> Color {
    Color::Indexed(Tone::Heat as u8 + grade.min(HEATS - 1))
}

/// A region's tint depends on its letter alone, so painting another changes nothing.
pub fn tint(region: crate::puzzle::Region) -> Color {
    Color::Indexed(Tone::Heat as u8 + HEATS + region.index() as u8 % TINTS)
}

pub const fn bold(style: Style) -> Style {
    style.add_modifier(Modifier::BOLD)
}

pub const PLAIN: Style = Tone::Text.ink();
pub const STRONG: Style = bold(PLAIN);
pub const MUTED: Style = Tone::Muted.ink();
pub const FAINT: Style = Tone::Faint.ink();
pub const LINE: Style = Tone::Line.ink();
pub const ACCENT: Style = bold(Tone::Accent.ink());
pub const PLACED: Style = Tone::Placed.ink();
pub const TRIED: Style = Tone::Tried.ink();
pub const BAD: Style = Tone::Clash.ink();
pub const GOOD: Style = Tone::Solved.ink();
pub const DIFFERS: Style = Tone::Differs.ink();
pub const CHOSEN: Style = Tone::Accent.chip();
