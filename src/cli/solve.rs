//! `backtrail solve`: a solution of each puzzle, or all of them.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::common::{self, Batch, Framing, Output, Source, Task, Threads};
use super::outcome::{Failure, Outcome, Status, usage};
use crate::advice::doctor::hopeless_rule;
use crate::engine::{self, Count};
use crate::format::{self, Format};
use crate::puzzle::words::grouped;
use crate::puzzle::{Kind, Puzzle, Queens, Solution};

/// Above this size, putting solutions in order can cost far more than finding one.
const LARGEST_ORDERED: usize = 16;
/// How long to look for another solution.
const PATIENCE: Duration = Duration::from_secs(3);
/// Up to this many solutions are all found, so that the first in order can be printed.
const FEW: usize = 4;
const LARGEST_PLAIN: usize = 1_000_000;
/// A listing flushes each of its first solutions, up to this many.
const SHOWN_AT_ONCE: u64 = 100;
/// After those, it flushes once in this time.
const SHOWN_WITHIN: Duration = Duration::from_millis(100);

const EXAMPLES: &str = "\
Examples:
  backtrail solve sudoku puzzles.txt > solutions.txt
  backtrail solve sudoku ...3..4114..3... --format grid
  backtrail solve queens 8 --all --format json
  backtrail solve queens 1000000";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print every solution, in ascending order if there are at most 10,000
    #[arg(long)]
    all: bool,
    /// Print at most K solutions
    #[arg(long, value_name = "K", value_parser = common::limit)]
    limit: Option<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    let format = args.output.format(args.source.kind)?;
    let limit = args.limit.or(args.all.then_some(u64::MAX));
    if let Some(size) = large_size(&args.source).filter(|_| limit.is_none_or(|limit| limit == 1)) {
        return solve_large(size, args.output.format.unwrap_or(Format::Line));
    }
    let framing = match Framing::from(format) {
        Framing::Lines if limit.is_some_and(|limit| limit > 1) => Framing::Blocks,
        framing => framing,
    };
    Batch::open(&args.source, args.threads, framing)?.run(|puzzle, task| match limit {
        Some(1)
            if !args.all && puzzle.kind() == Kind::Sudoku && puzzle.size() > LARGEST_ORDERED =>
        {
            solve(puzzle, 1, format, task)
        }
        Some(limit) => list(puzzle, limit, format, task),
        None if puzzle.size() > LARGEST_ORDERED => solve(puzzle, 2, format, task),
        None => solve(puzzle, FEW + 1, format, task),
    })
}

/// Looks for up to `most` solutions and prints one: the least, or on a large board the first found.
fn solve(puzzle: &Puzzle, most: usize, format: Format, task: &mut Task) -> Outcome {
    let (mut least, mut found) = (None::<Solution>, 0);
    let is_ordered = puzzle.size() <= LARGEST_ORDERED;
    let visit = |solution: &Solution| {
        if least.as_ref().is_none_or(|least| is_ordered && solution < least) {
            least = Some(solution.clone());
        }
        found += 1;
        if found < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let ended = match is_ordered && puzzle.is_plain_queens() {
        true => engine::list(puzzle, false, task.budget(), visit),
        false => engine::for_each_within(puzzle, task.budget(), PATIENCE, visit),
    };
    task.budget().check()?;
    let mut listing = Listing::new(puzzle, format);
    if let Some(solution) = &least {
        listing.add(solution, task)?;
    }
    let status = listing.finish(task)?;
    let count = Count { found: found as u64, exact: ended.is_ok() && found < most };
    task.counted(count);
    if found > 1 {
        let more = if count.exact { "" } else { "at least " };
        task.note(format_args!(
            "not the only solution: there are {more}{found} (--all lists them)"
        ));
    } else if ended.is_err() {
        task.note("there was no time to find out whether it is the only solution (count --limit 2 takes the time)");
    }
    Ok(status)
}

fn list(puzzle: &Puzzle, limit: u64, format: Format, task: &mut Task) -> Outcome {
    let mut listing = Listing::new(puzzle, format);
    let mut shown = Instant::now();
    let mut written = Ok(());
    let budget = task.budget();
    let mut add = |solution: &Solution| {
        listing.add(solution, task)?;
        let is_early = listing.count <= SHOWN_AT_ONCE && task.is_alone();
        if is_early || shown.elapsed() >= SHOWN_WITHIN {
            task.flush()?;
            shown = Instant::now();
        }
        Ok::<_, Failure>(listing.count)
    };
    engine::list(puzzle, false, budget, |solution| match add(solution) {
        Ok(count) if count < limit => ControlFlow::Continue(()),
        last => {
            written = last.map(drop);
            ControlFlow::Break(())
        }
    })?;
    written?;
    task.counted(Count { found: listing.count, exact: listing.count < limit });
    listing.finish(task)
}

/// The solutions of one puzzle, written as they come.
struct Listing<'a> {
    puzzle: &'a Puzzle,
    format: Format,
    count: u64,
}

impl<'a> Listing<'a> {
    fn new(puzzle: &'a Puzzle, format: Format) -> Self {
        Self { puzzle, format, count: 0 }
    }

    fn add(&mut self, solution: &Solution, task: &mut Task) -> Result<(), Failure> {
        let before = match Framing::from(self.format) {
            Framing::Json if self.count == 0 => "{\"solutions\":[",
            Framing::Json => ",",
            Framing::Blocks if self.count > 0 => "\n",
            _ => "",
        };
        self.count += 1;
        Ok(task.append(|text| {
            text.extend(before.as_bytes());
            format::push_solution(text, self.puzzle, solution, self.format)
        })??)
    }

    fn finish(self, task: &mut Task) -> Outcome {
        task.write_all(match (self.format, self.count) {
            (Format::Json, 0) => b"{\"solutions\":[]}\n",
            (Format::Json, _) => b"]}\n",
            (_, 0) => b"no solution\n",
            _ => b"",
        })?;
        if self.count > 0 {
            return Ok(Status::Done);
        }
        let cause = || {
            self.puzzle
                .first_clash()
                .map(|clash| self.puzzle.describe(&clash))
                .or_else(|| Some(hopeless_rule(self.puzzle)?.why))
        };
        if let Some(cause) = task.is_alone().then(cause).flatten() {
            task.note(cause);
        }
        Ok(Status::Negative)
    }
}

/// The size asked for, if it is more than a board can hold.
fn large_size(source: &Source) -> Option<usize> {
    let text = source.input.as_ref()?.to_str().filter(|_| source.kind == Kind::Queens)?;
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX)).filter(|&size| size > Queens::MAX_SIZE)
}

fn solve_large(size: usize, format: Format) -> Outcome {
    let columns = (size <= LARGEST_PLAIN).then(|| engine::place_queens(size)).flatten();
    let Some(columns) = columns else {
        let limit = grouped(LARGEST_PLAIN as u64);
        return Err(usage!("the limit for one solution is {limit} queens"));
    };
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    format::write_large_solution(&mut out, &columns, format)?;
    out.flush()?;
    Ok(Status::Done)
}
