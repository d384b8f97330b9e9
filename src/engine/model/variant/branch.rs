//! Where to branch: where there is most blame for the fewest options.

use std::sync::LazyLock;

use super::{Grid, Lessons};
use crate::engine::model::state::{Choice, Seen};
use crate::puzzle::ones;

/// By the number of options, what blame is multiplied by: that number to the power of -3/4.
static SHARES: LazyLock<[f32; 32]> = LazyLock::new(|| {
    std::array::from_fn(|count| {
        if count > 1 { (count as f32 * (count as f32).sqrt()).sqrt().recip() } else { 0.0 }
    })
});

impl Grid {
    /// On the values of a cell, or the two places of a value in a unit.
    pub(super) fn branch(&self, state: &[u64], lessons: &Lessons, ways: &mut Vec<Choice>) {
        let (shares, blames) = (&*SHARES, &lessons.cells);
        let (worst, &extra) =
            lessons.values.iter().enumerate().max_by_key(|it| it.1).unwrap_or((0, &0));
        let (mut best, mut cell) = (0.0, 0);
        for (at, (&values, blame)) in state.iter().zip(blames).enumerate() {
            let score = (blame + extra * (values >> worst & 1) as u32) as f32
                * shares[values.count_ones() as usize % 32];
            if score > best {
                (best, cell) = (score, at);
            }
        }
        if best == 0.0 {
            return;
        }
        ways.extend(Choice::each(cell, state[cell]));
        for unit in self.scopes[..self.units].iter().filter(|_| state[cell].count_ones() > 2) {
            let cells = || unit.iter().map(|&cell| usize::from(cell));
            let mut seen = Seen::default();
            cells().for_each(|cell| seen.add(state[cell]));
            for value in ones(seen.twice & !seen.thrice) {
                let places = || cells().filter(|&cell| state[cell] >> value & 1 == 1);
                let mean = places().map(|cell| blames[cell]).sum::<u32>() / 2;
                let score = (mean + lessons.values[value]) as f32 * shares[2];
                if score > best {
                    best = score;
                    ways.clear();
                    ways.extend(places().map(|cell| Choice::new(cell, value)));
                    ways.sort_by_key(|way| u32::MAX - blames[way.slot()]);
                }
            }
        }
    }
}
