//! The argument behind subsets, fish and confinement: when k takers have only k things between
//! them, and each takes one, nobody else gets any of those.

use std::ops::RangeInclusive;

use crate::puzzle::ones;

/// Takers that use up every thing open to them. Both are sets of bit positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tight {
    pub takers: u64,
    pub things: u64,
}

/// The smallest tight set within `sizes` that denies some other taker a thing. `options` holds
/// the things open to each taker; one that has none takes no part. A taker in `exempt` may go
/// without, so it can be denied a thing but proves nothing.
///
/// Trying all groups would take exponential time. Instead each taker is given a thing of its own;
/// the least tight set around a taker then holds whoever owns a thing open to it, and so on.
pub fn smallest(options: &[u64], exempt: u64, sizes: RangeInclusive<usize>) -> Option<Tight> {
    let is_small = |set: u64| (1..=*sizes.end()).contains(&(set.count_ones() as usize));
    let takers = (0..options.len()).filter(|&taker| is_small(options[taker]));
    let takers = takers.fold(0, |set, taker| set | 1 << taker) & !exempt;
    if (takers.count_ones() as usize) < *sizes.start() {
        return None;
    }
    let mut owners = Owners([None; 64]);
    for taker in ones(takers) {
        owners.serve(taker, options, &mut 0);
    }
    let denies = |tight: &Tight| {
        let mut others = (0..options.len()).filter(|taker| tight.takers >> taker & 1 == 0);
        others.any(|taker| options[taker] & tight.things != 0)
    };
    ones(takers)
        .filter_map(|taker| owners.close(taker, options))
        .filter(|tight| sizes.contains(&(tight.takers.count_ones() as usize)) && denies(tight))
        .min_by_key(|tight| tight.takers.count_ones())
}

/// A matching: for each thing, the taker that has it.
struct Owners([Option<u8>; 64]);

impl Owners {
    /// Finds `taker` a thing, moving others along an augmenting path if need be.
    fn serve(&mut self, taker: usize, options: &[u64], tried: &mut u64) -> bool {
        while let Some(thing) = ones(options[taker] & !*tried).next() {
            *tried |= 1 << thing;
            if self.0[thing].is_none_or(|owner| self.serve(owner.into(), options, tried)) {
                self.0[thing] = Some(taker as u8);
                return true;
            }
        }
        false
    }

    /// The least tight set that holds `taker`, unless a spare thing is within its reach.
    fn close(&self, taker: usize, options: &[u64]) -> Option<Tight> {
        let mut tight = Tight { takers: 1 << taker, things: 0 };
        let mut reached = options[taker];
        while let Some(thing) = ones(reached & !tight.things).next() {
            let owner = usize::from(self.0[thing]?);
            tight.things |= 1 << thing;
            tight.takers |= 1 << owner;
            reached |= options[owner];
        }
        Some(tight)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn it_finds_a_set_as_small_as_trying_every_group_does(
            own in Just((0..7).collect::<Vec<u32>>()).prop_shuffle(),
            noise in prop::collection::vec((0..128u64, 0..128u64), 6),
            exempt in prop_oneof![Just(0), 0..64u64],
        ) {
            let options: Vec<_> =
                noise.iter().zip(own).map(|((a, b), own)| a & b | 1 << own).collect();
            let things = |takers| ones(takers).fold(0, |set, taker| set | options[taker]);
            let is_useful = |takers: u64| {
                takers & exempt == 0
                    && things(takers).count_ones() == takers.count_ones()
                    && things(takers) & things(63 & !takers) != 0
            };
            let found = smallest(&options, exempt, 1..=6);
            let least = (1..64).filter(|&takers| is_useful(takers)).map(u64::count_ones).min();
            prop_assert_eq!(found.map(|tight| tight.takers.count_ones()), least);
            if let Some(tight) = found {
                prop_assert!(is_useful(tight.takers) && tight.things == things(tight.takers));
            }
        }
    }
}
