//! `backtrail compare`: what each strategy costs.

use std::io::{self, Write};
use std::iter::once;
use std::time::Duration;

use super::common::{Progress, Source, Tuning, one_of, remarks, seconds, strategies};
use super::outcome::{Failure, Outcome, Status, tell, usage};
use crate::budget::Budget;
use crate::format::{self, grouped};
use crate::puzzle::{Kind, Puzzle, Queens};
use crate::render::plot::{self, Plot};
use crate::search::{Cost, Quantity, Strategy, Study};

const EXAMPLES: &str = "\
Examples:
  backtrail compare queens 4..12
  backtrail compare queens 8..20 --first --strategy scan --strategy fewest
  backtrail compare sudoku puzzle.txt --by probes

For queens, INPUT may be a range of sizes.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// A strategy to compare; give it again for more [default: all that apply]
    #[arg(long, value_name = "S", value_parser = strategies())]
    strategy: Vec<Strategy>,
    /// Stop each search at its first solution
    #[arg(long)]
    first: bool,
    #[command(flatten)]
    tuning: Tuning,
    /// What the table and the chart count
    #[arg(long, default_value = "steps", value_parser = one_of(&Quantity::ALL, Quantity::name), ignore_case = true)]
    by: Quantity,
    /// What to write
    #[arg(long, value_enum, default_value_t = Style::Text, ignore_case = true)]
    format: Style,
    /// How long one search may run before it is marked unfinished
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Style {
    /// A table and a chart
    Text,
    /// A line for each board and strategy
    Json,
    /// The same, as a table
    Csv,
}

pub fn run(args: Args) -> Outcome {
    args.tuning.check(&args.strategy)?;
    let (boards, mut out) = (boards(&args.source)?, io::stdout());
    boards.iter().try_for_each(|board| {
        args.strategy.iter().try_for_each(|strategy| strategy.check(board))
    })?;
    let (mut study, mut table) =
        (Study::new(args.first, args.tuning.settings(), args.time), Vec::new());
    if args.format == Style::Csv {
        writeln!(out, "size,strategy,steps,placements,probes,solutions,finished")?;
    }
    let progress = (args.format == Style::Text).then(Progress::start);
    for (done, board) in boards.iter().enumerate() {
        progress.iter().for_each(|progress| progress.set_share(done as f64 / boards.len() as f64));
        let chosen =
            if args.strategy.is_empty() { study.strategies(board) } else { args.strategy.clone() };
        let mut row = Vec::new();
        for cost in
            chosen.into_iter().filter_map(|it| study.measure(board, it, &Budget::unlimited()))
        {
            let Cost { size, strategy, tally, is_finished } = cost;
            let (steps, placements, probes, solutions) =
                (tally.steps, tally.placements, tally.probes, tally.solutions);
            match args.format {
                Style::Json => writeln!(
                    out,
                    r#"{{"size":{size},"strategy":"{strategy}","steps":{steps},"placements":{placements},"probes":{probes},"solutions":{solutions},"finished":{is_finished}}}"#
                )?,
                Style::Csv => writeln!(
                    out,
                    "{size},{strategy},{steps},{placements},{probes},{solutions},{is_finished}"
                )?,
                Style::Text => row.push(cost),
            }
        }
        table.push(row);
    }
    drop(progress);
    if args.format == Style::Text {
        let are_sizes = boards.iter().all(Puzzle::is_plain_queens);
        write!(out, "{}", report(&table, args.by, args.first, are_sizes))?;
    }
    Ok(Status::Done)
}

fn boards(source: &Source) -> Result<Vec<Puzzle>, Failure> {
    let text = source
        .input
        .as_ref()
        .and_then(|input| input.to_str())
        .filter(|_| source.kind == Kind::Queens);
    let ends = text.and_then(|text| text.split_once("..")).and_then(|(from, to)| {
        Some((from.parse().ok()?, to.trim_start_matches('=').parse().ok()?))
    });
    if let Some((from, to)) = ends {
        let boards: Option<Vec<_>> =
            (from..=to).map(|size| Queens::empty(size).ok().map(Puzzle::from)).collect();
        return boards
            .filter(|boards| !boards.is_empty())
            .ok_or(usage!("expected a rising range of sizes within 1..64, such as 4..12"));
    }
    let mut input = source.open()?;
    let entries: Result<Vec<_>, _> =
        format::read(&mut input, source.kind, source.reading.options()).collect();
    let entries = entries.map_err(|error| input.blame(error))?;
    entries.iter().flat_map(remarks).for_each(|note| tell(format_args!("{}: {note}", input.name)));
    Ok(entries.into_iter().map(|entry| entry.puzzle).collect())
}

fn figure(cost: &Cost, quantity: Quantity) -> String {
    format!("{}{}", if cost.is_finished { "" } else { ">" }, grouped(quantity.of(cost.tally)))
}

fn report(table: &[Vec<Cost>], quantity: Quantity, is_to_first: bool, are_sizes: bool) -> String {
    let goal = if is_to_first { "to the first solution" } else { "for all solutions" };
    let body = match are_sizes && table.len() > 1 {
        true => format!("The {} {goal}\n\n{}", quantity.name(), growth(table, quantity)),
        false => table
            .iter()
            .map(|row| format!("The cost {goal}\n\n{}", one_board(row, quantity)))
            .collect::<Vec<_>>()
            .join("\n"),
    };
    let is_cut = table.iter().flatten().any(|cost| !cost.is_finished);
    body + if is_cut {
        "\n> is unfinished: it gave up, or ran out of time (--time allows more).\n"
    } else {
        ""
    }
}

/// Right-aligned columns, under the `headings`.
fn tabulate(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Vec<String> {
    let rows: Vec<_> = once(headings).chain(rows).collect();
    let width = |col: usize| rows.iter().map(|row| row[col].len()).max().unwrap_or(0);
    let padded = |(col, text): (usize, &String)| format!("{text:>0$}", width(col));
    rows.iter()
        .map(|row| row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  "))
        .collect()
}

fn one_board(costs: &[Cost], quantity: Quantity) -> String {
    let headings = ["strategy", "steps", "placements", "probes", "solutions"].map(String::from);
    let row = |cost: &Cost| {
        let [steps, placements, probes] = Quantity::ALL.map(|it| figure(cost, it));
        vec![cost.strategy.to_string(), steps, placements, probes, grouped(cost.tally.solutions)]
    };
    let lines = tabulate(headings.into(), costs.iter().map(row));
    let top = plot::decades(costs.iter().map(|cost| quantity.of(cost.tally)).max().unwrap_or(0));
    let bars = costs
        .iter()
        .map(|cost| "#".repeat((24.0 * plot::share(quantity.of(cost.tally), top)).ceil() as usize));
    let bars = [format!("{}, log scale", quantity.name())].into_iter().chain(bars);
    lines
        .iter()
        .zip(bars)
        .map(|(line, bar)| format!("{line}  {bar}").trim_end().to_owned() + "\n")
        .collect()
}

fn growth(table: &[Vec<Cost>], quantity: Quantity) -> String {
    let names = table[0].iter().map(|cost| cost.strategy.to_string());
    let row = |costs: &Vec<Cost>| {
        let figures = costs.iter().map(|cost| figure(cost, quantity));
        once(costs[0].size.to_string()).chain(figures).collect()
    };
    let lines = tabulate(once("N".into()).chain(names).collect(), table.iter().map(row));
    let (mut costs, mut sizes): (_, Vec<_>) =
        (table.concat(), table.iter().map(|row| row[0].size).collect());
    costs.sort_by_key(|cost| (cost.strategy, cost.size));
    sizes.sort_unstable();
    let plot = Plot::new(&costs, &sizes, quantity, [78, 19], !super::look::has_unicode());
    let chart = plot
        .rows
        .iter()
        .map(|row| row.iter().map(|cell| cell.0).collect::<String>().trim_end().to_owned());
    let caption =
        ["".into(), format!("The {} against N, on a log scale", quantity.name()), "".into()];
    lines.into_iter().chain(caption).chain(chart).map(|line| line + "\n").collect()
}
