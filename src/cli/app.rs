//! `backtrail`, `backtrail sudoku` and `backtrail queens`: the app.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::ValueHint;

use super::common::{Input, Reading, Running, Source};
use super::config::Config;
use super::judge;
use super::opening::Opening;
use super::outcome::{Failure, Outcome, Status, tell, usage};
use crate::advice::judge::{JudgedLog, Numbering};
use crate::budget::Budget;
use crate::format;
use crate::puzzle::Kind;
use crate::store::{Store, Warning};
use crate::tui::{self, App, Lesson, SearchOpening};

const NO_TERMINAL: &str = "the app needs a terminal, and there is none here\n\
    The other commands need none: solve, count, trace and the rest that --help lists.";

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("own").args(["run", "log"]).conflicts_with("strategy"))]
pub struct Args {
    /// A file, the puzzle's text, or for queens a size [default: what is piped in, else the board
    /// last used]
    #[arg(value_hint = ValueHint::FilePath)]
    input: Option<OsString>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    opening: Opening,
    #[command(flatten)]
    running: Running,
    /// Open the log of your own program in Search, paused at its first fault; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["watch", "time"])]
    log: Option<OsString>,
    /// What that log counts rows and columns from [default: 0]
    #[arg(long, requires = "log", conflicts_with = "run", value_parser = clap::value_parser!(u8).range(0..=1))]
    base: Option<u8>,
    /// That program or log may end at its first solution
    #[arg(long, requires = "own")]
    first: bool,
}

pub fn resume(opening: Opening) -> Outcome {
    launch(opening, None, |_| {})
}

pub fn teach(file: &Path, opening: Opening) -> Outcome {
    let lesson = Lesson::open(file, &Budget::unlimited())
        .map_err(|why| usage!("{}: {why}", format::printable(&file.to_string_lossy())))?;
    launch(opening, None, |app| app.begin_lesson(lesson))
}

pub fn run(kind: Kind, args: Args, earlier: Opening) -> Outcome {
    let opening = args.opening.or(earlier);
    args.reading.check(kind)?;
    opening
        .switches
        .on_any(opening.strategy)?
        .map(|strategy| strategy.check_kind(kind))
        .transpose()?;
    if args.log.is_some() || args.running.run.is_some() {
        need_terminal()?;
        let source = Source { kind, input: args.input, reading: args.reading };
        let puzzle = judge::one_puzzle(&source, args.log.as_deref().unwrap_or_default())?;
        let log = match &args.log {
            Some(file) => judge::of_log(file, &puzzle, args.base, args.first, Numbering::App)?,
            None => args.running.judge(puzzle, args.first, Numbering::App)?,
        };
        return launch(opening, Some(log), |_| {});
    }
    let is_piped = args.input.is_none() && !io::stdin().is_terminal();
    if args.input.is_none() && !is_piped {
        return launch(opening, None, |app| app.turn_to(kind));
    }
    if is_piped {
        // Check for a terminal before reading, as the pipe may never close.
        need_terminal()?;
    }
    let mut input = Input::open(args.input.as_deref(), kind)?;
    let name = input.name.clone();
    let is_text = args.input.as_ref().is_some_and(|text| text != "-" && !Path::new(text).is_file());
    let path = args.input.as_ref().filter(|text| !is_text && *text != "-");
    let (path, options) = (path.map(|path| path.to_string_lossy().into()), args.reading.options());
    let own_name = Path::new(&name).file_name().unwrap_or_default().to_string_lossy();
    let opened = match input.scan(kind, options)? {
        Some(scans) => tui::scanned(&own_name, scans),
        None => tui::gather(
            if is_text { "the puzzle given" } else { &own_name },
            format::read(input, kind, options),
        ),
    };
    if opened.entries.is_empty() {
        return Err(usage!("{name}: {}", opened.fault.unwrap_or_default()));
    }
    launch(opening, None, |app| {
        app.turn_to(kind);
        app.offer(opened, path, options);
    })
}

fn launch(opening: Opening, log: Option<JudgedLog>, prepare: impl FnOnce(&mut App)) -> Outcome {
    let Config { defaults, keys, complaint } = Config::of_user();
    let Opening { strategy, switches, step, panel, tuning, .. } = opening;
    let preferred = defaults.switches.on_any(defaults.strategy)?;
    // A switch alone changes the preferred strategy, if that has switches.
    let on_preferred = preferred.filter(|_| strategy.is_none() && switches != Default::default());
    let strategy =
        switches.on_any(on_preferred.filter(|&it| switches.on(it).is_ok()).or(strategy))?;
    tuning.check(strategy.as_slice())?;
    let graphics = opening.graphics.or(defaults.graphics.filter(|_| !opening.look.ascii));
    let Opening { tuning, look, .. } = opening.or(defaults);
    need_terminal()?;
    let store = Store::of_user();
    let (saved, warning) = store.as_ref().map(Store::load).unwrap_or_default();
    let warning = warning.or(store.is_none().then_some(Warning::Homeless));
    let prepare = |app: &mut App| {
        app.configure(preferred, defaults.panel, &keys.into());
        prepare(app);
        if tuning.settings() != Default::default() {
            app.tune(tuning.settings());
        }
        if strategy.is_some() || step.is_some() || panel.is_some() || log.is_some() {
            app.open_search(SearchOpening { strategy, step, panel, log });
        }
        app.hear_store(warning);
        complaint.into_iter().for_each(|it| app.complain(it));
    };

    if let Some(warning) =
        tui::run(saved, store, look.for_terminal(graphics), prepare).map_err(Failure::Fault)?
    {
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
