//! `backtrail check`: the diagnosis of a puzzle, and the verdict on one answer or two.

mod json;
mod report;
mod text;

use std::ffi::{OsStr, OsString};
use std::io::{Read, Write};
use std::time::Duration;

use self::report::Report;
use super::common::{Batch, Framing, Input, Source, Style, Threads, seconds};
use super::outcome::{Failure, Outcome, Status, usage};
use crate::advice::doctor::Limits;
use crate::format;
use crate::puzzle::{Kind, Puzzle};

const EXAMPLES: &str = "\
Examples:
  backtrail check sudoku puzzle.txt
  backtrail check sudoku puzzle.txt --answer mine.txt --answer book.txt
  backtrail check queens 4 --answer '2 4 1 3' --format json

The exit status is 1 if some puzzle has a wrong entry or not exactly one solution. When answers are given, it is 1 \
if one of them is wrong.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// A full or partial answer to judge, as a file or text; give it twice to compare yours with the book's
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    answer: Vec<OsString>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Text, ignore_case = true)]
    format: Style,
    /// The most time to spend on one diagnosis [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// The most solutions to go through [default: 100000, or fewer on a large board]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(2..))]
    limit: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

/// An answer, still unparsed, since how to read it depends on each puzzle.
struct AnswerText {
    name: String,
    bytes: Vec<u8>,
}

pub fn run(args: Args) -> Outcome {
    let answers = open_answers(&args)?;
    let limits = Limits { time: args.time.unwrap_or(Limits::TIME), solutions: args.limit };
    let framing = if args.format == Style::Json { Framing::Json } else { Framing::Blocks };
    Batch::open(&args.source, args.threads, framing)?.run(|puzzle, task| {
        let answers: Result<Vec<_>, _> = answers.iter().map(|answer| answer.read(puzzle)).collect();
        let report = Report::new(puzzle, &answers?, limits, task);
        task.budget().check()?;
        task.counted(report.diagnosis.count());
        match args.format {
            Style::Text => {
                task.write_heading()?;
                write!(task, "{}", text::report(&report))?;
            }
            Style::Json => writeln!(task, "{}", json::report(&report)?)?,
        }
        Ok(if report.passes() { Status::Done } else { Status::Negative })
    })
}

fn open_answers(args: &Args) -> Result<Vec<AnswerText>, Failure> {
    if args.answer.len() > 2 {
        let given = args.answer.len();
        return Err(usage!("expected --answer once or twice, found it {given} times"));
    }
    let puzzle = args.source.input.as_deref().unwrap_or("-".as_ref());
    let inputs = args.answer.iter().map(OsString::as_os_str).chain([puzzle]);
    if inputs.filter(|&input| input == "-").count() > 1 {
        let message = "standard input can hold the puzzle or one answer, but not two of them";
        return Err(Failure::Usage(message.into()));
    }
    args.answer.iter().map(|answer| AnswerText::open(answer, args.source.kind)).collect()
}

impl AnswerText {
    /// More than any reader takes, so that it is the reader that refuses an endless input.
    const MOST_BYTES: u64 = 65 << 20;

    fn open(argument: &OsStr, kind: Kind) -> Result<Self, Failure> {
        let (mut input, mut bytes) =
            (Input::open(Some(argument), kind)?.into_text(kind, Default::default())?, Vec::new());
        let read = input.by_ref().take(Self::MOST_BYTES).read_to_end(&mut bytes);
        read.map_err(|error| input.blame(format_args!("cannot read the answer: {error}")))?;
        Ok(Self { name: input.name, bytes })
    }

    fn read(&self, puzzle: &Puzzle) -> Result<Puzzle, Failure> {
        format::read_answer(self.bytes.as_slice(), puzzle)
            .map_err(|error| usage!("--answer: {}: {error}", self.name))
    }
}
