//! The sorts of rule that a variant sudoku may add, and all that is said about each.

/// A sort of variant rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
pub enum Sort {
    Cage, Sum, Region, LittleKiller, Sandwich, XSum, Skyscraper,
    Thermometer, SlowThermometer, Arrow, Palindrome, Whisper, Renban, Between, Lockout, RegionSum,
    Entropic, Modular, Zipper, DoubleArrow, Nabner,
    WhiteDot, BlackDot, Xv, Greater, Minimum, Maximum, Odd, Even, Candidates, Quadruple, Clone,
    ColumnIndexer, RowIndexer,
    RisingDiagonal, FallingDiagonal, AntiKnight, AntiKing, NonConsecutive, Disjoint, Windoku, NoBoxes,
    AllWhiteDots, AllBlackDots, AllXv,
}

/// Which cells a rule takes, and so how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// None: it holds all over the grid.
    Whole,
    /// Any, in no order.
    Area,
    /// Any, in order.
    Line,
    /// Two.
    Pair,
    /// One.
    Cell,
    /// The four round a corner.
    Corner,
    /// A row, column or diagonal, from the edge where its clue stands.
    Outside,
}

/// What numbers a rule takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    None,
    One,
    /// One, which is this unless it is given.
    Usually(u16),
    /// One, or none.
    Optional,
    /// Some values.
    List,
}

pub struct About {
    pub sort: Sort,
    /// In sentences, and in the saved file, so it never changes.
    pub name: &'static str,
    pub form: Form,
    pub numbers: Numbers,
    /// What it demands, with `#` for its numbers.
    pub meaning: &'static str,
}

const fn about(
    sort: Sort,
    name: &'static str,
    form: Form,
    numbers: Numbers,
    meaning: &'static str,
) -> About {
    About { sort, name, form, numbers, meaning }
}

use Form::{Area, Cell, Corner, Line, Outside, Pair, Whole};
use Numbers::{List, None, One, Optional, Usually};

/// In the order of [`Sort`].
#[rustfmt::skip]
pub const SORTS: &[About] = &[
    about(Sort::Cage, "cage", Area, Optional, "its values differ and add up to #"),
    about(Sort::Sum, "sum", Area, One, "its values add up to #, and may repeat"),
    about(Sort::Region, "region", Area, None, "it holds every value once"),
    about(Sort::LittleKiller, "little killer", Outside, One, "its diagonal adds up to #"),
    about(Sort::Sandwich, "sandwich", Outside, One, "the values between the least and the greatest add up to #"),
    about(Sort::XSum, "X-sum", Outside, One, "if the first value is X, the first X add up to #"),
    about(Sort::Skyscraper, "skyscraper", Outside, One, "# of its values are greater than all before them"),
    about(Sort::Thermometer, "thermometer", Line, None, "its values rise from the bulb"),
    about(Sort::SlowThermometer, "slow thermometer", Line, None, "its values never fall from the bulb"),
    about(Sort::Arrow, "arrow", Line, Usually(1), "its shaft adds up to the number in its bulb"),
    about(Sort::Palindrome, "palindrome", Line, None, "it reads the same both ways"),
    about(Sort::Whisper, "whisper", Line, Usually(5), "neighbours on it differ by at least #"),
    about(Sort::Renban, "renban", Line, None, "its values are consecutive, in any order"),
    about(Sort::Between, "between line", Line, None, "its values lie between those of its ends"),
    about(Sort::Lockout, "lockout line", Line, Usually(4), "its ends differ by at least #, and the rest lie outside them"),
    about(Sort::RegionSum, "region-sum line", Line, None, "it has the same sum in each box that it passes"),
    about(Sort::Entropic, "entropic line", Line, None, "any three in a row are a low, a middle and a high value"),
    about(Sort::Modular, "modular line", Line, Usually(3), "any # in a row leave different remainders on division by #"),
    about(Sort::Zipper, "zipper", Line, None, "pairs equally far from its middle have one sum, which the middle holds"),
    about(Sort::DoubleArrow, "double arrow", Line, None, "its shaft adds up to the sum of its ends"),
    about(Sort::Nabner, "nabner", Line, None, "no two of its values are equal or consecutive"),
    about(Sort::WhiteDot, "white dot", Pair, Usually(1), "its values differ by #"),
    about(Sort::BlackDot, "black dot", Pair, Usually(2), "one value is # times the other"),
    about(Sort::Xv, "XV", Pair, Usually(10), "its values add up to #"),
    about(Sort::Greater, "greater-than", Pair, None, "the first value is the greater"),
    about(Sort::Minimum, "minimum", Cell, None, "its value is less than those beside it"),
    about(Sort::Maximum, "maximum", Cell, None, "its value is greater than those beside it"),
    about(Sort::Odd, "odd cell", Cell, None, "its value is odd"),
    about(Sort::Even, "even cell", Cell, None, "its value is even"),
    about(Sort::Candidates, "restricted cell", Cell, List, "its value is among #"),
    about(Sort::Quadruple, "quadruple", Corner, List, "its four cells include #"),
    about(Sort::Clone, "clone", Line, Usually(2), "its # equal parts hold the same values"),
    about(Sort::ColumnIndexer, "column indexer", Cell, None, "its value is the column where its row holds its column's number"),
    about(Sort::RowIndexer, "row indexer", Cell, None, "its value is the row where its column holds its row's number"),
    about(Sort::RisingDiagonal, "rising diagonal", Whole, None, "it holds every value once"),
    about(Sort::FallingDiagonal, "falling diagonal", Whole, None, "it holds every value once"),
    about(Sort::AntiKnight, "anti-knight", Whole, None, "no two equal values are a knight's move apart"),
    about(Sort::AntiKing, "anti-king", Whole, None, "no two equal values touch"),
    about(Sort::NonConsecutive, "non-consecutive", Whole, None, "cells side by side are not consecutive"),
    about(Sort::Disjoint, "disjoint groups", Whole, None, "cells at the same place in their boxes differ"),
    about(Sort::Windoku, "windoku", Whole, None, "each window holds every value once"),
    about(Sort::NoBoxes, "no boxes", Whole, None, "the boxes do not count, as in a jigsaw"),
    about(Sort::AllWhiteDots, "all white dots given", Whole, None, "cells side by side with no dot are not consecutive"),
    about(Sort::AllBlackDots, "all black dots given", Whole, Usually(2), "of cells side by side with no dot, neither is # times the other"),
    about(Sort::AllXv, "all XV given", Whole, None, "cells side by side with no X or V add up to neither 5 nor 10"),
];

impl Sort {
    pub fn about(self) -> &'static About {
        &SORTS[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        SORTS.iter().find(|about| about.name == name).map(|about| about.sort)
    }
}
