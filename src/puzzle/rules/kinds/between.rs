//! Lines about the values of their two ends.

use super::prelude::*;

pub const BETWEEN: Definition = Definition {
    name: "between line",
    form: Form::Line,
    meaning: "its values lie between those of its ends",
    iss: IssName::Theirs("Between"),
    fpuzzles: Some("betweenline"),
    marks: Figure::Circles.plain(),
    effect: Effect::Other {
        post: |rule, post| post_line(rule, post, is_between),
        breach: |it| breach(it, is_between),
    },
    ..Definition::BASE
};

pub const LOCKOUT: Definition = Definition {
    name: "lockout line",
    form: Form::Line,
    numbers: Numbers::Usually(4),
    meaning: "its ends differ by at least #, and the rest lie outside them",
    iss: IssName::Theirs("Lockout"),
    fpuzzles: Some("lockout"),
    marks: Figure::Diamonds.coloured(Hue::Blue, ""),
    effect: Effect::Other {
        post: |rule, post| post_line(rule, post, is_outside),
        breach: |it| breach(it, is_outside),
    },
    ..Definition::BASE
};

/// Whether a value may stand on a line with this lower and this higher end.
type Test = fn(usize, [usize; 2]) -> bool;

fn is_between(value: usize, [low, high]: [usize; 2]) -> bool {
    low < value && value < high
}

fn is_outside(value: usize, [low, high]: [usize; 2]) -> bool {
    value < low || high < value
}

/// It takes the ends first, and remembers them.
fn post_line(rule: Site, post: &mut dyn Post, fits: Test) {
    let step = |ends @ [first, _]: Memory, place, value: usize| match place {
        0 => Some([value, value]),
        1 => (value.abs_diff(first) >= rule.number).then_some([first.min(value), first.max(value)]),
        _ => fits(value, ends).then_some(ends),
    };
    let mut cells = rule.cells.to_vec();
    cells[1..].rotate_right(1);
    post.automaton(&cells, &step, &|_| true);
}

fn breach(line: &Partial, fits: Test) -> Option<Breach> {
    let ([a, b], inner) = line.ends();
    let all_fit = || inner.iter().all(|&value| value == 0 || fits(value, [a.min(b), a.max(b)]));
    Breach::unless(a * b == 0 || a.abs_diff(b) >= line.rule.number && all_fit())
}
