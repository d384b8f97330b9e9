//! How each technique is looked for, and the order in which hints try them.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::Technique::{self, *};
use super::confinement::Direction::{self, FromAreas, LinesToAreas, LinesToLines};
use super::graph::{Graph, Sets};
use super::pencil_marks::PencilMarks;
use super::{
    Deduction, Rating, chain_search, colouring, confinement, crowding, finned_fish, relations,
    short_chains, singles, stars, subsets, sue_de_coq, uniqueness, wings,
};
use crate::budget::{Budget, Stopped};
use crate::puzzle::Kind;

/// The sudoku techniques, in the order of their least ratings.
#[rustfmt::skip]
pub const SUDOKU: &[Technique] = &[
    HiddenSingle, NakedSingle, CageCombination, Rule, Pointing, RequiredValue, Claiming,
    InniesAndOuties, NakedPair, XWing, HiddenPair, NakedTriple, Swordfish, HiddenTriple, Skyscraper, TwoStringKite, TurbotFish, XyWing,
    FinnedXWing, EmptyRectangle, XyzWing, UniqueRectangle, UniqueLoop, NakedQuad, Jellyfish,
    HiddenQuad, SimpleColouring, XChain, FinnedSwordfish, AlsXz, Bug, WWing, FinnedJellyfish,
    XyChain, HiddenRectangle, SueDeCoq, Aic, GroupedAic, AlsChain,
];
pub const QUEENS: &[Technique] = &[LastSquare, Confinement, Crowding, GroupConfinement];
const STARS: &[Technique] = &[LastSquare, Confinement, Crowding, Blocks, Counting, WhatIf];

/// The techniques at one position, with the graphs that several of them share.
pub struct Ladder<'a> {
    marks: &'a PencilMarks,
    /// One for each kind of [`Sets`].
    graphs: [OnceCell<Graph<'a>>; 3],
}

impl<'a> Ladder<'a> {
    pub fn new(marks: &'a PencilMarks) -> Self {
        Self { marks, graphs: Default::default() }
    }

    pub fn techniques(&self) -> &'static [Technique] {
        match (self.marks.puzzle.kind(), self.marks.puzzle.stars()) {
            (Kind::Sudoku, _) => SUDOKU,
            (_, 1) => QUEENS,
            _ => STARS,
        }
    }

    /// The deduction with the lowest rating, by the techniques whose least rating is `within`.
    /// `is_unique` is asked only when it matters.
    pub fn easiest(
        &self,
        within: RangeInclusive<Rating>,
        mut is_unique: impl FnMut() -> Result<bool, Stopped>,
        budget: &Budget,
    ) -> Result<Option<Deduction>, Stopped> {
        let puzzle = &self.marks.puzzle;
        let mut best: Option<Deduction> = None;
        for &technique in self.techniques().iter().skip_while(|it| it.rating() < *within.start()) {
            if technique.rating() > *within.end()
                || best.as_ref().is_some_and(|best| best.rating <= technique.rating())
            {
                break;
            }
            budget.check()?;
            if !technique.assumes_uniqueness() || !puzzle.is_variant() && is_unique()? {
                let found = self.instances(technique).next();
                best = best.into_iter().chain(found).min_by_key(|deduction| deduction.rating);
            }
        }
        Ok(best)
    }

    /// Patterns of `technique` that place or rule out something, the easiest first. Some give just one.
    pub fn instances(&self, technique: Technique) -> Box<dyn Iterator<Item = Deduction> + '_> {
        let at = self.marks;
        let graph = move |sets| self.graphs[sets as usize].get_or_init(|| Graph::new(at, sets));
        let one = |found: Option<Deduction>| Box::new(found.into_iter());
        let confined = |directions, sizes| one(confinement::find(at, technique, directions, sizes));
        match technique {
            _ if at.rules.quota() > 1 => one(stars::find(at, technique)),
            NakedSingle => one(singles::naked(at)),
            HiddenSingle | LastSquare => one(singles::hidden(at, technique)),
            Pointing => confined(&[FromAreas], 1..=1),
            Claiming => confined(&[LinesToAreas], 1..=1),
            NakedPair => Box::new(subsets::naked(at, technique, 2)),
            HiddenPair => Box::new(subsets::hidden(at, technique, 2)),
            NakedTriple => Box::new(subsets::naked(at, technique, 3)),
            HiddenTriple => Box::new(subsets::hidden(at, technique, 3)),
            NakedQuad => Box::new(subsets::naked(at, technique, 4)),
            HiddenQuad => Box::new(subsets::hidden(at, technique, 4)),
            XWing => confined(&[LinesToLines], 2..=2),
            Swordfish => confined(&[LinesToLines], 3..=3),
            Jellyfish => confined(&[LinesToLines], 4..=4),
            FinnedXWing => Box::new(finned_fish::find(at, technique, 2)),
            FinnedSwordfish => Box::new(finned_fish::find(at, technique, 3)),
            FinnedJellyfish => Box::new(finned_fish::find(at, technique, 4)),
            XyWing => Box::new(wings::find(at, technique, 2)),
            XyzWing => Box::new(wings::find(at, technique, 3)),
            CageCombination | Rule | RequiredValue => one(relations::by_rule(at, technique)),
            InniesAndOuties => one(relations::by_remainder(at)),
            SimpleColouring => one(colouring::find(at)),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => {
                Box::new(short_chains::on_one_value(graph(Sets::None), technique))
            }
            WWing => Box::new(short_chains::w_wings(graph(Sets::None))),
            AlsXz => Box::new(
                short_chains::als_xz(graph(Sets::OfWings))
                    .take_while(|it| it.rating < AlsChain.rating()),
            ),
            XChain | XyChain | Aic | GroupedAic => {
                Box::new(chain_search::find(graph(Sets::None), technique))
            }
            AlsChain => {
                let longer =
                    std::iter::once_with(move || chain_search::find(graph(Sets::All), technique));
                Box::new(short_chains::als_xz(graph(Sets::All)).chain(longer.flatten()))
            }
            SueDeCoq => Box::new(sue_de_coq::find(at)),
            UniqueRectangle | UniqueLoop | HiddenRectangle | Bug => {
                Box::new(uniqueness::find(at, technique).into_iter())
            }
            Confinement => confined(Direction::ANY, 1..=1),
            Crowding => one(crowding::find(at)),
            GroupConfinement => confined(Direction::ANY, 2..=usize::MAX),
            Blocks | Counting | WhatIf | ContinuousLoop | Contradiction | Search => one(None),
        }
    }
}

impl Technique {
    pub(crate) fn is_for(self, kind: Kind) -> bool {
        let is_of_queens = QUEENS.contains(&self) || STARS.contains(&self);
        matches!(self, Self::Contradiction | Self::Search) || is_of_queens == (kind == Kind::Queens)
    }
}
