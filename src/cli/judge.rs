//! `backtrail judge`: what is wrong with someone's own program, from what it printed.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};

use clap::ValueHint;
use serde::Serialize;

use super::common::{Input, Source, Style, picture, wrap};
use super::outcome::{Failure, Outcome, Status};
use crate::advice::judge::{Fault, FaultKind, Verdict, judge_list, judge_log};
use crate::format::{self, grouped};
use crate::puzzle::{Log, Puzzle};

/// The text report describes so many faults.
const DESCRIBED: usize = 5;

const EXAMPLES: &str = "\
Examples:
  python3 mine.py | backtrail judge queens 8 --solutions -
  backtrail judge sudoku puzzle.txt --log steps.txt --first

A log has the lines 'place ROW COL [VALUE]', 'remove ROW COL' and 'solution'. The exit status is 1 \
if the program is not right.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("printed").args(["solutions", "log"]).required(true))]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The list of solutions that the program printed, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    solutions: Option<OsString>,
    /// The log of its steps, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    log: Option<OsString>,
    /// One solution is enough
    #[arg(long)]
    first: bool,
    /// What the program counts rows and columns from [default: 0, or what a list shows]
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..=1))]
    base: Option<u8>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Text, ignore_case = true)]
    format: Style,
}

pub fn run(args: Args) -> Outcome {
    let file = args.log.as_ref().or(args.solutions.as_ref()).expect("one is required");
    let puzzle = one_puzzle(&args.source, file)?;
    let verdict = if args.log.is_some() {
        judge_log(&read_log(file, &puzzle, args.base)?, args.first)
    } else {
        let mut input = Input::of_file(file)?;
        let boards = format::read_list(&mut input, &puzzle, args.base);
        judge_list(&puzzle, &boards.map_err(|error| input.blame(error))?, args.first)
    };
    let report = match args.format {
        Style::Text => text(&puzzle, &verdict, args.log.is_some()),
        Style::Json => json(&verdict)?,
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(if verdict.is_right() { Status::Done } else { Status::Negative })
}

/// The puzzle that the program whose output is `file` was to solve.
pub fn one_puzzle(source: &Source, file: &OsStr) -> Result<Puzzle, Failure> {
    if file == "-" && source.input.as_ref().is_none_or(|input| input == "-") {
        return Err(Failure::Usage(
            "standard input holds the program's output, so give the puzzle too, as in: queens 8"
                .into(),
        ));
    }
    source.first_puzzle("taking")
}

pub fn read_log(file: &OsStr, puzzle: &Puzzle, base: Option<u8>) -> Result<Log, Failure> {
    if puzzle.stars() > 1 {
        return Err(Failure::Usage(
            "a log has one queen in each row: for several stars, judge --solutions".into(),
        ));
    }
    let mut input = Input::of_file(file)?;
    format::read_log(&mut input, puzzle, base.unwrap_or(0)).map_err(|error| input.blame(error))
}

fn json(verdict: &Verdict) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Report<'a> {
        right: bool,
        given: usize,
        valid: usize,
        expected: u64,
        faults: Vec<Entry<'a>>,
        exact: bool,
        cut_off: bool,
        likely: Option<&'a str>,
    }
    #[derive(Serialize)]
    struct Entry<'a> {
        kind: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<usize>,
        why: &'a str,
    }
    serde_json::to_string(&Report {
        right: verdict.is_right(),
        given: verdict.given,
        valid: verdict.valid,
        expected: verdict.expected.found,
        faults: verdict
            .faults
            .iter()
            .map(|fault| Entry { kind: fault.kind.name(), at: fault.at, why: &fault.why })
            .collect(),
        exact: verdict.expected.exact,
        cut_off: verdict.is_cut_off,
        likely: verdict.likely.as_deref(),
    })
}

fn text(puzzle: &Puzzle, verdict: &Verdict, is_log: bool) -> String {
    let mut paragraphs = vec![wrap(&verdict.headline())];
    let place = |fault: &Fault| match fault.at {
        Some(at) => {
            format!("{} {}: ", if is_log { "Line" } else { "Solution" }, grouped(at as u64))
        }
        None => String::new(),
    };
    if let Some(first) = verdict.faults.first() {
        paragraphs.push(wrap(&(place(first) + &first.why)));
        paragraphs.push(board(puzzle, first, is_log));
    }
    paragraphs.extend(verdict.likely.as_deref().map(wrap));
    if verdict.given == 0 && !is_log && !verdict.is_right() {
        paragraphs.push(wrap("With no solutions there is nothing to go by. A log shows where the search goes wrong: see backtrail judge --help."));
    }
    let later = verdict.faults.iter().skip(1);
    let mut lines: Vec<_> =
        later.clone().take(DESCRIBED - 1).map(|fault| wrap(&(place(fault) + &fault.why))).collect();
    let rest = later.count().saturating_sub(DESCRIBED - 1);
    lines.extend((rest > 0).then(|| format!("--format json lists {} more.", grouped(rest as u64))));
    paragraphs.extend((!lines.is_empty()).then(|| lines.join("\n")));
    paragraphs.join("\n\n")
}

fn board(puzzle: &Puzzle, fault: &Fault, is_log: bool) -> String {
    match &fault.missed {
        Some(missed) => {
            let is_new = |it: &_| {
                fault.kind == FaultKind::Skipped
                    && !fault.board.contains(it)
                    && puzzle.is_open(it.cell)
            };
            let lacking: Vec<_> = missed.placements().filter(is_new).map(|it| it.cell).collect();
            let key = if lacking.is_empty() {
                ""
            } else {
                "\n     In brackets is what was not on the board."
            };
            picture::draw(&puzzle.with(missed.placements()), &lacking) + key
        }
        None => picture::draw(
            &if is_log { puzzle.clone() } else { puzzle.without_givens() }
                .with(fault.board.iter().copied()),
            &fault.cells,
        ),
    }
}
