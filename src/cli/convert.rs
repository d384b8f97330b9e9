//! `backtrail convert`: puzzles in another format.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

use super::common::{Batch, Framing, Output, Source, Task, Threads};
use super::outcome::{Failure, Outcome, Status, tell};
use crate::advice::disguise::Distinct;
use crate::format::{Format, write_game};
use crate::puzzle::Puzzle;
use crate::puzzle::words::counted;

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
    /// Leave out puzzles that are an earlier one turned, shuffled or relabelled
    #[arg(long)]
    distinct: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let framing = Framing::from(args.output.format(args.source.kind)?);
    if args.distinct {
        return distinct(&args, framing);
    }
    Batch::open(&args.source, args.threads, framing)?.run(|puzzle, task| {
        let text = text_of(puzzle, args.output, task)?;
        task.write_all(text.as_bytes())?;
        Ok(Status::Done)
    })
}

fn text_of(puzzle: &Puzzle, output: Output, task: &mut Task) -> Result<String, Failure> {
    let text = match &task.game {
        Some(game) if output.format == Some(Format::Json) => {
            write_game(puzzle, &task.caption, game)
        }
        _ => output.text_of(puzzle, &task.caption)?,
    };
    if task.caption.prose.is_some()
        && !output.format.is_some_and(|it| it.has_caption(puzzle.kind()))
    {
        task.note("left out its rules in words, which this format has no room for (json has)");
    }
    Ok(text)
}

/// Converts all but the duplicates. It uses one thread, so that the first copy is the one kept.
fn distinct(args: &Args, framing: Framing) -> Outcome {
    let (unspaced, gap) =
        if framing == Framing::Blocks { (Framing::Lines, "\n") } else { (framing, "") };
    let state = Mutex::new((Distinct::default(), 0, 0));
    let status = Batch::open(&args.source, Threads::ONE, unspaced)?.run(|puzzle, task| {
        let (seen, kept, dropped) = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
        let is_new = seen.admits(puzzle);
        if is_new {
            let text = text_of(puzzle, args.output, task)?;
            write!(task, "{}{text}", if *kept > 0 { gap } else { "" })?;
        }
        *if is_new { kept } else { dropped } += 1;
        Ok(Status::Done)
    })?;
    if let Ok((_, _, dropped @ 1..)) = state.into_inner() {
        tell(format_args!("left out {}", counted(dropped, "repeat")));
    }
    Ok(status)
}
