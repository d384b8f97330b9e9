//! A 9×9 grid's rows, columns and boxes, left to a faster solver that gives no reasons.

use super::choice::{Layout, Variable};
use super::compiled::Model;

/// Takes the domains to a fixpoint of those units, lists the variables that it changed, and says how
/// many they are. It gives `None` for a failure.
pub type Sweep = fn(&mut [u64; 81], &mut [Variable]) -> Option<usize>;

/// The first 27 propagators are the rows, columns and boxes, which a sweep replaces.
pub const SWEPT: usize = 27;

/// For each cell, the set of those that share no row, column or box with it.
const UNSEEN: [u128; 81] = {
    let (mut sets, mut pair) = ([0; 81], 0);
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let share_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        sets[a] |= (!(a / 9 == b / 9 || a % 9 == b % 9 || share_box) as u128) << b;
        pair += 1;
    }
    sets
};

/// Those of the set `open` in which a sweep leaves the exclusions of `variable` undone.
#[inline]
pub fn unswept(variable: Variable, open: &[u64]) -> [u64; 2] {
    let unseen = UNSEEN[usize::from(variable)];
    [open[0] & unseen as u64, open[1] & (unseen >> 64) as u64]
}

impl Model {
    pub(super) fn can_be_swept(&self) -> bool {
        self.layout == Layout::Cells(9)
            && self.rules.families().get(2).is_some_and(|it| it.noun == "box")
    }
}
