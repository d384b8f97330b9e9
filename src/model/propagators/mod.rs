//! The propagators. Every kind of rule is made of these, with other data.

mod automaton;
mod cases;
mod count;
mod crossing;
mod distinct;
mod pair;
mod partners;
mod permutation;
mod store;
mod sum;

pub use self::automaton::Automaton;
pub use self::cases::Cases;
pub use self::count::Count;
pub use self::crossing::Crossing;
pub use self::distinct::Distinct;
pub use self::pair::Pair;
pub use self::partners::Partners;
pub use self::permutation::Permutation;
use self::store::bits;
pub use self::store::{LANES, Store};
pub use self::sum::{Group, Sum};
use super::choice::Variable;

/// Each strikes out only options that no solution has. Once its variables are fixed, it fails unless
/// they keep its rule: it gives `None`, or leaves one of them no option.
#[derive(Clone, Debug)]
pub enum Propagator {
    Permutation(Permutation),
    Count(Count),
    /// A count of 1 that waits until it has one place left.
    LastPlace(Count),
    Partners(Partners),
    Pair(Pair),
    Distinct(Distinct),
    Sum(Sum),
    Automaton(Automaton),
    Cases(Cases),
    Crossing(Crossing),
    /// Two lists of cells with the same values, in any order.
    Alike([Vec<Variable>; 2]),
}

impl Propagator {
    /// The variables whose changes it must hear of.
    pub fn scope(&self) -> Vec<Variable> {
        match self {
            Self::Permutation(unit) => unit.variables(),
            Self::Count(count) | Self::LastPlace(count) => {
                count.terms.iter().map(|term| term.0).collect()
            }
            Self::Partners(partners) => vec![partners.row],
            Self::Pair(pair) => pair.cells.into(),
            Self::Distinct(distinct) => distinct.cells.clone(),
            Self::Sum(sum) => sum.cells().collect(),
            Self::Automaton(automaton) => automaton.cells.clone(),
            Self::Cases(cases) => cases.cells.clone(),
            Self::Crossing(crossing) => {
                crossing.parts.iter().flat_map(|part| part[0].clone()).collect()
            }
            Self::Alike(parts) => parts.concat(),
        }
    }

    /// `open` is the set of the variables whose exclusions may not have been struck out.
    #[inline(always)]
    pub fn run(&self, open: &[u64], store: &mut impl Store) -> Option<()> {
        match self {
            Self::Permutation(unit) => unit.run(open, store),
            Self::Count(count) => count.run(store),
            Self::LastPlace(count) => count.take_last_place(store),
            Self::Partners(partners) => partners.run(open, store),
            Self::Pair(pair) => pair.run(store),
            Self::Distinct(distinct) => distinct.run(store),
            Self::Sum(sum) => sum.run(store),
            Self::Automaton(automaton) => automaton.run(store),
            Self::Cases(cases) => cases.run(store),
            Self::Crossing(crossing) => crossing.run(store),
            Self::Alike([a, b]) => match_up(a, b, store).and_then(|()| match_up(b, a, store)),
        }
    }
}

/// Each value of `own` needs as many places in `other`.
fn match_up(own: &[Variable], other: &[Variable], store: &mut impl Store) -> Option<()> {
    let offered = other.iter().fold(0, |offered, &cell| offered | store.get(cell));
    own.iter().for_each(|&cell| store.keep(cell, offered));
    let has_places = |value: &usize| {
        let needed = own.iter().filter(|&&cell| store.get(cell) == 1 << value).count();
        needed <= other.iter().filter(|&&cell| store.get(cell) >> value & 1 == 1).count()
    };
    bits(offered).all(|value| has_places(&value)).then_some(())
}
