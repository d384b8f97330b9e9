//! Posting, testing and describing a relation, by the definition of its kind.

use super::breach::{Breach, Partial};
use super::definition::{Effect, Pair};
use super::index::{Relation, Rules};
use super::post::Post;
use super::site::Site;
use crate::puzzle::Cell;

impl Relation {
    pub fn post(&self, size: usize, post: &mut dyn Post) {
        let rule @ Site { number, .. } = self.rule.site(size);
        match self.rule.kind.definition().effect {
            Effect::Value(test) => post.automaton(
                rule.cells,
                &|memory, _, it| test(it, rule).then_some(memory),
                &|_| true,
            ),
            // Only a modular line reaches further. At a reach of `size` it already asks `size + 1`
            // values to differ, which is impossible, so more pairs would add nothing.
            Effect::Pairs { reach, test } => {
                post.pairs(rule.cells, reach(number).min(size), &|a, b| {
                    test(Pair { a, b, number, size })
                })
            }
            Effect::Other { post: own, .. } => own(rule, post),
            Effect::Areas | Effect::Units(..) | Effect::Apart(_) => {}
        }
    }

    /// `value` gives 0 for an empty cell.
    pub fn breach(&self, rules: &Rules, value: impl Fn(Cell) -> u8) -> Option<Breach> {
        let rule @ Site { number, size, .. } = self.rule.site(rules.size());
        let values: smallvec::SmallVec<[usize; 16]> =
            rule.cells.iter().map(|&cell| value(cell).into()).collect();
        let partial = Partial { rule, area_of: &|cell| rules.area_of(cell), values: &values };
        match self.rule.kind.definition().effect {
            Effect::Value(test) => Breach::unless(values[0] == 0 || test(values[0], rule)),
            Effect::Pairs { reach, test } => {
                Breach::unless(partial.pairs(|a, b, apart| {
                    apart > reach(number) || test(Pair { a, b, number, size })
                }))
            }
            Effect::Other { breach, .. } => breach(&partial),
            Effect::Areas | Effect::Units(..) | Effect::Apart(_) => None,
        }
    }

    /// What the rule's cells do wrong, after a verb that `conjugate` gives its form: `add up to 19, not 15`.
    pub fn describe(&self, breach: Breach, conjugate: impl Fn(&str) -> String) -> String {
        match breach {
            Breach::Twice(value) => format!("{} two {value}s", conjugate("hold")),
            Breach::Total(bound, found, wanted) => {
                let bound = ["at most ", "", "at least "][(1 + bound as isize) as usize];
                format!("{} up to {bound}{found}, not {wanted}", conjugate("add"))
            }
            Breach::Other => {
                format!("{} the rule that {}", conjugate("break"), self.rule.meaning())
            }
        }
    }
}
