//! `backtrail rate`: how hard a puzzle is.

use std::io::Write;

use serde::Serialize;

use super::common::{Batch, Framing, Source, Style, Threads};
use super::outcome::{Outcome, Status};
use crate::advice::logic::{Assessment, assess};
use crate::engine;

const EXAMPLES: &str = "\
Examples:
  backtrail rate sudoku today.txt
  backtrail rate sudoku puzzles.txt --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Text, ignore_case = true)]
    format: Style,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Default, Serialize)]
struct Report {
    rating: Option<f64>,
    difficulty: Option<String>,
    hardest: Option<String>,
    /// Why there is no rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

pub fn run(args: Args) -> Outcome {
    let framing = if args.format == Style::Json { Framing::Json } else { Framing::Lines };
    Batch::open(&args.source, args.threads, framing)?.run(|puzzle, task| {
        let mut report = Report::default();
        let text = match assess(puzzle, task.budget())? {
            Some(Assessment { rating, difficulty, hardest }) => {
                report.rating = Some(rating.into());
                report.difficulty = Some(difficulty.to_string());
                report.hardest = Some(hardest.to_string());
                format!("{rating}  {difficulty:6}  {hardest}")
            }
            None => {
                let is_solvable = engine::is_solvable(puzzle, task.budget())?;
                let reason = if is_solvable { "several solutions" } else { "no solution" };
                report.reason = Some(reason);
                format!("no rating: {reason}")
            }
        };
        match args.format {
            Style::Json => writeln!(task, "{}", serde_json::to_string(&report)?)?,
            Style::Text => writeln!(task, "{text}")?,
        }
        Ok(if report.rating.is_some() { Status::Done } else { Status::Negative })
    })
}
