//! `backtrail trace`: the steps of a search, one JSON object a line.

use std::io::{self, Write};

use super::common::{Batch, Framing, Source, Steps, Task, Threads};
use super::outcome::{Outcome, Status};
use crate::budget::Stopped;
use crate::format::grouped;
use crate::puzzle::Kind;
use crate::search::{Action, MOST_MOVES, Manner, Search, Step, Tally};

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
    Batch::open(&source, threads, Framing::Json)?.run(|puzzle, task| {
        let mut search = range.search(puzzle)?;
        advance(&mut search, skipped, last, range.first, task)?;
        if summary {
            let before = search.tally();
            advance(&mut search, last, last, range.first, task)?;
            write_summary(task, before, search.tally(), search.manner())?;
        } else {
            for _ in 0..wanted {
                let is_done = range.first && search.tally().solutions > 0;
                let Some(step) = search.next().filter(|_| !is_done) else { break };
                write_step(task, step, puzzle.kind())?;
            }
        }
        let tally = search.tally();
        if tally.moves == MOST_MOVES && tally.solutions == 0 {
            task.note(format_args!(
                "repair gave up after {} moves, which proves nothing: try another --seed",
                grouped(MOST_MOVES)
            ));
        }
        Ok(Status::Done)
    })
}

/// Goes to `step` unseen, or with `first` to an earlier solution, reporting progress towards `last`
/// or the end, whichever is nearer.
fn advance(
    search: &mut Search,
    step: u64,
    last: u64,
    first: bool,
    task: &Task,
) -> Result<(), Stopped> {
    while !(first && search.tally().solutions > 0) {
        let before = first.then(|| search.clone());
        let taken = search.advance(STRIDE.min(step - search.steps()));
        if let Some(before) = before.filter(|_| search.tally().solutions > 0) {
            *search = before;
            search.find(|step| step.action == Action::Solution);
        }
        if taken < STRIDE {
            break;
        }
        task.budget().check()?;
        task.progress()(search.share_done().max(search.steps() as f64 / last as f64));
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
    if let Action::Move(_, from) = step.action {
        write!(out, r#","from":{{"row":{},"col":{}}}"#, from.row() + 1, from.col() + 1)?;
    }
    if step.is_jump() {
        out.write_all(br#","jump":true"#)?;
    }
    if let Action::Reject(_, by) | Action::Prune(_, by) = step.action {
        write!(out, r#","by":{{"row":{},"col":{}}}"#, by.row() + 1, by.col() + 1)?;
    }
    out.write_all(b"}\n")
}

fn write_summary(
    out: &mut impl Write,
    before: Tally,
    after: Tally,
    manner: Manner,
) -> io::Result<()> {
    let own = match manner {
        Manner::Pruning => format!(r#","prunes":{}"#, after.prunes - before.prunes),
        Manner::Repairing => format!(r#","moves":{}"#, after.moves - before.moves),
        _ => String::new(),
    };
    writeln!(
        out,
        r#"{{"steps":{},"placements":{},"rejections":{},"backtracks":{},"solutions":{},"probes":{}{own}}}"#,
        after.steps - before.steps,
        after.placements - before.placements,
        after.rejections - before.rejections,
        after.backtracks - before.backtracks,
        after.solutions - before.solutions,
        after.probes - before.probes,
    )
}
