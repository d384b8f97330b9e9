//! How the app and its pictures look: by the flags, and by what the terminal says of itself.

use std::env;

use super::outcome::wants_colour;
use crate::tui::{DARK, Depth, LIGHT, Look};

#[derive(clap::Args, Clone, Copy, Default)]
#[group(id = "look")]
pub struct Args {
    /// The colours [default: dark or light, as the terminal says that its background is]
    #[arg(long, value_enum, ignore_case = true)]
    theme: Option<Name>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Name {
    Dark,
    Light,
    /// No colours
    Mono,
}

impl Args {
    /// These, or else those given before the command.
    pub fn or(self, earlier: Self) -> Self {
        Self { theme: self.theme.or(earlier.theme), ascii: self.ascii || earlier.ascii }
    }

    pub fn for_picture(self) -> Look {
        let (paper, depth) = match self.theme {
            None => (None, Depth::True),
            Some(Name::Dark) => (Some(DARK), Depth::True),
            Some(Name::Light) => (Some(LIGHT), Depth::True),
            Some(Name::Mono) => (Some(DARK), Depth::None),
        };
        Look { paper, depth, is_ascii: self.ascii }
    }

    pub fn for_terminal(self) -> Look {
        let look = self.for_picture();
        let depth = match supports_color::on(supports_color::Stream::Stdout) {
            Some(level) if wants_colour() && level.has_16m => Depth::True,
            Some(level) if wants_colour() && level.has_256 => Depth::Indexed,
            Some(_) if wants_colour() => Depth::Named,
            _ => Depth::None,
        };
        Look { depth: depth.min(look.depth), is_ascii: look.is_ascii || !has_unicode(), ..look }
    }
}

/// Consoles have few glyphs whatever the locale. With no locale at all, as in a container, the
/// terminal is nearly always a modern one.
pub fn has_unicode() -> bool {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let is_console = variable("TERM")
        .is_some_and(|term| term == "linux" || term == "dumb" || term.starts_with("vt"));
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    !is_console
        && locale.is_none_or(|locale| locale.to_lowercase().replace('-', "").contains("utf8"))
}
