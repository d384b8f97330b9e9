//! Running the units and the filters until none has more to rule out.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Block, Grid, Lessons};
use crate::engine::model::state::is_single;
use crate::propagate::Store;

/// More than the changes that one filter can make.
const MOST_CHANGES: usize = 1024;

/// A state that is being settled.
struct Work<'a> {
    state: &'a mut [u64],
    /// The cells that have lost values since the last look.
    changed: [u16; MOST_CHANGES],
    count: usize,
    is_dead: bool,
}

impl Store for Work<'_> {
    #[inline(always)]
    fn get(&self, cell: u16) -> u32 {
        self.state[usize::from(cell)] as u32
    }

    /// It has no branch, as none could be predicted.
    #[inline(always)]
    fn keep(&mut self, cell: u16, values: u32) {
        let held = &mut self.state[usize::from(cell)];
        let left = *held & u64::from(values);
        self.is_dead |= left == 0;
        self.changed[self.count % MOST_CHANGES] = cell;
        self.count += usize::from(left != *held);
        *held = std::hint::select_unpredictable(left == 0, *held, left);
    }
}

impl Work<'_> {
    #[inline]
    fn place_hidden_singles(&mut self, unit: &[u16]) {
        let (mut once, mut twice, mut fixed) = (0, 0, 0);
        for values in unit.iter().map(|&cell| self.get(cell)) {
            (once, twice) = (once | values, twice | once & values);
            fixed |= values & u32::from(is_single(values.into())).wrapping_neg();
        }
        self.is_dead |= once != (2 << unit.len()) - 2;
        let hidden = once & !twice & !fixed;
        if hidden != 0 {
            for &cell in unit {
                let own = self.get(cell) & hidden;
                self.is_dead |= !is_single(own.into());
                self.keep(cell, own | u32::from(own == 0).wrapping_neg());
            }
        }
    }
}

/// The next of `pending` that is awake. Going round, not back to the first, lets changes
/// gather before each look.
#[inline]
fn next_pending(pending: &[u64], asleep: &[u64], after: usize) -> Option<usize> {
    let (mut word, mut round) = (after / 64, u64::MAX << (after % 64) << 1);
    for _ in 0..=pending.len() {
        let ready = pending[word] & !asleep[word] & round;
        if ready != 0 {
            return Some(64 * word + ready.trailing_zeros() as usize);
        }
        (word, round) = (if word + 1 == pending.len() { 0 } else { word + 1 }, u64::MAX);
    }
    None
}

impl Grid {
    /// Settles a state after the `narrowed` cells have lost values. It is false on a dead end.
    pub(super) fn propagate(
        &self,
        state: &mut [u64],
        narrowed: Range<usize>,
        lessons: &mut Lessons,
    ) -> bool {
        let mut work = Work { state, changed: [0; _], count: narrowed.len(), is_dead: false };
        work.changed
            .iter_mut()
            .zip(narrowed.clone())
            .for_each(|(changed, cell)| *changed = cell as u16);
        let mut pending = SmallVec::<[Block; 2]>::from_elem(Block::default(), self.blocks);
        let pending = &mut pending[..];
        // The cells left with one value, and how many of them their peers have heard of.
        let (mut singles, mut placed) = (SmallVec::<[u16; 96]>::new(), 0);
        // The latest unit or filter, and whether nothing has been placed since it ran.
        let (mut latest, mut has_just_run) = (256 * self.blocks - 1, false);
        lessons.begin_node();
        while !work.is_dead {
            for &cell in &work.changed[..std::mem::take(&mut work.count)] {
                for (pending, watchers) in
                    pending.iter_mut().zip(&self.watchers[usize::from(cell) * self.blocks..])
                {
                    *pending = std::array::from_fn(|word| pending[word] | watchers[word]);
                }
                if is_single(work.state[usize::from(cell)]) {
                    singles.push(cell);
                }
            }
            if let Some(&cell) = singles.get(placed) {
                let others = !work.get(cell);
                self.peers[usize::from(cell)].iter().for_each(|&peer| work.keep(peer, others));
                (placed, has_just_run) = (placed + 1, false);
                continue;
            }
            // A filter need not see its own changes, unless they left some cell with one value.
            let pending = pending.as_flattened_mut();
            pending[latest / 64] &= !(u64::from(has_just_run) << (latest % 64));
            let Some(next) = next_pending(pending, &lessons.asleep, latest) else { return true };
            pending[next / 64] ^= 1 << (next % 64);
            (latest, has_just_run) = (next, true);
            match next.checked_sub(self.units) {
                None => work.place_hidden_singles(&self.scopes[next]),
                Some(filter) => {
                    work.is_dead |= self.filters[filter].run(&mut work).is_none();
                    if filter >= self.required {
                        lessons.pay(next, work.count > 0, work.is_dead);
                    }
                }
            }
        }
        let last = singles[..placed].last().map_or(narrowed.start, |&cell| cell.into());
        let filtered =
            if has_just_run && latest >= self.units { &self.scopes[latest][..] } else { &[] };
        lessons.blame(
            &singles[..placed],
            (last, work.state[last].trailing_zeros() as usize),
            filtered,
        );
        false
    }
}
