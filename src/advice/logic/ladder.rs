//! How each technique is looked for, and the order in which hints try them.

use super::Technique::{self, *};
use super::confinement::Direction::{self, FromAreas, LinesToAreas, LinesToLines};
use super::{Deduction, colouring, confinement, crowding, relations, singles, subsets, wings};
use crate::propagate::Domains;
use crate::puzzle::Kind;

#[rustfmt::skip]
const SUDOKU: &[Technique] = &[
    NakedSingle, HiddenSingle, Rule, Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple,
    NakedQuad, HiddenQuad, XWing, Swordfish, XyWing, XyzWing, SimpleColouring,
];
const QUEENS: &[Technique] = &[LastSquare, Confinement, Crowding, GroupConfinement];

pub fn simplest(domains: &Domains) -> Option<Deduction> {
    let ladder = if domains.puzzle.kind() == Kind::Sudoku { SUDOKU } else { QUEENS };
    ladder.iter().find_map(|technique| technique.find(domains))
}

impl Technique {
    /// A pattern of this technique that places or rules out something.
    pub(crate) fn find(self, at: &Domains) -> Option<Deduction> {
        let confined = |directions, sizes| confinement::find(at, self, directions, sizes);
        match self {
            NakedSingle => singles::naked(at),
            HiddenSingle | LastSquare => singles::hidden(at, self),
            Pointing => confined(&[FromAreas], 1..=1),
            Claiming => confined(&[LinesToAreas], 1..=1),
            NakedPair => subsets::naked(at, self, 2),
            HiddenPair => subsets::hidden(at, self, 2),
            NakedTriple => subsets::naked(at, self, 3),
            HiddenTriple => subsets::hidden(at, self, 3),
            NakedQuad => subsets::naked(at, self, 4),
            HiddenQuad => subsets::hidden(at, self, 4),
            XWing => confined(&[LinesToLines], 2..=2),
            Swordfish => confined(&[LinesToLines], 3..=3),
            XyWing => wings::find(at, self, 2),
            XyzWing => wings::find(at, self, 3),
            Rule => relations::find(at),
            SimpleColouring => colouring::find(at),
            Confinement => confined(Direction::ANY, 1..=1),
            Crowding => crowding::find(at),
            GroupConfinement => confined(Direction::ANY, 2..=usize::MAX),
            Contradiction | Search => None,
        }
    }
}
