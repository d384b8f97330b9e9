//! Bipartite matching of variables to options, and what follows from it. Each domain is one word.

use std::ops::RangeInclusive;

use crate::puzzle::ones;

/// Gives each of some sets a member of its own.
struct Matching {
    /// For each member that is taken, the set that has it.
    owner: [u8; 64],
    taken: u64,
}

impl Matching {
    /// A matching of the `chosen` sets, if there is one.
    fn of(sets: &[u64], mut chosen: impl Iterator<Item = usize>) -> Option<Self> {
        let mut matching = Self { owner: [0; 64], taken: 0 };
        chosen.all(|set| matching.augment(sets, set, &mut 0)).then_some(matching)
    }

    /// Finds `set` a member, moving other sets on to new ones where it must.
    fn augment(&mut self, sets: &[u64], set: usize, visited: &mut u64) -> bool {
        let member = ones(sets[set] & !self.taken).next().or_else(|| {
            let unvisited = sets[set] & !*visited;
            *visited |= unvisited;
            ones(unvisited).find(|&member| self.augment(sets, self.owner[member].into(), visited))
        });
        let Some(member) = member else { return false };
        self.taken |= 1 << member;
        self.owner[member] = set as u8;
        true
    }

    /// The least Hall set that holds `set`, unless a spare member is within its reach.
    fn close(&self, sets: &[u64], set: usize) -> Option<HallSet> {
        let (mut hall, mut reached) = (HallSet { sets: 1 << set, members: 0 }, sets[set]);
        while let Some(member) = ones(reached & !hall.members & self.taken).next() {
            hall.members |= 1 << member;
            hall.sets |= 1 << self.owner[member];
            reached |= sets[usize::from(self.owner[member])];
        }
        (reached == hall.members).then_some(hall)
    }
}

/// Whether each of `sets` can take a different member.
pub fn can_match(sets: &[u64]) -> bool {
    Matching::of(sets, 0..sets.len()).is_some()
}

/// Régin's filter. Each of `sets` must take a different member, and there are no more members than
/// sets. Removes the members that no such assignment gives to a set, or returns false if there is
/// none. Empty sets take no part.
pub fn filter_all_different(sets: &mut [u64]) -> bool {
    let filled = (0..sets.len()).filter(|&set| sets[set] != 0);
    let Some(Matching { owner, taken }) = Matching::of(sets, filled) else { return false };
    // A set can swap its member for another exactly when a chain of swaps leads back to it.
    let mut reach = [0; 64];
    ones(taken).for_each(|member| reach[member] = sets[usize::from(owner[member])]);
    for via in ones(taken) {
        let onward = reach[via];
        for member in ones(taken) {
            reach[member] |= onward & (reach[member] >> via & 1).wrapping_neg();
        }
    }
    for member in ones(taken) {
        let set = &mut sets[usize::from(owner[member])];
        ones(*set).filter(|&to| reach[to] >> member & 1 == 0).for_each(|to| *set &= !(1 << to));
    }
    true
}

/// k sets with only k members between them, which no other set can then have. It is the argument
/// behind subsets, fish and confinement. Both fields are sets of bit positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HallSet {
    pub sets: u64,
    pub members: u64,
}

/// The smallest Hall set within `sizes` that denies some other set a member. Empty sets take no
/// part. A set in `exempt` may go without, so it can be denied a member but proves nothing.
pub fn smallest_hall_set(
    sets: &[u64],
    exempt: u64,
    sizes: RangeInclusive<usize>,
) -> Option<HallSet> {
    let is_small = |&set: &usize| (1..=*sizes.end()).contains(&(sets[set].count_ones() as usize));
    let small =
        (0..sets.len()).filter(is_small).fold(0_u64, |small, set| small | 1 << set) & !exempt;
    if (small.count_ones() as usize) < *sizes.start() {
        return None;
    }
    let matching = Matching::of(sets, ones(small))?;
    let denies = |hall: &HallSet| {
        (0..sets.len()).any(|set| hall.sets >> set & 1 == 0 && sets[set] & hall.members != 0)
    };
    ones(small)
        .filter_map(|set| matching.close(sets, set))
        .filter(|hall| sizes.contains(&(hall.sets.count_ones() as usize)) && denies(hall))
        .min_by_key(|hall| hall.sets.count_ones())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::testing::seeded;

    fn can_assign(sets: &[u64], taken: u64) -> bool {
        let Some((first, rest)) = sets.split_first() else { return true };
        ones(first & !taken).any(|member| can_assign(rest, taken | 1 << member))
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn keeps_exactly_what_some_assignment_uses(draws in any::<[(u64, u64); 6]>()) {
            let sets = draws.map(|(a, b)| (a & b | 1 << (a % 6)) & 0b11_1111);
            let usable = |index: usize| {
                let works = |&member: &usize| {
                    let mut narrowed = sets;
                    narrowed[index] = 1 << member;
                    can_assign(&narrowed, 0)
                };
                ones(sets[index]).filter(works).map(|member| 1 << member).sum::<u64>()
            };
            let mut filtered = sets;
            let kept = filter_all_different(&mut filtered).then_some(filtered);
            prop_assert_eq!(kept, can_assign(&sets, 0).then(|| std::array::from_fn(usable)));
        }

        #[test]
        fn it_finds_a_set_as_small_as_trying_every_group_does(
            own in Just((0..7).collect::<Vec<u32>>()).prop_shuffle(),
            noise in prop::collection::vec((0..128u64, 0..128u64), 6),
            exempt in prop_oneof![Just(0), 0..64u64],
        ) {
            let options: Vec<_> =
                noise.iter().zip(own).map(|((a, b), own)| a & b | 1 << own).collect();
            let members = |sets| ones(sets).fold(0, |set, one| set | options[one]);
            let is_useful = |sets: u64| {
                sets & exempt == 0
                    && members(sets).count_ones() == sets.count_ones()
                    && members(sets) & members(63 & !sets) != 0
            };
            let found = smallest_hall_set(&options, exempt, 1..=6);
            let least = (1..64).filter(|&sets| is_useful(sets)).map(u64::count_ones).min();
            prop_assert_eq!(found.map(|hall| hall.sets.count_ones()), least);
            if let Some(hall) = found {
                prop_assert!(is_useful(hall.sets) && hall.members == members(hall.sets));
            }
        }
    }
}
