//! `backtrail print`: puzzles as pages.

use std::path::PathBuf;

use rayon::prelude::*;

use super::common::{Destination, ProgressLine, Source, Steps, Threads, one_of, pool, remarks};
use super::outcome::{Failure, Outcome, Status, tell, usage};
use crate::budget::Budget;
use crate::draw::{Medium, font};
use crate::format::{self, Entry, printable};
use crate::puzzle::words::counted;
use crate::render::print::{Booklet, Item, Paper, Worksheet};

const MOST_PUZZLES: usize = 5000;
const MOST_STEPS: u64 = 200;

const EXAMPLES: &str = "\
Examples:
  backtrail print sudoku today.txt -o today.svg
  backtrail generate sudoku --count 24 | backtrail print sudoku -o book.pdf --solutions --title Holiday
  backtrail print queens 6 --worksheet --from 20 --steps 10 --solutions -o exercise.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("search").multiple(true).requires("worksheet").args(
    ["strategy", "order", "inference", "retreat", "values", "seed", "sideways", "first", "from", "steps"]
))]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .pdf for a booklet, or .svg for a page
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// How many puzzles go on a page [default: up to 4]
    #[arg(long, value_name = "N", value_parser = one_of(&[1, 2, 4, 6], |count| ["1", "2", "4", "6"][count / 2]))]
    per_page: Option<usize>,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
    /// A heading for each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// An exercise: the search at step --from, and lines for the next --steps [default: 10].
    /// --solutions adds its key
    #[arg(long, conflicts_with = "per_page")]
    worksheet: bool,
    #[command(flatten)]
    range: Steps,
}

pub fn run(args: Args) -> Outcome {
    let Some(medium) = Medium::of(&args.output).filter(|it| it.has_pages()) else {
        let name = printable(&args.output.to_string_lossy());
        return Err(usage!("{name}: end the name in .pdf or .svg"));
    };
    let file = Destination::new(&args.output, Destination::type_of(medium))?;
    args.range.check(args.source.kind)?;
    let (entries, status) = read(&args.source)?;
    let title = args.title.as_deref().map(printable).filter(|title| !title.is_empty());
    if args.worksheet {
        file.write(Ok(worksheets(&args, &entries, title.as_deref(), medium)?))?;
        tell(format_args!("{}: {}", file.name, counted(entries.len(), "worksheet")));
        return Ok(status);
    }
    let (progress, pool) = (ProgressLine::start(), pool(args.threads.count())?);
    let examine = |entry: &Entry| {
        progress.add_puzzles(1);
        Item::new(entry.puzzle.clone(), entry.caption(), &Budget::unlimited())
    };
    let items: Vec<_> = pool.install(|| entries.par_iter().map(examine).collect());
    drop(progress);
    for (entry, item) in entries.iter().zip(&items).filter(|it| it.1.is_faulty) {
        tell(format_args!(
            "the puzzle at line {} has {}, and is printed with that remark",
            entry.line, item.remark
        ));
    }
    let per_page = args.per_page.unwrap_or(if items.len() > 2 { 4 } else { items.len() });
    let booklet =
        Booklet { title, items, per_page, has_solutions: args.solutions, paper: args.paper };
    booklet.warning(medium).into_iter().for_each(tell);
    file.write(Ok(booklet.write(medium)))?;
    let is_stacked = medium == Medium::Svg && (entries.len() > per_page || args.solutions);
    let how =
        if is_stacked { ", on pages one below the other; a .pdf keeps them apart" } else { "" };
    tell(format_args!("{}: {}{how}", file.name, counted(entries.len(), "puzzle")));
    Ok(status)
}

/// One for each puzzle, and then their keys.
fn worksheets(
    args: &Args,
    entries: &[Entry],
    title: Option<&str>,
    medium: Medium,
) -> Result<Vec<u8>, Failure> {
    let count = args.range.steps.unwrap_or(10);
    if !(1..=MOST_STEPS).contains(&count) {
        return Err(usage!("a worksheet asks for 1 to {MOST_STEPS} steps"));
    }
    let (mut pages, mut keys) = (Vec::new(), Vec::new());
    for entry in entries {
        let moments = args.range.moments(args.range.search(&entry.puzzle)?, count + 1)?;
        if moments.len() == 1 {
            return Err(usage!(
                "the search ends at step {}, so no step is left to write",
                moments[0].search.steps()
            ));
        }
        let own = entry.title.as_deref().map(printable);
        let sheet =
            Worksheet { moments: &moments, title: title.or(own.as_deref()), paper: args.paper };
        sheet
            .title
            .filter(|_| medium == Medium::Pdf)
            .and_then(font::fault)
            .into_iter()
            .for_each(tell);
        pages.extend(sheet.pages(false));
        keys.extend(if args.solutions { sheet.pages(true) } else { Vec::new() });
    }
    pages.append(&mut keys);
    Ok(medium.write(&pages, title.or(Some("Worksheet"))))
}

/// The puzzles that can be read, which are at least one.
fn read(source: &Source) -> Result<(Vec<Entry>, Status), Failure> {
    let (input, mut entries, mut status) = (source.open()?, Vec::new(), Status::Done);
    let name = input.name.clone();
    for result in format::read(input, source.kind, source.reading.options()) {
        match result {
            Ok(_) if entries.len() == MOST_PUZZLES => {
                return Err(usage!(
                    "{name}: a booklet has at most {}",
                    counted(MOST_PUZZLES, "puzzle")
                ));
            }
            Ok(entry) => {
                remarks(&entry)
                    .for_each(|note| tell(format_args!("{name}: line {}: {note}", entry.line)));
                entries.push(entry);
            }
            Err(error) => {
                tell(format_args!("{name}: {error}; it is left out"));
                status = Status::BadInput;
            }
        }
    }
    if entries.is_empty() {
        Err(usage!("there is nothing to print"))
    } else {
        Ok((entries, status))
    }
}
