//! Values that are greater than others.

use super::prelude::*;

pub const THERMOMETER: Definition = Definition {
    name: "thermometer",
    form: Form::Line,
    meaning: "its values rise from the bulb",
    iss: IssName::Theirs("Thermo"),
    fpuzzles: Some("thermometer"),
    marks: Figure::Thermometer.plain(),
    effect: Effect::Other {
        post: |rule, post| post.pairs(rule.cells, 1, &|a, b| a < b),
        breach: |it| {
            let has_room = |(at, &value): (usize, &usize)| {
                value == 0 || value > at && value + it.values.len() - at <= it.rule.size + 1
            };
            let rises = it.pairs(|a, b, apart| a + apart <= b);
            Breach::unless(rises && it.values.iter().enumerate().all(has_room))
        },
    },
    is_distinct: true,
    ..Definition::BASE
};

pub const SLOW_THERMOMETER: Definition = Definition {
    name: "slow thermometer",
    form: Form::Line,
    meaning: "its values never fall from the bulb",
    iss: IssName::Ours("SlowThermo"),
    fpuzzles: Some("slowthermometer"),
    marks: Figure::Thermometer.coloured(Hue::Blue, "S"),
    effect: Effect::Other {
        post: |rule, post| post.pairs(rule.cells, 1, &|a, b| a <= b),
        breach: |it| Breach::unless(it.pairs(|a, b, _| a <= b)),
    },
    ..Definition::BASE
};

pub const GREATER: Definition = Definition {
    name: "greater-than",
    form: Form::Pair,
    meaning: "the first value is the greater",
    legend: Some("the sign opens towards the greater value"),
    marks: Figure::Inequality.plain(),
    effect: Effect::neighbours(|Pair { a, b, .. }| a > b),
    ..Definition::BASE
};

pub const MINIMUM: Definition = Definition {
    name: "minimum",
    form: Form::Cell,
    meaning: "its value is less than those beside it",
    fpuzzles: Some("minimum"),
    marks: Figure::Chevrons { point_in: true }.plain(),
    scopes: |rule, has_rule| with_each_neighbour(rule, MINIMUM.name, has_rule),
    effect: Effect::neighbours(|Pair { a, b, .. }| a < b),
    ..Definition::BASE
};

pub const MAXIMUM: Definition = Definition {
    name: "maximum",
    form: Form::Cell,
    meaning: "its value is greater than those beside it",
    fpuzzles: Some("maximum"),
    marks: Figure::Chevrons { point_in: false }.plain(),
    scopes: |rule, has_rule| with_each_neighbour(rule, MAXIMUM.name, has_rule),
    effect: GREATER.effect,
    ..Definition::BASE
};

/// A neighbour with the same rule is exempt.
fn with_each_neighbour(rule: Site, name: &str, has_rule: HasRule) -> Vec<Vec<Cell>> {
    let others = rule.cells[0].beside(rule.size).filter(|&cell| !has_rule(name, &[cell]));
    others.map(|other| vec![rule.cells[0], other]).collect()
}
