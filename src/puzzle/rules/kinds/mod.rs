//! The kinds of rule. Each is one definition in a file beside this one, and one line in the list here.

mod arrows;
mod between;
mod cages;
mod chess;
mod copies;
mod dots;
mod indexers;
mod lines;
mod order;
mod outside;
mod product;
mod units;
mod values;

pub use self::units::windows;
use super::definition::Definition;

/// What definitions are made of.
mod prelude {
    pub use crate::puzzle::rules::breach::{Breach, Partial, may_hold};
    pub use crate::puzzle::rules::definition::{Definition, Effect, Form, IssName, Numbers, Pair};
    pub use crate::puzzle::rules::marks::{Figure, Hue};
    pub use crate::puzzle::rules::post::*;
    pub use crate::puzzle::rules::site::{AreaOf, HasRule, Site};
    pub use crate::puzzle::rules::unit::{Moves, Rule, Unit};
    pub use crate::puzzle::{BoxShape, Cell};
}

macro_rules! kinds {
    ($($kind:ident => $definition:path,)*) => {
        /// A kind of rule that a sudoku may have besides its rows, columns and boxes. The manual's page
        /// on variants says what each means, and which cells and numbers it takes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum RuleKind {
            $($kind,)*
        }

        impl RuleKind {
            /// Every kind, in the order of the app's menu.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            #[inline]
            pub(crate) fn definition(self) -> &'static Definition {
                static DEFINITIONS: &[Definition] = &[$($definition,)*];
                &DEFINITIONS[self as usize]
            }
        }
    };
}

kinds! {
    Cage => cages::CAGE,
    Sum => cages::SUM,
    Product => product::PRODUCT,
    Region => units::REGION,
    LittleKiller => cages::LITTLE_KILLER,
    Sandwich => outside::SANDWICH,
    XSum => outside::X_SUM,
    Skyscraper => outside::SKYSCRAPER,
    Thermometer => order::THERMOMETER,
    SlowThermometer => order::SLOW_THERMOMETER,
    Arrow => arrows::ARROW,
    Palindrome => copies::PALINDROME,
    Whisper => lines::WHISPER,
    Renban => lines::RENBAN,
    Between => between::BETWEEN,
    Lockout => between::LOCKOUT,
    RegionSum => arrows::REGION_SUM,
    Entropic => lines::ENTROPIC,
    Modular => lines::MODULAR,
    Zipper => arrows::ZIPPER,
    DoubleArrow => arrows::DOUBLE_ARROW,
    Nabner => lines::NABNER,
    WhiteDot => dots::WHITE_DOT,
    BlackDot => dots::BLACK_DOT,
    Xv => dots::XV,
    Greater => order::GREATER,
    Minimum => order::MINIMUM,
    Maximum => order::MAXIMUM,
    Odd => values::ODD,
    Even => values::EVEN,
    Candidates => values::CANDIDATES,
    Quadruple => values::QUADRUPLE,
    Clone => copies::CLONE,
    ColumnIndexer => indexers::COLUMN_INDEXER,
    RowIndexer => indexers::ROW_INDEXER,
    RisingDiagonal => units::RISING_DIAGONAL,
    FallingDiagonal => units::FALLING_DIAGONAL,
    AntiKnight => chess::ANTI_KNIGHT,
    AntiKing => chess::ANTI_KING,
    NonConsecutive => dots::NON_CONSECUTIVE,
    Disjoint => units::DISJOINT,
    Windoku => units::WINDOKU,
    NoBoxes => units::NO_BOXES,
    AllWhiteDots => dots::ALL_WHITE_DOTS,
    AllBlackDots => dots::ALL_BLACK_DOTS,
    AllXv => dots::ALL_XV,
}

impl RuleKind {
    /// What sentences and saved files call it: `cage`, `white dot`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// The kind with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}
