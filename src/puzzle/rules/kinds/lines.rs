//! Lines about the values along them.

use super::prelude::*;

pub const WHISPER: Definition = Definition {
    name: "whisper",
    form: Form::Line,
    numbers: Numbers::Usually(5),
    meaning: "neighbours on it differ by at least #",
    iss: IssName::Theirs("Whisper"),
    fpuzzles: Some("whispers"),
    marks: Figure::Band.coloured(Hue::Green, "W"),
    effect: Effect::neighbours(|Pair { a, b, number, .. }| a.abs_diff(b) >= number),
    ..Definition::BASE
};

pub const ENTROPIC: Definition = Definition {
    name: "entropic line",
    form: Form::Line,
    meaning: "any three in a row are a low, a middle and a high value",
    iss: IssName::Theirs("Entropic"),
    fpuzzles: Some("entropicline"),
    marks: Figure::Band.coloured(Hue::Orange, "E"),
    lack: |rule| (rule.size % 3 != 0).then_some("a grid whose values fall into thirds"),
    effect: Effect::Pairs {
        reach: |_| 2,
        test: |Pair { a, b, size, .. }| (a - 1) * 3 / size != (b - 1) * 3 / size,
    },
    ..Definition::BASE
};

pub const MODULAR: Definition = Definition {
    name: "modular line",
    form: Form::Line,
    numbers: Numbers::Usually(3),
    meaning: "any # in a row leave different remainders on division by #",
    iss: IssName::Theirs("Modular"),
    fpuzzles: Some("modularline"),
    marks: Figure::Band.coloured(Hue::Teal, "M"),
    lack: |rule| (rule.number == 0).then_some("a number above 0"),
    effect: Effect::Pairs {
        reach: |number| number - 1,
        test: |Pair { a, b, number, .. }| a % number != b % number,
    },
    ..Definition::BASE
};

pub const RENBAN: Definition = Definition {
    name: "renban",
    form: Form::Line,
    meaning: "its values are consecutive, in any order",
    iss: IssName::Theirs("Renban"),
    fpuzzles: Some("renban"),
    marks: Figure::Band.coloured(Hue::Pink, "R"),
    effect: Effect::Other {
        post: |rule, post| {
            let mut cells = rule.cells.to_vec();
            cells.sort_unstable();
            cells.dedup();
            let firsts = 1..(rule.size + 2).saturating_sub(cells.len());
            let runs = firsts.map(|first| ((1 << cells.len()) - 1) << first);
            post.distinct(&cells, Some(runs.collect()))
        },
        breach: |it| {
            let cells = it.rule.cells;
            let length = (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).count();
            it.twice().or_else(|| Breach::unless(it.pairs(|a, b, _| a.abs_diff(b) < length)))
        },
    },
    is_distinct: true,
    ..Definition::BASE
};

pub const NABNER: Definition = Definition {
    name: "nabner",
    form: Form::Line,
    meaning: "no two of its values are equal or consecutive",
    iss: IssName::Ours("Nabner"),
    fpuzzles: Some("nabner"),
    marks: Figure::Band.coloured(Hue::Olive, "N"),
    effect: Effect::Other {
        post: |rule, post| {
            let mut cells = rule.cells.to_vec();
            cells.sort_unstable();
            cells.dedup();
            // More cells than values can never keep it.
            cells.truncate(rule.size);
            post.pairs(&cells, cells.len(), &|a, b| a.abs_diff(b) > 1)
        },
        breach: |it| it.twice().or_else(|| Breach::unless(it.pairs(|a, b, _| a.abs_diff(b) != 1))),
    },
    ..Definition::BASE
};
