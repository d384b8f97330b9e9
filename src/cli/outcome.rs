//! How a command ends: its exit status, and the report of what went wrong.

use std::process::ExitCode;

/// The exit status. Of several in a batch, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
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
    /// A fault of the program or its surroundings.
    Fault(color_eyre::Report),
}

pub type Outcome = Result<Status, Failure>;

pub fn install_reports() -> color_eyre::Result<()> {
    color_eyre::install()
}

pub fn conclude(outcome: Outcome) -> color_eyre::Result<ExitCode> {
    match outcome {
        Ok(status) => Ok(ExitCode::from(status as u8)),
        Err(Failure::Usage(message)) => {
            eprintln!("backtrail: {message}");
            Ok(ExitCode::from(Status::BadInput as u8))
        }
        Err(Failure::Fault(report)) => Err(report),
    }
}
