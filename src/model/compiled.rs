//! The model of one list of rules.

use std::ops::Range;
use std::sync::Arc;

use super::choice::{Choice, Layout, Variable, off_centre};
use super::compiler::Compiler;
use super::implied;
use super::propagators::{Crossing, Propagator};
use super::source::Source;
use crate::puzzle::{Cell, Puzzle, Rules};

/// Part of a set of propagators, as wide as a vector register.
pub type Block = [u64; 4];

#[derive(Debug)]
pub struct Model {
    pub rules: Arc<Rules>,
    pub layout: Layout,
    /// For each cell, the set of those that cannot hold the same value. Rows of queens need none.
    pub(super) peers: Vec<u64>,
    /// Those of the units, then those of the relations, then those that are only implied. Within each
    /// part the cheapest come first.
    pub propagators: Vec<Propagator>,
    /// By propagator, the variables whose changes it must hear of.
    pub scopes: Vec<Vec<Variable>>,
    /// By propagator.
    pub sources: Vec<Source>,
    /// Which propagators are those of the units, and which could be left out.
    pub units: Range<usize>,
    pub implied: Range<usize>,
    /// The last of the implied ones, which do what hints call pointing and claiming.
    pub crossings: Range<usize>,
    pub(super) longest_scope: usize,
    pub(super) first_weights: Vec<u32>,

    /// For each variable, the set of propagators whose scopes it is in, as so many `blocks`.
    pub(super) watchers: Vec<Block>,
    pub(super) blocks: usize,
}

impl Model {
    /// The puzzle owns it, and shares it with its clones whatever givens they get.
    pub fn of(puzzle: &Puzzle) -> Arc<Self> {
        puzzle
            .compiled()
            .model(|| Self::compile(Arc::clone(puzzle.rules()), Layout::of(puzzle), false))
    }

    /// The same, but rows of queens get propagators for arc consistency too, and for last places.
    pub fn with_arcs(puzzle: &Puzzle) -> Arc<Self> {
        match Layout::of(puzzle) {
            rows @ Layout::Rows(_) => Self::compile(Arc::clone(puzzle.rules()), rows, true).into(),
            _ => Self::of(puzzle),
        }
    }

    /// The cells that a propagator is about.
    pub fn cells(&self, propagator: usize) -> Vec<Cell> {
        let cell = |choice| self.layout.placement(choice).cell;
        match (&self.propagators[propagator], self.layout) {
            (Propagator::Count(count) | Propagator::LastPlace(count), _) => count
                .terms
                .iter()
                .flat_map(|&(it, options)| Choice::each(it.into(), options))
                .map(cell)
                .collect(),
            (_, Layout::Rows(size)) => Cell::all(size).collect(),
            _ => {
                self.scopes[propagator].iter().map(|&it| cell(Choice::new(it.into(), 1))).collect()
            }
        }
    }

    /// For each relation, its own propagators.
    pub fn by_relation(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.rules.relations().len()];
        for (propagator, source) in self.sources.iter().enumerate() {
            source.relation().into_iter().for_each(|place| groups[place].push(propagator));
        }
        groups
    }

    fn compile(rules: Arc<Rules>, layout: Layout, has_arcs: bool) -> Self {
        let mut compiler = Compiler::new(&rules, layout);
        compiler.post_units(layout);
        let units = 0..compiler.posted.len();
        compiler.post_relations();
        if has_arcs {
            compiler.post_arcs(layout);
        }
        let required = compiler.posted.len();
        implied::post_sums(&mut compiler);
        let first_crossing = compiler.posted.len();
        if let Layout::Cells(_) = layout {
            for (unit, crossing) in Crossing::all(&rules) {
                compiler.source = Source::unit(unit);
                compiler.add(Propagator::Crossing(crossing));
            }
        }
        let Compiler { mut posted, peers, .. } = compiler;
        for part in [units.end..required, required..first_crossing] {
            posted[part].sort_by_cached_key(|(_, scope, _)| scope.len());
        }
        let (propagators, scopes, sources): (Vec<_>, Vec<_>, Vec<_>) = posted.into_iter().collect();
        let blocks = scopes.len().div_ceil(256);
        let mut watchers = vec![Block::default(); layout.variables() * blocks];
        for (number, scope) in scopes.iter().enumerate() {
            for &variable in scope {
                let block = &mut watchers[usize::from(variable) * blocks + number / 256];
                block[number / 64 % 4] |= 1 << (number % 64);
            }
        }
        Self {
            peers,
            implied: required..scopes.len(),
            crossings: first_crossing..scopes.len(),
            longest_scope: scopes.iter().map(Vec::len).max().unwrap_or(0),
            first_weights: first_weights(layout, rules.size(), &scopes[..first_crossing]),
            rules,
            layout,
            propagators,
            scopes,
            sources,
            units,
            watchers,
            blocks,
        }
    }
}

/// At first a variable weighs more, the more and the smaller the scopes that it is in.
fn first_weights(layout: Layout, size: usize, scopes: &[Vec<Variable>]) -> Vec<u32> {
    let mut weights = vec![1; layout.variables()];
    if let Layout::Rows(_) = layout {
        weights
            .iter_mut()
            .enumerate()
            .for_each(|(row, weight)| *weight += ((size - off_centre(row, size)) / 4) as u32);
    }
    for scope in scopes {
        let weight = (2 * size).saturating_sub(scope.len()) as u32;
        scope.iter().for_each(|&variable| weights[usize::from(variable)] += weight);
    }
    weights
}
