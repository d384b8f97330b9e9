//! What other programs call each kind of rule, for the readers and the writers alike.

use std::borrow::Cow;
use std::sync::LazyLock;

use crate::puzzle::{BoxShape, Cell, Constraint, IssName, RuleKind};

/// The rules that ISS has only for cells side by side, with the numbers that it gives them.
pub const ISS_PAIRS: [(&str, RuleKind, &[u16]); 5] = [
    ("WhiteDot", RuleKind::WhiteDot, &[1]),
    ("BlackDot", RuleKind::BlackDot, &[2]),
    ("X", RuleKind::Xv, &[10]),
    ("V", RuleKind::Xv, &[5]),
    ("GreaterThan", RuleKind::Greater, &[]),
];

/// The name that goes before a rule's numbers and cells in ISS notation. A kind that was given none
/// has its own name in camel case.
pub fn iss_name(kind: RuleKind) -> Cow<'static, str> {
    let capitalised = |word: &str| word[..1].to_ascii_uppercase() + &word[1..];
    match kind.definition().iss {
        IssName::Theirs(name) | IssName::Ours(name) => name.into(),
        IssName::None => kind.name().split([' ', '-']).map(capitalised).collect(),
    }
}

pub fn kind_in_iss(name: &str) -> Option<RuleKind> {
    static NAMES: LazyLock<Vec<Cow<str>>> =
        LazyLock::new(|| RuleKind::ALL.iter().copied().map(iss_name).collect());
    NAMES.iter().position(|own| own == name).map(|at| RuleKind::ALL[at])
}

/// The kind that this member of an f-puzzles document lists.
pub fn kind_in_fpuzzles(member: &str) -> Option<RuleKind> {
    RuleKind::ALL.iter().copied().find(|kind| kind.definition().fpuzzles == Some(member))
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
    Some(Cell::ray(start, start.offset(down, right, size)?, size))
}

/// The cells that have each place in their boxes, for a notation that must list them.
pub fn disjoint_groups(shape: BoxShape) -> Vec<Vec<Cell>> {
    let group = |place| (0..shape.size()).map(|unit| shape.cell_in(unit, place)).collect();
    (0..shape.size()).map(group).collect()
}

/// A line for the text of a link, which states a kind of rule for whoever plays it there.
pub fn rule_sentence(rule: &Constraint) -> String {
    format!("{}: {}.", rule.kind.name(), rule.legend())
}

/// Whether it is one of those lines, and so says nothing beyond the rules that are read.
pub fn is_rule_sentence(line: &str) -> bool {
    let Some((name, meaning)) = line.split_once(": ") else { return false };
    RuleKind::named(name).is_some_and(|kind| {
        let number =
            meaning.split(' ').find_map(|word| word.trim_end_matches([',', '.']).parse().ok());
        let rule = |numbers| Constraint { kind, cells: Vec::new(), numbers };
        [vec![], vec![number.unwrap_or(0)]].into_iter().any(|it| rule_sentence(&rule(it)) == line)
    })
}
