//! How hard a step is, on the scale of Nicolas Juillerat's Sudoku Explainer.

use std::fmt;

/// It displays with one decimal: `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// What a puzzle gets that has nothing left to work out.
    pub const LEAST: Self = Self(10);
    pub const MOST: Self = Self(u8::MAX);

    pub const fn tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub fn in_tenths(self) -> u8 {
        self.0
    }

    #[must_use]
    pub fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// A tenth more for each of the lengths 4, 6, 8, 12, 16, 24 and so on that a chain passes.
    #[must_use]
    pub fn for_length(self, length: usize) -> Self {
        let lengths = (1..16).flat_map(|power| [2 << power, 3 << power]);
        self.plus(lengths.take_while(|&step| step < length).count() as u8)
    }

    /// Of a chain on one value, by its strong links.
    pub fn of_one_value(links: usize) -> Self {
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
