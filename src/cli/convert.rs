//! `backtrail convert`: puzzles in another format.

use std::io::Write;

use super::common::{self, Batch, Source, Threads};
use super::outcome::{Outcome, Status};
use crate::format::{self, Format};

const EXAMPLES: &str = "\
Examples:
  backtrail convert sudoku forum-post.txt --format line
  backtrail convert sudoku hex.txt --alphabet 0-F --format numbers
  backtrail convert queens blocked.param --format grid";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// What to write; numbers, sdk and ss are for sudoku [default: grid on a terminal, else line]
    #[arg(long, value_parser = common::formats(Format::ALL), ignore_case = true)]
    format: Option<Format>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let format = args.format.unwrap_or_else(common::default_format);
    format.check(args.source.kind)?;
    Batch::open(&args.source, args.threads, format.into())?.run(|puzzle, job| {
        job.write_all(format::write_puzzle(puzzle, format)?.as_bytes())?;
        Ok(Status::Done)
    })
}
