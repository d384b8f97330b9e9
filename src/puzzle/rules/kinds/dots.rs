//! Signs between two cells, and the rules about neighbours that have none.

use super::prelude::*;

pub const WHITE_DOT: Definition = Definition {
    name: "white dot",
    form: Form::Pair,
    numbers: Numbers::Usually(1),
    meaning: "its values differ by #",
    iss: IssName::Ours("Difference"),
    fpuzzles: Some("difference"),
    marks: Figure::Dot { is_filled: false }.plain(),
    effect: Effect::neighbours(|Pair { a, b, number, .. }| a.abs_diff(b) == number),
    ..Definition::BASE
};

pub const BLACK_DOT: Definition = Definition {
    name: "black dot",
    form: Form::Pair,
    numbers: Numbers::Usually(2),
    meaning: "one value is # times the other",
    iss: IssName::Ours("Ratio"),
    fpuzzles: Some("ratio"),
    marks: Figure::Dot { is_filled: true }.plain(),
    effect: Effect::neighbours(|Pair { a, b, number, .. }| a.max(b) == number * a.min(b)),
    ..Definition::BASE
};

pub const XV: Definition = Definition {
    name: "XV",
    form: Form::Pair,
    numbers: Numbers::Usually(10),
    meaning: "its values add up to #",
    legend: Some("its values add up to 10 for X, 5 for V, or the number shown"),
    fpuzzles: Some("xv"),
    marks: Figure::Numeral.plain(),
    effect: Effect::Other {
        post: |rule, post| post.pairs(rule.cells, 1, &|a, b| a + b == rule.number),
        breach: |it| it.total(it.values, it.rule.number),
    },
    is_total: true,
    ..Definition::BASE
};

pub const NON_CONSECUTIVE: Definition = Definition {
    name: "non-consecutive",
    meaning: "cells side by side are not consecutive",
    iss: IssName::Theirs("AntiConsecutive"),
    fpuzzles: Some("nonconsecutive"),
    scopes: |rule, has_rule| sides_without(&[], rule.size, has_rule),
    effect: Effect::neighbours(|Pair { a, b, .. }| a.abs_diff(b) != 1),
    ..Definition::BASE
};

pub const ALL_WHITE_DOTS: Definition = Definition {
    name: "all white dots given",
    meaning: "cells side by side with no dot are not consecutive",
    iss: IssName::Ours("AllWhiteDots"),
    scopes: |rule, has_rule| sides_without(&[WHITE_DOT, BLACK_DOT], rule.size, has_rule),
    effect: NON_CONSECUTIVE.effect,
    ..Definition::BASE
};

pub const ALL_BLACK_DOTS: Definition = Definition {
    name: "all black dots given",
    numbers: Numbers::Usually(2),
    meaning: "of cells side by side with no dot, neither is # times the other",
    iss: IssName::Ours("AllBlackDots"),
    scopes: ALL_WHITE_DOTS.scopes,
    effect: Effect::neighbours(|Pair { a, b, number, .. }| a.max(b) != number * a.min(b)),
    ..Definition::BASE
};

pub const ALL_XV: Definition = Definition {
    name: "all XV given",
    meaning: "cells side by side with no X or V add up to neither 5 nor 10",
    iss: IssName::Theirs("StrictXV"),
    scopes: |rule, has_rule| sides_without(&[XV], rule.size, has_rule),
    effect: Effect::neighbours(|Pair { a, b, .. }| a + b != 5 && a + b != 10),
    ..Definition::BASE
};

/// Each two cells side by side that have none of these signs between them.
fn sides_without(signs: &[Definition], size: usize, has_rule: HasRule) -> Vec<Vec<Cell>> {
    let is_marked = |pair: &[Cell; 2]| signs.iter().any(|sign| has_rule(sign.name, pair));
    Cell::sides(size).filter(|pair| !is_marked(pair)).map(Vec::from).collect()
}
