//! Régin's filter for "all different", on sets that fit a word.

use super::lowest;
use crate::puzzle::ones;

/// Each of `sets` must take a different member, and there are no more members than sets. Removes
/// the members that no such assignment gives to a set, or returns false if there is none.
/// Empty sets take no part.
pub fn filter(sets: &mut [u64]) -> bool {
    let mut matching = Matching { sets, owner: [0; 64], taken: 0 };
    if !(0..sets.len()).filter(|&set| sets[set] != 0).all(|set| matching.augment(set, &mut 0)) {
        return false;
    }
    let Matching { owner, taken, .. } = matching;

    // A set can swap its member for another exactly when a chain of swaps leads back to it.
    let mut reach = [0; 64];
    for member in ones(taken) {
        reach[member] = sets[usize::from(owner[member])];
    }
    for via in ones(taken) {
        let onward = reach[via];
        for member in ones(taken) {
            reach[member] |= onward & (reach[member] >> via & 1).wrapping_neg();
        }
    }
    for member in ones(taken) {
        let set = &mut sets[usize::from(owner[member])];
        for other in ones(*set).filter(|&other| reach[other] >> member & 1 == 0) {
            *set &= !(1 << other);
        }
    }
    true
}

struct Matching<'a> {
    sets: &'a [u64],
    /// For each member that is taken, the set that has it.
    owner: [u8; 64],
    taken: u64,
}

impl Matching<'_> {
    /// Finds `set` a member, moving other sets on to new ones where it must.
    fn augment(&mut self, set: usize, visited: &mut u64) -> bool {
        let spare = self.sets[set] & !self.taken;
        let member = if spare != 0 {
            Some(lowest(spare))
        } else {
            let unvisited = self.sets[set] & !*visited;
            *visited |= unvisited;
            ones(unvisited).find(|&member| self.augment(self.owner[member].into(), visited))
        };
        let Some(member) = member else { return false };
        self.taken |= 1 << member;
        self.owner[member] = set as u8;
        true
    }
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
            let kept = filter(&mut filtered).then_some(filtered);
            prop_assert_eq!(kept, can_assign(&sets, 0).then(|| std::array::from_fn(usable)));
        }
    }
}
