//! The domains as a propagator sees them, and small sets of values.

use crate::model::choice::Variable;

/// So many sets are tested at once, which the compiler does with vector instructions.
pub const LANES: usize = 4;

pub trait Store {
    fn domain(&self, variable: Variable) -> u64;

    /// Keeps only `options`. If that leaves none it is a failure, and the variable keeps what it had.
    fn narrow(&mut self, variable: Variable, options: u64);

    /// The values of a sudoku's cell, which fit half a word.
    #[inline(always)]
    fn get(&self, cell: Variable) -> u32 {
        self.domain(cell) as u32
    }

    #[inline(always)]
    fn keep(&mut self, cell: Variable, values: u32) {
        self.narrow(cell, values.into());
    }
}

#[inline]
pub fn bits(set: u32) -> impl Iterator<Item = usize> + Clone {
    crate::puzzle::ones(set.into())
}

#[inline]
pub fn is_single(set: u32) -> bool {
    set & set.wrapping_sub(1) == 0
}

/// Every value or none, to choose without a branch.
#[inline]
pub fn all_if(test: bool) -> u32 {
    u32::from(test).wrapping_neg()
}

/// The set if it has one member, and otherwise none.
#[inline]
pub fn if_single(set: u32) -> u32 {
    set & all_if(is_single(set))
}
