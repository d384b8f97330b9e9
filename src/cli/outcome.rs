//! How a command ends: its exit status, and the report of what went wrong.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use color_eyre::config::{HookBuilder, Theme};

use crate::budget::Stopped;
use crate::format::WriteError;
use crate::search::StrategyError;

/// The exit status. Of several in a batch, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Done = 0,
    /// A puzzle has no solution, or fails its check.
    Negative = 1,
    BadInput = 2,
}

/// Why a command could not go on.
#[derive(Debug)]
pub enum Failure {
    /// The user's mistake, in one or two plain lines.
    Usage(String),
    /// Nobody reads the output any more, as after `| head`.
    Closed,
    /// A fault of the program or its surroundings.
    Fault(color_eyre::Report),
}

/// A [`Failure::Usage`], worded as by `format!`.
macro_rules! usage {
    ($($message:tt)*) => { $crate::cli::outcome::Failure::Usage(format!($($message)*)) };
}
pub(super) use usage;

pub type Outcome = Result<Status, Failure>;

/// For errors in writing the results. An error in reading should name its file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::Closed,
            _ => Self::Usage(format!("cannot write the output: {error}")),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}

/// A batch cancels its budget only when the output has gone.
impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self::Closed
    }
}

impl From<StrategyError> for Failure {
    fn from(error: StrategyError) -> Self {
        Self::Usage(error.to_string())
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self::Usage(error.to_string())
    }
}

pub fn wants_colour() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn install_reports() -> color_eyre::Result<()> {
    let plain = !wants_colour() || !io::stderr().is_terminal();
    HookBuilder::blank()
        .add_default_filters()
        .theme(if plain { Theme::new() } else { Theme::dark() })
        .install()
}

/// Says something on standard error. Unlike `eprintln!`, it survives that being closed.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all(told(message).as_bytes());
}

/// The line that [`tell`] prints.
pub fn told(message: impl Display) -> String {
    format!("backtrail: {message}\n")
}

pub fn conclude(outcome: Outcome) -> color_eyre::Result<ExitCode> {
    let status = match outcome {
        Ok(status) => status,
        Err(Failure::Closed) => Status::Done,
        Err(Failure::Usage(message)) => {
            tell(message);
            Status::BadInput
        }
        Err(Failure::Fault(report)) => return Err(report),
    };
    Ok(ExitCode::from(status as u8))
}
