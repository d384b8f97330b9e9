//! The options that `trace` and `record` share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::outcome::Failure;
use crate::puzzle::{Kind, Puzzle};
use crate::search::{Search, Strategy};

/// Which search, and which of its steps.
#[derive(clap::Args, Clone, Copy)]
pub struct Steps {
    /// How to search
    #[arg(long, value_name = "S", default_value = "scan", value_parser = strategies())]
    strategy: Strategy,
    /// Start at step K itself
    #[arg(long, value_name = "K")]
    pub from: Option<u64>,
    /// Stop after M steps
    #[arg(long, value_name = "M")]
    pub steps: Option<u64>,
}

impl Steps {
    pub fn check(self, kind: Kind) -> Result<(), Failure> {
        Ok(self.strategy.starter(kind).map(drop)?)
    }

    pub fn search(self, puzzle: &Puzzle) -> Result<Search, Failure> {
        Ok(Search::new(puzzle, self.strategy)?)
    }
}

pub fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let value = |strategy: Strategy| {
        let kind = if strategy == Strategy::Sweep { Kind::Queens } else { Kind::Sudoku };
        PossibleValue::new(strategy.name()).help(strategy.motto(kind))
    };
    PossibleValuesParser::new(Strategy::ALL.map(value)).try_map(|name| {
        Strategy::ALL.into_iter().find(|known| known.name() == name).ok_or("unknown")
    })
}
