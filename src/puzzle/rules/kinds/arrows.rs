//! Lines whose parts have equal sums.

use smallvec::{SmallVec, smallvec};

use super::prelude::*;

pub const ARROW: Definition = Definition {
    name: "arrow",
    form: Form::Line,
    numbers: Numbers::Usually(1),
    meaning: "its shaft adds up to the number in its bulb",
    iss: IssName::Theirs("PillArrow"),
    fpuzzles: Some("arrow"),
    marks: Figure::Arrow.plain(),
    lack: |rule| {
        let fits = (1..=3).contains(&rule.number) && rule.cells.len() > rule.number;
        (!fits).then_some("a bulb of 1 to 3 cells, and a shaft")
    },
    effect: Effect::Other {
        post: |rule, post| {
            let (bulb, shaft) = rule.cells.split_at(rule.number);
            let digits = bulb.iter().copied().rev().zip([-1, -10, -100]);
            post.linear(digits.chain(weighed(shaft, 1)).collect(), 0)
        },
        breach: |it| match it.values.split_at(it.rule.number) {
            ([0], shaft) => Breach::unless(it.range(shaft)[0] <= it.rule.size),
            (bulb, _) if bulb.contains(&0) => None,
            (bulb, shaft) => it.total(shaft, bulb.iter().fold(0, |all, digit| 10 * all + digit)),
        },
    },
    ..Definition::BASE
};

pub const DOUBLE_ARROW: Definition = Definition {
    name: "double arrow",
    form: Form::Line,
    meaning: "its shaft adds up to the sum of its ends",
    iss: IssName::Theirs("DoubleArrow"),
    fpuzzles: Some("doublearrow"),
    marks: Figure::Circles.coloured(Hue::Red, "D"),
    effect: Effect::Other {
        post: |Site { cells, .. }, post| {
            post.equal_sums(&[&[cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1]])
        },
        breach: |it| it.equal_sums([it.range(&it.ends().0), it.range(it.ends().1)]),
    },
    ..Definition::BASE
};

pub const REGION_SUM: Definition = Definition {
    name: "region-sum line",
    form: Form::Line,
    meaning: "it has the same sum in each box that it passes",
    iss: IssName::Theirs("RegionSumLine"),
    fpuzzles: Some("regionsumline"),
    marks: Figure::Band.coloured(Hue::Blue, "Σ"),
    effect: Effect::Other {
        post: |rule, post| post.equal_sums(&visits(rule, &|cell| post.area_of(cell))),
        breach: |it| {
            let mut rest = it.values;
            let range =
                |visit: &[Cell]| it.range(rest.split_off(..visit.len()).unwrap_or_default());
            it.equal_sums(visits(it.rule, it.area_of).into_iter().map(range))
        },
    },
    ..Definition::BASE
};

pub const ZIPPER: Definition = Definition {
    name: "zipper",
    form: Form::Line,
    meaning: "pairs equally far from its middle have one sum, which the middle holds",
    iss: IssName::Theirs("Zipper"),
    fpuzzles: Some("zipperline"),
    marks: Figure::Band.coloured(Hue::Violet, "Z"),
    effect: Effect::Other {
        post: |rule, post| {
            let parts: Vec<_> = folded(rule.cells).collect();
            post.equal_sums(&parts.iter().map(|part| &part[..]).collect::<Vec<_>>())
        },
        breach: |it| it.equal_sums(folded(it.values).map(|part| it.range(&part))),
    },
    ..Definition::BASE
};

/// The runs of its cells within one box or region.
fn visits<'a>(rule: Site<'a>, area_of: AreaOf) -> SmallVec<[&'a [Cell]; 8]> {
    rule.cells.chunk_by(|&a, &b| area_of(a) == area_of(b)).collect()
}

/// Any middle item, and then each two that are equally far from the middle.
fn folded<T: Copy>(items: &[T]) -> impl Iterator<Item = SmallVec<[T; 2]>> {
    let count = items.len();
    let middle = (count % 2 == 1).then(|| smallvec![items[count / 2]]);
    middle
        .into_iter()
        .chain((0..count / 2).map(move |at| smallvec![items[at], items[count - 1 - at]]))
}
