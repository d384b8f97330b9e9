//! How the app and its pictures look: by the flags, and by what the terminal says of itself.

use std::env;
use std::process::Command;

use super::outcome::wants_colour;
use crate::tui::{DARK, Depth, Graphics, LIGHT, Look, is_console};

#[derive(clap::Args, Clone, Copy, Default)]
#[group(id = "look")]
pub struct Args {
    /// The colours [default: dark or light, as the terminal says that its background is]
    #[arg(long, value_enum, ignore_case = true)]
    theme: Option<Name>,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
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
        Look { paper, depth, is_ascii: self.ascii, graphics: Graphics::Off }
    }

    pub fn for_terminal(self, graphics: Option<Graphics>) -> Look {
        let look = self.for_picture();
        let depth = if wants_colour() { depth() } else { Depth::None };
        let graphics = graphics.unwrap_or(if self.ascii { Graphics::Off } else { Graphics::Auto });
        let is_ascii = look.is_ascii || !has_unicode();
        Look { depth: depth.min(look.depth), is_ascii, graphics, ..look }
    }
}

/// Empty if it is not set.
fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Over SSH, `TERM` is usually all that is known. `FORCE_COLOR` can only raise what is found.
fn depth() -> Depth {
    const TRUE_COLOUR: [&str; 9] = [
        "direct",
        "truecolor",
        "kitty",
        "alacritty",
        "foot",
        "ghostty",
        "wezterm",
        "contour",
        "rio",
    ];
    let [term, colorterm, program] = ["TERM", "COLORTERM", "TERM_PROGRAM"].map(variable);
    let found = match (&*term, &*colorterm, &*program) {
        ("dumb", ..) => Depth::None,
        (_, "truecolor" | "24bit", _) | (.., "iTerm.app") => Depth::True,
        _ if term.split(['-', '+', '.']).any(|part| TRUE_COLOUR.contains(&part)) => Depth::True,
        _ if term.contains("256") || program == "Apple_Terminal" => Depth::Indexed,
        ("", "", _) if cfg!(unix) => Depth::None,
        _ => Depth::Named,
    };
    found.max(match (&*variable("FORCE_COLOR"), &*variable("CLICOLOR_FORCE")) {
        ("3", _) => Depth::True,
        ("2", _) => Depth::Indexed,
        ("" | "0" | "false", "" | "0") => Depth::None,
        _ => Depth::Named,
    })
}

/// Consoles have few glyphs whatever the locale. With no locale at all, as in a container, the
/// terminal is nearly always a modern one.
pub fn has_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(variable).find(|it| !it.is_empty());
    !is_console(&variable("TERM")) && locale.is_none_or(|locale| is_utf8(&locale))
}

fn is_utf8(locale: &str) -> bool {
    let says_so = |name: &str| name.to_lowercase().replace('-', "").contains("utf8");
    if says_so(locale) || locale.contains('.') || ["C", "POSIX"].contains(&locale) {
        return says_so(locale);
    }
    // A name such as `en_IN` gives no encoding, so the system is asked. It names ASCII for a locale
    // that it lacks, as is common over SSH, and that counts as having none.
    let answer = Command::new("locale").arg("charmap").output().map(|it| it.stdout);
    let charmap = String::from_utf8(answer.unwrap_or_default()).unwrap_or_default();
    says_so(&charmap) || ["", "ANSI_X3.4-1968", "US-ASCII"].contains(&charmap.trim())
}
