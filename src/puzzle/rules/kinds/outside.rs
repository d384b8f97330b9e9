//! Clues outside the grid, about a whole row or column.

use super::prelude::*;

pub const SANDWICH: Definition = Definition {
    name: "sandwich",
    form: Form::Outside,
    numbers: Numbers::One,
    meaning: "the values between the least and the greatest add up to #",
    fpuzzles: Some("sandwichsum"),
    marks: Figure::Clue { is_slanted: false }.plain(),
    lack: lacks_line,
    effect: Effect::Other {
        post: post_sandwich,
        breach: |it| {
            let [a, b] =
                [1, it.rule.size].map(|end| it.values.iter().position(|&value| value == end));
            it.total(&it.values[a.min(b)? + 1..a.max(b)?], it.rule.number)
        },
    },
    ..Definition::BASE
};

pub const X_SUM: Definition = Definition {
    name: "X-sum",
    form: Form::Outside,
    numbers: Numbers::One,
    meaning: "if the first value is X, the first X add up to #",
    fpuzzles: Some("xsum"),
    marks: Figure::Clue { is_slanted: false }.lettered("x"),
    lack: lacks_line,
    effect: Effect::Other {
        post: post_x_sum,
        breach: |it| {
            it.total(&it.values[..it.values[0]], it.rule.number).filter(|_| it.values[0] > 0)
        },
    },
    ..Definition::BASE
};

pub const SKYSCRAPER: Definition = Definition {
    name: "skyscraper",
    form: Form::Outside,
    numbers: Numbers::One,
    meaning: "# of its values are greater than all before them",
    legend: Some("so many of its values are greater than all before them"),
    fpuzzles: Some("skyscraper"),
    marks: Figure::Clue { is_slanted: false }.lettered("h"),
    lack: lacks_line,
    effect: Effect::Other {
        post: post_skyscraper,
        breach: |it| {
            let known = it.values.split(|&value| value == 0).next()?;
            let is_seen = |&at: &usize| known[..at].iter().all(|&value| value < known[at]);
            let seen = (0..known.len()).filter(is_seen).count();
            let may_see_more = known.len() < it.rule.size && !known.contains(&it.rule.size);
            Breach::unless(seen == it.rule.number || seen < it.rule.number && may_see_more)
        },
    },
    ..Definition::BASE
};

fn lacks_line(Site { cells, size, .. }: Site) -> Option<&'static str> {
    let is_line = cells.len() == size
        && cells[0] != cells[1]
        && *cells == Cell::ray(cells[0], cells[1], size)
        && (cells[0].row() == cells[1].row() || cells[0].col() == cells[1].col());
    (!is_line).then_some("a whole row or column")
}

fn post_sandwich(rule: Site, post: &mut dyn Post) {
    let (size, total) = (rule.cells.len(), rule.number);
    if size > LONGEST_CASE {
        // It remembers which ends it has met, and the sum since the first.
        let step = |[ends, sum]: Memory, _, value: usize| match (
            ends,
            usize::from(value == 1) + 2 * usize::from(value == size),
        ) {
            (0 | 3, 0) => Some([ends, 0]),
            (_, 0) => (sum + value <= total).then_some([ends, sum + value]),
            (_, end) => (ends & end == 0 && (ends == 0 || sum == total)).then_some([ends | end, 0]),
        };
        return post.automaton(rule.cells, &step, &|[ends, _]| ends == 3);
    }
    let (inner, mut cases) = ((1 << size) - 4, Vec::new());
    for (a, b) in (0..size).flat_map(|a| (0..size).map(move |b| (a, b))).filter(|(a, b)| a != b) {
        let fillings = sets_of(size - 1, a.abs_diff(b) - 1, total);
        for filling in fillings.into_iter().filter(|set| set & 2 == 0) {
            cases.push(std::array::from_fn(|at| match at {
                _ if at == a => 2,
                _ if at == b => 1 << size,
                _ if a.min(b) < at && at < a.max(b) => filling,
                _ => inner & !filling | 1,
            }));
        }
    }
    post.cases(rule.cells, cases);
}

fn post_x_sum(rule: Site, post: &mut dyn Post) {
    let (size, total) = (rule.cells.len(), rule.number);
    if size > LONGEST_CASE {
        // It remembers how many are still to add, and their sum so far.
        let step = |[left, sum]: Memory, place, value: usize| match if place == 0 {
            value
        } else {
            left
        } {
            0 => Some([0, 0]),
            1 => (sum + value == total).then_some([0, 0]),
            left => (sum + value < total).then_some([left - 1, sum + value]),
        };
        return post.automaton(rule.cells, &step, &|[left, _]| left == 0);
    }
    let mut cases = Vec::new();
    for first in 1..=size {
        for set in sets_of(size, first, total).into_iter().filter(|set| set >> first & 1 == 1) {
            cases.push(std::array::from_fn(|at| match at {
                0 => 1 << first,
                _ if at < first => set ^ 1 << first,
                _ => !set,
            }));
        }
    }
    post.cases(rule.cells, cases);
}

/// It remembers the greatest so far, which is above the number of cells before it, and how many have
/// been seen.
fn post_skyscraper(rule: Site, post: &mut dyn Post) {
    let step = |[greatest, seen]: Memory, place, value: usize| {
        Some([greatest.max(value), seen + usize::from(value > greatest)])
            .filter(|next| value != greatest && next[0] > place && next[1] <= rule.number)
    };
    post.automaton(rule.cells, &step, &|[_, seen]| seen == rule.number);
}
