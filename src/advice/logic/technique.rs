//! The names of the techniques, and how hard each is.

use std::fmt;
use std::str::FromStr;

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
    /// Only supposing a move and following it up gets further.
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
}

impl Technique {
    /// The difficulty of a puzzle that needs this and nothing harder.
    pub fn difficulty(self) -> Difficulty {
        self.name_and_difficulty().1
    }

    fn name_and_difficulty(self) -> (&'static str, Difficulty) {
        use Difficulty::{Easy, Expert, Hard, Medium};
        match self {
            Self::NakedSingle => ("naked single", Easy),
            Self::HiddenSingle => ("hidden single", Easy),
            Self::Pointing => ("pointing", Medium),
            Self::Claiming => ("claiming", Medium),
            Self::NakedPair => ("naked pair", Medium),
            Self::HiddenPair => ("hidden pair", Medium),
            Self::NakedTriple => ("naked triple", Medium),
            Self::HiddenTriple => ("hidden triple", Medium),
            Self::NakedQuad => ("naked quad", Hard),
            Self::HiddenQuad => ("hidden quad", Hard),
            Self::XWing => ("X-wing", Hard),
            Self::Swordfish => ("swordfish", Hard),
            Self::XyWing => ("XY-wing", Hard),
            Self::XyzWing => ("XYZ-wing", Hard),
            Self::SimpleColouring => ("simple colouring", Hard),
            Self::LastSquare => ("last square", Easy),
            Self::Confinement => ("confinement", Easy),
            Self::Crowding => ("crowding", Medium),
            Self::GroupConfinement => ("group confinement", Hard),
            Self::Contradiction => ("contradiction", Expert),
            Self::Search => ("search", Expert),
            Self::Rule => ("variant rule", Easy),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name_and_difficulty().0)
    }
}
