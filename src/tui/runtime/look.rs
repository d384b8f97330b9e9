//! From what is known of a terminal to its theme.

use std::io::{self, IsTerminal};

use super::graphics::Protocol;
use super::questions;
use crate::draw::Rgb;
use crate::tui::theme::{DARK, Depth, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Graphics {
    /// Pixels, if the terminal answers that it has them
    #[default]
    Auto,
    /// Pixels, by kitty's protocol
    Kitty,
    /// Pixels, by sixel
    Sixel,
    /// Characters
    Off,
}

impl Graphics {
    /// The protocol that this setting forces, if any.
    pub(in crate::tui) fn protocol(self) -> Option<Protocol> {
        match self {
            Self::Kitty => Some(Protocol::Kitty),
            Self::Sixel => Some(Protocol::SIXEL),
            Self::Auto | Self::Off => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The background that the user asked for, if any.
    pub paper: Option<Rgb>,
    pub depth: Depth,
    pub is_ascii: bool,
    pub graphics: Graphics,
}

impl Look {
    /// Unless the terminal's `own` background is known and wanted, ours is painted: dark inks on a
    /// dark background could not be read.
    pub(super) fn theme(self, own: Option<Rgb>) -> Theme {
        let paints = self.paper.is_some() || own.is_none();
        Theme::new(self.paper.or(own).unwrap_or(DARK), paints, self.depth, self.is_ascii)
    }

    /// The theme for a recorded picture, which always paints its background.
    pub fn painted(self) -> Theme {
        let ask = || {
            (io::stdin().is_terminal() && io::stdout().is_terminal())
                .then(questions::fetch_background)?
        };
        Self { paper: self.paper.or_else(ask), ..self }.theme(None)
    }
}
