//! `backtrail count`: the number of solutions of each puzzle.

use std::io::Write;

use super::common::{self, Batch, Framing, Source, Task, Threads};
use super::outcome::{Outcome, Status, usage};
use crate::engine::{Count, Counting, Part};
use crate::puzzle::{Kind, Puzzle};

const LARGEST_PLAIN: usize = 32;

const EXAMPLES: &str = "\
Examples:
  backtrail count sudoku puzzles.txt --limit 2
  backtrail count queens 12 --distinct
  backtrail count queens 19 --part 3/16";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Stop at K solutions; 2 tells none, one and several apart
    #[arg(long, value_name = "K", value_parser = common::limit)]
    limit: Option<u64>,
    /// Count queens solutions that are turns or reflections of each other as one
    #[arg(long)]
    distinct: bool,
    /// Count only part K of M, from 1; the parts are of similar cost and add up to the total
    #[arg(long, value_name = "K/M", value_parser = part)]
    part: Option<Part>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: Args) -> Outcome {
    if args.distinct && args.source.kind != Kind::Queens {
        return Err(usage!("--distinct is for queens, not sudoku"));
    }
    let counting = Counting {
        limit: args.limit,
        distinct: args.distinct,
        part: args.part.unwrap_or(Part::WHOLE),
        ..Counting::default()
    };
    Batch::open(&args.source, args.threads, Framing::Lines)?
        .run(|puzzle, task| count(puzzle, counting, task))
}

fn count(puzzle: &Puzzle, counting: Counting, task: &mut Task) -> Outcome {
    let size = puzzle.size();
    if size > LARGEST_PLAIN && puzzle.is_plain_queens() {
        return Err(usage!(
            "the limit for counting a plain board is {LARGEST_PLAIN} queens, not {size}"
        ));
    }
    if counting.distinct && puzzle.stars() > 1 {
        return Err(usage!("--distinct is for boards with one queen in each row"));
    }
    let report = task.progress();
    let progress = task.is_alone().then_some(&report as _);
    let count @ Count { found, .. } =
        Counting { threads: task.threads(), progress, ..counting }.count(puzzle, task.budget());
    task.budget().check()?;
    if counting.part == Part::WHOLE && !counting.distinct {
        task.counted(count);
    }
    match u8::try_from(found) {
        // The usual answer in a large batch, where formatting would show in the time.
        Ok(digit @ 0..=9) => task.write_all(&[b'0' + digit, b'\n'])?,
        _ => writeln!(task, "{found}")?,
    }
    Ok(Status::Done)
}

fn part(text: &str) -> Result<Part, &'static str> {
    let numbers = text.split_once('/').and_then(|(k, m)| k.parse().ok().zip(m.parse().ok()));
    let (number, of) = numbers.ok_or("expected K/M, such as 3/16")?;
    Part::new(number, of).ok_or("expected K from 1 to M")
}
