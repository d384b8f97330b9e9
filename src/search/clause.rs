//! Facts about a position, and the clauses that are learnt of them.

use crate::model::{Choice, Layout};
use crate::puzzle::{Kind, Placement, Puzzle, words};

/// That a variable has this option and no other, or that it lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub choice: Choice,
    pub holds: bool,
}

impl Fact {
    /// The options that its variable may have if it is true.
    #[inline]
    pub fn options(self) -> u64 {
        if self.holds { self.choice.bit() } else { !self.choice.bit() }
    }
}

/// Some facts that no solution has together.
#[derive(Debug, PartialEq, Eq)]
pub struct Clause {
    /// From 1, in the order that they were learnt.
    pub number: u64,
    /// The latest first. A variable comes at most once as held.
    pub(super) facts: Box<[Fact]>,
    pub(super) layout: Layout,
}

impl Clause {
    /// Each placement, with whether the fact is that it is made. The earliest come first.
    pub fn placements(&self) -> impl ExactSizeIterator<Item = (Placement, bool)> {
        self.facts.iter().rev().map(|fact| (self.layout.placement(fact.choice), fact.holds))
    }

    /// `r1c2=7 and r4c5=3 cannot both hold`, with at most so many of its facts named.
    pub fn in_words(&self, puzzle: &Puzzle, most: usize) -> String {
        let are_queens = puzzle.kind() == Kind::Queens && self.facts.iter().all(|it| it.holds);
        let name = |(at, holds): (Placement, bool)| {
            if are_queens { puzzle.name(at) } else { statement(puzzle, at, holds) }
        };
        let mut names: Vec<_> = self.placements().map(name).collect();
        if names.len() > most {
            names.splice(..=names.len() - most, []);
            names.push(format!("{} more", self.facts.len() - names.len()));
        }
        let verb = ["cannot hold", "cannot both hold", "cannot all hold"]
            [self.facts.len().clamp(1, 3) - 1];
        let object = if are_queens { " a queen" } else { "" };
        format!("{} {verb}{object}", words::all_of(names))
    }
}

/// `r1c2=7` or `r1c2≠7`, and `r1c2=Q` for a queen.
pub fn statement(puzzle: &Puzzle, at: Placement, holds: bool) -> String {
    format!("{}{}{}", at.cell, if holds { '=' } else { '≠' }, puzzle.symbol(at.value))
}
