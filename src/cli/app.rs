//! `backtrail`, `backtrail sudoku` and `backtrail queens`: the app.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::ValueHint;

use super::common::{Input, Reading};
use super::outcome::{Failure, Outcome, Status, tell, wants_colour};
use crate::format;
use crate::puzzle::Kind;
use crate::store::Store;
use crate::tui::{self, App, Theme};

const NO_TERMINAL: &str = "the app needs a terminal, and there is none here\n\
    These commands need no terminal: solve, count, trace, convert, check, hint, generate, record.";

#[derive(clap::Args)]
pub struct Args {
    /// A file, the puzzle's text, or for queens a size [default: what is piped in, else the board
    /// last used]
    #[arg(value_hint = ValueHint::FilePath)]
    input: Option<OsString>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    look: Look,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Look {
    /// Draw the app with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

pub fn resume(look: Look) -> Outcome {
    launch(look, |_| {})
}

pub fn run(kind: Kind, args: Args, look: Look) -> Outcome {
    let look = Look { ascii: look.ascii || args.look.ascii };
    let is_piped = args.input.is_none() && !io::stdin().is_terminal();
    if args.input.is_none() && !is_piped {
        return launch(look, |app| app.turn_to(kind));
    }
    if is_piped {
        // Before waiting on a pipe that may never close.
        need_terminal()?;
    }
    let input = Input::open(args.input.as_deref(), kind)?;
    let name = input.name.clone();
    let is_text = args.input.as_ref().is_some_and(|text| text != "-" && !Path::new(text).is_file());
    let opened = tui::gather(
        if is_text { "the puzzle given" } else { &name },
        format::read(input, kind, args.reading.options()),
    );
    if opened.entries.is_empty() {
        return Err(Failure::Usage(format!("{name}: {}", opened.fault.unwrap_or_default())));
    }
    launch(look, |app| {
        app.turn_to(kind);
        app.offer(opened);
    })
}

fn launch(look: Look, prepare: impl FnOnce(&mut App)) -> Outcome {
    need_terminal()?;
    let store = Store::of_user();
    let (saved, warning) = store.as_ref().map(Store::load).unwrap_or_default();
    let no_home =
        store.is_none().then(|| "The boards can't be saved: there is no home folder.".into());
    let prepare = |app: &mut App| {
        prepare(app);
        no_home.or(warning.map(|it| it.to_string())).iter().for_each(|text| app.warn(text));
    };

    let theme = Theme { is_coloured: wants_colour(), is_ascii: look.ascii };
    if let Some(warning) = tui::run(saved, store, theme, prepare).map_err(Failure::Fault)? {
        tell(format::printable(&warning));
    }
    Ok(Status::Done)
}

/// With standard input redirected, keys come from the controlling terminal.
fn need_terminal() -> Result<(), Failure> {
    let has_keys =
        io::stdin().is_terminal() || !cfg!(unix) || std::fs::File::open("/dev/tty").is_ok();
    if io::stdout().is_terminal() && has_keys {
        Ok(())
    } else {
        Err(Failure::Usage(NO_TERMINAL.into()))
    }
}
