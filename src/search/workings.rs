//! What a stepper offers to be drawn, besides the board and its calls.

use std::sync::Arc;

use super::{Clause, Focus};
use crate::puzzle::{Cell, Placement};

/// What a strategy keeps besides the board. Each fills in its own parts, and the app draws those.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Workings {
    /// The options that the open cells or rows still hold.
    pub options: Option<Vec<Placement>>,
    /// Those that have been struck out since the latest placement.
    pub struck: Vec<Placement>,
    /// The cells that the sentence rests on, besides those of the step itself.
    pub evidence: Vec<Cell>,
    /// Whether the search can go no deeper from here, and what has no option, if that is the cause.
    pub is_dead_end: bool,
    pub emptied: Option<Focus>,
    /// The clauses that it keeps, the latest first, each with how often it has been used.
    pub clauses: Option<Vec<(Arc<Clause>, u32)>>,
    /// The number of the one that this step is about.
    pub clause_at_work: Option<u64>,
    /// Whether it sees the puzzle as a matrix of options and demands.
    pub is_exact_cover: bool,
    /// For each row so far, the columns, the rising and the falling diagonals that were taken on reaching it.
    pub masks: Vec<(usize, [u64; 3])>,
    /// The arcs that wait to be revised, each from what may lose options to what must give partners.
    pub queue: Option<Vec<[Focus; 2]>>,
    /// The placements that are to blame for the innermost call's failures, the earliest first.
    pub blame: Option<Vec<Cell>>,
    /// For each square, how many queens of other rows attack it.
    pub attacks: Vec<u8>,
    /// Whether it is a program that was traced, so that its lines and variables can be shown.
    pub is_traced: bool,
    pub curve: Option<Curve>,
    pub temperature: Option<f64>,
    pub breeding: Option<Breeding>,
}

/// The conflicts of the full board at every `stride`th step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Curve {
    pub points: Vec<u32>,
    pub stride: u64,
    pub now: u32,
    pub least: u32,
}

/// The column of each queen that is not fixed, and the pairs that clash.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Individual {
    pub columns: Vec<u8>,
    pub conflicts: u32,
}

/// How the latest board came to be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Breeding {
    /// Both from 1.
    pub generation: u32,
    pub number: usize,
    pub child: Individual,
    /// The first generation has none.
    pub parents: Option<[Individual; 2]>,
    /// How many of its rows come from the first parent.
    pub cut: usize,
    /// The place of the row that has neither parent's column.
    pub mutated: Option<usize>,
    /// The conflicts of each of the generation before, ascending.
    pub population: Vec<u32>,
}

/// What is asked about: the options of a cell, or else the latest of any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inquiry {
    pub cell: Option<Cell>,
    /// Which of those, from the latest, going round.
    pub turn: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Why {
    /// This is the `nth`, from 1, of the `of` things that could be asked about.
    pub nth: usize,
    pub of: usize,
    /// What is asked about, and then what that rests on, the latest first.
    pub links: Vec<Link>,
    /// The earliest first.
    pub guesses: Vec<Placement>,
    /// Whether it also rests on options that went because they had been searched.
    pub rests_on_search: bool,
}

#[derive(Clone, Debug)]
pub struct Link {
    /// `r4c5≠3,7`, `r4c1=3` or `dead end`.
    pub fact: String,
    pub cell: Option<Cell>,
    pub because: String,
    /// The step that made it so.
    pub step: u64,
    pub is_guess: bool,
}
