//! Solutions by number, in bounded memory.

use std::collections::VecDeque;

use super::counting::Count;
use super::cursor::Cursor;
use crate::budget::{Budget, Stopped};
use crate::puzzle::{Puzzle, Solution};

/// Up to this many solutions are listed in ascending order.
const SORTED: u64 = 10_000;

/// The most bookmarks kept, and the most bytes in them.
const BOOKMARKS: usize = 256;
const BOOKMARK_BYTES: usize = 12 << 20;

/// The solutions of a puzzle by number, in the order of `solve --all`.
///
/// It holds the latest ten thousand and some bookmarks, and finds any other again from the
/// nearest bookmark.
pub struct Catalog {
    cursor: Cursor,
    /// How many solutions the cursor has passed.
    position: u64,
    /// The solutions just before `position`.
    recent: VecDeque<Solution>,
    /// Earlier cursors with their positions, ascending from 0.
    bookmarks: Vec<(u64, Cursor)>,
    /// The least distance between bookmarks.
    spacing: u64,
    known: Count,
    /// Whether the cursor's own order is known to be the right one, or `recent` has been sorted.
    ordered: bool,
}

impl Catalog {
    /// All solutions or, with `distinct`, the least of each class of a queens board's. This does
    /// no search yet.
    pub fn new(puzzle: &Puzzle, distinct: bool) -> Self {
        let cursor = Cursor::new(puzzle, distinct);
        Self {
            bookmarks: vec![(0, cursor.clone())],
            cursor,
            position: 0,
            recent: VecDeque::new(),
            spacing: SORTED,
            known: Count::at_least(0),
            // A plain board is either listed in ascending order or far too rich to sort.
            ordered: puzzle.is_plain_queens(),
        }
    }

    /// The solution at `index`, from 0, or `None` past the end. After a stop, the next call goes
    /// on where this one left off.
    pub fn get(&mut self, index: u64, budget: &Budget) -> Result<Option<Solution>, Stopped> {
        self.settle_order(budget)?;
        if !self.known.exact || index < self.known.found {
            self.jump_towards(index);
        }
        while self.position <= index && !(self.known.exact && index >= self.known.found) {
            self.advance_towards(index, budget)?;
        }
        let offset = index.checked_sub(self.first_held()).and_then(|at| usize::try_from(at).ok());
        Ok(offset.and_then(|offset| self.recent.get(offset)).cloned())
    }

    /// Whether [`Self::get`] knows the order. Finding it out can take long.
    pub fn is_ordered(&self) -> bool {
        self.ordered
    }

    /// The solutions at hand: the index of the first, and all of them in turn. Until the order is
    /// known, they are numbered as they were found.
    pub fn at_hand(&self) -> (u64, &VecDeque<Solution>) {
        (self.first_held(), &self.recent)
    }

    /// How many solutions it has met so far.
    pub fn known(&self) -> Count {
        self.known
    }

    /// The first solutions in their final order, and the cursor that gives the rest.
    pub(super) fn into_stream(
        mut self,
        budget: &Budget,
    ) -> Result<(VecDeque<Solution>, Cursor), Stopped> {
        self.settle_order(budget)?;
        Ok((self.recent, self.cursor))
    }

    fn first_held(&self) -> u64 {
        self.position - self.recent.len() as u64
    }

    fn settle_order(&mut self, budget: &Budget) -> Result<(), Stopped> {
        while !self.ordered {
            self.advance_towards(SORTED, budget)?;
            if self.known.exact {
                self.recent.make_contiguous().sort_unstable();
            }
            self.ordered = self.known.exact || self.position > SORTED;
        }
        Ok(())
    }

    /// Moves to the last bookmark before `index`, if `index` is before all that is held, or if that
    /// bookmark is ahead of the cursor.
    fn jump_towards(&mut self, index: u64) {
        // Starting a little early makes the next steps backwards free.
        let start = index.saturating_sub(SORTED / 10);
        let nearest = self.bookmarks.partition_point(|(position, _)| *position <= start) - 1;
        let (position, cursor) = &self.bookmarks[nearest];
        if index < self.first_held() || self.position < *position {
            (self.position, self.cursor) = (*position, cursor.clone());
            self.recent.clear();
        }
    }

    fn advance_towards(&mut self, index: u64, budget: &Budget) -> Result<(), Stopped> {
        let passed = match (index - self.position).saturating_sub(SORTED) {
            0 => self.hold_next(budget)?,
            unwanted => {
                self.recent.clear();
                self.cursor.skip(unwanted, budget)?
            }
        };
        self.position += passed;
        self.known.found = self.known.found.max(self.position);
        self.known.exact |= passed == 0;
        if self.bookmarks.last().is_some_and(|(last, _)| self.position >= last + self.spacing) {
            self.add_bookmark();
        }
        Ok(())
    }

    fn hold_next(&mut self, budget: &Budget) -> Result<u64, Stopped> {
        let Some(solution) = self.cursor.next(budget)? else { return Ok(0) };
        if self.recent.len() as u64 > SORTED {
            self.recent.pop_front();
        }
        self.recent.push_back(solution);
        Ok(1)
    }

    fn add_bookmark(&mut self) {
        self.bookmarks.push((self.position, self.cursor.clone()));
        let bytes: usize = self.bookmarks.iter().map(|(_, cursor)| cursor.footprint()).sum();
        if self.bookmarks.len() > BOOKMARKS || bytes > BOOKMARK_BYTES {
            self.bookmarks = std::mem::take(&mut self.bookmarks).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}
