//! What the rules of a variant rule out. Most are one of a few filters, with other data.

mod cases;
mod compile;
mod crossing;
mod diagram;
mod innies;
mod maker;
mod pair;
mod sets;
mod sum;

pub use compile::filters_of;
pub use innies::implied_sums;

use self::cases::Cases;
pub use self::crossing::Crossing;
use self::diagram::Diagram;
use self::pair::Pair;
use self::sets::Sets;
use self::sum::Sum;

/// So many sets are tested at once, which the compiler does with vector instructions.
const LANES: usize = 4;

/// The values that each cell may still hold, with the value `v` as bit `v`. Cells go by their index.
pub trait Store {
    fn get(&self, cell: u16) -> u32;

    /// Keeps only `values` in a cell. If that leaves none it is a dead end, and the cell keeps what it had.
    fn keep(&mut self, cell: u16, values: u32);
}

/// Each removes values that no solution has. Once its cells have one value each, it fails unless
/// they keep its rule: it gives `None`, or keeps no value in a cell.
#[derive(Clone, Debug)]
pub enum Filter {
    Pair(Pair),
    Sets(Sets),
    Sum(Sum),
    Diagram(Diagram),
    Cases(Cases),
    Crossing(Crossing),
    /// Two lists of cells with the same values, in any order.
    Alike([Vec<u16>; 2]),
}

#[inline]
fn bits(set: u32) -> impl Iterator<Item = usize> + Clone {
    crate::puzzle::ones(set.into())
}

#[inline]
fn is_single(set: u32) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// Every value or none, to choose without a branch.
#[inline]
fn all_if(test: bool) -> u32 {
    u32::from(test).wrapping_neg()
}

/// The set if it has one member, and otherwise none.
#[inline]
fn if_single(set: u32) -> u32 {
    set & all_if(is_single(set))
}

impl Filter {
    /// The cells whose changes it must hear of.
    pub fn cells(&self) -> Vec<u16> {
        match self {
            Self::Pair(pair) => pair.cells.into(),
            Self::Sets(sets) => sets.cells.clone(),
            Self::Sum(sum) => sum.cells().collect(),
            Self::Diagram(diagram) => diagram.cells.clone(),
            Self::Cases(cases) => cases.cells.clone(),
            Self::Crossing(crossing) => {
                crossing.parts.iter().flat_map(|part| part[0].clone()).collect()
            }
            Self::Alike(parts) => parts.concat(),
        }
    }

    #[inline]
    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        match self {
            Self::Pair(pair) => {
                pair.run(store);
                Some(())
            }
            Self::Sets(sets) => sets.run(store),
            Self::Sum(sum) => sum.run(store),
            Self::Diagram(diagram) => diagram.run(store),
            Self::Cases(cases) => cases.run(store),
            Self::Crossing(crossing) => crossing.run(store),
            Self::Alike([a, b]) => match_up(a, b, store).and_then(|()| match_up(b, a, store)),
        }
    }
}

/// Each value of `own` needs as many places in `other`.
fn match_up(own: &[u16], other: &[u16], store: &mut impl Store) -> Option<()> {
    let offered = other.iter().fold(0, |offered, &cell| offered | store.get(cell));
    own.iter().for_each(|&cell| store.keep(cell, offered));
    let has_places = |value: &usize| {
        let needed = own.iter().filter(|&&cell| store.get(cell) == 1 << value).count();
        needed <= other.iter().filter(|&&cell| store.get(cell) >> value & 1 == 1).count()
    };
    bits(offered).all(|value| has_places(&value)).then_some(())
}
