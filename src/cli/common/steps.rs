//! The options that `trace` and `record` share.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::one_of;
use crate::cli::outcome::{Failure, usage};
use crate::puzzle::{Kind, Puzzle, words};
use crate::search::{Search, Settings, Strategy, Values};

/// Which search, and which of its steps.
#[derive(clap::Args, Clone, Copy)]
pub struct Steps {
    /// How to search
    #[arg(long, value_name = "S", default_value = "scan", value_parser = strategies())]
    strategy: Strategy,
    #[command(flatten)]
    tuning: Tuning,
    /// Stop at the first solution
    #[arg(long)]
    pub first: bool,
    /// Start at step K itself
    #[arg(long, value_name = "K")]
    pub from: Option<u64>,
    /// Stop after M steps
    #[arg(long, value_name = "M")]
    pub steps: Option<u64>,
}

impl Steps {
    pub fn check(self, kind: Kind) -> Result<(), Failure> {
        self.tuning.check(&[self.strategy])?;
        Ok(self.strategy.starter(kind).map(drop)?)
    }

    pub fn search(self, puzzle: &Puzzle) -> Result<Search, Failure> {
        Ok(Search::with(puzzle, self.strategy, self.tuning.settings())?)
    }
}

/// What some strategies can be told.
#[derive(clap::Args, Clone, Copy)]
pub struct Tuning {
    #[arg(long, value_name = "ORDER", value_parser = one_of(&Values::ALL, Values::name), ignore_case = true)]
    #[arg(help = format!("The order in which {} try options [default: ascending]", ranking()))]
    values: Option<Values>,
    /// For the random choices of repair [default: 0]
    #[arg(long)]
    seed: Option<u64>,
}

impl Tuning {
    pub fn or(self, earlier: Self) -> Self {
        Self { values: self.values.or(earlier.values), seed: self.seed.or(earlier.seed) }
    }

    pub fn settings(self) -> Settings {
        Settings { values: self.values.unwrap_or_default(), seed: self.seed.unwrap_or(0) }
    }

    /// Refuses an order of values that none of `strategies` would heed.
    pub fn check(self, strategies: &[Strategy]) -> Result<(), Failure> {
        let is_ignored = !strategies.is_empty() && !strategies.iter().any(|it| it.ranks());
        if is_ignored && self.values == Some(Values::LeastConstraining) {
            return Err(usage!("--values least-constraining is for the strategies {}", ranking()));
        }
        Ok(())
    }
}

/// The names of the strategies that heed the order of values.
fn ranking() -> String {
    words::all_of(Strategy::ALL.into_iter().filter(|strategy| strategy.ranks()))
}

pub fn strategies() -> impl TypedValueParser<Value = Strategy> {
    let value = |strategy: Strategy| {
        let kind = if strategy.starter(Kind::Sudoku).is_ok() { Kind::Sudoku } else { Kind::Queens };
        let (textbook, motto) = (strategy.definition().textbook, strategy.motto(kind));
        PossibleValue::new(strategy.name()).help(format!("{textbook}: {motto}"))
    };
    PossibleValuesParser::new(Strategy::ALL.map(value)).try_map(|name| {
        Strategy::ALL.into_iter().find(|known| known.name() == name).ok_or("unknown")
    })
}
