//! Cells that hold the same values as others.

use super::prelude::*;

pub const PALINDROME: Definition = Definition {
    name: "palindrome",
    form: Form::Line,
    meaning: "it reads the same both ways",
    iss: IssName::Theirs("Palindrome"),
    fpuzzles: Some("palindrome"),
    marks: Figure::Band.lettered("P"),
    effect: Effect::Other {
        post: |Site { cells, .. }, post| {
            for (&a, &b) in cells.iter().zip(cells.iter().rev()).take(cells.len() / 2) {
                post.pair([a, b], &|a, b| a == b);
            }
        },
        breach: |it| {
            let mut pairs = it.values.iter().zip(it.values.iter().rev());
            Breach::unless(pairs.all(|(a, b)| a == b || a * b == 0))
        },
    },
    ..Definition::BASE
};

pub const CLONE: Definition = Definition {
    name: "clone",
    form: Form::Line,
    numbers: Numbers::Usually(2),
    meaning: "its # equal parts hold the same values",
    iss: IssName::Theirs("SameValues"),
    fpuzzles: Some("clone"),
    marks: Figure::Copies.plain(),
    lack: |rule| {
        let fits = rule.number >= 2 && rule.cells.len().is_multiple_of(rule.number);
        (!fits).then_some("two or more parts of equal length")
    },
    effect: Effect::Other {
        post: |rule, post| {
            let parts = rule.cells.chunks(rule.cells.len() / rule.number);
            parts.clone().zip(parts.skip(1)).for_each(|(a, b)| post.alike([a, b]))
        },
        breach: |it| {
            let parts = || it.values.chunks(it.values.len() / it.rule.number);
            Breach::unless(parts().all(|a| parts().all(|b| may_hold(b, a.iter().copied()))))
        },
    },
    ..Definition::BASE
};
