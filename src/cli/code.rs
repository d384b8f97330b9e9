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
  backtrail code queens --language java > Main.java && java Main.java 8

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
    /// JavaScript is there for scan, sweep and sets, and Java and C++ for scan
    #[arg(long, value_enum, default_value_t = Written::Python, ignore_case = true)]
    language: Written,
    /// For queens with regions
    #[arg(long)]
    regions: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Written {
    Python,
    Javascript,
    Java,
    #[value(alias = "c++")]
    Cpp,
}

pub fn run(Args { kind, strategy, switches, language, regions }: Args) -> Outcome {
    let strategy = switches.on(strategy)?;
    let language = match language {
        Written::Python => Language::Python,
        Written::Javascript => Language::JavaScript,
        _ if strategy != Strategy::Scan || regions => {
            return Err(usage!(
                "the starters in Java and C++ are for scan, without regions: try --language python"
            ));
        }
        _ => {
            let text = match (language, kind) {
                (Written::Java, Kind::Queens) => include_str!("../../assets/programs/queens.java"),
                (Written::Java, Kind::Sudoku) => include_str!("../../assets/programs/sudoku.java"),
                (_, Kind::Queens) => include_str!("../../assets/programs/queens.cpp"),
                (_, Kind::Sudoku) => include_str!("../../assets/programs/sudoku.cpp"),
            };
            io::stdout().write_all(text.as_bytes())?;
            return Ok(Status::Done);
        }
    };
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
