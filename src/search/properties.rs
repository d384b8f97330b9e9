//! What a search does, as plain facts, so that those who show it need not know its strategy.

use super::{Manner, Search, Strategy, Tally};

#[derive(Clone, Copy, Debug)]
pub struct Properties {
    /// It finds every solution, so finding none is a proof.
    pub is_complete: bool,
    /// It takes placements back, so its calls form a tree.
    pub backtracks: bool,
    /// It tries options that do not fit.
    pub rejects: bool,
    /// It looks at what fits in every open cell before it chooses one.
    pub weighs_options: bool,
    /// It may place what clashes, and not notice.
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
            rejects: self.rejects(),
            weighs_options: false,
            is_unchecked: false,
            counter: ("rejected", |tally| tally.rejections),
            saving: "Ordering",
        };
        match self {
            Self::InOrder => usual,
            Self::Jumping => Properties { saving: "Jumping", ..usual },
            Self::Choosing => Properties { weighs_options: true, ..usual },
            Self::Pruning => Properties {
                counter: ("struck out", |tally| tally.prunes),
                saving: "Looking ahead",
                ..usual
            },
            Self::Repairing => {
                Properties { backtracks: false, counter: ("moved", |tally| tally.moves), ..usual }
            }
            Self::Replaying => Properties { is_unchecked: true, ..usual },
        }
    }
}

impl Strategy {
    pub(crate) fn properties(self) -> Properties {
        self.manner().properties()
    }
}

impl Search {
    pub(crate) fn properties(&self) -> Properties {
        self.manner().properties()
    }

    /// Whether the two differ only in what their tests cost.
    pub(crate) fn takes_same_steps_as(&self, other: &Self) -> bool {
        [self.manner(), other.manner()] == [Manner::InOrder; 2]
    }

    /// Whether it tries its options in another order than ascending.
    pub(crate) fn is_ranking(&self) -> bool {
        self.strategy().is_some_and(Strategy::ranks) && self.settings().values != Default::default()
    }

    /// A strategy to suggest when this one is slow.
    pub(crate) fn stronger(&self) -> Option<Strategy> {
        let has_only_pairs = Strategy::Forward.check(self.puzzle()).is_ok();
        let (own, best) =
            (self.strategy()?, if has_only_pairs { Strategy::Cover } else { Strategy::Arc });
        (own != best).then_some(best)
    }
}
