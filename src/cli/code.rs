//! `backtrail code`: the program that the Code panel shows.

use std::io::{self, Write};

use super::common::{StrategyParser, SwitchFlags, one_of};
use super::outcome::{Outcome, Status, usage};
use crate::puzzle::{BoxShape, Cell, Kind, Puzzle, Queens, Region, Sudoku};
use crate::search::{Language, Program, Strategy};

const EXAMPLES: &str = "\
Examples:
  backtrail code queens --strategy sets > sets.py && python3 sets.py 8
  backtrail code sudoku --order fewest --inference arc
  backtrail code sudoku --language javascript

The program takes a size, or a puzzle on one line, and prints a log of its search.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which puzzle
    #[arg(value_parser = one_of(&Kind::ALL, Kind::name), ignore_case = true)]
    kind: Kind,
    /// How to search
    #[arg(long, value_name = "S", default_value = "scan", value_parser = StrategyParser)]
    strategy: Strategy,
    #[command(flatten)]
    switches: SwitchFlags,
    /// JavaScript is there for scan, sweep and sets
    #[arg(long, default_value = "python", value_parser = one_of(&Language::ALL, Language::name), ignore_case = true)]
    language: Language,
    /// For queens with regions
    #[arg(long)]
    regions: bool,
}

pub fn run(Args { kind, strategy, switches, language, regions }: Args) -> Outcome {
    let strategy = switches.on(strategy)?;
    let mut queens = Queens::empty(1).expect("that is a size");
    queens.set_region(Cell::default(), Region::nth(0).filter(|_| regions));
    let like: Puzzle = match kind {
        Kind::Sudoku if regions => return Err(usage!("--regions is for queens")),
        Kind::Sudoku => Sudoku::empty(BoxShape::CLASSIC).into(),
        Kind::Queens => queens.into(),
    };
    strategy.check(&like)?;
    let program = Program::of(&like, strategy, language).ok_or_else(|| {
        match Program::of(&like, strategy, Language::Python) {
            Some(_) => usage!("there is no {} program for {strategy}: try --language python", language.name()),
            None => usage!("there is no program for {strategy}: the programs have no failure weights, no clauses, no inference beyond singles, and jump only without inference"),
        }
    })?;
    io::stdout().write_all(program.text().as_bytes())?;
    Ok(Status::Done)
}
