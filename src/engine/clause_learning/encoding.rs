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
}

impl Encoding {
    pub fn new(model: &dyn Model, settled: &[u64]) -> Self {
        let (mut choices, mut firsts) = (Vec::new(), Vec::new());
        for (slot, &options) in settled[..model.slots()].iter().enumerate() {
            firsts.push(choices.len());
            choices.extend(Choice::each(slot, options).filter(|_| !is_single(options)));
        }
        let literal = |choice: &Choice| {
            let earlier = settled[choice.slot()] & (choice.bit() - 1);
            Literal::new(firsts[choice.slot()] + earlier.count_ones() as usize, true)
        };
        let mut encoding =
            Self { variables: choices.len(), choices, members: Vec::new(), groups: Vec::new() };
        // Two choices are enough to tell a bundle by.
        let mut known = HashMap::new();
        let mut group = Vec::new();
        model.groups(settled, &mut |quota, bundles: &[Bundle]| {
            group.extend(bundles.iter().map(|&bundle| {
                match bundle {
                    [first, second, ..] => *known
                        .entry((*first, *second))
                        .or_insert_with(|| encoding.any_of(bundle.iter().map(literal))),
                    _ => literal(&bundle[0]),
                }
            }));
            encoding.add(quota, group.drain(..));
        });
        encoding
    }

    fn add(&mut self, quota: Quota, literals: impl Iterator<Item = Literal>) {
        let start = self.members.len();
        self.members.extend(literals);
        self.groups.push((quota, start..self.members.len()));
    }

    /// A new literal that holds when one of `rivals` does.
    fn any_of(&mut self, rivals: impl Iterator<Item = Literal>) -> Literal {
        let any = Literal::new(self.variables, true);
        self.variables += 1;
        self.add(Quota::ExactlyOne, rivals.chain([!any]));
        any
    }
}
