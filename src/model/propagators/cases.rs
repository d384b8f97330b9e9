//! A rule about a whole row or column, as the cases in which it holds.

use super::store::Store;
use crate::model::choice::Variable;

use crate::puzzle::LONGEST_CASE;

#[derive(Clone, Debug)]
pub struct Cases {
    pub cells: Vec<Variable>,
    /// For each cell, the values that it may have in that case. Past the last cell, any.
    pub cases: Vec<[u32; LONGEST_CASE]>,
}

impl Cases {
    pub fn run(&self, store: &mut impl Store) -> Option<()> {
        let (mut held, mut kept) = ([1; LONGEST_CASE], [0; LONGEST_CASE]);
        held.iter_mut().zip(&self.cells).for_each(|(held, &cell)| *held = store.get(cell));
        let all = (2 << self.cells.len()) - 1;
        for case in &self.cases {
            let left: [u32; LONGEST_CASE] = std::array::from_fn(|at| held[at] & case[at]);
            let empty = left.iter().fold(0, |empty, &values| empty | u32::from(values == 0));
            if empty == 0 && left.iter().fold(1, |union, values| union | values) == all {
                kept = std::array::from_fn(|at| kept[at] | left[at]);
            }
        }
        self.cells.iter().zip(kept).for_each(|(&cell, kept)| store.keep(cell, kept));
        Some(())
    }
}
