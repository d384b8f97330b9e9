//! Cells whose values differ and make one of some sets: cages, renbans and the like.

use smallvec::SmallVec;

use super::store::{LANES, Store, all_if, bits, if_single, is_single};
use crate::model::choice::Variable;

#[derive(Clone, Debug)]
pub struct Distinct {
    pub cells: Vec<Variable>,
    /// Each has as many values as there are cells, and some may come twice. `None` for any such set.
    pub sets: Option<Vec<[u32; LANES]>>,
    /// The outside cells that see two or more of these, grouped by the set of those that they do not see.
    pub onlookers: Vec<(u32, SmallVec<[Variable; 8]>)>,
}

impl Distinct {
    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        let mut held = [0; 32];
        let (mut fixed, mut repeated, mut once, mut twice) = (0, 0, 0, 0);
        for (held, &cell) in held.iter_mut().zip(&self.cells) {
            *held = store.get(cell);
            (fixed, repeated) = (fixed | if_single(*held), repeated | fixed & if_single(*held));
            (once, twice) = (once | *held, twice | once & *held);
        }
        let held = &held[..self.cells.len()];
        let (allowed, required) = match &self.sets {
            Some(sets) => Self::sift(sets, held, fixed, once),
            None => match (once.count_ones() as usize).cmp(&held.len()) {
                std::cmp::Ordering::Less => (0, 0),
                std::cmp::Ordering::Equal => (once, once),
                std::cmp::Ordering::Greater => (once, 0),
            },
        };
        if repeated != 0 || allowed == 0 {
            return None;
        }
        let (free, hidden) = (allowed & !fixed, required & !twice & !fixed);
        if once & !allowed | twice & fixed | hidden != 0 {
            for (&cell, &values) in self.cells.iter().zip(held) {
                let own = values & hidden;
                store.keep(cell, if own == 0 { free | if_single(values) } else { if_single(own) });
            }
        }
        // A value that must be in these cells is in no cell that sees all its places.
        let shared = required & twice & !fixed;
        for (unseen, cells) in self.onlookers.iter().filter(|_| shared != 0) {
            let barred = bits(*unseen).fold(shared, |barred, place| barred & !held[place]);
            if barred != 0 {
                cells.iter().for_each(|&cell| store.keep(cell, !barred));
            }
        }
        Some(())
    }

    /// The values in any set that the cells can still make, and those in all.
    #[inline]
    fn sift(sets: &[[u32; LANES]], held: &[u32], fixed: u32, offered: u32) -> (u32, u32) {
        let (mut allowed, mut required) = ([0; LANES], [u32::MAX; LANES]);
        for sets in sets {
            let mut dead = sets.map(|set| all_if(set & !offered != 0));
            // Two cells that are both left with the same one value cannot make the set either.
            let mut forced = [0; LANES];
            for &values in held {
                let values = values & !fixed | if_single(values);
                for lane in 0..LANES {
                    let left = values & sets[lane];
                    dead[lane] |= all_if(left & !forced[lane] == 0);
                    forced[lane] |= left & all_if(is_single(left));
                }
            }
            for lane in 0..LANES {
                allowed[lane] |= sets[lane] & !dead[lane];
                required[lane] &= sets[lane] | dead[lane];
            }
        }
        (
            allowed.iter().fold(0, |any, set| any | set),
            required.iter().fold(u32::MAX, |all, set| all & set),
        )
    }
}
