//! `backtrail hint`: the next deduction, or each one to the end.

use std::io::Write;

use serde::Serialize;

use super::common::{Batch, Framing, Source, Style, Task, Threads};
use super::outcome::{Failure, Outcome, Status};
use crate::advice::coach::{self, Guidance};
use crate::advice::logic::{Deduction, Hint, Tutor};
use crate::puzzle::{Placement, Puzzle};

const EXAMPLES: &str = "\
Examples:
  backtrail hint sudoku today.txt
  backtrail hint queens regions.txt --all
  backtrail hint sudoku puzzles.txt --all --format json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Go on until the puzzle is solved or nothing more is forced
    #[arg(long)]
    all: bool,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Text, ignore_case = true)]
    format: Style,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Report {
    solved: bool,
    steps: Vec<Step>,
    /// Why there is no further step, on a puzzle that is not solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wrong_entries: Vec<String>,
}

#[derive(Serialize)]
struct Step {
    technique: String,
    place: Vec<String>,
    remove: Vec<String>,
    why: String,
    /// A chain, one sentence for each link.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<String>,
}

pub fn run(args: Args) -> Outcome {
    let framing = if args.format == Style::Json { Framing::Json } else { Framing::Blocks };
    Batch::open(&args.source, args.threads, framing)?.run(|puzzle, task| {
        let report = Report::of(puzzle, args.all, task)?;
        match args.format {
            Style::Json => writeln!(task, "{}", serde_json::to_string(&report)?)?,
            Style::Text => {
                if args.all {
                    task.write_heading()?;
                }
                report.write_text(args.all, task)?;
            }
        }
        Ok(Status::Done)
    })
}

impl Report {
    fn of(puzzle: &Puzzle, all: bool, task: &Task) -> Result<Self, Failure> {
        let (budget, mut from_entries) = (task.budget(), None);
        if let Some(game) = &task.game {
            if let Guidance::Mistakes(mistakes) = coach::check(puzzle, game, budget)? {
                let wrong_entries = mistakes.cells().iter().map(ToString::to_string).collect();
                let reason = Some(mistakes.sentence(puzzle));
                return Ok(Self { solved: false, steps: Vec::new(), reason, wrong_entries });
            }
            from_entries = coach::tutor(puzzle, game, budget)?.map(|it| it.0);
        }
        let mut tutor = from_entries.map_or_else(|| Tutor::new(puzzle, &[], budget), Ok)?;
        let mut steps = Vec::new();
        let reason = loop {
            match tutor.step(task.budget())? {
                Hint::Step(deduction) => steps.push(Step::of(puzzle, deduction)),
                Hint::Solved => break None,
                Hint::NoSolution => break Some("The puzzle has no solution."),
                Hint::Several => break Some("Nothing more is forced: several solutions remain."),
            }
            if !all {
                break None;
            }
            task.progress()(tutor.share_done());
        };
        Ok(Self {
            solved: tutor.is_solved(),
            steps,
            reason: reason.map(String::from),
            wrong_entries: Vec::new(),
        })
    }

    fn write_text(&self, numbered: bool, out: &mut impl Write) -> std::io::Result<()> {
        let width = self.steps.len().to_string().len();
        for (number, Step { technique, place, remove, why, links }) in (1..).zip(&self.steps) {
            let label = if numbered { format!("{number:>width$}. ") } else { String::new() };
            let (verb, moves) =
                if place.is_empty() { ("rule out", remove) } else { ("place", place) };
            writeln!(out, "{label}{technique}: {verb} {}", moves.join(", "))?;
            writeln!(out, "{:indent$}{why}", "", indent = label.len())?;
            for link in links {
                writeln!(out, "{:indent$}{link}", "", indent = label.len() + 2)?;
            }
        }
        match &self.reason {
            Some(reason) if !self.wrong_entries.is_empty() => writeln!(out, "{reason}"),
            Some(reason) => writeln!(out, "{reason} `backtrail check` explains why."),
            None if self.solved => writeln!(out, "The puzzle is solved."),
            None => Ok(()),
        }
    }
}

impl Step {
    fn of(puzzle: &Puzzle, deduction: Deduction) -> Self {
        let names = |moves: Vec<Placement>| moves.into_iter().map(|at| puzzle.name(at)).collect();
        let Deduction { technique, place, remove, why, links, .. } = deduction;
        let links = links.into_iter().map(|link| link.why).collect();
        Self {
            technique: technique.to_string(),
            place: names(place),
            remove: names(remove),
            why,
            links,
        }
    }
}
