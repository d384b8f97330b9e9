//! `backtrail trace`: the steps of a search, one JSON object a line.

use std::io::{self, Write};

use super::common::{Batch, Framing, Job, Source, Steps, Threads};
use super::outcome::{Outcome, Status};
use crate::budget::Stopped;
use crate::puzzle::Kind;
use crate::search::{Action, Search, Step, Tally, estimate};

/// Steps taken unseen between looks at the output and the progress.
const STRIDE: u64 = 1 << 16;

const EXAMPLES: &str = "\
Examples:
  backtrail trace queens 4
  backtrail trace queens 8 --strategy sets --summary
  backtrail trace queens 16 --from 1000000000 --steps 1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    range: Steps,
    /// Print only the counters of those steps
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(Args { source, range, summary, threads }: Args) -> Outcome {
    range.check(source.kind)?;
    let skipped = range.from.unwrap_or(1).saturating_sub(1);
    let wanted = range.steps.unwrap_or(u64::MAX);
    let last = skipped.saturating_add(if summary { wanted } else { 0 });
    Batch::open(&source, threads, Framing::Json)?.run(|puzzle, job| {
        let mut search = range.search(puzzle)?;
        advance(&mut search, skipped, last, job)?;
        if summary {
            let before = search.tally();
            advance(&mut search, last, last, job)?;
            write_summary(job, before, search.tally())?;
        } else {
            for (_, step) in (0..wanted).zip(search) {
                write_step(job, step, puzzle.kind())?;
            }
        }
        Ok(Status::Done)
    })
}

/// Goes to `step` unseen, reporting progress towards `last` or the end, whichever is nearer.
fn advance(search: &mut Search, step: u64, last: u64, job: &Job) -> Result<(), Stopped> {
    while search.advance(STRIDE.min(step - search.steps())) == STRIDE {
        job.budget().check()?;
        job.progress()(estimate(&search.calls()).max(search.steps() as f64 / last as f64));
    }
    Ok(())
}

fn write_step(out: &mut impl Write, step: Step, kind: Kind) -> io::Result<()> {
    write!(out, r#"{{"step":{},"kind":"{}""#, step.number, step.action.name())?;
    if let Some(at) = step.action.placement() {
        write!(out, r#","row":{},"col":{}"#, at.cell.row() + 1, at.cell.col() + 1)?;
        if kind == Kind::Sudoku {
            write!(out, r#","value":{}"#, at.value)?;
        }
    }
    if let Action::Reject(_, by) = step.action {
        write!(out, r#","by":{{"row":{},"col":{}}}"#, by.row() + 1, by.col() + 1)?;
    }
    out.write_all(b"}\n")
}

fn write_summary(out: &mut impl Write, before: Tally, after: Tally) -> io::Result<()> {
    writeln!(
        out,
        r#"{{"steps":{},"placements":{},"rejections":{},"backtracks":{},"solutions":{},"probes":{}}}"#,
        after.steps - before.steps,
        after.placements - before.placements,
        after.rejections - before.rejections,
        after.backtracks - before.backtracks,
        after.solutions - before.solutions,
        after.probes - before.probes,
    )
}
