//! What one search learns from its dead ends: where they come from, and which of the implied
//! filters are worth their time. The figures were tuned on hard puzzles of many sorts.

use std::ops::Range;

/// What a dead end adds to the blame of each cell filled on the way to it, of the last of those,
/// and of the cells of the filter that found it, between them.
const FILLED: u32 = 2;
const FILLED_LAST: u32 = 8;
const FILTERED: u32 = 64;
/// At this all blame is halved, so that the latest counts most.
const MOST_BLAME: u32 = 2048;

/// An implied filter pays 1 for each run, and earns these. With nothing left it sleeps.
const FOR_NARROWING: u8 = 8;
const MOST_CREDIT: u8 = 32;
/// In so many nodes, one filter in turn is woken, with this credit.
const WAKING: usize = 4;

#[derive(Clone, Default)]
pub struct Lessons {
    /// By cell, and by value.
    pub cells: Vec<u32>,
    pub values: Vec<u32>,
    /// The set of the implied filters that are not run.
    pub asleep: Vec<u64>,
    implied: Range<usize>,
    credits: Vec<u8>,
    nodes: usize,
}

impl Lessons {
    /// At first a cell has more blame the more and the smaller the `scopes` that it is in.
    pub fn new(size: usize, scopes: &[Vec<u16>], implied: Range<usize>) -> Self {
        let mut cells = vec![1; size * size];
        for scope in scopes {
            scope.iter().for_each(|&cell| {
                cells[usize::from(cell)] += (2 * size).saturating_sub(scope.len()) as u32
            });
        }
        let (asleep, credits) =
            (vec![0; implied.end.div_ceil(256) * 4], vec![MOST_CREDIT; implied.end]);
        Self { cells, values: vec![0; size + 1], asleep, implied, credits, nodes: 0 }
    }

    #[inline]
    pub fn begin_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(WAKING) && !self.implied.is_empty() {
            let filter = self.implied.start + self.nodes / WAKING % self.implied.len();
            self.credits[filter] = self.credits[filter].max(WAKING as u8);
            self.asleep[filter / 64] &= !(1 << (filter % 64));
        }
    }

    /// Settles up with an implied filter that has run.
    #[inline]
    pub fn pay(&mut self, filter: usize, has_narrowed: bool, has_failed: bool) {
        let earned = u8::from(has_narrowed) * FOR_NARROWING + u8::from(has_failed) * MOST_CREDIT;
        let credit = &mut self.credits[filter];
        *credit = (*credit + earned).saturating_sub(1).min(MOST_CREDIT);
        self.asleep[filter / 64] |= u64::from(*credit == 0) << (filter % 64);
    }

    /// `filled` are the cells that were left with one value, and `last` is the last with that value.
    pub fn blame(&mut self, filled: &[u16], (last, value): (usize, usize), filtered: &[u16]) {
        filled.iter().for_each(|&cell| self.cells[usize::from(cell)] += FILLED);
        filtered
            .iter()
            .for_each(|&cell| self.cells[usize::from(cell)] += FILTERED / filtered.len() as u32);
        self.cells[last] += FILLED_LAST;
        self.values[value] += 1;
        if self.cells[last] > MOST_BLAME {
            self.cells.iter_mut().chain(&mut self.values).for_each(|blame| *blame -= *blame / 2);
        }
    }
}
