//! What other programs call each kind of rule.

use crate::puzzle::{Cell, Constraint, IssName, RuleKind};

/// The kind that ISS notation writes as this name, then any number, then its cells.
pub fn kind_in_iss(name: &str) -> Option<RuleKind> {
    let is_named = |kind: &RuleKind| matches!(kind.definition().iss, IssName::Theirs(own) | IssName::Ours(own) if own == name);
    RuleKind::ALL.iter().copied().find(is_named)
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
    Some(Constraint::ray(start, start.offset(down, right, size)?, size))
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
