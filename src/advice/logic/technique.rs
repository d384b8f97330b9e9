//! The names of the techniques, and how hard each is.

use std::fmt;

use super::{Difficulty, Rating};
use crate::puzzle::words;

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
    /// A value is in none of the ways to make a cage's sum.
    CageCombination,
    /// A value is in every way to fill a cage or a line.
    RequiredValue,
    /// A block of 2×2 holds one star at most, and two rows or columns have no block to spare.
    Blocks,
    /// Some rows or columns need just the stars that their regions must give, or can give.
    Counting,
    /// Supposing a star leads in a few steps to a unit with no room for its own.
    WhatIf,
}

/// Each technique with its name and its least rating in tenths, easiest first.
const TECHNIQUES: &[(Technique, &str, u8)] = {
    use Technique::*;
    &[
        (HiddenSingle, "hidden single", 10),
        (LastSquare, "last square", 12),
        (NakedSingle, "naked single", 23),
        (CageCombination, "cage combination", 24),
        (Rule, "variant rule", 24),
        (Confinement, "confinement", 25),
        (Pointing, "pointing", 26),
        (RequiredValue, "required value", 26),
        (Claiming, "claiming", 28),
        (InniesAndOuties, "innies and outies", 29),
        (NakedPair, "naked pair", 30),
        (Crowding, "crowding", 30),
        (Blocks, "2x2 blocks", 31),
        (Counting, "counting", 32),
        (XWing, "X-wing", 32),
        (GroupConfinement, "group confinement", 32),
        (HiddenPair, "hidden pair", 34),
        (NakedTriple, "naked triple", 36),
        (Swordfish, "swordfish", 38),
        (HiddenTriple, "hidden triple", 40),
        (Skyscraper, "skyscraper", 40),
        (TwoStringKite, "two-string kite", 41),
        (TurbotFish, "turbot fish", 42),
        (XyWing, "XY-wing", 42),
        (FinnedXWing, "finned X-wing", 43),
        (EmptyRectangle, "empty rectangle", 43),
        (XyzWing, "XYZ-wing", 44),
        (UniqueRectangle, "unique rectangle", 45),
        (WhatIf, "what-if", 45),
        (UniqueLoop, "unique loop", 46),
        (NakedQuad, "naked quad", 50),
        (Jellyfish, "jellyfish", 52),
        (HiddenQuad, "hidden quad", 54),
        (SimpleColouring, "simple colouring", 54),
        (XChain, "X-chain", 54),
        (FinnedSwordfish, "finned swordfish", 55),
        (AlsXz, "ALS-XZ", 55),
        (Bug, "BUG", 56),
        (WWing, "W-wing", 58),
        (FinnedJellyfish, "finned jellyfish", 59),
        (XyChain, "XY-chain", 65),
        (HiddenRectangle, "hidden rectangle", 70),
        (SueDeCoq, "Sue de Coq", 70),
        (Aic, "AIC", 70),
        (ContinuousLoop, "continuous loop", 70),
        (GroupedAic, "grouped AIC", 75),
        (AlsChain, "ALS chain", 79),
        (Contradiction, "contradiction", 85),
        (Search, "search", 100),
    ]
};

impl Technique {
    /// The difficulty of its easiest patterns.
    pub fn difficulty(self) -> Difficulty {
        self.rating().difficulty()
    }

    /// The rating of its easiest patterns.
    pub(crate) fn rating(self) -> Rating {
        Rating::tenths(self.row().2)
    }

    /// About the highest rating that its patterns get.
    pub(crate) fn most_rating(self) -> Rating {
        let varies = matches!(self, Self::HiddenSingle | Self::Counting)
            || self.rating() >= Self::UniqueRectangle.rating();
        self.rating().plus(if varies { 5 } else { 0 })
    }

    /// The technique called `name`, ignoring case, spaces, hyphens and underscores.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        let bare = |name: &str| {
            name.to_lowercase().replace([' ', '-', '_'], "").replace("color", "colour")
        };
        let found = TECHNIQUES.iter().find(|row| bare(row.1) == bare(name)).map(|row| row.0);
        found.ok_or_else(|| {
            format!("the techniques are {}", words::all_of(TECHNIQUES.iter().map(|row| row.1)))
        })
    }

    pub(crate) fn assumes_uniqueness(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::HiddenRectangle | Self::Bug)
    }

    fn row(self) -> &'static (Self, &'static str, u8) {
        TECHNIQUES.iter().find(|row| row.0 == self).expect("every technique has a row")
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().1)
    }
}
