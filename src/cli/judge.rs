//! `backtrail judge`: what is wrong with someone's own program.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};

use clap::ValueHint;
use serde::Serialize;

use super::common::{Input, Running, Source, Style, diagram, wrap};
use super::outcome::{Failure, Outcome, Status, usage};
use crate::advice::judge::{
    Checked, Fault, FaultKind, JudgedLog, Numbering, Ruling, Run, judge_list, judge_log,
};
use crate::format::printable;
use crate::puzzle::Puzzle;
use crate::puzzle::words::{counted, grouped};

const EXAMPLES: &str = "\
Examples:
  backtrail judge queens 8 --run mine.py
  python3 mine.py 2>&1 | backtrail judge queens 8 --solutions -
  backtrail judge sudoku puzzle.txt --log steps.txt --first

A log has the lines 'place ROW COL [VALUE]', 'remove ROW COL' and 'solution', and may have \
'reject ROW COL [VALUE]'. The exit status is 1 if the program is not right, and 2 if there is no verdict.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("printed").args(["run", "solutions", "log"]).required(true))]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    running: Running,
    /// The list of solutions that the program printed, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["watch", "time"])]
    solutions: Option<OsString>,
    /// The log of its steps, or - for standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["watch", "time"])]
    log: Option<OsString>,
    /// One solution is enough
    #[arg(long)]
    first: bool,
    /// List the later faults too
    #[arg(long)]
    all: bool,
    /// What the program counts rows and columns from [default: 0, or what a list shows]
    #[arg(long, conflicts_with = "run", value_parser = clap::value_parser!(u8).range(0..=1))]
    base: Option<u8>,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Text, ignore_case = true)]
    format: Style,
}

pub fn run(args: Args) -> Outcome {
    let file = args.log.as_ref().or(args.solutions.as_ref()).map_or(OsStr::new(""), |it| it);
    let puzzle = one_puzzle(&args.source, file)?;
    let (verdict, base, run) = if args.solutions.is_some() {
        let mut input = Input::of_file(file)?;
        let verdict = judge_list(&mut input, &puzzle, args.base, args.first);
        (verdict.map_err(|error| input.blame(error))?, 1, None)
    } else {
        let judged = match args.log {
            Some(_) => of_log(file, &puzzle, args.base, args.first, Numbering::Log)?,
            None => args.running.judge(puzzle.clone(), args.first, Numbering::Log)?,
        };
        (judged.verdict, judged.log.base.into(), judged.run)
    };
    let report = match args.format {
        Style::Text => text(&puzzle, &verdict, run.as_ref(), base, args.all),
        Style::Json => json(&verdict, run.as_ref())?,
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(if verdict.is_right() { Status::Done } else { Status::Negative })
}

/// The puzzle that the program whose output is `file` was to solve.
pub fn one_puzzle(source: &Source, file: &OsStr) -> Result<Puzzle, Failure> {
    if file == "-" && source.input.as_ref().is_none_or(|input| input == "-") {
        return Err(usage!(
            "standard input holds the program's output, so give the puzzle too, as in: queens 8"
        ));
    }
    source.first_puzzle("taking")
}

pub fn of_log(
    file: &OsStr,
    puzzle: &Puzzle,
    base: Option<u8>,
    one_is_enough: bool,
    numbering: Numbering,
) -> Result<JudgedLog, Failure> {
    if puzzle.stars() > 1 {
        return Err(usage!(
            "a log has one queen in each row: for several stars, judge --solutions"
        ));
    }
    let mut input = Input::of_file(file)?;
    let judged = judge_log(&mut input, puzzle, base.unwrap_or(0), one_is_enough, numbering);
    let (log, verdict) = judged.map_err(|error| input.blame(error))?;
    Ok(JudgedLog { log: log.into(), verdict, run: None })
}

fn json(verdict: &Ruling, run: Option<&Run>) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Report<'a> {
        right: bool,
        given: usize,
        valid: usize,
        expected: u64,
        faults: &'a [Fault],
        exact: bool,
        cut_off: bool,
        likely: Option<&'a str>,
        checked: &'a [&'a str],
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        remarks: Option<&'a [String]>,
    }
    serde_json::to_string(&Report {
        right: verdict.is_right(),
        given: verdict.given,
        valid: verdict.valid,
        expected: verdict.expected.found,
        faults: &verdict.faults,
        exact: verdict.expected.exact,
        cut_off: verdict.is_cut_off,
        likely: verdict.likely.as_deref(),
        checked: match verdict.checked {
            Checked::Boards => &["boards"],
            Checked::Search(_) => &["search"],
            Checked::Both => &["search", "boards"],
            Checked::Count => &["count"],
        },
        board: run.and_then(|it| it.board.as_deref()),
        remarks: run.map(|it| &it.remarks[..]),
    })
}

/// `base` is what the diagrams of a log's faults count rows and columns from.
fn text(
    puzzle: &Puzzle,
    verdict: &Ruling,
    run: Option<&Run>,
    base: usize,
    shows_all: bool,
) -> String {
    let is_of_search = matches!(verdict.checked, Checked::Search(_)) || run.is_some();
    let sentence = |fault: &Fault| match (fault.at, fault.line, &verdict.checked) {
        (Some(at), Some(line), Checked::Boards) if fault.kind != FaultKind::Crash => {
            let [at, line] = [at, line].map(|it| grouped(it as u64));
            wrap(&format!("Solution {at}, at line {line}: {}", fault.why))
        }
        // An error stays on one line, to be searched for.
        _ if fault.kind == FaultKind::Crash => fault.sentence(),
        _ => wrap(&fault.sentence()),
    };
    let mut paragraphs = vec![wrap(&verdict.headline())];
    if let (Checked::Search(Some(unread)), true) = (&verdict.checked, verdict.is_right()) {
        paragraphs.push(format!("This may hold boards, and could not be read:\n  {unread}"));
    }
    if let Some((first, later)) = verdict.faults.split_first() {
        paragraphs.push(sentence(first));
        paragraphs.extend(run.and_then(|run| excerpt(run, first)));
        let has_board = match run {
            Some(run) => {
                run.board.is_some()
                    && (first.at.is_some() || first.missed.is_some() || first.kind.is_fatal())
            }
            None => first.kind != FaultKind::Crash,
        };
        paragraphs.extend(has_board.then(|| board(puzzle, first, is_of_search.then_some(base))));
        paragraphs.extend(verdict.likely.as_deref().map(wrap));
        paragraphs.extend(advice(verdict, first, is_of_search).map(wrap));
        let is_shown = |fault: &&Fault| shows_all || fault.kind.is_fatal();
        let mut lines: Vec<_> = later.iter().filter(is_shown).map(sentence).collect();
        let rest = later.len() - lines.len();
        lines.extend((rest > 0).then(|| format!("--all lists {}.", counted(rest, "more fault"))));
        paragraphs.extend((!lines.is_empty()).then(|| lines.join("\n")));
    }
    paragraphs.extend(run.iter().flat_map(|it| &it.remarks).map(|it| wrap(it)));
    paragraphs.join("\n\n")
}

/// The line at fault, and the one that shows it if that is another.
fn excerpt(run: &Run, fault: &Fault) -> Option<String> {
    let shown = fault.tick.filter(|_| !fault.kind.is_fatal()).map(|tick| run.trace.at(tick).line);
    let mut lines = Vec::from_iter([fault.source_line?].into_iter().chain(shown));
    lines.sort_unstable();
    lines.dedup();
    let quote = |line: u32| {
        let text: String = run.trace.line(line).trim().chars().take(160).collect();
        format!("{line:5} | {}", printable(&text))
    };
    Some(lines.into_iter().map(quote).collect::<Vec<_>>().join("\n"))
}

/// What to try next.
fn advice(verdict: &Ruling, first: &Fault, is_of_search: bool) -> Option<&'static str> {
    match first.kind {
        FaultKind::Missing | FaultKind::Skipped if (verdict.given, verdict.valid) == (1, 1) => {
            Some("If the program is meant to stop at its first solution, give --first.")
        }
        FaultKind::Missing | FaultKind::Empty
            if !is_of_search && verdict.valid == 0 && verdict.likely.is_none() =>
        {
            Some(
                "This does not show why. If the program stops with an error, add 2>&1 to pass that on. --run or a log shows where its search goes wrong: see backtrail judge --help.",
            )
        }
        _ => None,
    }
}

/// The board at `fault`. `log_base` is given for a step of a search, whose `fault.board` lacks the
/// clues, so they are added. A listed solution is shown as it was printed.
fn board(puzzle: &Puzzle, fault: &Fault, log_base: Option<usize>) -> String {
    let draw = |board: &Puzzle, marked: &[_]| diagram::draw(board, marked, log_base.unwrap_or(1));
    let Some(missed) = &fault.missed else {
        let under = if log_base.is_some() { puzzle.clone() } else { puzzle.without_givens() };
        return draw(&under.with(fault.board.iter().copied()), &fault.cells);
    };
    let is_new = |it: &_| {
        fault.kind == FaultKind::Skipped && !fault.board.contains(it) && puzzle.is_open(it.cell)
    };
    let lacking: Vec<_> = missed.placements().filter(is_new).map(|it| it.cell).collect();
    let key = if lacking.is_empty() {
        ""
    } else {
        "\n     The brackets complete a solution that it misses."
    };
    draw(&puzzle.with(missed.placements()), &lacking) + key
}
