//! The command line: one file a command.

mod app;
mod check;
mod code;
mod common;
mod compare;
mod config;
mod convert;
mod count;
mod estimate;
mod generate;
mod hint;
mod judge;
mod look;
mod manual;
mod opening;
mod outcome;
mod print;
mod rate;
mod record;
mod solve;
mod trace;
mod wishes;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser, Subcommand};

use crate::format::printable;
use crate::puzzle::Kind;

const SETTINGS: &str = "The app takes its defaults and keys from backtrail/config.toml in your folder of settings, such as ~/.config.";

/// Sudoku and queens, with the work shown. With no command, the app opens on the boards last used.
#[derive(Parser)]
#[command(name = "backtrail", version, after_help = SETTINGS)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    opening: opening::Opening,
}

#[derive(Subcommand)]
enum Command {
    /// Open the app on the sudoku board
    Sudoku(app::Args),
    /// Open the app on the queens board
    Queens(app::Args),
    /// Open a lesson as a tour. For a name that ends in .lesson, this word can be left out
    Lesson {
        #[arg(value_hint = clap::ValueHint::FilePath)]
        file: PathBuf,
    },
    /// Print a solution, or all of them
    Solve(solve::Args),
    /// Print the number of solutions
    Count(count::Args),
    /// Print how many solutions there are: exactly if they are soon counted, or else by sampling
    Estimate(estimate::Args),
    /// Print the steps of a search, one JSON object a line
    Trace(trace::Args),
    /// Write puzzles in another format
    Convert(convert::Args),
    /// Explain why a puzzle has no solution or several, and judge an answer
    Check(check::Args),
    /// Print the next deduction, or each one to the end
    Hint(hint::Args),
    /// Print how hard a puzzle is, on the scale of Sudoku Explainer
    Rate(rate::Args),
    /// Make new puzzles, each with one solution
    Generate(generate::Args),
    /// Write puzzles as pages to print, in a PDF or an SVG
    Print(print::Args),
    /// Write a search as an animated GIF, or one step as a PNG or SVG
    Record(record::Args),
    /// Print a strategy as a program, or a starter in Java or C++
    Code(code::Args),
    /// Find what is wrong with your own program: run it, or read what it printed
    Judge(judge::Args),
    /// Print what each strategy costs
    Compare(compare::Args),
    /// Print completions for a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Manpage,
}

/// Runs the program on the process's arguments.
pub fn main() -> color_eyre::Result<ExitCode> {
    outcome::install_reports()?;
    crate::file::survive_size_limit();
    let words = common::Running::gather_arguments(std::env::args_os().collect());
    let Cli { command, opening } = Cli::try_parse_from(words)
        .or_else(as_lesson)
        .unwrap_or_else(|error| with_tip(error).exit());
    if let Err(why) = crate::engine::Backend::forced() {
        return outcome::conclude(Err(outcome::Failure::Usage(why)));
    }
    outcome::conclude(match command {
        None => app::resume(opening),
        Some(Command::Sudoku(args)) => app::run(Kind::Sudoku, args, opening),
        Some(Command::Queens(args)) => app::run(Kind::Queens, args, opening),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Count(args)) => count::run(args),
        Some(Command::Estimate(args)) => estimate::run(args),
        Some(Command::Lesson { file }) => app::teach(&file, opening),
        Some(Command::Trace(args)) => trace::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Hint(args)) => hint::run(args),
        Some(Command::Rate(args)) => rate::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Print(args)) => print::run(args),
        Some(Command::Record(args)) => record::run(args, opening.look),
        Some(Command::Code(args)) => code::run(args),
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Compare(args)) => compare::run(args),
        Some(Command::Completions(args)) => manual::completions(args, Cli::command()),
        Some(Command::Manpage) => manual::manpage(Cli::command()),
    })
}

/// Reads the arguments again if a lesson stands in place of a command.
fn as_lesson(error: clap::Error) -> Result<Cli, clap::Error> {
    let is_lesson = |word: &std::ffi::OsString| crate::tui::Lesson::is_named(Path::new(word));
    let (files, mut words): (Vec<_>, Vec<_>) = std::env::args_os().partition(is_lesson);
    if error.kind() != clap::error::ErrorKind::InvalidSubcommand || files.is_empty() {
        return Err(error);
    }
    words.push("lesson".into());
    Cli::try_parse_from([words, files].concat())
}

/// Tells someone who gave a file in place of a command how to open it.
fn with_tip(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && Path::new(word).is_file()
    {
        let file = printable(word);
        let tip = format!("to open it, say which puzzle it holds: 'backtrail sudoku {file}'");
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
