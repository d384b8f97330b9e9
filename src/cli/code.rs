//! `backtrail code`: the program that the Code panel shows.

use std::io::{self, Write};

use super::common::{one_of, strategies};
use super::outcome::{Outcome, Status, usage};
use crate::puzzle::{BoxShape, Cell, Kind, Puzzle, Queens, Region, Sudoku};
use crate::search::{Language, Program, Strategy};

const EXAMPLES: &str = "\
Examples:
  backtrail code queens --strategy sets > sets.py && python3 sets.py 8
  backtrail code sudoku --language javascript

The program takes a size, or a puzzle on one line, and prints a log of its search.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Which puzzle
    #[arg(value_parser = one_of(&Kind::ALL, Kind::name), ignore_case = true)]
    kind: Kind,
    /// How to search
    #[arg(long, value_name = "S", default_value = "scan", value_parser = strategies())]
    strategy: Strategy,
    /// JavaScript is there for scan, sweep and sets
    #[arg(long, default_value = "python", value_parser = one_of(&Language::ALL, Language::name), ignore_case = true)]
    language: Language,
    /// For queens with regions
    #[arg(long)]
    regions: bool,
}

pub fn run(Args { kind, strategy, language, regions }: Args) -> Outcome {
    let mut queens = Queens::empty(1).expect("that is a size");
    queens.set_region(Cell::default(), Region::nth(0).filter(|_| regions));
    let like: Puzzle = match kind {
        Kind::Sudoku if regions => return Err(usage!("--regions is for queens")),
        Kind::Sudoku => Sudoku::empty(BoxShape::CLASSIC).into(),
        Kind::Queens => queens.into(),
    };
    strategy.check(&like)?;
    let program = Program::of(&like, strategy, language).ok_or_else(|| {
        usage!("there is no {} program for {strategy}: try --language python", language.name())
    })?;
    io::stdout().write_all(program.text.as_bytes())?;
    Ok(Status::Done)
}
