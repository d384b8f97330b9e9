//! The one scale of hardness: a number, and the word for its band.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// How hard a step or a puzzle is, on the scale of Nicolas Juillerat's Sudoku Explainer. It displays
/// with one decimal, as `7.2`, and converts to an `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// What a puzzle gets that has nothing left to work out.
    pub(crate) const LEAST: Self = Self(10);
    pub(crate) const MOST: Self = Self(u8::MAX);

    /// The band that it falls in.
    pub fn difficulty(self) -> Difficulty {
        let mut bands = Difficulty::ALL.into_iter();
        bands.find(|band| band.ratings().contains(&self)).unwrap_or(Difficulty::Easy)
    }

    pub(crate) const fn tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub(crate) fn in_tenths(self) -> u8 {
        self.0
    }

    #[must_use]
    pub(crate) fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// A tenth more for each of the lengths 4, 6, 8, 12, 16, 24 and so on that a chain passes.
    #[must_use]
    pub(crate) fn for_length(self, length: usize) -> Self {
        let lengths = (1..16).flat_map(|power| [2 << power, 3 << power]);
        self.plus(lengths.take_while(|&step| step < length).count() as u8)
    }

    /// Of a chain on one value, by its strong links.
    pub(crate) fn of_one_value(links: usize) -> Self {
        match links {
            ..=3 => Self(54),
            4 => Self(58),
            _ => Self(64).for_length(2 * links),
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

/// A band of [`Rating`]s. Easier ones sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 2.5: singles, and patterns that leave one at once. For queens, confinement.
    Easy,
    /// 2.6 to 3.1: pointing, claiming and naked pairs. For queens, crowding.
    Medium,
    /// 3.2 to 4.4: larger subsets, fish and wings. For queens, two or three units confined together.
    Hard,
    /// From 4.5: uniqueness, chains, or supposing a move and following it up.
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The ratings that get this word.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        match self {
            Self::Easy => Rating::LEAST..=Rating(25),
            Self::Medium => Rating(26)..=Rating(31),
            Self::Hard => Rating(32)..=Rating(44),
            Self::Expert => Rating(45)..=Rating::MOST,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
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
