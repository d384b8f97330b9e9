//! What a search does, as plain facts, so that those who show it need not know its strategy.

use super::{Manner, Retreat, Search, Strategy, Tally};

#[derive(Clone, Copy, Debug)]
pub struct Properties {
    /// It finds every solution, so finding none is a proof.
    pub is_complete: bool,
    /// It takes placements back, so its calls form a tree.
    pub backtracks: bool,
    /// A call goes on to its next option after a backtrack. Otherwise the search chooses afresh.
    pub keeps_calls: bool,
    /// It tries options that do not fit.
    pub rejects: bool,
    /// It goes by the options that are left, so the board should show them.
    pub weighs_options: bool,
    /// It may place what clashes.
    pub is_unchecked: bool,
    /// The word for its most telling kind of step, and the count of those.
    pub counter: (&'static str, fn(Tally) -> u64),
    /// What makes its tree smaller, to start a sentence.
    pub saving: &'static str,
}

impl Manner {
    fn properties(self) -> Properties {
        let usual = Properties {
            is_complete: self.is_complete(),
            backtracks: true,
            keeps_calls: true,
            rejects: self.rejects(),
            weighs_options: false,
            is_unchecked: false,
            counter: ("rejected", |tally| tally.rejections),
            saving: "Ordering",
        };
        match self {
            Self::InOrder => usual,
            Self::Jumping => Properties { saving: "Jumping", ..usual },
            Self::Choosing | Self::Masking => Properties {
                weighs_options: true,
                counter: ("guessed", |tally| tally.guesses),
                ..usual
            },
            Self::Pruning | Self::Inferring => Properties {
                weighs_options: true,
                counter: ("struck out", |tally| tally.prunes),
                saving: "Looking ahead",
                ..usual
            },
            Self::Moving => Properties {
                backtracks: false,
                is_unchecked: true,
                counter: ("moved", |tally| tally.moves),
                ..usual
            },
            Self::Replaying => Properties { is_unchecked: true, ..usual },
        }
    }
}

impl Strategy {
    pub(crate) fn properties(self) -> Properties {
        let learns = self.mix().is_some_and(|mix| mix.retreat == Retreat::Learn);
        Properties { keeps_calls: !learns && self != Self::Engine, ..self.manner().properties() }
    }
}

impl Search {
    pub(crate) fn properties(&self) -> Properties {
        self.strategy().map_or(self.manner().properties(), Strategy::properties)
    }

    /// Whether the two differ only in what their tests cost.
    pub(crate) fn takes_same_steps_as(&self, other: &Self) -> bool {
        [self.manner(), other.manner()] == [Manner::InOrder; 2]
    }

    /// Whether it tries its options in another order than ascending.
    pub(crate) fn is_ranking(&self) -> bool {
        self.strategy().is_some_and(Strategy::ranks) && self.settings().values != Default::default()
    }

    /// A strategy to offer when this one is slow.
    pub(crate) fn stronger(&self) -> Option<Strategy> {
        (self.strategy()? != Strategy::Engine).then_some(Strategy::Engine)
    }
}
