//! The options that say which search is meant.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::one_of;
use crate::budget::Budget;
use crate::cli::outcome::{Failure, usage};
use crate::draw::figure;
use crate::puzzle::{Kind, Puzzle, words};
use crate::search::{
    Goal, Inference, Moment, Order, Retreat, Search, Settings, Strategy, Switch, Switches,
    Timeline, Values,
};

/// Which search, and which of its steps.
#[derive(clap::Args, Clone, Copy)]
pub struct Steps {
    /// How to search
    #[arg(long, value_name = "S", default_value = "scan", value_parser = StrategyParser)]
    strategy: Strategy,
    #[command(flatten)]
    switches: SwitchFlags,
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
        let strategy = self.switches.on(self.strategy)?;
        self.tuning.check(&[strategy])?;
        Ok(strategy.check_kind(kind)?)
    }

    pub fn search(self, puzzle: &Puzzle) -> Result<Search, Failure> {
        Ok(Search::with(puzzle, self.switches.on(self.strategy)?, self.tuning.settings())?)
    }

    /// The step that `--from` names and those after it: `count` in all, or up to a solution for `--first`.
    pub fn moments(self, search: Search, count: u64) -> Result<Vec<Moment>, Failure> {
        let (mut timeline, first) = (Timeline::new(search), self.from.unwrap_or(0));
        let here = timeline.seek(&Goal::step(first), &Budget::unlimited()).1;
        if here.steps() < first {
            return Err(Self::past_the_end(first, here.steps()));
        }
        let mut moments = figure::moments(timeline.moment(&here), count);
        let solved = moments.iter().position(|it| self.first && it.search.is_at_solution());
        moments.truncate(solved.map_or(usize::MAX, |at| at + 1));
        Ok(moments)
    }

    pub fn past_the_end(first: u64, last: u64) -> Failure {
        usage!("--from {first} is past the search's last step, {last}")
    }
}

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub struct SwitchFlags {
    /// Which cell or row the strategy fills next
    #[arg(long, value_parser = settings::<Order>(), ignore_case = true)]
    order: Option<Order>,
    /// What it strikes out after a placement
    #[arg(long, value_parser = settings::<Inference>(), ignore_case = true)]
    inference: Option<Inference>,
    /// Where it goes from a dead end
    #[arg(long, value_parser = settings::<Retreat>(), ignore_case = true)]
    retreat: Option<Retreat>,
}

impl SwitchFlags {
    pub fn or(self, earlier: Self) -> Self {
        Self {
            order: self.order.or(earlier.order),
            inference: self.inference.or(earlier.inference),
            retreat: self.retreat.or(earlier.retreat),
        }
    }

    fn switches(self) -> Switches {
        Switches { order: self.order, inference: self.inference, retreat: self.retreat }
    }

    pub fn on(self, strategy: Strategy) -> Result<Strategy, Failure> {
        Ok(strategy.with(self.switches())?)
    }

    /// The same, where no strategy need be named: it is then `scan`, if any switch is set.
    pub fn on_any(self, strategy: Option<Strategy>) -> Result<Option<Strategy>, Failure> {
        let is_set = self.switches() != Switches::default();
        strategy.or(is_set.then(Strategy::default)).map(|it| self.on(it)).transpose()
    }
}

fn settings<S: Switch>() -> impl TypedValueParser<Value = S> {
    let values =
        S::SETTINGS.iter().map(|&(_, name, meaning)| PossibleValue::new(name).help(meaning));
    PossibleValuesParser::new(values).try_map(|name| S::named(&name).ok_or("unknown"))
}

/// Settings that only some strategies use.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Tuning {
    /// The order in which options are tried [default: ascending]
    #[arg(long, value_name = "ORDER", value_parser = one_of(&Values::ALL, Values::name), ignore_case = true)]
    values: Option<Values>,
    /// For the random choices of repair, climb, anneal and genetic [default: 0]
    #[arg(long)]
    seed: Option<u64>,
    /// How many equal moves in a row climb may make [default: 0]
    #[arg(long, value_name = "K")]
    sideways: Option<u32>,
}

impl Tuning {
    pub fn or(self, earlier: Self) -> Self {
        Self {
            values: self.values.or(earlier.values),
            seed: self.seed.or(earlier.seed),
            sideways: self.sideways.or(earlier.sideways),
        }
    }

    pub fn settings(self) -> Settings {
        Settings {
            values: self.values.unwrap_or_default(),
            seed: self.seed.unwrap_or(0),
            sideways: self.sideways.unwrap_or(0),
        }
    }

    /// Refuses `--values least-constraining` and `--sideways` if none of `strategies` uses them.
    pub fn check(self, strategies: &[Strategy]) -> Result<(), Failure> {
        let is_ignored = |heeds: fn(Strategy) -> bool| {
            !strategies.is_empty() && !strategies.iter().copied().any(heeds)
        };
        if self.values == Some(Values::LeastConstraining) && is_ignored(Strategy::ranks) {
            let names = words::all_of(Strategy::ALL.into_iter().filter(|it| it.ranks()));
            return Err(usage!(
                "--values least-constraining is for the strategies {names}, and for mixes"
            ));
        } else if self.sideways.is_some() && is_ignored(|it| it == Strategy::Climb) {
            return Err(usage!("--sideways is for the strategy climb"));
        }
        Ok(())
    }
}

/// Takes a name or a mix, and lists the names.
#[derive(Clone)]
pub struct StrategyParser;

impl TypedValueParser for StrategyParser {
    type Value = Strategy;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Strategy, clap::Error> {
        Strategy::parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let value = |strategy: Strategy| {
            let kind =
                if strategy.check_kind(Kind::Sudoku).is_ok() { Kind::Sudoku } else { Kind::Queens };
            let (definition, motto) = (strategy.definition(), strategy.motto(kind));
            PossibleValue::new(definition.name).help(format!("{}: {motto}", definition.textbook))
        };
        Some(Box::new(Strategy::ALL.into_iter().map(value)))
    }
}
