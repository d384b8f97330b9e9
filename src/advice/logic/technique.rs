//! The names of the techniques, and how hard each is.

use std::fmt;
use std::str::FromStr;

use super::Rating;
use crate::puzzle::{Kind, words};

/// How hard a puzzle is, by the hardest technique that it needs. Easier ones sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Singles. For queens: last squares, and one region confined to one line or the reverse.
    Easy,
    /// Pointing, claiming, pairs or triples. For queens: crowding.
    Medium,
    /// Quads, fish, wings or colouring. For queens: several regions or lines confined together.
    Hard,
    /// None of those is enough: it takes chains, say, or supposing a move and following it up.
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard or expert")]
#[non_exhaustive]
pub struct UnknownDifficulty;

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|known| known.name() == name).ok_or(UnknownDifficulty)
    }
}

/// A kind of reasoning. It displays as its usual name: `naked single`, `X-wing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A cell has one value left.
    NakedSingle,
    /// A value has one cell left in a unit.
    HiddenSingle,
    /// In a box, a value is confined to one line.
    Pointing,
    /// In a line, a value is confined to one box.
    Claiming,
    /// Two cells of a unit have only two values between them.
    NakedPair,
    /// Two values have only two cells of a unit between them.
    HiddenPair,
    /// As a naked pair, with three.
    NakedTriple,
    /// As a hidden pair, with three.
    HiddenTriple,
    /// As a naked pair, with four.
    NakedQuad,
    /// As a hidden pair, with four.
    HiddenQuad,
    /// In two rows a value is confined to two columns, or the reverse.
    XWing,
    /// As an X-wing, with three.
    Swordfish,
    /// Either value of a cell forces the same third value into one of two cells that it sees.
    XyWing,
    /// As an XY-wing, where the first cell may take the third value itself.
    XyzWing,
    /// The cells of a chain hold a value alternately.
    SimpleColouring,
    /// A row, column or region has one square left for its queen.
    LastSquare,
    /// A region is confined to one line, or a line to one region.
    Confinement,
    /// A queen on some square would attack all that is left of a row, column or region.
    Crowding,
    /// Several regions or lines are confined to as many others.
    GroupConfinement,
    /// Supposing a candidate leads, by singles alone, to a dead end.
    Contradiction,
    /// No reasoning was found: a search shows that no solution has the candidate.
    Search,
    /// One rule of a variant, such as a cage, leaves a candidate no way to be kept.
    Rule,
    /// Two parallel lines have two places each for a value, and one of each is level with the other.
    Skyscraper,
    /// A row and a column have two places each for a value, and one of each is in the same box.
    TwoStringKite,
    /// Any other two strong links on one value.
    TurbotFish,
    /// An X-wing but for some further candidates in one box.
    FinnedXWing,
    /// In a box a value is confined to one row and one column, which a strong link meets.
    EmptyRectangle,
    /// Four cells in two boxes cannot be left with the same two values, if the solution is unique.
    UniqueRectangle,
    /// As a unique rectangle, with six cells or more.
    UniqueLoop,
    /// As an X-wing, with four.
    Jellyfish,
    /// A chain of strong and weak links on one value.
    XChain,
    /// As a finned X-wing, with three.
    FinnedSwordfish,
    /// Of two almost locked sets at most one holds a shared value, so the other holds all its others.
    AlsXz,
    /// Bivalue universal grave: not every cell can be left with two values, if the solution is unique.
    Bug,
    /// As a finned X-wing, with four.
    FinnedJellyfish,
    /// Two cells have the same two values, and a strong link on one keeps them from both taking it.
    WWing,
    /// A chain of cells with two values each.
    XyChain,
    /// A candidate would force a unique rectangle on four cells, through strong links.
    HiddenRectangle,
    /// Cells where a line meets a box, with some more of each, have as many values as cells.
    SueDeCoq,
    /// An alternating inference chain, of any strong and weak links between candidates.
    Aic,
    /// An alternating inference chain whose ends are weakly linked.
    ContinuousLoop,
    /// An alternating inference chain with groups of candidates.
    GroupedAic,
    /// An alternating inference chain with almost locked sets.
    AlsChain,
    /// Whole units have a known total, and so has what their cages leave of them.
    InniesAndOuties,
}

/// Each technique with its name, its difficulty and its least rating in tenths, easiest first.
const TECHNIQUES: &[(Technique, &str, Difficulty, u8)] = {
    use Difficulty::{Easy, Expert, Hard, Medium};
    use Technique::*;
    &[
        (HiddenSingle, "hidden single", Easy, 10),
        (LastSquare, "last square", Easy, 12),
        (NakedSingle, "naked single", Easy, 23),
        (Rule, "variant rule", Easy, 24),
        (Pointing, "pointing", Medium, 26),
        (Confinement, "confinement", Easy, 26),
        (Claiming, "claiming", Medium, 28),
        (InniesAndOuties, "innies and outies", Medium, 29),
        (NakedPair, "naked pair", Medium, 30),
        (Crowding, "crowding", Medium, 30),
        (XWing, "X-wing", Hard, 32),
        (GroupConfinement, "group confinement", Hard, 32),
        (HiddenPair, "hidden pair", Medium, 34),
        (NakedTriple, "naked triple", Medium, 36),
        (Swordfish, "swordfish", Hard, 38),
        (HiddenTriple, "hidden triple", Medium, 40),
        (Skyscraper, "skyscraper", Expert, 40),
        (TwoStringKite, "two-string kite", Expert, 41),
        (TurbotFish, "turbot fish", Expert, 42),
        (XyWing, "XY-wing", Hard, 42),
        (FinnedXWing, "finned X-wing", Expert, 43),
        (EmptyRectangle, "empty rectangle", Expert, 43),
        (XyzWing, "XYZ-wing", Hard, 44),
        (UniqueRectangle, "unique rectangle", Expert, 45),
        (UniqueLoop, "unique loop", Expert, 46),
        (NakedQuad, "naked quad", Hard, 50),
        (Jellyfish, "jellyfish", Expert, 52),
        (HiddenQuad, "hidden quad", Hard, 54),
        (SimpleColouring, "simple colouring", Hard, 54),
        (XChain, "X-chain", Expert, 54),
        (FinnedSwordfish, "finned swordfish", Expert, 55),
        (AlsXz, "ALS-XZ", Expert, 55),
        (Bug, "BUG", Expert, 56),
        (WWing, "W-wing", Expert, 58),
        (FinnedJellyfish, "finned jellyfish", Expert, 59),
        (XyChain, "XY-chain", Expert, 65),
        (HiddenRectangle, "hidden rectangle", Expert, 70),
        (SueDeCoq, "Sue de Coq", Expert, 70),
        (Aic, "AIC", Expert, 70),
        (ContinuousLoop, "continuous loop", Expert, 70),
        (GroupedAic, "grouped AIC", Expert, 75),
        (AlsChain, "ALS chain", Expert, 79),
        (Contradiction, "contradiction", Expert, 85),
        (Search, "search", Expert, 100),
    ]
};

impl Technique {
    /// The difficulty of a puzzle that needs this and nothing harder.
    pub fn difficulty(self) -> Difficulty {
        self.row().2
    }

    /// The rating of its easiest patterns.
    pub(crate) fn rating(self) -> Rating {
        Rating::tenths(self.row().3)
    }

    /// About the highest rating that its patterns get.
    pub(crate) fn most_rating(self) -> Rating {
        let is_fixed = self.difficulty() < Difficulty::Expert && self != Self::HiddenSingle;
        self.rating().plus(if is_fixed { 0 } else { 5 })
    }

    /// Whatever the case, blanks and hyphens of `name`.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        let bare = |name: &str| {
            name.to_lowercase().replace([' ', '-', '_'], "").replace("color", "colour")
        };
        let found = TECHNIQUES.iter().find(|row| bare(row.1) == bare(name)).map(|row| row.0);
        found.ok_or_else(|| {
            format!("the techniques are {}", words::all_of(TECHNIQUES.iter().map(|row| row.1)))
        })
    }

    pub(crate) fn is_for(self, kind: Kind) -> bool {
        let is_of_queens = super::ladder::QUEENS.contains(&self);
        matches!(self, Self::Contradiction | Self::Search) || is_of_queens == (kind == Kind::Queens)
    }

    pub(crate) fn assumes_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::HiddenRectangle | Self::Bug)
    }

    fn row(self) -> &'static (Self, &'static str, Difficulty, u8) {
        TECHNIQUES.iter().find(|row| row.0 == self).expect("every technique has a row")
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().1)
    }
}
