//! The sets of values that a cage, or any cells that all differ, can still take.

use super::idea::{Group, Idea, values_of};
use crate::model::{Propagator, can_match};
use crate::puzzle::{Cell, Placement, ValueSet, words};

/// A sentence lists no more ways than this.
const MOST_LISTED: usize = 4;

struct Combinations {
    open: Vec<Cell>,
    /// The values of its filled cells.
    placed: ValueSet,
    /// The sets of values that the open cells can still take, if the rule has sets. `barred` counts
    /// the further sets that the candidates rule out.
    ways: Option<Vec<ValueSet>>,
    barred: usize,
    /// What those add up to, if the rule is a sum.
    total: Option<u32>,
}

fn sum(values: ValueSet) -> u32 {
    values.iter().map(u32::from).sum()
}

/// Whether each of `cells` can have one of `values` to itself.
fn can_share(cells: &[ValueSet], values: ValueSet) -> bool {
    can_match(&Vec::from_iter(cells.iter().map(|it| u64::from(it.0 & values.0))))
}

impl Combinations {
    fn of(group: &Group) -> Option<Self> {
        let distinct =
            group.propagators.iter().find_map(|&it| match &group.model.propagators[it] {
                Propagator::Distinct(distinct) => Some(distinct),
                _ => None,
            })?;
        let (open, filled): (Vec<_>, Vec<_>) =
            distinct.cells.iter().map(|&it| group.cell(it)).partition(|&it| group.is_open(it));
        let placed: ValueSet =
            filled.iter().flat_map(|&it| group.values(group.state, it).iter()).collect();
        let Some(sets) = &distinct.sets else {
            return Some(Self { open, placed, ways: None, barred: 0, total: None });
        };
        let all = sets.iter().flatten().map(|&it| values_of(it.into()));
        let first = all.clone().next()?;
        let is_sum = all.clone().all(|it| sum(it) == sum(first))
            && group.rule.is_none_or(|it| !it.numbers.is_empty());
        let mut ways: Vec<_> = all
            .filter(|set| set.0 & placed.0 == placed.0)
            .map(|set| ValueSet(set.0 ^ placed.0))
            .collect();
        ways.sort_by_key(|it| std::cmp::Reverse(it.0.reverse_bits()));
        ways.dedup();
        let (candidates, count) =
            (Vec::from_iter(open.iter().map(|&it| group.marks.candidates(it))), ways.len());
        ways.retain(|&way| can_share(&candidates, way));
        let total = is_sum.then_some(sum(*ways.first()?));
        Some(Self { open, placed, barred: count - ways.len(), ways: Some(ways), total })
    }

    /// `3 in two cells is 1+2`.
    fn told(&self, group: &Group, ways: &[ValueSet]) -> String {
        let counts = ["one cell", "two cells", "three cells", "four cells", "five cells"];
        let cells = counts
            .get(self.open.len() - 1)
            .map_or_else(|| words::counted(self.open.len(), "cell"), |it| it.to_string());
        let spelt = |way: &ValueSet| {
            let symbols = Vec::from_iter(way.iter().map(|it| match self.total {
                Some(_) => it.to_string(),
                None => group.marks.puzzle.symbol(it).into(),
            }));
            symbols.join(if self.total.is_some() { "+" } else { "" })
        };
        let listed = match ways.len() {
            ..=MOST_LISTED => words::one_of(ways.iter().map(spelt)),
            count => format!("one of {count} combinations"),
        };
        let given = if self.barred > 0 { "with the candidates left, " } else { "" };
        let within = group
            .rule
            .filter(|_| self.total.is_some())
            .map_or(String::new(), |rule| format!("in {rule}, "));
        match (self.total, self.placed.is_empty()) {
            (Some(total), _) if self.open.len() == 1 => {
                format!("{within}{total} is left for {}", self.open[0])
            }
            (Some(total), true) => format!("{within}{given}{total} in {cells} is {listed}"),
            (Some(total), false) => {
                format!("{within}{given}the {total} that is left for {cells} is {listed}")
            }
            (None, _) => format!("{given}its open cells hold {listed}"),
        }
    }
}

/// The values that are in no way to fill the cells.
pub fn unused(group: &Group) -> Option<Idea> {
    let all = Combinations::of(group).filter(|it| !it.open.is_empty())?;
    let usable =
        all.ways.as_ref().map_or(!all.placed.0, |ways| ways.iter().fold(0, |any, way| any | way.0));
    let candidates = all.open.iter().flat_map(|&cell| group.marks.placements(cell));
    let remove: Vec<_> = candidates.filter(|it| !ValueSet(usable).contains(it.value)).collect();
    let (gone, tells_rule): (ValueSet, _) =
        (remove.iter().map(|it| it.value).collect(), all.total.is_none());
    let why = match (&all.ways, &all.open[..]) {
        _ if remove.is_empty() => return None,
        (Some(ways), &[cell]) if all.total.is_some() => {
            let why = if group.rule.is_some() {
                words::sentence(&all.told(group, ways))
            } else {
                String::new()
            };
            return Some(Idea {
                place: Some(Placement::new(cell, ways[0].iter().next()?)),
                why,
                ..Idea::default()
            });
        }
        (Some(ways), _) if gone.len() > 3 && ways.len() <= MOST_LISTED => all.told(group, ways),
        (Some(ways), _) => format!("{}, with no {}", all.told(group, ways), group.any_of(gone)),
        (None, _) => format!("so no other cell of it is {}", group.any_of(gone)),
    };
    Some(Idea { place: None, remove, why: words::sentence(&why), tells_rule })
}

/// A value that is in every way, and so in no cell that sees all its places.
pub fn required(group: &Group) -> Option<Idea> {
    let (all, marks) = (Combinations::of(group).filter(|it| it.open.len() > 1)?, group.marks);
    let offered: ValueSet = all.open.iter().flat_map(|&it| marks.candidates(it).iter()).collect();
    let ways = all.ways.clone().or((offered.len() == all.open.len()).then(|| vec![offered]))?;
    ValueSet(ways.iter().fold(offered.0, |every, way| every & way.0)).iter().find_map(|value| {
        let places: Vec<_> =
            all.open.iter().copied().filter(|&it| marks.candidates(it).contains(value)).collect();
        let sees_all = |&cell: &Cell| places.iter().all(|&it| marks.rules.are_peers(cell, it));
        let remove: Vec<_> = marks
            .cells_with(value)
            .filter(sees_all)
            .map(|cell| Placement::new(cell, value))
            .collect();
        let (noun, tells_rule) = (marks.puzzle.noun(value), all.total.is_none());
        let lead =
            || words::sentence(&format!("{}, so it must hold {noun}", all.told(group, &ways)));
        match places[..] {
            [cell] => {
                let why = format!("{} Only {cell} can take that.", lead());
                Some(Idea {
                    place: Some(Placement::new(cell, value)),
                    why,
                    tells_rule,
                    ..Idea::default()
                })
            }
            _ if remove.is_empty() => None,
            _ => {
                let others = words::all_of(remove.iter().map(|it| it.cell));
                let why = format!(
                    "{} In {} that rules {} out of {others}.",
                    lead(),
                    words::one_of(&places),
                    marks.puzzle.symbol(value)
                );
                Some(Idea { place: None, remove, why, tells_rule })
            }
        }
    })
}
