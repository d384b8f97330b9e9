//! `backtrail estimate`: how many solutions there are, where they may be too many to count.

use std::io::Write;
use std::time::Duration;

use super::common::{self, Batch, Framing, Source, Style, Threads};
use super::outcome::{Outcome, Status};
use crate::engine::{Amount, Estimate, Survey, Surveying};
use crate::puzzle::Puzzle;

const EXAMPLES: &str = "\
Examples:
  backtrail estimate queens 27
  backtrail estimate sudoku puzzle.txt --shares --format json";

const NO_SAMPLE: &str = "no sample found a solution in the time";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The seconds for each puzzle, for counting and sampling together
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = common::seconds)]
    time: Duration,
    /// For the samples
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Add the part of the solutions that has each option of each open cell
    #[arg(long)]
    shares: bool,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Text, ignore_case = true)]
    format: Style,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let framing = if args.format == Style::Json { Framing::Json } else { Framing::Lines };
    Batch::open(&args.source, args.threads, framing)?.run(|puzzle, task| {
        let (time, seed, has_shares) = (args.time, args.seed, args.shares);
        let survey = Surveying { time, seed, has_shares, threads: task.threads() }
            .survey(puzzle, task.budget());
        task.budget().check()?;
        let write = if args.format == Style::Json { json } else { text };
        writeln!(task, "{}", write(puzzle, &survey, has_shares))?;
        Ok(if matches!(survey.amount, Amount::Unknown(_)) {
            Status::Negative
        } else {
            Status::Done
        })
    })
}

/// Each option's name, and its share to four figures.
fn shares(puzzle: &Puzzle, survey: &Survey) -> impl Iterator<Item = (String, f64)> {
    let rounded = |share: f64| format!("{share:.3e}").parse().unwrap_or(share);
    survey.shares.iter().map(move |&(at, share)| (puzzle.name(at), rounded(share)))
}

fn text(puzzle: &Puzzle, survey: &Survey, has_shares: bool) -> String {
    let amount = match survey.amount {
        Amount::Exact(count) => count.to_string(),
        Amount::Estimated(Estimate { value, low, high }) => {
            format!(
                "about {} (95% interval: {} to {})",
                value.plain(3),
                low.plain(3),
                high.plain(3)
            )
        }
        Amount::Unknown(0) => format!("no estimate: {NO_SAMPLE}"),
        Amount::Unknown(found) => {
            format!("no estimate: {NO_SAMPLE}, though a count reached {found}")
        }
    };
    let shares = shares(puzzle, survey).filter(|_| has_shares);
    shares.fold(amount, |text, (name, share)| format!("{text}\n{name} {share}"))
}

/// The survey as JSON, formatted without serde as a number may be too large for a float.
fn json(puzzle: &Puzzle, survey: &Survey, has_shares: bool) -> String {
    let ([value, low, high], rest) = match survey.amount {
        Amount::Exact(count) => ([count; 3].map(|it| it.to_string()), "true".into()),
        Amount::Estimated(it) => {
            ([it.value, it.low, it.high].map(|it| it.plain(4)), "false".into())
        }
        Amount::Unknown(_) => {
            (["null"; 3].map(String::from), format!(r#"false,"reason":"{NO_SAMPLE}""#))
        }
    };
    let all: Vec<_> =
        shares(puzzle, survey).map(|(name, share)| format!(r#""{name}":{share}"#)).collect();
    let shares =
        if has_shares { format!(r#","shares":{{{}}}"#, all.join(",")) } else { String::new() };
    format!(r#"{{"solutions":{value},"low":{low},"high":{high},"exact":{rest}{shares}}}"#)
}
