//! Every solution of a puzzle, held so that any narrowing of them is counted at once.

use std::ops::ControlFlow;

use super::survey::{Survey, open_options};
use crate::budget::Budget;
use crate::model::Model;
use crate::puzzle::{Cell, Constraint, Mark, Placement, Puzzle, RuleKind, Solution, ones};
use crate::random::Random;

const MOST_BYTES: usize = 80 << 20;

/// What a solution must have, and what it must not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narrowing {
    pub pins: Vec<Placement>,
    pub bans: Vec<Placement>,
}

impl Narrowing {
    /// Pins or bans `option`. If it is pinned or banned in that way already, it is released.
    pub fn toggle(&mut self, option: Placement, is_pin: bool) {
        let was_on = if is_pin { &self.pins } else { &self.bans }.contains(&option);
        self.pins.retain(|it| *it != option && !(is_pin && it.cell == option.cell));
        self.bans.retain(|it| *it != option);
        if is_pin { &mut self.pins } else { &mut self.bans }.extend((!was_on).then_some(option));
    }

    pub fn release(&mut self, cell: Cell) {
        self.pins.retain(|it| it.cell != cell);
        self.bans.retain(|it| it.cell != cell);
    }

    /// The puzzle that has just the solutions which are left.
    pub fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let mut narrowed = puzzle.with(self.pins.iter().copied());
        if let Puzzle::Queens(board) = &mut narrowed {
            self.bans.iter().for_each(|ban| board.set_mark(ban.cell, Mark::Blocked));
            return narrowed;
        }
        let mut rules = Vec::new();
        let is_banned = |cell: &Cell| self.bans.iter().any(|ban| ban.cell == *cell);
        for cell in narrowed.cells().filter(|&cell| narrowed.is_open(cell)).filter(is_banned) {
            let values = (1..=puzzle.max_value())
                .filter(|&it| !self.bans.contains(&Placement::new(cell, it)));
            let values: Vec<_> = values.map(u16::from).collect();
            // A rule needs a value, so where none is left two rules contradict each other.
            let lists = if values.is_empty() { vec![vec![1], vec![2]] } else { vec![values] };
            let rule =
                |list| Constraint::new(RuleKind::Candidates, vec![cell], list, puzzle.size()).ok();
            rules.extend(lists.into_iter().filter_map(rule));
        }
        if rules.is_empty() {
            narrowed
        } else {
            narrowed.with_constraints([puzzle.constraints(), &rules].concat())
        }
    }

    fn includes(&self, other: &Self) -> bool {
        other.pins.iter().all(|it| self.pins.contains(it))
            && other.bans.iter().all(|it| self.bans.contains(it))
    }
}

pub struct Census {
    /// The census holds only the solutions that satisfy this narrowing.
    base: Narrowing,
    /// The options of the cells that the puzzle leaves open, in reading order.
    options: Vec<Placement>,
    /// For each 64 solutions, a word for each option, with a bit for each solution that has it.
    words: Vec<u64>,
    count: u64,
}

impl Census {
    /// About the most solutions that one can hold.
    pub const MOST: f64 = 5e6;

    /// `None` if the solutions are too many for the memory or the budget.
    pub fn of(puzzle: &Puzzle, base: &Narrowing, budget: &Budget) -> Option<Self> {
        let narrowed = base.apply(puzzle);
        let model = Model::of(&narrowed);
        let (state, size, values) =
            (model.fixpoint(&narrowed), puzzle.size(), usize::from(puzzle.max_value()) + 1);
        let options: Vec<_> = open_options(puzzle)
            .filter(|&at| state.as_ref().is_some_and(|it| model.layout.choice(at).is_in(it)))
            .collect();
        // A clue goes to a spare word at the end of each block.
        let (width, mut columns) = (options.len() + 1, vec![options.len(); size * size * values]);
        let place = |at: Placement| at.cell.index(size) * values + usize::from(at.value);
        options.iter().enumerate().for_each(|(column, &at)| columns[place(at)] = column);
        let (mut words, mut count, mut fits) = (Vec::new(), 0, true);
        let ended = super::for_each(&narrowed, budget, |solution| {
            if count % 64 == 0 {
                fits = 8 * (words.len() + width) <= MOST_BYTES;
                words.resize(words.len() + width, 0);
            }
            let block = words.len() - width;
            solution
                .placements()
                .for_each(|at| words[block + columns[place(at)]] |= 1 << (count % 64));
            count += 1;
            if fits { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        (ended.is_ok() && fits).then(|| Self { base: base.clone(), options, words, count })
    }

    pub fn covers(&self, narrowing: &Narrowing) -> bool {
        narrowing.includes(&self.base)
    }

    /// Each block, with the set of its solutions that `narrowing` leaves.
    fn blocks(&self, narrowing: &Narrowing) -> impl Iterator<Item = (&[u64], u64)> + Clone {
        let column = |at: &Placement| self.options.iter().position(|it| it == at);
        let pins: Option<Vec<_>> = narrowing.pins.iter().map(column).collect();
        let bans: Vec<_> = narrowing.bans.iter().filter_map(column).collect();
        (0..).zip(self.words.chunks(self.options.len() + 1)).map(move |(index, block): (u64, _)| {
            let all = u64::MAX >> (64 - (self.count - 64 * index).min(64));
            let pinned =
                pins.as_ref().map_or(0, |pins| pins.iter().fold(all, |left, &it| left & block[it]));
            (block, bans.iter().fold(pinned, |left, &it| left & !block[it]))
        })
    }

    /// Counts the solutions that `narrowing` leaves, in total and by option. [`Self::covers`] must
    /// be true of `narrowing`.
    pub fn survey(&self, narrowing: &Narrowing) -> Survey {
        let (mut found, mut counts) = (0, vec![0; self.options.len()]);
        for (block, left) in self.blocks(narrowing).filter(|it| it.1 != 0) {
            found += u64::from(left.count_ones());
            counts
                .iter_mut()
                .zip(block)
                .for_each(|(count, word)| *count += u64::from((word & left).count_ones()));
        }
        Survey::exact(found, self.options.iter().copied().zip(counts))
    }

    /// A uniformly random solution among those that `narrowing` leaves.
    pub fn pick(&self, puzzle: &Puzzle, narrowing: &Narrowing, seed: u64) -> Option<Solution> {
        let mut all = self
            .blocks(narrowing)
            .flat_map(|(block, left)| ones(left).map(move |bit| (block, bit)));
        let (block, bit) = all.nth(Random::new(seed).below(all.clone().count()))?;
        let own = self.options.iter().zip(block).filter(|it| it.1 >> bit & 1 == 1);
        puzzle.with(own.map(|it| *it.0)).as_solution()
    }
}
