//! A relation between two cells.

use super::store::{LANES, Store, all_if};
use crate::model::choice::Variable;

#[derive(Clone, Debug)]
pub struct Pair {
    pub cells: [Variable; 2],
    /// Values of the first cell, each as a set, and the partners that they have in the second.
    pub partners: Vec<[[u32; LANES]; 2]>,
}

impl Pair {
    #[inline]
    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        let ([a, b], mut kept) = (self.cells.map(|cell| store.get(cell)), [[0; LANES]; 2]);
        for [values, partners] in &self.partners {
            for lane in 0..LANES {
                kept[0][lane] |= values[lane] & all_if(partners[lane] & b != 0);
                kept[1][lane] |= partners[lane] & all_if(values[lane] & a != 0);
            }
        }
        for (cell, kept) in self.cells.into_iter().zip(kept) {
            store.keep(cell, kept.iter().fold(0, |all, values| all | values));
        }
        Some(())
    }
}
