//! The three switches of a depth-first strategy.

use std::fmt;

/// Which cell or row is filled next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Order {
    /// The next that is open.
    #[default]
    Reading,
    /// The one with the fewest options left (MRV). Ties go to the first.
    Fewest,
    /// The same, with ties to the one that constrains most open others.
    Degree,
    /// The tightest of all cells, and of all "this value in this unit".
    Cover,
    /// Where dead ends have come from.
    Weighted,
}

/// What is struck out after a placement. Each does all that those before it do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Inference {
    /// Nothing: an option is tested when it is tried.
    #[default]
    None,
    /// The options that the placement rules out.
    Forward,
    /// Those that have no partner in some other cell or row.
    Arc,
    /// The other options of a cell or row that has the last place for a value in a unit.
    Singles,
    /// All that the engine's propagators can strike out.
    Rules,
}

/// Where a dead end goes back to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Retreat {
    /// One call.
    #[default]
    Back,
    /// The latest placement to blame.
    Jump,
    /// Where the clause that it learns applies.
    Learn,
}

/// A depth-first strategy, as its three switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mix {
    /// Which cell or row is filled next.
    pub order: Order,
    /// What is struck out after a placement.
    pub inference: Inference,
    /// Where a dead end goes back to.
    pub retreat: Retreat,
}

/// One of the three, for code that treats them alike.
pub trait Switch: Copy + PartialEq + Send + Sync + 'static {
    const TITLE: &str;
    /// Each setting, with its name and what it does.
    const SETTINGS: &[(Self, &str, &str)];

    fn place(self) -> usize {
        Self::SETTINGS.iter().position(|it| it.0 == self).expect("each setting is listed")
    }

    fn name(self) -> &'static str {
        Self::SETTINGS[self.place()].1
    }

    fn meaning(self) -> &'static str {
        Self::SETTINGS[self.place()].2
    }

    fn named(name: &str) -> Option<Self> {
        Self::SETTINGS.iter().find(|it| it.1.eq_ignore_ascii_case(name)).map(|it| it.0)
    }
}

impl Switch for Order {
    const TITLE: &str = "order";
    const SETTINGS: &[(Self, &str, &str)] = &[
        (Self::Reading, "reading", "goes in reading order"),
        (Self::Fewest, "fewest", "takes the fewest options first"),
        (Self::Degree, "degree", "takes the fewest options, then the most open peers"),
        (Self::Cover, "cover", "takes the tightest cell or unit first"),
        (Self::Weighted, "weighted", "goes where past failures came from"),
    ];
}

impl Switch for Inference {
    const TITLE: &str = "inference";
    const SETTINGS: &[(Self, &str, &str)] = &[
        (Self::None, "none", "tests an option when it is tried"),
        (Self::Forward, "forward", "strikes out what a placement rules out"),
        (Self::Arc, "arc", "strikes out options with no partner"),
        (Self::Singles, "singles", "also finds values with one place left"),
        (Self::Rules, "rules", "strikes out all that the engine can"),
    ];
}

impl Switch for Retreat {
    const TITLE: &str = "retreat";
    const SETTINGS: &[(Self, &str, &str)] = &[
        (Self::Back, "back", "goes back one call"),
        (Self::Jump, "jump", "jumps to what is to blame"),
        (Self::Learn, "learn", "learns clauses from dead ends"),
    ];
}

impl Mix {
    pub(crate) const fn new(order: Order, inference: Inference, retreat: Retreat) -> Self {
        Self { order, inference, retreat }
    }

    /// Why it has no meaning, if it has none.
    pub(crate) fn flaw(self) -> Option<&'static str> {
        match self {
            Self { inference: Inference::None, retreat: Retreat::Learn, .. } => {
                Some("a clause is learnt from why options were struck out")
            }
            Self { order: Order::Reading, .. } => None,
            Self { inference: Inference::None, .. } => {
                Some("that order counts the options that are left")
            }
            _ => None,
        }
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&[self.order.name(), self.inference.name(), self.retreat.name()].join("+"))
    }
}

/// Some of the switches, to set on a strategy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    pub order: Option<Order>,
    pub inference: Option<Inference>,
    pub retreat: Option<Retreat>,
}

impl Switches {
    pub fn on(self, mix: Mix) -> Mix {
        Mix {
            order: self.order.unwrap_or(mix.order),
            inference: self.inference.unwrap_or(mix.inference),
            retreat: self.retreat.unwrap_or(mix.retreat),
        }
    }

    /// Sets the switch that has a setting of this name, unless there is none or it is set already.
    pub fn set(&mut self, name: &str) -> bool {
        fn set<S: Switch>(switch: &mut Option<S>, name: &str) -> bool {
            S::named(name).is_some_and(|setting| switch.replace(setting).is_none())
        }
        set(&mut self.order, name) || set(&mut self.inference, name) || set(&mut self.retreat, name)
    }
}
