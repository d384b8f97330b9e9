//! Cells that hold certain values.

use super::prelude::*;

pub const ODD: Definition = Definition {
    name: "odd cell",
    form: Form::Cell,
    meaning: "its value is odd",
    fpuzzles: Some("odd"),
    marks: Figure::Disc.plain(),
    effect: Effect::Value(|value, _| value % 2 == 1),
    ..Definition::BASE
};

pub const EVEN: Definition = Definition {
    name: "even cell",
    form: Form::Cell,
    meaning: "its value is even",
    fpuzzles: Some("even"),
    marks: Figure::Square.plain(),
    effect: Effect::Value(|value, _| value % 2 == 0),
    ..Definition::BASE
};

pub const CANDIDATES: Definition = Definition {
    name: "restricted cell",
    form: Form::Cell,
    numbers: Numbers::List,
    meaning: "its value is among #",
    marks: Figure::Values.plain(),
    effect: Effect::Value(|value, rule| rule.numbers.contains(&(value as u16))),
    ..Definition::BASE
};

pub const QUADRUPLE: Definition = Definition {
    name: "quadruple",
    form: Form::Corner,
    numbers: Numbers::List,
    meaning: "its four cells include #",
    fpuzzles: Some("quadruple"),
    marks: Figure::Corner.plain(),
    lack: |rule| (rule.numbers.len() > 4).then_some("at most four values"),
    effect: Effect::Other {
        post: |Site { cells, numbers, .. }, post| {
            // It remembers which of the values it has met.
            let step = |[met, _]: Memory, _, value| {
                let is_new = |&at: &usize| usize::from(numbers[at]) == value && met >> at & 1 == 0;
                Some([met | (0..numbers.len()).find(is_new).map_or(0, |at| 1_usize << at), 0])
            };
            post.automaton(cells, &step, &|[met, _]| met.count_ones() as usize == numbers.len())
        },
        breach: |it| {
            Breach::unless(may_hold(it.values, it.rule.numbers.iter().map(|&it| it.into())))
        },
    },
    ..Definition::BASE
};
