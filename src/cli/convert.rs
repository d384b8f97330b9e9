//! `backtrail convert`: puzzles in another format.

use std::io::Write;

use super::common::{Batch, Output, Source, Threads};
use super::outcome::{Outcome, Status};
use crate::format;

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
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let format = args.output.format(args.source.kind)?;
    Batch::open(&args.source, args.threads, format.into())?.run(|puzzle, job| {
        // Unless a format is asked for, a variant is written so that its rules are kept.
        let text = match args.output.format.is_none() && !puzzle.variants().is_empty() {
            true => format::line(puzzle) + "\n",
            false => format::write_puzzle(puzzle, format)?,
        };
        job.write_all(text.as_bytes())?;
        Ok(Status::Done)
    })
}
