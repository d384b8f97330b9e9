//! Cells with a total.

use super::prelude::*;

pub const CAGE: Definition = Definition {
    name: "cage",
    form: Form::Area,
    numbers: Numbers::Optional,
    meaning: "its values differ and add up to #",
    legend: Some("its values differ, and add up to any number shown"),
    iss: IssName::Theirs("Cage"),
    fpuzzles: Some("killercage"),
    marks: Figure::Cage.plain(),
    effect: Effect::Other {
        post: |rule, post| match rule.numbers[..] {
            [total] => post.cage(rule.cells, total.into()),
            _ => post.distinct(rule.cells, None),
        },
        breach: |it| it.twice().or_else(|| it.total(it.values, (*it.rule.numbers.first()?).into())),
    },
    is_distinct: true,
    is_total: true,
    ..Definition::BASE
};

pub const SUM: Definition = Definition {
    name: "sum",
    form: Form::Area,
    numbers: Numbers::One,
    meaning: "its values add up to #, and may repeat",
    iss: IssName::Theirs("Sum"),
    marks: Figure::Cage.lettered("+"),
    effect: Effect::Other {
        post: |rule, post| post.total(rule.cells, rule.number),
        breach: |it| it.total(it.values, it.rule.number),
    },
    is_total: true,
    ..Definition::BASE
};

pub const LITTLE_KILLER: Definition = Definition {
    name: "little killer",
    form: Form::Outside,
    numbers: Numbers::One,
    meaning: "its diagonal adds up to #",
    fpuzzles: Some("littlekillersum"),
    marks: Figure::Clue { is_slanted: true }.plain(),
    effect: SUM.effect,
    is_total: true,
    ..Definition::BASE
};
