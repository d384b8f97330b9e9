//! States, choices, and what a search needs of a model.

use super::Lessons;
use crate::puzzle::{Kind, Solution, ones};

const TIGHTENING_ROUNDS: usize = 8;

pub type State = Vec<u64>;

/// An option for a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    slot: u16,
    option: u8,
}

impl Choice {
    pub fn new(slot: usize, option: usize) -> Self {
        Self { slot: slot as u16, option: option as u8 }
    }

    /// Each option of `slot` in the set `options`.
    pub fn each(slot: usize, options: u64) -> impl Iterator<Item = Self> + Clone {
        ones(options).map(move |option| Self::new(slot, option))
    }

    pub fn slot(self) -> usize {
        self.slot.into()
    }

    pub fn option(self) -> usize {
        self.option.into()
    }

    pub fn bit(self) -> u64 {
        1 << self.option
    }

    pub fn is_in(self, options: &[u64]) -> bool {
        options[self.slot()] & self.bit() != 0
    }
}

/// Choices that exclude each other and are worth reasoning about as one, such as "this value goes
/// where this row meets this box". Most bundles are a single choice.
pub type Bundle<'a> = &'a [Choice];

/// From how many bundles of a group a solution makes a choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quota {
    ExactlyOne,
    AtMostOne,
    Exactly(usize),
}

/// When a search calls for help, and how the work is then shared.
#[derive(Clone, Copy)]
pub struct Turns {
    /// The dead ends in a row that count as a stall.
    pub patience: u64,
    /// After that, the dead ends in each turn of the search.
    pub dead_ends: u64,
    /// The conflicts in each turn of clause learning.
    pub conflicts: u64,
    /// Whether the search tightens its state on each turn.
    pub tightens: bool,
}

/// The rules of one board. Each method that returns `bool` returns false on a dead end, and then
/// leaves the state unfit for use.
pub trait Model: Send + Sync {
    fn kind(&self) -> Kind;

    fn slots(&self) -> usize;

    fn turns(&self) -> Turns;

    /// Places singles after the options of one slot, or of any (`None`), were narrowed.
    fn settle(&self, state: &mut [u64], narrowed: Option<usize>) -> bool;

    /// Removes the options that no one-to-one assignment within a unit can use, and settles. This
    /// sees the pigeonhole arguments that take search and clause learning exponential time.
    fn tighten(&self, state: &mut [u64]) -> bool;

    /// Adds to `ways` the fewest choices of which a solution must make exactly one, or nothing if
    /// the settled state is a solution.
    fn tightest(&self, state: &[u64], ways: &mut Vec<Choice>);

    /// For a model whose search learns from its dead ends, what it knows at first.
    fn first_lessons(&self) -> Lessons {
        Lessons::default()
    }

    /// [`Self::tightest`], with an eye to what has been learnt.
    fn likeliest_to_fail(&self, state: &[u64], _: &Lessons, ways: &mut Vec<Choice>) {
        self.tightest(state, ways);
    }

    /// Whether every slot has just the options 0 and 1, so that one variable stands for both.
    fn is_binary(&self) -> bool {
        false
    }

    /// Every rule that still binds the undecided slots of a settled state.
    fn groups(&self, state: &[u64], visit: &mut dyn FnMut(Quota, &[Bundle]));

    /// Makes a choice or rules it out, and learns from what follows.
    fn attempt(&self, state: &mut [u64], choice: Choice, is_made: bool, _: &mut Lessons) -> bool {
        if is_made { self.place(state, choice) } else { self.exclude(state, choice) }
    }

    fn place(&self, state: &mut [u64], choice: Choice) -> bool {
        state[choice.slot()] &= choice.bit();
        state[choice.slot()] != 0 && self.settle(state, Some(choice.slot()))
    }

    fn exclude(&self, state: &mut [u64], choice: Choice) -> bool {
        state[choice.slot()] &= !choice.bit();
        state[choice.slot()] != 0 && self.settle(state, Some(choice.slot()))
    }

    /// Tightens until nothing more is removed, or for a few rounds.
    fn tighten_fully(&self, state: &mut [u64]) -> bool {
        for _ in 0..TIGHTENING_ROUNDS {
            let before = state.to_vec();
            if !self.tighten(state) {
                return false;
            }
            if before == state {
                break;
            }
        }
        true
    }

    /// A copy of `state` with `choice` made, unless that is a dead end.
    fn after(&self, state: &[u64], choice: Choice) -> Option<State> {
        let mut child = state.to_vec();
        self.place(&mut child, choice).then_some(child)
    }

    /// The live states after each of the tightest choices, unless `state` is a solution.
    fn children(&self, state: &[u64]) -> Option<Vec<State>> {
        let mut ways = Vec::new();
        self.tightest(state, &mut ways);
        (!ways.is_empty()).then(|| ways.iter().filter_map(|&way| self.after(state, way)).collect())
    }

    /// The number of undecided slots.
    fn open(&self, state: &[u64]) -> usize {
        state[..self.slots()].iter().filter(|options| !is_single(**options)).count()
    }

    fn solution(&self, solved: &[u64]) -> Solution {
        let choices: Vec<_> =
            solved[..self.slots()].iter().map(|&set| set.trailing_zeros() as u8).collect();
        match self.kind() {
            Kind::Sudoku => Solution::sudoku(&choices),
            Kind::Queens => Solution::queens(&choices),
        }
    }
}

/// Each choice as a bundle of its own.
pub fn singly(choices: &[Choice]) -> Vec<Bundle<'_>> {
    choices.chunks(1).collect()
}

/// The decided cells of a 9×9 state, with 0 for the others. They stand for the same solutions
/// only if the state was reached by placing alone.
pub fn clues(state: &[u64]) -> [u8; 81] {
    std::array::from_fn(
        |cell| if is_single(state[cell]) { state[cell].trailing_zeros() as u8 } else { 0 },
    )
}

/// Whether the set has at most one member.
#[inline]
pub fn is_single(set: u64) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// Which members occur in at least one, two and three of some sets.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub once: u64,
    pub twice: u64,
    pub thrice: u64,
}

impl Seen {
    #[inline]
    pub fn add(&mut self, set: u64) {
        self.thrice |= self.twice & set;
        self.twice |= self.once & set;
        self.once |= set;
    }
}
