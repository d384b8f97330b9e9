//! What other programs call each sort of rule.

use crate::puzzle::Sort::{self, *};
use crate::puzzle::{Cell, Numbers, SORTS, Variant};

/// For the rules that ISS writes as their name, then any number, then their cells. 
#[rustfmt::skip]
pub const ISS: &[(&str, Sort)] = &[
    ("Cage", Cage), ("Sum", Sum), ("Thermo", Thermometer), ("PillArrow", Arrow), ("Palindrome", Palindrome),
    ("Whisper", Whisper), ("Renban", Renban), ("Between", Between), ("Lockout", Lockout),
    ("RegionSumLine", RegionSum), ("Entropic", Entropic), ("Modular", Modular), ("Zipper", Zipper),
    ("DoubleArrow", DoubleArrow), ("SameValues", Clone), ("AntiKnight", AntiKnight), ("AntiKing", AntiKing),
    ("AntiConsecutive", NonConsecutive), ("DisjointSets", Disjoint), ("Windoku", Windoku),
    ("NoBoxes", NoBoxes), ("StrictXV", AllXv),
];
/// Names of our own in that notation, for what ISS has no word for.
#[rustfmt::skip]
pub const BEYOND_ISS: &[(&str, Sort)] = &[
    ("SlowThermo", SlowThermometer), ("Nabner", Nabner), ("Difference", WhiteDot), ("Ratio", BlackDot),
    ("AllWhiteDots", AllWhiteDots), ("AllBlackDots", AllBlackDots),
];

/// The members of an f-puzzles document that are rules.
#[rustfmt::skip]
pub const FPUZZLES: &[(&str, Sort)] = &[
    ("diagonal+", RisingDiagonal), ("diagonal-", FallingDiagonal), ("antiknight", AntiKnight),
    ("antiking", AntiKing), ("disjointgroups", Disjoint), ("nonconsecutive", NonConsecutive),
    ("killercage", Cage), ("extraregion", Region), ("difference", WhiteDot), ("ratio", BlackDot), ("xv", Xv),
    ("quadruple", Quadruple), ("clone", Clone), ("columnindexer", ColumnIndexer), ("rowindexer", RowIndexer),
    ("odd", Odd), ("even", Even), ("minimum", Minimum), ("maximum", Maximum),
    ("littlekillersum", LittleKiller), ("sandwichsum", Sandwich), ("xsum", XSum), ("skyscraper", Skyscraper),
    ("thermometer", Thermometer), ("slowthermometer", SlowThermometer), ("arrow", Arrow),
    ("palindrome", Palindrome), ("betweenline", Between), ("lockout", Lockout), ("renban", Renban),
    ("whispers", Whisper), ("regionsumline", RegionSum), ("entropicline", Entropic), ("modularline", Modular),
    ("zipperline", Zipper), ("doublearrow", DoubleArrow), ("nabner", Nabner),
];

pub fn sort_of(names: &[(&str, Sort)], name: &str) -> Option<Sort> {
    names.iter().find(|it| it.0 == name).map(|it| it.1)
}

pub fn name_of(names: &[(&'static str, Sort)], sort: Sort) -> Option<&'static str> {
    names.iter().find(|it| it.1 == sort).map(|it| it.0)
}

/// The diagonal that ISS means by its first cell: clockwise from the left edge they head down and
/// right, down and left, up and left, and up and right.
pub fn little_killer(start: Cell, size: usize) -> Option<Vec<Cell>> {
    let last = size - 1;
    let (down, right) = match (start.row(), start.col()) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (_, col) if col == last => (-1, -1),
        (row, _) => (row == last).then_some((-1, 1))?,
    };
    Some(Variant::ray(start, start.offset(down, right, size)?, size))
}

/// A line for the text of a link, which states a kind of rule for whoever plays it there.
pub fn rule_sentence(rule: &Variant) -> String {
    let about = rule.sort.about();
    let meaning = match about.numbers {
        _ if rule.numbers.is_empty() => rule.meaning(),
        Numbers::Usually(_) => rule.meaning(),
        Numbers::List => about.meaning.replace('#', "the values shown"),
        _ => about.meaning.replace('#', "the number shown"),
    };
    format!("{}: {meaning}.", about.name)
}

/// Whether it is one of those lines, and so says nothing beyond the rules that are read.
pub fn is_rule_sentence(line: &str) -> bool {
    let Some((name, meaning)) = line.split_once(": ") else { return false };
    SORTS.iter().find(|about| about.name == name).is_some_and(|about| {
        let number =
            meaning.split(' ').find_map(|word| word.trim_end_matches([',', '.']).parse().ok());
        let rule = |numbers| Variant { sort: about.sort, cells: Vec::new(), numbers };
        [vec![], vec![number.unwrap_or(0)]].into_iter().any(|it| rule_sentence(&rule(it)) == line)
    })
}
