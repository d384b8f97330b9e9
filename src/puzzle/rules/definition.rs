//! All that is said about a kind of rule.

use super::breach::{Breach, Partial};
use super::marks::{Figure, Marks};
use super::post::Post;
use super::site::{HasRule, Site};
use super::unit::{Moves, Unit};
use crate::puzzle::{BoxShape, Cell};

pub struct Definition {
    /// In sentences, and in the saved file, so it never changes.
    pub name: &'static str,
    pub form: Form,
    pub numbers: Numbers,
    /// What it demands, with `#` for its numbers. If an optional number is absent, it is cut before "and".
    pub meaning: &'static str,
    /// The meaning for a printed key, if putting "the number shown" for `#` would read badly.
    pub legend: Option<&'static str>,
    /// Its name in the notation of Interactive Sudoku Solver, where it is written as that name, then
    /// any number, then its cells.
    pub iss: IssName,
    /// The member of an f-puzzles document that lists it.
    pub fpuzzles: Option<&'static str>,
    pub marks: Marks,
    /// Checks beyond its form, and returns what is missing, such as `a number above 0`.
    pub lack: fn(Site) -> Option<&'static str>,
    /// The lists of cells that its effect is on.
    pub scopes: fn(Site, HasRule) -> Vec<Vec<Cell>>,
    pub effect: Effect,
    /// Whether its values all differ, which tightens the sums that cross it.
    pub is_distinct: bool,
    /// Whether its values add up to its number, from which other sums follow.
    pub is_total: bool,
}

impl Definition {
    /// What a definition starts from.
    pub const BASE: Self = Self {
        name: "",
        form: Form::Whole,
        numbers: Numbers::None,
        meaning: "",
        legend: None,
        iss: IssName::None,
        fpuzzles: None,
        marks: Figure::None.plain(),
        lack: |_| None,
        scopes: |rule, _| vec![rule.cells.into()],
        effect: Effect::Areas,
        is_distinct: false,
        is_total: false,
    };
}

/// Which cells a rule takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// None: it holds all over the grid.
    Whole,
    /// Any, in no order.
    Area,
    /// Any, in order.
    Line,
    /// Two.
    Pair,
    /// One.
    Cell,
    /// The four round a corner.
    Corner,
    /// A row, column or diagonal, from the edge where its clue stands.
    Outside,
}

/// What numbers a rule takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    None,
    One,
    /// One, which is this unless it is given.
    Usually(u16),
    /// One, or none.
    Optional,
    /// Some values.
    List,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IssName {
    /// Its own name in camel case, unless `format` has special code for the kind.
    None,
    Theirs(&'static str),
    /// For a rule that Interactive Sudoku Solver lacks.
    Ours(&'static str),
}

/// Each unit of a family, with its cells in reading order.
pub type Units = Vec<(Unit, Vec<Cell>)>;

/// What a kind of rule does to the puzzle. The last three make a relation on each of its scopes.
pub enum Effect {
    /// It changes the boxes and regions, which are laid out together.
    Areas,
    /// It adds units that do not overlap, which this noun names.
    Units(&'static str, fn(BoxShape) -> Units),
    /// No two equal values are one of these moves apart.
    Apart(&'static Moves),
    /// Its cell holds a value that passes a test.
    Value(fn(usize, Site) -> bool),
    /// Any two of its cells that are at most `reach` apart, given its number, pass `test`.
    Pairs { reach: fn(usize) -> usize, test: fn(Pair) -> bool },
    Other {
        /// Posts its propagators.
        post: fn(Site, &mut dyn Post),
        /// What a person sees to be wrong at once. It is exact when the cells are full.
        breach: fn(&Partial) -> Option<Breach>,
    },
}

impl Effect {
    /// A test for each cell and the next.
    pub const fn neighbours(test: fn(Pair) -> bool) -> Self {
        Self::Pairs { reach: |_| 1, test }
    }
}

/// The values of an earlier and a later cell, the rule's number, and the greatest value.
#[derive(Clone, Copy)]
pub struct Pair {
    pub a: usize,
    pub b: usize,
    pub number: usize,
    pub size: usize,
}
