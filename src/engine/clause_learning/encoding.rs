//! A state's rules as groups of literals.

use std::collections::HashMap;
use std::ops::Range;

use super::trail::Literal;
use crate::engine::model::{Bundle, Choice, Model, Quota, is_single};

/// The first variables stand for the open choices, and the rest for bundles of several.
pub struct Encoding {
    pub choices: Vec<Choice>,
    pub variables: usize,
    pub members: Vec<Literal>,
    /// Each is a range of `members`.
    pub groups: Vec<(Quota, Range<usize>)>,
    /// Further clauses, of any length, also as ranges of `members`.
    pub clauses: Vec<Range<usize>>,
    /// By slot, its first variable, and the options that have one.
    slots: Vec<(usize, u64)>,
}

impl Encoding {
    pub fn new(model: &dyn Model, settled: &[u64]) -> Self {
        let (mut choices, mut slots) = (Vec::new(), Vec::new());
        let own = !u64::from(model.is_binary());
        for (slot, &options) in settled[..model.slots()].iter().enumerate() {
            slots.push((choices.len(), options & own));
            choices.extend(Choice::each(slot, options & own).filter(|_| !is_single(options)));
        }

        let mut encoding = Self {
            variables: choices.len(),
            choices,
            slots,
            members: Vec::new(),
            groups: Vec::new(),
            clauses: Vec::new(),
        };

        let mut known = HashMap::new();
        let mut group = Vec::new();
        model.groups(settled, &mut |quota, bundles: &[Bundle]| {
            group.extend(bundles.iter().map(|&bundle| {
                match bundle {
                    [_, _, ..] => *known
                        .entry(smallvec::SmallVec::<[Choice; 4]>::from_slice(bundle))
                        .or_insert_with(|| encoding.any_of(bundle)),
                    _ => encoding.literal(bundle[0].slot(), bundle[0].option()),
                }
            }));
            match quota {
                Quota::Exactly(count) => encoding.require(&std::mem::take(&mut group), count),
                _ => encoding.add(quota, group.drain(..)),
            }
        });

        encoding
    }

    fn literal(&self, slot: usize, option: usize) -> Literal {
        let (first, options) = self.slots[slot];
        Literal::new(first + (options & ((1 << option) - 1)).count_ones() as usize, true)
    }

    fn fresh(&mut self) -> Literal {
        self.variables += 1;
        Literal::new(self.variables - 1, true)
    }

    fn exactly_one(&mut self, literals: Vec<Literal>) {
        self.add(Quota::ExactlyOne, literals.into_iter());
    }

    fn add(&mut self, quota: Quota, literals: impl Iterator<Item = Literal>) {
        let start = self.members.len();
        self.members.extend(literals);
        self.groups.push((quota, start..self.members.len()));
    }

    fn add_clause(&mut self, literals: impl IntoIterator<Item = Option<Literal>>) {
        let start = self.members.len();
        self.members.extend(literals.into_iter().flatten());
        self.clauses.push(start..self.members.len());
    }

    /// Exactly `count` of `literals` hold.
    fn require(&mut self, literals: &[Literal], count: usize) {
        if count == 1 && literals.len() > 1 {
            return self.add(Quota::ExactlyOne, literals.iter().copied());
        }
        let at_least = self.totalize(literals, count.saturating_add(1));
        if count > 0 {
            self.add_clause([at_least.get(count - 1).copied()]);
        }
        at_least.get(count).into_iter().for_each(|&more| self.add_clause([Some(!more)]));
    }

    /// Literals for "at least one of these holds", "at least two", and so on up to `most`: the
    /// totalizer of Bailleux and Boufkhad.
    fn totalize(&mut self, literals: &[Literal], most: usize) -> Vec<Literal> {
        if literals.len() < 2 {
            return literals.to_vec();
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let (left, right) = (self.totalize(left, most), self.totalize(right, most));
        let sums: Vec<_> = (0..literals.len().min(most)).map(|_| self.fresh()).collect();
        for (a, b) in (0..=left.len()).flat_map(|a| (0..=right.len()).map(move |b| (a, b))) {
            let reached = |side: &[Literal], count: usize| count.checked_sub(1).map(|at| !side[at]);
            if let Some(&sum) = sums.get((a + b).wrapping_sub(1)) {
                self.add_clause([reached(&left, a), reached(&right, b), Some(sum)]);
            }
            if let Some(&more) = sums.get(a + b) {
                self.add_clause([left.get(a).copied(), right.get(b).copied(), Some(!more)]);
            }
        }
        sums
    }

    /// A new literal that holds when one of the choices is made.
    fn any_of(&mut self, bundle: Bundle) -> Literal {
        let any = self.fresh();
        self.exactly_one(
            bundle.iter().map(|it| self.literal(it.slot(), it.option())).chain([!any]).collect(),
        );
        any
    }
}
