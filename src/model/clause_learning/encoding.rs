//! A state's rules as groups of literals.

use std::collections::HashMap;
use std::ops::Range;

use super::assignment::Literal;
use super::groups::{Bundle, Quota, each_group};
use crate::model::choice::{Choice, Layout, is_single};
use crate::model::compiled::Model;

/// The first atoms stand for the open choices, and the rest for bundles and counts of those.
pub struct Encoding {
    pub choices: Vec<Choice>,
    pub atoms: usize,
    pub members: Vec<Literal>,
    /// Each is a range of `members`.
    pub groups: Vec<(Quota, Range<usize>)>,
    /// Further clauses, of any length, also as ranges of `members`.
    pub clauses: Vec<Range<usize>>,
    /// By variable, its first atom, and the options that have one.
    variables: Vec<(usize, u64)>,
}

impl Encoding {
    pub fn new(model: &Model, fixpoint: &[u64]) -> Self {
        let (mut choices, mut variables) = (Vec::new(), Vec::new());
        // A square without a star is the negation of one with a star.
        let own = !u64::from(matches!(model.layout, Layout::Squares(_)));
        for (variable, &options) in fixpoint.iter().enumerate() {
            variables.push((choices.len(), options & own));
            choices.extend(Choice::each(variable, options & own).filter(|_| !is_single(options)));
        }

        let mut encoding = Self {
            atoms: choices.len(),
            choices,
            variables,
            members: Vec::new(),
            groups: Vec::new(),
            clauses: Vec::new(),
        };

        let mut known = HashMap::new();
        let mut group = Vec::new();
        each_group(model, fixpoint, &mut |quota, bundles: &[Bundle]| {
            group.extend(bundles.iter().map(|&bundle| {
                match bundle {
                    [_, _, ..] => *known
                        .entry(smallvec::SmallVec::<[Choice; 4]>::from_slice(bundle))
                        .or_insert_with(|| encoding.any_of(bundle)),
                    _ => encoding.literal(bundle[0].variable(), bundle[0].option()),
                }
            }));
            match quota {
                Quota::Exactly(count) => encoding.require(&std::mem::take(&mut group), count),
                _ => encoding.add(quota, group.drain(..)),
            }
        });

        encoding
    }

    fn literal(&self, variable: usize, option: usize) -> Literal {
        let (first, options) = self.variables[variable];
        Literal::new(first + (options & ((1 << option) - 1)).count_ones() as usize, true)
    }

    fn fresh(&mut self) -> Literal {
        self.atoms += 1;
        Literal::new(self.atoms - 1, true)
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

    /// A new literal that holds when one of the choices is made. At most one can then be.
    fn any_of(&mut self, bundle: Bundle) -> Literal {
        let any = self.fresh();
        let choices =
            Vec::from_iter(bundle.iter().map(|it| self.literal(it.variable(), it.option())));
        self.add(Quota::ExactlyOne, choices.into_iter().chain([!any]));
        any
    }
}
