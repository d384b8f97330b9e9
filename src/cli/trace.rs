//! `backtrail trace`: the steps of a search, one a line.

use std::io::{self, Write};

use super::common::{Batch, Framing, Running, Source, Steps, Threads};
use super::outcome::{Failure, Outcome, Status, tell};
use crate::advice::judge::Numbering;
use crate::budget::Stopped;
use crate::puzzle::words::grouped;
use crate::puzzle::{Kind, Log, Placement};
use crate::search::{Action, Ending, Manner, Moment, Search, Step, Tally};

/// While steps are skipped, progress is reported and a closed output noticed once in this many.
const STRIDE: u64 = 1 << 16;

const EXAMPLES: &str = "\
Examples:
  backtrail trace queens 4
  backtrail trace queens 8 --strategy sets --summary
  backtrail trace queens 6 --order fewest --inference arc --format text
  backtrail trace queens 6 --run mine.py
  backtrail trace queens 16 --from 1000000000 --steps 1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("run", |it| it.conflicts_with_all(["strategy", "order", "inference", "retreat", "values", "seed", "sideways"])))]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    range: Steps,
    #[command(flatten)]
    running: Running,
    /// Print only the counters of those steps
    #[arg(long)]
    summary: bool,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Json, ignore_case = true)]
    format: Style,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    /// An object for each step
    Json,
    /// The app's sentences
    Text,
}

pub fn run(Args { source, range, running, summary, format, threads }: Args) -> Outcome {
    range.check(source.kind)?;
    if running.run.is_some() {
        let judged = running.judge(source.first_puzzle("taking")?, range.first, Numbering::App)?;
        let (mut search, mut out) =
            (Search::replaying(judged.log.clone()), io::BufWriter::new(io::stdout().lock()));
        write(&mut out, &mut search, range, summary, format, Some(&judged.log), &|_| Ok(()))?;
        out.flush()?;
        judged.run.iter().flat_map(|it| &it.remarks).for_each(tell);
        let fatal = judged.verdict.faults.iter().find(|it| it.kind.is_fatal());
        return Ok(fatal.map(|it| tell(&it.why)).map_or(Status::Done, |()| Status::Negative));
    }
    let framing = if format == Style::Json { Framing::Json } else { Framing::Blocks };
    Batch::open(&source, threads, framing)?.run(|puzzle, task| {
        let (mut search, budget, progress) =
            (range.search(puzzle)?, task.budget().clone(), task.progress());
        let report = |share| budget.check().map(|()| progress(share));
        write(task, &mut search, range, summary, format, None, &report)?;
        let has_given_up = search.tally().solutions == 0 && search.clone().next().is_none();
        if let Some(Ending { headline: Some(headline), remark }) =
            search.ending().filter(|_| has_given_up)
        {
            task.note(format_args!("{headline} {remark}"));
        }
        if format == Style::Text && has_given_up && search.steps() == 0 && search.ending().is_none()
        {
            task.note("the search ends before its first step, so there is no solution");
        }
        Ok(Status::Done)
    })
}

/// Called with the share that is done. An error stops the search.
type OnProgress<'a> = &'a dyn Fn(f64) -> Result<(), Stopped>;

fn write(
    out: &mut impl Write,
    search: &mut Search,
    range: Steps,
    summary: bool,
    format: Style,
    log: Option<&Log>,
    report: OnProgress,
) -> Result<(), Failure> {
    let skipped = range.from.unwrap_or(1).saturating_sub(1);
    let wanted = range.steps.unwrap_or(u64::MAX);
    let last = skipped.saturating_add(if summary { wanted } else { 0 });
    advance(search, skipped, last, range.first, report)?;
    if summary {
        let before = search.tally();
        advance(search, last, last, range.first, report)?;
        return Ok(write_summary(out, before, search, format)?);
    }
    for _ in 0..wanted {
        if range.first && search.tally().solutions > 0 {
            break;
        } else if format == Style::Json {
            let Some(step) = search.next() else { break };
            write_step(out, step, search)?;
            if let Some(line) = log.and_then(|log| log.source_line(step.number as usize - 1)) {
                write!(out, r#","source_line":{line}"#)?;
            }
            out.write_all(b"}\n")?;
        } else {
            let moment = Moment::after(search.clone());
            let Some(step) = search.next() else { break };
            writeln!(out, "{}  {}", step.number, moment.explain().join(" ").trim_end())?;
        }
    }
    Ok(())
}

/// Skips to `step`, or with `first` to an earlier solution, reporting progress towards `last`
/// or the end, whichever is nearer.
fn advance(
    search: &mut Search,
    step: u64,
    last: u64,
    first: bool,
    report: OnProgress,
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
        report(search.share_done().max(search.steps() as f64 / last as f64))?;
    }
    Ok(())
}

fn write_placement(out: &mut impl Write, at: Placement, kind: Kind) -> io::Result<()> {
    write!(out, r#""row":{},"col":{}"#, at.cell.row() + 1, at.cell.col() + 1)?;
    if kind == Kind::Sudoku { write!(out, r#","value":{}"#, at.value) } else { Ok(()) }
}

/// Writes the step that `search` has just taken as JSON, without the closing brace.
fn write_step(out: &mut impl Write, step: Step, search: &Search) -> io::Result<()> {
    let kind = search.puzzle().kind();
    write!(out, r#"{{"step":{},"kind":"{}""#, step.number, step.action.name())?;
    if let Some(at) = step.action.placement() {
        out.write_all(b",")?;
        write_placement(out, at, kind)?;
    }
    if step.is_jump() {
        out.write_all(br#","jump":true"#)?;
    }
    match step.action {
        Action::Move(_, from) => {
            let swapped = (kind == Kind::Sudoku)
                .then(|| search.placements().into_iter().find(|it| it.cell == from));
            out.write_all(br#","from":{"#)?;
            write_placement(out, swapped.flatten().unwrap_or(Placement::queen(from)), kind)?;
            out.write_all(b"}")?;
        }
        // A program may reject what nothing rules out.
        Action::Reject(at, by) if by == at.cell && search.strategy().is_none() => {}
        Action::Reject(_, by) | Action::Prune(_, by) => {
            write!(out, r#","by":{{"row":{},"col":{}}}"#, by.row() + 1, by.col() + 1)?
        }
        Action::Learn => {
            out.write_all(br#","clause":["#)?;
            for (index, (at, is_made)) in
                search.clause().into_iter().flat_map(|it| it.placements()).enumerate()
            {
                out.write_all(if index == 0 { b"{" } else { b",{" })?;
                write_placement(out, at, kind)?;
                out.write_all(if is_made { b"}" } else { br#","not":true}"# })?;
            }
            out.write_all(b"]")?;
        }
        _ => {}
    }
    Ok(())
}

fn write_summary(
    out: &mut impl Write,
    before: Tally,
    search: &Search,
    style: Style,
) -> io::Result<()> {
    let (after, manner, learns) =
        (search.tally(), search.manner(), search.workings().clauses.is_some());
    let counters = [
        ("steps", after.steps - before.steps, true),
        ("placements", after.placements - before.placements, true),
        ("rejections", after.rejections - before.rejections, true),
        ("backtracks", after.backtracks - before.backtracks, true),
        ("solutions", after.solutions - before.solutions, true),
        ("probes", after.probes - before.probes, true),
        ("prunes", after.prunes - before.prunes, manner.strikes_out()),
        ("moves", after.moves - before.moves, manner == Manner::Moving),
        ("guesses", after.guesses - before.guesses, true),
        ("clauses", after.clauses - before.clauses, learns),
        ("restarts", after.restarts - before.restarts, learns),
    ];
    let counters = counters.into_iter().filter(|counter| counter.2);
    match style {
        Style::Json => {
            let fields: Vec<_> =
                counters.map(|(name, count, _)| format!(r#""{name}":{count}"#)).collect();
            writeln!(out, "{{{}}}", fields.join(","))
        }
        Style::Text => counters
            .into_iter()
            .try_for_each(|(name, count, _)| writeln!(out, "{name}: {}", grouped(count))),
    }
}
