//! The candidates that a pair, a sum or any other rule removes from a cell, and why.

use super::idea::{Group, Idea};
use crate::model::{Propagator, State};
use crate::puzzle::{Cell, Placement, RuleKind, ValueSet, words};

/// How many cells one hint gives a bound for.
const LONGEST_RUN: usize = 8;

/// Some values that a propagator takes from a cell.
#[derive(Clone, Copy)]
struct Loss {
    cell: Cell,
    gone: ValueSet,
    left: ValueSet,
}

impl Loss {
    fn placements(self) -> impl Iterator<Item = Placement> {
        self.gone.iter().map(move |value| Placement::new(self.cell, value))
    }
}

fn least(values: ValueSet) -> i32 {
    values.iter().next().map_or(0, i32::from)
}

fn greatest(values: ValueSet) -> i32 {
    values.iter().last().map_or(0, i32::from)
}

/// What one propagator takes from its own open cells, and the state that it leaves.
fn losses(group: &Group, propagator: usize, state: &State) -> Option<(Vec<Loss>, State)> {
    let after = group.model.fixpoint_of(&[propagator], state).filter(|it| it != state)?;
    let loss = |&variable: &u16| {
        let cell = group.cell(variable);
        let left = group.values(&after, cell);
        let gone = ValueSet(group.values(state, cell).0 & !left.0 & group.marks.candidates(cell).0);
        (!gone.is_empty()).then_some(Loss { cell, gone, left })
    };
    Some((group.model.scopes[propagator].iter().filter_map(loss).collect(), after))
}

pub fn find(group: &Group) -> Option<Idea> {
    let mut ideas = group.propagators.iter().filter_map(|&propagator| {
        let losses = losses(group, propagator, group.state)?.0;
        let first = *losses.first()?;
        let (remove, why) = match &group.model.propagators[propagator] {
            Propagator::Pair(pair) => of_pair(group, pair.cells.map(|it| group.cell(it)), first),
            Propagator::Sum(sum) => {
                let terms = Vec::from_iter(sum.groups.iter().map(|(weight, cells)| {
                    (*weight, Vec::from_iter(cells.iter().map(|&it| group.cell(it))))
                }));
                let bounded =
                    losses.iter().find_map(|loss| of_sum(group, &terms, sum.total, loss.cell));
                bounded.unwrap_or_else(|| no_way(group, first))
            }
            _ => no_way(group, first),
        };
        Some(Idea {
            place: None,
            remove,
            why: if is_cell_name(&why) { why + "." } else { words::sentence(&why) },
            tells_rule: group.rule.is_some(),
        })
    });
    // The longest run of bounds starts at their source.
    if rises(group) { ideas.max_by_key(|it| it.remove.len()) } else { ideas.next() }
}

fn rises(group: &Group) -> bool {
    use RuleKind::*;
    group.rule.is_some_and(|it| {
        [Thermometer, SlowThermometer, Greater, Minimum, Maximum].contains(&it.kind)
    })
}

fn is_cell_name(text: &str) -> bool {
    text.starts_with('r') && text[1..].starts_with(char::is_numeric)
}

fn no_way(group: &Group, loss: Loss) -> (Vec<Placement>, String) {
    let is_alone = group.rule.is_some_and(|it| it.cells.len() == 1);
    let why = match is_alone {
        true => format!("so {} is {}", loss.cell, group.any_of(loss.left)),
        false => format!(
            "with the candidates left, no way to keep that has {} in {}",
            group.any_of(loss.gone),
            loss.cell
        ),
    };
    (loss.placements().collect(), why)
}

/// Where values rise, a bound runs on from one pair to the next.
fn of_pair(group: &Group, cells: [Cell; 2], loss: Loss) -> (Vec<Placement>, String) {
    let source = if cells[0] == loss.cell { cells[1] } else { cells[0] };
    let from = group.values(group.state, source);
    if !rises(group) {
        let outcome = match loss.left.len() <= loss.gone.len() + 1 {
            true => format!("is {}", group.any_of(loss.left)),
            false => format!("is not {}", group.any_of(loss.gone)),
        };
        let why = match from.len() {
            ..=5 => format!("{source} is {}, so {} {outcome}", group.any_of(from), loss.cell),
            _ => format!(
                "no candidate of {source} goes with {} in {}",
                group.any_of(loss.gone),
                loss.cell
            ),
        };
        return (loss.placements().collect(), why);
    }
    let is_floor = |it: &Loss| greatest(it.gone) < least(it.left);
    let (word, bound) = if is_floor(&loss) {
        ("at least", least as fn(_) -> _)
    } else {
        ("at most", greatest as fn(_) -> _)
    };
    let (mut wave, mut state) = (Vec::new(), group.state.clone());
    let mut next = Some(loss);
    while let Some(last) = next.filter(|_| wave.len() < LONGEST_RUN) {
        state[last.cell.index(group.marks.rules.size())] = u64::from(last.left.0) << 1;
        wave.push(last);
        let touches =
            |&&it: &&usize| group.model.scopes[it].iter().any(|&it| group.cell(it) == last.cell);
        let mut onward = group
            .propagators
            .iter()
            .filter(touches)
            .filter_map(|&it| losses(group, it, &state))
            .flat_map(|it| it.0);
        next = onward.find(|it| {
            is_floor(it) == is_floor(&loss)
                && it.cell != source
                && wave.iter().all(|old| old.cell != it.cell)
        });
    }
    let bound = |values| group.marks.puzzle.symbol(bound(values) as u8);
    let known = if from.len() == 1 { String::new() } else { format!("{word} ") };
    let steps = wave.iter().enumerate().map(|(at, it)| {
        format!("{} {}{word} {}", it.cell, if at == 0 { "is " } else { "" }, bound(it.left))
    });
    let why = format!("{source} is {known}{}, so {}", bound(from), words::all_of(steps));
    (wave.into_iter().flat_map(Loss::placements).collect(), why)
}

/// The least and the greatest sum of `cells`, whose values must all differ.
fn range(group: &Group, cells: impl Iterator<Item = Cell> + Clone) -> [i32; 2] {
    let (mut floors, mut ceilings): (Vec<_>, Vec<_>) =
        cells.map(|it| group.values(group.state, it)).map(|it| (least(it), -greatest(it))).unzip();
    [(&mut floors, 1), (&mut ceilings, -1)].map(|(ends, sign)| {
        ends.sort_unstable();
        let distinct = ends.iter().scan(i32::MIN, |last, &end| {
            Some(end.max(last.saturating_add(1))).inspect(|it| *last = *it)
        });
        sign * distinct.sum::<i32>()
    })
}

/// The bound that the rest of a sum puts on `target`, if that takes anything from it.
fn of_sum(
    group: &Group,
    terms: &[(i32, Vec<Cell>)],
    total: i32,
    target: Cell,
) -> Option<(Vec<Placement>, String)> {
    let sign = terms.iter().find(|it| it.1.contains(&target))?.0;
    if terms.iter().any(|it| it.0.abs() != 1) {
        return None;
    }
    // The target and the rest of its side make the other side and the total.
    let side = |weight: i32| {
        let parts = terms
            .iter()
            .filter(|it| it.0 == weight)
            .map(|it| it.1.iter().copied().filter(|&it| it != target));
        let mut cells: Vec<_> = parts.clone().flatten().collect();
        cells.sort_unstable();
        (
            cells,
            parts
                .map(|it| range(group, it))
                .fold([0, 0], |sum, it| [sum[0] + it[0], sum[1] + it[1]]),
        )
    };
    let (own, other) = (side(sign), side(-sign));
    [0, 1].into_iter().find_map(|end| {
        let bound = sign * total + other.1[end] - own.1[1 - end];
        let is_gone = |it: &Placement| {
            if end == 0 { i32::from(it.value) < bound } else { i32::from(it.value) > bound }
        };
        let remove: Vec<_> = group.marks.placements(target).filter(is_gone).collect();
        let told = |(cells, range): &(Vec<Cell>, [i32; 2]), end: usize| {
            let names = Vec::from_iter(cells.iter().map(Cell::to_string)).join(" + ");
            let word = if range[0] == range[1] { "" } else { ["at least ", "at most "][end] };
            (!cells.is_empty()).then(|| format!("{names} is {word}{}", range[end]))
        };
        let grounds: Vec<_> = told(&other, end).into_iter().chain(told(&own, 1 - end)).collect();
        let lead = if grounds.is_empty() { String::new() } else { grounds.join(", and ") + ", " };
        (!remove.is_empty()).then(|| {
            (remove, format!("{lead}so {target} is {} {bound}", ["at least", "at most"][end]))
        })
    })
}
