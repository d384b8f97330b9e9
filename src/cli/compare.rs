//! `backtrail compare`: what each strategy costs.

use std::io::{self, Write};
use std::iter::once;
use std::time::Duration;

use super::common::{
    ProgressLine, Source, StrategyParser, SwitchFlags, Tuning, one_of, remarks, seconds,
};
use super::outcome::{Failure, Outcome, Status, tell, usage};
use crate::budget::Budget;
use crate::format;
use crate::puzzle::words::grouped;
use crate::puzzle::{Kind, Puzzle, Queens};
use crate::render::plot::{self, Plot};
use crate::search::{Cost, Quantity, Runs, Strategy, Study};

const EXAMPLES: &str = "\
Examples:
  backtrail compare queens 4..12
  backtrail compare queens 8..20 --first --strategy scan --strategy fewest
  backtrail compare sudoku puzzle.txt --by probes
  backtrail compare sudoku puzzle.txt --strategy fewest --strategy fewest+arc+jump
  backtrail compare queens 8 --runs 1000

For queens, INPUT may be a range of sizes.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// A strategy or a mix to compare; give it again for more [default: all that apply]
    #[arg(long, value_name = "S", value_parser = StrategyParser)]
    strategy: Vec<Strategy>,
    #[command(flatten)]
    switches: SwitchFlags,
    /// Run each random strategy with K seeds, for its success rate and its median costs
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: Option<u32>,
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

pub fn run(mut args: Args) -> Outcome {
    let (named, mut strategies) = (std::mem::take(&mut args.strategy), Vec::new());
    for strategy in named.iter().copied().map(Some).chain(named.is_empty().then_some(None)) {
        strategies.extend(args.switches.on_any(strategy)?.filter(|it| !strategies.contains(it)));
    }
    args.strategy = strategies;
    args.tuning.check(&args.strategy)?;
    let (boards, mut out) = (boards(&args.source)?, io::stdout());
    boards.iter().try_for_each(|board| {
        args.strategy.iter().try_for_each(|strategy| strategy.check(board))
    })?;
    let (mut study, mut table) =
        (Study::new(args.first, args.tuning.settings(), args.time), Vec::new());
    study.series = args.runs.map(|runs| (runs, Duration::MAX));
    if args.format == Style::Csv {
        let more = if args.runs.is_some() { ",runs,solved" } else { "" };
        writeln!(out, "size,strategy,steps,placements,probes,solutions,finished{more}")?;
    }
    let progress = (args.format == Style::Text).then(ProgressLine::start);
    for (done, board) in boards.iter().enumerate() {
        progress.iter().for_each(|progress| progress.set_share(done as f64 / boards.len() as f64));
        let chosen = match (&args.strategy[..], args.runs) {
            ([], None) => study.strategies(board),
            ([], Some(_)) => Strategy::of(board).into_iter().filter(|it| it.is_random()).collect(),
            (named, _) => named.to_vec(),
        };
        if chosen.is_empty() {
            return Err(usage!(
                "--runs is for the random strategies, and none of them applies to this puzzle"
            ));
        }
        let mut row = Vec::new();
        for cost in
            chosen.into_iter().filter_map(|it| study.measure(board, it, &Budget::unlimited()))
        {
            let Cost { size, strategy, tally, is_finished, runs } = cost;
            let more = match (runs, args.format) {
                (Some(Runs { count, solved }), Style::Json) => {
                    format!(r#","runs":{count},"solved":{solved}"#)
                }
                (Some(Runs { count, solved }), _) => format!(",{count},{solved}"),
                (None, _) => String::new(),
            };
            let (steps, placements, probes, solutions) =
                (tally.steps, tally.placements, tally.probes, tally.solutions);
            match args.format {
                Style::Json => writeln!(
                    out,
                    r#"{{"size":{size},"strategy":"{strategy}","steps":{steps},"placements":{placements},"probes":{probes},"solutions":{solutions},"finished":{is_finished}{more}}}"#
                )?,
                Style::Csv => writeln!(
                    out,
                    "{size},{strategy},{steps},{placements},{probes},{solutions},{is_finished}{more}"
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

/// Whether `cost` is the median of several runs.
fn is_series(cost: &Cost) -> bool {
    cost.runs.is_some() && cost.strategy.is_random()
}

fn figure(cost: &Cost, quantity: Quantity) -> String {
    format!("{}{}", if cost.is_finished { "" } else { ">" }, grouped(quantity.of(cost.tally)))
}

fn report(table: &[Vec<Cost>], quantity: Quantity, is_to_first: bool, are_sizes: bool) -> String {
    let goal = match is_to_first {
        _ if table.iter().flatten().all(is_series) => "of the median run",
        true => "to the first solution",
        false => "for all solutions",
    };
    let mut body = match are_sizes && table.len() > 1 {
        true => format!("The {} {goal}\n\n{}", quantity.name(), growth(table, quantity)),
        false => table
            .iter()
            .map(|row| format!("The cost {goal}\n\n{}", one_board(row, quantity)))
            .collect::<Vec<_>>()
            .join("\n"),
    };
    if table.iter().flatten().any(is_series) && !table.iter().flatten().all(is_series) {
        body += "\nA random strategy has the cost of its median run, which ends at one solution.\n";
    }
    let has_none = |cost: &Cost| cost.is_finished && cost.tally.solutions == 0 && !is_series(cost);
    if is_to_first && table.iter().flatten().any(has_none) {
        body += "\nWhere a board has no solution, that is the cost of the whole search.\n";
    }
    if table.iter().flatten().any(|cost| !cost.is_finished) {
        body += "\n> is unfinished: it gave up, or ran out of time (--time allows more).\n";
    }
    body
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
    let last = if costs.iter().all(is_series) { "runs solved" } else { "solutions" };
    let headings = ["strategy", "steps", "placements", "probes", last].map(String::from);
    let row = |cost: &Cost| {
        let [steps, placements, probes] = Quantity::ALL.map(|it| figure(cost, it));
        let rate = |it: Runs| {
            format!(
                "{} of {}, {:>4}",
                grouped(it.solved.into()),
                grouped(it.count.into()),
                it.rate()
            )
        };
        vec![
            cost.strategy.to_string(),
            steps,
            placements,
            probes,
            cost.runs.filter(|_| is_series(cost)).map_or(grouped(cost.tally.solutions), rate),
        ]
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
        let figures = costs.iter().map(|cost| {
            let rate = cost.runs.filter(|_| is_series(cost)).map(|it| format!("({})", it.rate()));
            figure(cost, quantity) + &rate.map_or(String::new(), |it| format!(" {it:>6}"))
        });
        once(costs[0].size.to_string()).chain(figures).collect()
    };
    let lines = tabulate(once("N".into()).chain(names).collect(), table.iter().map(row));
    let mut sizes: Vec<_> = table.iter().map(|row| row[0].size).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let strategies: Vec<_> = table[0].iter().map(|cost| cost.strategy).collect();
    // More curves than there are marks go on several charts.
    let each = strategies.len().div_ceil(strategies.len().div_ceil(plot::MARKS.len()));
    let chart = |curves: &[Strategy]| {
        let plot = Plot::new(
            &table.concat(),
            curves,
            &sizes,
            quantity,
            [78, 19],
            !super::look::has_unicode(),
        );
        let rows = plot
            .rows
            .into_iter()
            .map(|row| row.iter().map(|cell| cell.0).collect::<String>().trim_end().to_owned());
        ["".into(), format!("The {} against N, on a log scale", quantity.name()), "".into()]
            .into_iter()
            .chain(rows)
    };
    let legend = table[0][0]
        .runs
        .map(|_| "In brackets, the share of the runs that found a solution.".into());
    lines
        .into_iter()
        .chain(legend)
        .chain(strategies.chunks(each).flat_map(chart))
        .map(|line| line + "\n")
        .collect()
}
