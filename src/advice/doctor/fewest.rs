//! Small sets that pass a test, where any set that holds a passing one passes too.
//!
//! Clues that leave one solution, clues that leave none and clues whose removal leaves some are
//! all of this kind.

use fixedbitset::FixedBitSet as Set;

use super::Coverage;
use super::effort::Clock;
use crate::budget::{Budget, Stopped};

/// A set that passes.
pub struct Passing<T> {
    pub items: Vec<T>,
    /// Whether it is as small as was asked for.
    pub proven: bool,
}

/// Drops one item after another, in order, while the rest still pass. All of `items` must.
/// When proven, no item of the result can be dropped.
pub fn minimal<T: Copy + PartialEq>(
    items: Vec<T>,
    clock: &Clock,
    mut passes: impl FnMut(&[T], &Budget) -> Result<bool, Stopped>,
) -> Passing<T> {
    let mut kept = items.clone();
    let coverage = clock.try_each(items, |item, budget| {
        let rest: Vec<_> = kept.iter().copied().filter(|&other| other != item).collect();
        if passes(&rest, budget)? {
            kept = rest;
        }
        Ok(())
    });
    Passing { items: kept, proven: coverage == Coverage::Exact }
}

/// The fewest of `items` that pass, in their order. All of them together must.
/// When proven, no smaller set passes.
///
/// A *need* is a set of positions in `items`, one of which every passing set has. The search
/// tries the smallest sets that meet all needs, and learns a new need from each that fails.
/// Those known beforehand only save time.
pub fn fewest<T: Copy>(
    items: &[T],
    needs: impl Iterator<Item = impl IntoIterator<Item = usize>>,
    clock: &Clock,
    mut passes: impl FnMut(&[T], &Budget) -> Result<bool, Stopped>,
) -> Passing<T> {
    let pick = |chosen: &Set| chosen.ones().map(|position| items[position]).collect::<Vec<_>>();
    let mut search = Search {
        width: items.len(),
        needs: tightest(needs.map(|need| set_of(need, items.len())).collect()),
        passes: |chosen: &Set, budget: &Budget| passes(&pick(chosen), budget),
        steps: 0,
    };
    let (mut least, proving) = (0, clock.share(2));
    let nothing = set_of([], items.len());
    let best = loop {
        match search.extend(&nothing, nothing.clone(), least, &proving) {
            Ok(Some(chosen)) => break chosen,
            Ok(None) => least += 1,
            Err(Stopped) => break search.settle_for_minimal(clock),
        }
    };
    Passing { items: pick(&best), proven: best.count_ones(..) <= least }
}

/// The needs that hold no other, smallest first.
fn tightest(mut needs: Vec<Set>) -> Vec<Set> {
    needs.sort_by_cached_key(|need| need.count_ones(..));
    let mut kept: Vec<Set> = Vec::new();
    for need in needs {
        if kept.iter().all(|smaller| !smaller.is_subset(&need)) {
            kept.push(need);
        }
    }
    kept
}

struct Search<F> {
    width: usize,
    /// Smallest first.
    needs: Vec<Set>,
    passes: F,
    steps: usize,
}

enum Outlook {
    AllMet,
    Hopeless,
    /// The unmet need that leaves the least choice.
    Unmet(Set),
}

impl<F: FnMut(&Set, &Budget) -> Result<bool, Stopped>> Search<F> {
    /// The search's step limit, some tens of milliseconds of work. A step examines one need.
    const MAX_STEPS: usize = 5_000_000;
    /// The number of steps charged for one call to the engine.
    const STEPS_A_TEST: usize = 1_000;

    /// A passing set made of `chosen` and up to `room` more, none of them `barred`.
    fn extend(
        &mut self,
        chosen: &Set,
        mut barred: Set,
        room: usize,
        clock: &Clock,
    ) -> Result<Option<Set>, Stopped> {
        let need = loop {
            if self.steps > Self::MAX_STEPS || clock.budget().is_spent() {
                return Err(Stopped);
            }
            match self.outlook(chosen, &barred, room) {
                Outlook::Hopeless => return Ok(None),
                Outlook::Unmet(need) => break need,
                Outlook::AllMet if (self.passes)(chosen, clock.budget())? => {
                    return Ok(Some(chosen.clone()));
                }
                Outlook::AllMet => self.learn_from(chosen, clock),
            }
        };
        for position in need.ones() {
            if barred.contains(position) {
                continue;
            }
            let mut more = chosen.clone();
            more.insert(position);
            if let Some(found) = self.extend(&more, barred.clone(), room - 1, clock)? {
                return Ok(Some(found));
            }
            barred.insert(position);
        }
        Ok(None)
    }

    /// Unmet needs that share nothing take one item each, which bounds the search.
    fn outlook(&mut self, chosen: &Set, barred: &Set, room: usize) -> Outlook {
        let (mut claimed, mut apart) = (set_of([], self.width), 0);
        let mut tightest: Option<(usize, &Set)> = None;
        for need in &self.needs {
            self.steps += 1;
            if !need.is_disjoint(chosen) {
                continue;
            }
            if need.is_disjoint(&claimed) {
                claimed.union_with(need);
                claimed.difference_with(barred);
                apart += 1;
            }
            let options = need.difference_count(barred);
            if options == 0 || apart > room {
                return Outlook::Hopeless;
            }
            if tightest.is_none_or(|(fewest, _)| options < fewest) {
                tightest = Some((options, need));
            }
        }
        tightest.map_or(Outlook::AllMet, |(_, need)| Outlook::Unmet(need.clone()))
    }

    /// What a failing set leaves out is a need, and it stays one while all the rest still fail.
    fn learn_from(&mut self, failing: &Set, clock: &Clock) {
        let left_out: Vec<_> = (0..self.width).filter(|&at| !failing.contains(at)).collect();
        self.steps += left_out.len() * Self::STEPS_A_TEST;
        let need = minimal(left_out, clock, |left_out, budget| {
            let left_out = set_of(left_out.iter().copied(), self.width);
            let rest = set_of((0..self.width).filter(|&at| !left_out.contains(at)), self.width);
            Ok(!(self.passes)(&rest, budget)?)
        });
        let place = self.needs.partition_point(|known| known.count_ones(..) <= need.items.len());
        self.needs.insert(place, set_of(need.items, self.width));
    }

    /// Items that meet many needs are dropped last, which tends to leave few.
    fn settle_for_minimal(&mut self, clock: &Clock) -> Set {
        let mut positions: Vec<_> = (0..self.width).collect();
        positions.sort_by_cached_key(|&at| self.needs.iter().filter(|n| n.contains(at)).count());
        let kept = minimal(positions, clock, |kept, budget| {
            let kept = set_of(kept.iter().copied(), self.width);
            Ok(self.needs.iter().all(|need| !need.is_disjoint(&kept))
                && (self.passes)(&kept, budget)?)
        });
        set_of(kept.items, self.width)
    }
}

fn set_of(positions: impl IntoIterator<Item = usize>, width: usize) -> Set {
    let mut set = Set::with_capacity(width);
    set.extend(positions);
    set
}
