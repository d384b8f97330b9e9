//! The number of solutions, by Rubinstein's stochastic enumeration. It is Knuth's estimator with a
//! crowd of paths in place of one: a level of the tree is expanded, and a sample of its nodes goes on,
//! each standing for those that were dropped. A run is unbiased, and runs are independent.

use std::sync::Arc;

use super::magnitude::Magnitude;
use crate::budget::Budget;
use crate::model::{Agenda, Choice, Model, State};
use crate::puzzle::{Placement, Puzzle, Solution, ones};
use crate::random::Random;

/// Sampling stops when the 95% interval is within 1% each way. Stopping there, and not by the clock,
/// lets a seed give the same answer each time.
const PRECISION: f64 = 0.01;
/// The spread of fewer runs can't be trusted.
const LEAST_RUNS: usize = 40;
/// A node's promise is the product of its open domains' halved sizes, to this power. This and the
/// next two are tuned for the narrowest intervals on empty grids and on queens.
const TEMPER: f64 = 0.33;
/// How many of a node's options are expanded.
const MOST_CHILDREN: u32 = 2;
/// The crowd is this divided by the number of variables, so a large board has a small one.
const CROWDING: usize = 2400;

/// An estimate, with a 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: Magnitude,
    pub low: Magnitude,
    pub high: Magnitude,
}

impl Estimate {
    /// `about 6.7 × 10²¹`, or `very roughly 7 × 10²¹` where the interval is wide.
    pub fn words(self, is_ascii: bool) -> String {
        match self.high.0 - self.low.0 {
            ..0.5 => format!("about {}", self.value.typeset(2, is_ascii)),
            _ => format!("very roughly {}", self.value.typeset(1, is_ascii)),
        }
    }
}

#[derive(Clone)]
struct Node {
    state: State,
    /// The logarithm of the number of nodes that it stands for.
    weight: f64,
}

pub struct Sampler {
    model: Arc<Model>,
    /// `None` if there is no solution.
    root: Option<State>,
    agenda: Agenda,
    random: Random,
    crowd: usize,
    spare: Vec<State>,
    /// Sums are of weights relative to this logarithm.
    scale: Option<f64>,
    runs: usize,
    sum: f64,
    squares: f64,
    /// By variable and option, the weight of the solutions that have it.
    by_option: Vec<[f64; 64]>,
    /// One of the solutions met, each with the chance of its weight.
    chosen: Option<Solution>,
}

impl Sampler {
    pub fn new(puzzle: &Puzzle, seed: u64) -> Self {
        let model = Model::of(puzzle);
        let variables = model.layout.variables();
        Self {
            root: model.fixpoint(puzzle),
            agenda: Agenda::new(&model),
            random: Random::new(seed),
            crowd: (CROWDING / variables).clamp(4, 400),
            spare: Vec::new(),
            scale: None,
            runs: 0,
            sum: 0.0,
            squares: 0.0,
            by_option: vec![[0.0; 64]; variables],
            chosen: None,
            model,
        }
    }

    /// Samples until the estimate is precise or the budget is spent.
    pub fn work(&mut self, budget: &Budget) {
        while !self.is_precise() && self.root.is_some() && self.run(budget).is_some() {}
    }

    /// Takes at least so many runs in all, if the budget allows.
    pub fn work_for(&mut self, runs: usize, budget: &Budget) {
        while self.runs < runs && self.root.is_some() && self.run(budget).is_some() {}
    }

    fn is_precise(&self) -> bool {
        self.runs >= LEAST_RUNS
            && self.estimate().is_some_and(|it| it.high.0 - it.value.0 < PRECISION)
    }

    /// `None` until a run has met a solution.
    pub fn estimate(&self) -> Option<Estimate> {
        let (scale, runs) = (self.scale?, self.runs as f64);
        let (mean, freedom) = (self.sum / runs, (runs - 1.0).max(1.0));
        let variance = (self.squares / runs - mean * mean).max(0.0) / freedom;
        // Near Student's t, and above it where the runs are few, as they are skewed.
        let spread = (2.0 + 11.0 / freedom) * variance.sqrt() / mean;
        // Where a run or two outweigh the rest, heavier ones are yet to be met, and the spread does not
        // show it. This widens the interval by up to four powers of ten, and vanishes as runs agree.
        let effective = self.sum * self.sum / self.squares;
        let reach = spread + 9.0 * (1.0 - (effective - 1.0) / freedom) / effective.powi(2);
        let at = |offset: f64| Magnitude((scale + mean.ln() + offset).max(0.0));
        Some(Estimate { value: at(0.0), low: at(-reach), high: at(reach) })
    }

    /// The part of the solutions that has each option, for those that some sample had.
    pub fn shares(&self, puzzle: &Puzzle) -> Vec<(Placement, f64)> {
        let of_variable = |(variable, weights): (usize, &[f64; 64])| {
            let share = |option: usize| {
                (
                    self.model.layout.placement(Choice::new(variable, option)),
                    weights[option] / self.sum,
                )
            };
            (0..64).filter(|&option| weights[option] > 0.0).map(share).collect::<Vec<_>>()
        };
        let all = self.by_option.iter().enumerate().flat_map(of_variable);
        all.filter(|(at, _)| at.value > 0 && puzzle.is_open(at.cell)).collect()
    }

    /// One sampled solution. Its distribution approaches uniform as the runs increase.
    pub fn solution(&self) -> Option<&Solution> {
        self.chosen.as_ref()
    }

    /// A run that the budget cuts short counts for nothing.
    fn run(&mut self, budget: &Budget) -> Option<()> {
        let (mut nodes, mut solved) =
            (vec![Node { state: self.root.clone()?, weight: 0.0 }], Vec::new());
        while !nodes.is_empty() {
            budget.check().ok()?;
            let mut children = Vec::new();
            for node in nodes {
                let Some(variable) =
                    node.state.open().min_by_key(|&it| node.state[it].count_ones())
                else {
                    solved.push(node);
                    continue;
                };
                let (options, weight) = self.some_of(node.state[variable], node.weight);
                for choice in Choice::each(variable, options) {
                    let mut state = self.spare.pop().unwrap_or_default();
                    state.clone_from(&node.state);
                    match self.model.decide(
                        &mut state,
                        (variable, choice.bit()),
                        &mut self.agenda,
                        &mut (),
                    ) {
                        Ok(()) => children.push(Node { state, weight }),
                        Err(_) => self.spare.push(state),
                    }
                }
                self.spare.push(node.state);
            }
            nodes = self.thin(children);
        }
        self.note(&solved);
        Some(())
    }

    /// A random few of the options, and the weight that each then has. Thinning would drop most of
    /// the others anyway.
    fn some_of(&mut self, mut options: u64, weight: f64) -> (u64, f64) {
        let all = options.count_ones();
        while options.count_ones() > MOST_CHILDREN {
            let dropped = ones(options).nth(self.random.below(options.count_ones() as usize));
            options ^= dropped.map_or(0, |option| 1 << option);
        }
        (options, weight + (f64::from(all) / f64::from(options.count_ones())).ln())
    }

    /// Keeps about a crowd of them, each with a chance that follows its weight and its promise.
    fn thin(&mut self, nodes: Vec<Node>) -> Vec<Node> {
        if nodes.len() <= self.crowd {
            return nodes;
        }
        let worth = |node: &Node| {
            let sizes = node.state.open().map(|it| f64::from(node.state[it].count_ones()) / 2.0);
            // The product is folded into its logarithm before it can overflow.
            let (logarithm, product) =
                sizes.fold((0.0, 1.0), |(logarithm, product): (f64, f64), size| {
                    if product > 1e200 {
                        (logarithm + product.ln(), size)
                    } else {
                        (logarithm, product * size)
                    }
                });
            node.weight + TEMPER * (logarithm + product.ln())
        };
        let mut worths: Vec<_> = nodes.iter().map(worth).collect();
        let most = worths.iter().copied().fold(f64::MIN, f64::max);
        worths.iter_mut().for_each(|it| *it = (*it - most).exp());
        let (unit, mut due) =
            (worths.iter().sum::<f64>() / self.crowd as f64, self.random.fraction());
        let mut kept = Vec::with_capacity(self.crowd + 1);
        for (node, worth) in nodes.into_iter().zip(worths) {
            let chance = (worth / unit).min(1.0);
            due += chance;
            if due >= 1.0 {
                due -= 1.0;
                kept.push(Node { weight: node.weight - chance.ln(), ..node });
            } else {
                self.spare.push(node.state);
            }
        }
        kept
    }

    fn note(&mut self, solved: &[Node]) {
        let before = self.sum;
        for Node { state, weight } in solved {
            let weight = (weight - *self.scale.get_or_insert(*weight)).exp();
            self.sum += weight;
            for (weights, domain) in self.by_option.iter_mut().zip(state.iter()) {
                weights[domain.trailing_zeros() as usize] += weight;
            }
            if self.random.fraction() * self.sum < weight {
                self.chosen = Some(self.model.layout.solution(state));
            }
        }
        self.squares += (self.sum - before).powi(2);
        self.runs += 1;
    }
}
