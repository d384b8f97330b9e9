//! The named strategies. Each is defined in a file here or in `local`, and registered below.

mod arc;
mod bits;
mod cover;
mod fewest;
mod forward;
mod inferring;
mod jump;
mod scan;
mod sets;
mod sweep;

use std::fmt;

use super::definition::{Definition, Manner};
use super::inference::Inferring;
use super::local::{anneal, climb, genetic, repair};
use super::stepper::Stepper;
use super::{Inference, Mix, Order, Retreat, Settings, Switch, Switches};
use crate::puzzle::{Kind, Puzzle, words};

/// How a search chooses, tests and goes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Reading order; walks the lines through a cell.
    #[default]
    Scan,
    /// Reading order; looks at every square of the earlier rows. Queens only.
    Sweep,
    /// Reading order; looks in three sets.
    Sets,
    /// The cell or row with the fewest options first.
    Fewest,
    /// Knuth's Algorithm X: the tightest of all cells and all units first.
    Cover,
    /// Forward checking: a placement strikes out the later options that it rules out.
    Forward,
    /// Maintaining arc consistency, by AC-3.
    Arc,
    /// Conflict-directed backjumping.
    Jump,
    /// Min-conflicts, which finds one solution or gives up. Queens without regions only.
    Repair,
    /// `Sets` as three shifted bit masks. Queens without regions only.
    Bits,
    /// The fewest options first, with naked and hidden singles.
    Norvig,
    /// Conflict-driven clause learning.
    Sat,
    /// The general solver, observed.
    Engine,
    /// Hill climbing. Queens without regions only.
    Climb,
    /// Simulated annealing. Classic boards only.
    Anneal,
    /// A genetic algorithm. Queens without regions only.
    Genetic,
    /// Any order, inference and retreat.
    Mix(Mix),
}

/// The strategy has no meaning, or does not apply to this kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrategyError {
    strategy: Strategy,
    refusal: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    /// What it is not for, and a bit for each strategy in `Strategy::ALL` that does apply.
    NotFor(&'static str, u32),
    NoSwitches,
    NeedsInference(&'static str),
}

impl fmt::Display for StrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let strategy = self.strategy;
        match self.refusal {
            Refusal::NotFor(subject, fitting) => {
                let fitting = crate::puzzle::ones(fitting.into()).map(|at| Strategy::ALL[at]);
                write!(
                    f,
                    "the strategy {strategy} is not for {subject}: use {}",
                    words::one_of(fitting)
                )
            }
            Refusal::NoSwitches => {
                write!(f, "the strategy {strategy} has no order, inference or retreat to change")
            }
            Refusal::NeedsInference(why) => write!(
                f,
                "{strategy} has no meaning: {why}, so it needs an inference, such as forward"
            ),
        }
    }
}

impl std::error::Error for StrategyError {}

impl Strategy {
    /// Those that have names.
    pub(crate) const ALL: [Self; 16] = {
        use Strategy::*;
        [
            Scan, Sweep, Sets, Fewest, Cover, Forward, Arc, Jump, Repair, Bits, Norvig, Sat,
            Engine, Climb, Anneal, Genetic,
        ]
    };

    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::Scan => &scan::SCAN,
            Self::Sweep => &sweep::SWEEP,
            Self::Sets => &sets::SETS,
            Self::Fewest => &fewest::FEWEST,
            Self::Cover => &cover::COVER,
            Self::Forward => &forward::FORWARD,
            Self::Arc => &arc::ARC,
            Self::Jump => &jump::JUMP,
            Self::Repair => &repair::REPAIR,
            Self::Bits => &bits::BITS,
            Self::Norvig => &inferring::NORVIG,
            Self::Sat => &inferring::SAT,
            Self::Engine => &inferring::ENGINE,
            Self::Climb => &climb::CLIMB,
            Self::Anneal => &anneal::ANNEAL,
            Self::Genetic => &genetic::GENETIC,
            Self::Mix(_) => &inferring::MIX,
        }
    }

    /// The mix that it stands for, if it takes switches.
    pub(crate) fn mix(self) -> Option<Mix> {
        if let Self::Mix(mix) = self { Some(mix) } else { self.definition().mix }
    }

    /// The strategy that takes all the steps of `mix`: one with a name, if there is one.
    pub(crate) fn mixing(mix: Mix) -> Self {
        let is_it = |it: &Self| it.mix() == Some(mix) && it.manner() != Manner::Choosing;
        Self::ALL.into_iter().find(is_it).unwrap_or(Self::Mix(mix))
    }

    pub(crate) fn with(self, switches: Switches) -> Result<Self, StrategyError> {
        if switches == Switches::default() {
            return Ok(self);
        }
        let own =
            self.mix().ok_or(StrategyError { strategy: self, refusal: Refusal::NoSwitches })?;
        // Naming an inference asks for its steps, which `fewest` and `cover` leave out.
        let hides_it = switches.inference.is_some() && self.manner() == Manner::Choosing;
        let mixed = if switches.on(own) == own && !hides_it {
            self
        } else {
            Self::mixing(switches.on(own))
        };
        mixed.check_meaning().map(|()| mixed)
    }

    /// A name, settings of switches, or a name and then settings, with `+` between them.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let parts: Vec<_> = text.split('+').map(str::trim).collect();
        let named =
            Self::ALL.into_iter().find(|it| it.definition().name.eq_ignore_ascii_case(parts[0]));
        let (mut switches, is_alone) = (Switches::default(), parts.len() == 1);
        for part in &parts[usize::from(named.is_some())..] {
            if is_alone || !switches.set(part) {
                let names = words::one_of(Self::ALL);
                return Err(format!(
                    "expected {names}, or a mix of an order, an inference and a retreat, such as fewest+arc+jump"
                ));
            }
        }
        named.unwrap_or_default().with(switches).map_err(|error| error.to_string())
    }

    /// The named strategies that apply to `puzzle`.
    pub(crate) fn of(puzzle: &Puzzle) -> Vec<Self> {
        Self::ALL.into_iter().filter(|strategy| strategy.obstacle(puzzle).is_none()).collect()
    }

    /// The one to watch first. Without inference, a variant seldom gets anywhere.
    pub(crate) fn opening(puzzle: &Puzzle) -> Self {
        if puzzle.is_variant() { Self::Engine } else { Self::Scan }
    }

    pub(crate) fn check(self, puzzle: &Puzzle) -> Result<(), StrategyError> {
        self.check_meaning()?;
        self.check_with(|it| it.obstacle(puzzle))
    }

    pub(crate) fn check_kind(self, kind: Kind) -> Result<(), StrategyError> {
        self.check_with(|it| it.kind_obstacle(kind))
    }

    fn check_meaning(self) -> Result<(), StrategyError> {
        let flaw = self.mix().and_then(Mix::flaw).map(Refusal::NeedsInference);
        flaw.map_or(Ok(()), |refusal| Err(StrategyError { strategy: self, refusal }))
    }

    fn check_with(
        self,
        obstacle: impl Fn(Self) -> Option<&'static str>,
    ) -> Result<(), StrategyError> {
        let Some(subject) = obstacle(self) else { return Ok(()) };
        let fitting = (0..).zip(Self::ALL).map(|(at, it)| u32::from(obstacle(it).is_none()) << at);
        Err(StrategyError { strategy: self, refusal: Refusal::NotFor(subject, fitting.sum()) })
    }

    fn kind_obstacle(self, kind: Kind) -> Option<&'static str> {
        let definition = self.definition();
        (definition.start[kind as usize].is_none() && !definition.manner.strikes_out())
            .then(|| kind.name())
    }

    /// What it cannot search in `puzzle`, if anything.
    fn obstacle(self, puzzle: &Puzzle) -> Option<&'static str> {
        let needs_classic = matches!(self.manner(), Manner::Masking | Manner::Moving);
        self.kind_obstacle(puzzle.kind()).or(match puzzle {
            _ if self.manner().strikes_out() || self == Self::Scan => None,
            _ if puzzle.stars() > 1 => Some("several stars"),
            Puzzle::Queens(board) if needs_classic && board.has_regions() => {
                Some("queens with regions")
            }
            _ if needs_classic && puzzle.is_variant() => Some("variants"),
            _ if self == Self::Jump && !puzzle.rules().relations().is_empty() => {
                Some("rules such as cages, lines and dots")
            }
            _ => None,
        })
    }

    /// Makes the stepper. The strategy must apply to `puzzle`.
    pub(super) fn start(self, puzzle: &Puzzle, settings: Settings) -> Box<dyn Stepper> {
        // The inner loops of `forward` and `arc` know only pairs of cells.
        let is_beyond = self.manner().strikes_out()
            && (puzzle.stars() > 1 || !puzzle.rules().relations().is_empty());
        match self.definition().start[puzzle.kind() as usize].filter(|_| !is_beyond) {
            Some(start) => start(puzzle, settings),
            None => Box::new(Inferring::new(puzzle, self.mix(), settings.values)),
        }
    }

    pub(crate) fn manner(self) -> Manner {
        self.definition().manner
    }

    /// Whether it heeds the order of values.
    pub(crate) fn ranks(self) -> bool {
        self == Self::Fewest || self.manner().strikes_out() && self != Self::Engine
    }

    /// Whether it depends on a seed.
    pub(crate) fn is_random(self) -> bool {
        self.manner() == Manner::Moving
    }

    /// A few words, to stand after its name.
    pub(crate) fn motto(self, kind: Kind) -> &'static str {
        self.definition().motto[kind as usize]
    }

    /// How it works, in a line.
    pub(crate) fn summary(self, kind: Kind) -> String {
        let Self::Mix(Mix { order, inference, retreat }) = self else {
            return self.definition().summary[kind as usize].into();
        };
        words::sentence(&words::all_of([order.meaning(), inference.meaning(), retreat.meaning()]))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Mix(mix) = self else { return f.pad(self.definition().name) };
        mix.fmt(f)
    }
}

const PLAIN: Mix = Mix::new(Order::Reading, Inference::None, Retreat::Back);
